"""With JAX's copy of MLIR's Python classes."""

import subprocess
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pdlvm
import pytest
from jaxlib.mlir import ir
from support import run_manual, transform


def test_the_manual():
    run_manual(has_jax=True)


def test_the_example_gets_the_same_numbers():
    printed = subprocess.check_output([sys.executable, "fold_weights.py"], text=True)
    assert printed == "3 matrix products became 2, and the numbers are the same.\n"


def lower():
    def model(x):
        carry, rows = jax.lax.scan(lambda c, row: (c + row, jnp.sort(c)), x[0], x)
        return jnp.tanh(carry) * np.arange(300.0, dtype=jnp.bfloat16)[:3], jnp.linalg.qr(rows)

    return jax.jit(model).lower(jnp.ones((4, 3))).compiler_ir()


def spell(module):
    return module.operation.get_asm(enable_debug_info=True, use_local_scope=True)


def test_a_module_comes_back_whole():
    module = lower()
    again = pdlvm.Rules({}).apply(module, driver="walk")
    assert type(again) is ir.Module and again.context is module.context and again is not module
    assert spell(again) == spell(module)


def test_a_new_op_has_the_old_ones_location():
    module = lower()
    before = spell(module)
    rules = pdlvm.Rules.from_source(
        "Pattern => replace op<stablehlo.tanh>(x: Value) with op<stablehlo.sine>(x);")
    assert spell(rules.apply(module, driver="walk")) == before.replace("stablehlo.tanh",
                                                                       "stablehlo.sine")
    assert spell(module) == before
    assert rules.explain(module)[0].position.file == __file__


def test_a_dialect_that_only_the_owner_knows():
    module = ir.Module.parse("""func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {
      %y = mhlo.copy %x : tensor<2xf32>
      return %y : tensor<2xf32>
    }""", lower().context)
    rule = "Pattern => replace op<mhlo.copy>(x: Value) with op<mhlo.{}>(x);"
    assert "mhlo.negate %arg0" in str(pdlvm.Rules.from_source(rule.format("negate")).apply(module))
    with pytest.raises(pdlvm.Error, match="expected 2 operands") as caught:
        pdlvm.Rules.from_source(rule.format("add")).apply(module)
    assert caught.value.position.line == 2


@pytest.mark.parametrize("element", ["bf16", "f8E4M3FN"])
def test_floats_that_no_buffer_has(element):
    assert transform(f"dense<[1.0, 2.0]> : tensor<2x{element}>", lambda a: -jnp.asarray(
        np.asarray(a))) == f"dense<[-1.000000e+00, -2.000000e+00]> : tensor<2x{element}>"
