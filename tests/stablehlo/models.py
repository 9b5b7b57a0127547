"""Small JAX programs that between them use most of what JAX emits."""

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import NamedSharding, PartitionSpec

jax.config.update("jax_num_cpu_devices", 2)


def attention(x, weights):
    q, k, v = jnp.split(x @ weights, 3, axis=-1)
    mask = jnp.tril(jnp.ones((len(x), len(x)), bool))
    return jax.nn.softmax(jnp.where(mask, q @ k.T.T.T / 1.0, -1e9)) @ v


def attention_gradient(x, weights):
    return jax.grad(lambda w: attention(x, w).var())(weights)


def pooling(image, kernel):
    features = jax.lax.conv_general_dilated(image, kernel, (2, 1), "SAME", rhs_dilation=(1, 2))
    window = (1, 1, 2, 2)
    pooled = jax.lax.reduce_window(features, -jnp.inf, jax.lax.max, window, window, "VALID")
    return jnp.flip(jnp.pad(pooled, 1), 2)


def loops(steps, start):
    last, seen = jax.lax.scan(lambda h, x: (jnp.sin(h * x), h), start, steps)
    index = jnp.argmax(last) % 3
    return jax.lax.switch(index, [jnp.negative, jnp.exp, jnp.cumsum], seen[index] - 0.0)


def numerics(a, b):
    spectrum = jnp.fft.rfft(a.astype(jnp.bfloat16).astype(jnp.float32))
    special = jax.scipy.special.erf(a) + jnp.arcsinh(b) + jnp.nextafter(a, b) + jnp.square(a)
    rounded = jax.lax.reduce_precision(jax.lax.optimization_barrier(special), 5, 10)
    return jnp.sort(rounded).at[1].add(abs(spectrum).sum()) + jax.lax.top_k(b, 2)[0][1]


def noise(a):
    return a + jax.random.normal(jax.random.key(0), a.shape)


SHAPES = {
    attention: [(5, 4), (4, 12)],
    attention_gradient: [(5, 4), (4, 12)],
    pooling: [(1, 2, 8, 6), (3, 2, 3, 2)],
    loops: [(4, 3), (3,)],
    numerics: [(6,), (6,)],
    noise: [(2, 3)],
}


def lower_all():
    """Yields each model as JAX lowers it, with its inputs."""
    random = np.random.default_rng(1)
    for model, shapes in SHAPES.items():
        inputs = [jnp.asarray(random.normal(size=shape), jnp.float32) for shape in shapes]
        yield jax.jit(model).lower(*inputs), inputs


def lower_sharded():
    mesh = jax.make_mesh((2,), ("x",))
    split, whole = PartitionSpec("x"), PartitionSpec()
    total = jax.shard_map(lambda a: jax.lax.psum(a, "x"), mesh=mesh, in_specs=split,
                          out_specs=whole)
    data = jax.device_put(jnp.ones((4, 4)), NamedSharding(mesh, split))
    return jax.jit(lambda a: total(a) * 2).lower(data)
