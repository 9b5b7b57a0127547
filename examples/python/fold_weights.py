"""Merges two linear layers of a JAX model, runs the result with XLA, and compares the numbers."""

from pathlib import Path
from typing import Any

import jax
import jax.extend
import jax.numpy as jnp
import numpy as np
import pdlvm

random = np.random.default_rng(1)
EXPAND, PROJECT, OUTPUT = (random.normal(size=shape).astype(np.float32) / 8
                           for shape in [(16, 64), (64, 16), (16, 4)])


def model(x: Any) -> Any:
    return jnp.tanh(x @ EXPAND @ PROJECT) @ OUTPUT


def matrix_product(a: pdlvm.DenseAttribute, b: pdlvm.DenseAttribute) -> Any:
    return np.asarray(a) @ np.asarray(b)


def main() -> None:
    x = jnp.asarray(random.normal(size=(8, 16)), jnp.float32)
    rules = pdlvm.Rules.load(Path(__file__).with_name("rules.pdll"),
                             hooks={"MatrixProduct": matrix_product})
    before = jax.jit(model).lower(x).compiler_ir()
    after = rules.apply(before)

    backend = jax.extend.backend.get_backend()
    (result,) = backend.compile_and_load(str(after), backend.devices()[:1]).execute([x])
    np.testing.assert_allclose(result, model(x), atol=1e-5)
    products = [str(each).count("stablehlo.dot_general") for each in (before, after)]
    print(f"{products[0]} matrix products became {products[1]}, and the numbers are the same.")


if __name__ == "__main__":
    main()
