"""The fusions keep each result under XLA, with functions that are built from their names alone."""

import re
from collections import Counter
from functools import partial

import jax
import jax.extend
import jax.numpy as jnp
import numpy as np
from jax import lax

from tests.stablehlo.judge import RULES, pdlvm

FUSIONS = "examples/stablehlo/fusions.pdll"
ELEMENTS = {"f32": jnp.float32, "f16": jnp.float16, "bf16": jnp.bfloat16, "i1": bool}


def read_type(text):
    *shape, element = text.split("x")
    return jax.ShapeDtypeStruct(tuple(map(int, shape)), ELEMENTS[element])


def read_numbers(text):
    return tuple(map(int, re.findall(r"\d+", text)))


def dot(step, lhs, rhs):
    lb, lc, rb, rc = map(read_numbers, step.split("-")[1:5])
    return lax.dot_general(lhs, rhs, ((lc, rc), (lb, rb)))


def attention(steps, *operands):
    rest = (each if each.dtype == bool else each.astype(jnp.float32) for each in operands)
    x = dot(steps[0], next(rest), next(rest))
    for step in steps[1:-1]:
        if step.startswith("move"):
            places, shape = read_numbers(step.split("-")[0]), read_type(step.split("-")[1]).shape
            x = jnp.transpose(x.squeeze(), np.argsort(places))
            x = lax.broadcast_in_dim(x, shape, sorted(places))
        elif step.startswith("softmax"):
            x = jax.nn.softmax(x, read_numbers(step))
        elif step.startswith("select"):
            mask, fill = next(rest), next(rest)
            x = lax.select(mask, *((x, fill) if step == "select1" else (fill, x)))
        else:
            other = next(rest)
            x = getattr(jnp, step)(x, other if other.shape == x.shape else other.ravel()[0])
    pair = (x, next(rest)) if steps[-1].startswith("lhs") else (next(rest), x)
    return dot(steps[-1], *pair).astype(read_type(steps[-1].split("-")[5]).dtype)


def rms_norm(axes, x, epsilon):
    wide = x.astype(jnp.float32)
    mean = (wide * wide).mean(axes, keepdims=True)
    return (wide * lax.rsqrt(mean + epsilon.ravel()[0])).astype(x.dtype)


def define(match):
    """A definition for a declaration."""
    words = match[2].split("_")
    types = [read_type(word) for word in words if re.fullmatch(r"(\d+x)*(b?f\d+|i1)", word)]
    words = words[:-len(types)]
    if words[0] == "gelu":
        function = partial(jax.nn.gelu, approximate=words[1] == "tanh")
    elif words[0] == "softmax":
        function = partial(jax.nn.softmax, axis=read_numbers(words[1]))
    elif words[0] == "rms":
        function = partial(rms_norm, read_numbers(words[2]))
    else:
        function = partial(attention, words[1:])
    lines = jax.jit(function).lower(*types).as_text().splitlines()[1:-1]
    return "\n".join(lines).replace("public @main", f"private @{match[1]}")


def flax_rms_norm(x, weights):
    wide = x.astype(jnp.float32)
    variance = lax.square(wide).mean(-1)
    centered = x - jnp.expand_dims(jnp.zeros_like(variance), -1)
    factor = lax.rsqrt(jnp.expand_dims(variance, -1) + 1e-2) * weights.reshape(1, 1, -1)
    return (centered * factor).astype(x.dtype)


def tanh_gelu(x, cubic=0.044715):
    return 0.5 * x * (1 + jnp.tanh((2 / np.pi) ** 0.5 * (x + cubic * x ** 3)))


def softmax(x, peak=jnp.max, total=jnp.sum, axes=(1, 1)):
    exp = jnp.exp(x - peak(x, axes[0], keepdims=True))
    return exp / total(exp, axes[1], keepdims=True)


def by_hand(q, k, v, before=lambda s: s, axis=-1):
    return jax.nn.softmax(before(q @ k.swapaxes(-1, -2) / jnp.sqrt(4)), axis) @ v


def causal(scores):
    return jnp.where(jnp.tril(jnp.ones((4, 4), bool)), scores, -1e4)


def weighted_heads(q, k, v, heads):
    weights = jax.nn.softmax(jnp.einsum("bqhd,bkhd->bhqk", q, k))
    return jnp.einsum("bhqk,bkhd->bqhd", jnp.einsum("h,bhqk->bhqk", heads, weights), v)


CUBE = [(4, 4, 4)]
HEADS = [(2, 5, 3, 4)] * 3
GROUPS = [(2, 5, 6, 4), (2, 7, 3, 4), (2, 7, 3, 4)]
library_attention = jax.nn.dot_product_attention

