"""JAX's parser, verifier and reference interpreter, and the command under test."""

import subprocess
import sys

from jax._src.interpreters import mlir
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

RULES = "examples/stablehlo/rules.pdll"


def pdlvm(*arguments, text):
    """Forbids any other tool, so that only what is built in is tested."""
    command = [sys.argv[1], *arguments, "--opt-tool=none"]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    assert done.returncode == 0, f"{done.stderr}\n{text}"
    return done


def generic_form(text, locations=False):
    with mlir.make_ir_context():
        module = ir.Module.parse(text).operation
        return module.get_asm(print_generic_op_form=True, enable_debug_info=locations,
                              use_local_scope=True)


def interpret(text):
    """The results of `@main`, which takes no arguments, with the sign of each zero."""
    with mlir.make_ir_context():
        return [str(result) for result in stablehlo.eval_module(ir.Module.parse(text), [])]
