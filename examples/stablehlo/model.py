"""Prints the StableHLO of a small JAX model: `python model.py > model.mlir`."""

import jax
import jax.numpy as jnp


def model(x: jax.Array, y: jax.Array) -> jax.Array:
    both = jnp.concatenate([x, y])
    return jnp.tanh(both[:2].T.T * 1.0)


if __name__ == "__main__":
    example = jnp.zeros((2, 3))
    print(jax.jit(model).lower(example, example).as_text(), end="")