# What must be found, in which function, on which shapes. Equal sizes make a wrong axis fit.
CASES = [
    ("gelu_tanh", jax.nn.gelu, CUBE),
    ("gelu_tanh", jax.nn.gelu, [()]),
    ("gelu_tanh", tanh_gelu, CUBE),
    ("gelu_erf", partial(jax.nn.gelu, approximate=False), CUBE),
    ("gelu_erf", lambda x: x * (lax.erf(x / 2 ** 0.5) + 1) / 2, CUBE),
    (None, partial(tanh_gelu, cubic=0.05), CUBE),
    (None, lambda x, y: y * (lax.erf(x / 2 ** 0.5) + 1) / 2, CUBE * 2),
    (None, lambda x: x * (lax.erf(2 ** 0.5 / x) + 1) / 2, CUBE),
    ("softmax", jax.nn.softmax, [(3,)]),
    ("softmax", jax.nn.softmax, [(1, 3)]),
    ("softmax", partial(jax.nn.softmax, axis=(0, 2)), CUBE),
    ("softmax", jax.vmap(jax.nn.softmax, 1), CUBE),
    ("softmax", softmax, CUBE),
    (None, partial(softmax, axes=(1, 2)), CUBE),
    (None, partial(softmax, peak=jnp.min), CUBE),
    (None, partial(softmax, total=jnp.max), CUBE),
    (None, partial(softmax, total=lambda x, axis, keepdims: x.sum(axis)[None]), CUBE),
    ("rms_norm", flax_rms_norm, [(2, 3, 4), (4,)]),
    ("rms_norm", flax_rms_norm, [(1, 1, 4), (4,)]),
    ("rms_norm", lambda x: x * lax.rsqrt((x * x).mean(1, keepdims=True) + 0.1), CUBE),
    ("rms_norm", lambda x: x / jnp.sqrt((x ** 2).mean((0, 2), keepdims=True) + 0.1), CUBE),
    (None, lambda x: x * lax.rsqrt((x * x).mean(1) + 0.1), CUBE),
    (None, lambda x: x * lax.rsqrt((x * x).sum(1, keepdims=True) / 3 + 0.1), CUBE),
    (None, lambda x, y: y * lax.rsqrt((x * x).mean(1, keepdims=True) + 0.1), CUBE * 2),
    ("attention", by_hand, [(4, 4)] * 3),
    ("attention", by_hand, [(1, 3, 4, 4)] * 3),
    ("attention", partial(by_hand, before=causal), CUBE * 3),
    ("attention", lambda q, k, v, m: by_hand(q, k, v, lambda s: jnp.where(m > 1, -1e4, s)),
     CUBE * 4),
    ("attention", lambda q, k, v, bias: by_hand(q, k, v, lambda s: bias + s), CUBE * 4),
    ("attention", weighted_heads, [*HEADS, (3,)]),
    ("attention", library_attention, HEADS),
    ("attention", library_attention, GROUPS),
    ("attention", partial(library_attention, is_causal=True), GROUPS),
    ("attention", partial(library_attention, is_causal=True), [*HEADS, (2, 3, 5, 5)]),
    ("softmax", partial(by_hand, axis=1), CUBE * 3),
    ("softmax", partial(by_hand, before=jnp.tanh), CUBE * 3),
]


def run(text, inputs):
    backend = jax.extend.backend.get_backend()
    result = backend.compile_and_load(text, backend.devices()[:1]).execute(inputs)[0]
    return np.asarray(result, np.float32)


def check(expected, function, shapes, element, tolerance):
    random = np.random.default_rng(1)
    inputs = [jnp.asarray(random.normal(size=shape), element) for shape in shapes]
    before = jax.jit(function).lower(*inputs).as_text()
    wanted = run(before, inputs)
    for options in (["-p", FUSIONS], ["-p", FUSIONS, "-p", RULES]):
        after = pdlvm("apply", *options, text=before).stdout
        found = Counter(re.findall(r'call @"?(gelu_[a-z]+|softmax|rms_norm|attention)', after))
        assert found == Counter(filter(None, [expected])), f"{expected} with {options}:\n{after}"
        if found:
            linked = re.sub(r'func.func private @("?([^"(]+)"?)\(tensor.*', define, after)
            np.testing.assert_allclose(run(linked, inputs), wanted, tolerance, tolerance,
                                       err_msg=after)


if __name__ == "__main__":
    for case in CASES:
        check(*case, jnp.float32, 1e-5)
        check(*case, jnp.bfloat16, 5e-2)
