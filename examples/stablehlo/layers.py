"""Prints the StableHLO of a transformer's layers: `python layers.py > layers.mlir`."""

import jax
import jax.numpy as jnp


def layers(x: jax.Array, k: jax.Array, v: jax.Array) -> jax.Array:
    q = x * jax.lax.rsqrt(jnp.mean(x * x, -1, keepdims=True) + 1e-6)
    mixed = jax.nn.softmax(q @ k.T * 0.5) @ v
    return jax.nn.softmax(jax.nn.gelu(mixed), axis=0)


if __name__ == "__main__":
    example = jnp.zeros((4, 4))
    print(jax.jit(layers).lower(example, example, example).as_text(), end="")
