"""Dense constants. The scalar functions judge the elements, and a model here the layouts.

Each case is an operation whose attribute `got` must come to equal `want`, or be absent with it.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import prod
from random import Random

from tests.language.hosts import HEADER, Hosts

INTEGERS = {"i1": 1, "i4": 4, "i8": 8, "ui8": 8, "i16": 16, "i32": 32, "i64": 64, "i128": 128,
            "index": 64}
# The bits in all, and those of the fraction.
FLOATS = {"f16": (16, 10), "bf16": (16, 7), "f32": (32, 23), "f64": (64, 52)}
TYPES = [*INTEGERS, *FLOATS]
ANY = "Add Sub Mul Div Rem Min Max Neg Abs Convert".split()
INTEGER = ("DivU RemU MinU MaxU BitAnd BitOr BitXor BitNot Shl Shr ShrU CompareIntegers "
           "CastInteger CastIntegerU").split()
ELEMENTWISE = [*ANY, *INTEGER, "CompareFloats"]
LAYOUTS = {"Transpose": "a, p", "Slice": "a, p, q, r", "Broadcast": "a, AsType(t), p",
           "Reshape": "a, AsType(t)", "ElementAt": "a, p"}
PARTIAL = ["Div", "Rem", "DivU", "RemU", "Shl", "Shr", "ShrU", "Convert", *LAYOUTS]
EXPECTED = [f"{name}: True" for name in [*ELEMENTWISE, *LAYOUTS]]
EXPECTED += [f"{name}: False" for name in PARTIAL]
Attributes = dict[str, str]


def edge(dice: Random, type: str) -> str:
    if type in FLOATS:
        width, fraction = FLOATS[type]
        top = (1 << width - fraction - 1) - 1
        exponent = dice.choice([0, 1, top - 1, top, *(top // 2 + i for i in (-1, 0, 1, 3, 7))])
        low = dice.choice([0, 0, 1, (1 << fraction) - 1, dice.getrandbits(fraction)])
        return f"0x{dice.getrandbits(1) << width - 1 | exponent << fraction | low:X}"
    width = INTEGERS[type]
    half = 1 << width - 1
    bits = dice.choice([0, 1, 1, 2, 3, -1, half, half - 1, width - 1, width,
                        dice.getrandbits(width)]) % (2 * half)
    return str(bits if type in ("i1", "ui8") or bits < half else bits - 2 * half)


def elements(dice: Random, type: str, count: int) -> list[str]:
    is_splat = dice.random() < 0.25
    return [edge(dice, type)] * count if is_splat else [edge(dice, type) for _ in range(count)]


def tensor(shape: Sequence[int], type: str) -> str:
    return f"tensor<{''.join(f'{size}x' for size in shape)}{type}>"


def constant(values: list[str], shape: Sequence[int], type: str) -> str:
    for size in reversed(shape if values else []):
        values = [f"[{', '.join(values[i:i + size])}]" for i in range(0, len(values), size)]
    return f"dense<{''.join(values)}> : {tensor(shape, type)}"


def random_shape(dice: Random) -> list[int]:
    return dice.choices([0, 1, 2, 3, 9], [1, 4, 6, 4, 1], k=dice.choice([0, 1, 1, 2, 2, 3]))


def elementwise(dice: Random, name: str) -> Attributes:
    type = dice.choice(TYPES if name in ANY else [*INTEGERS] if name in INTEGER else [*FLOATS])
    result = (dice.choice(TYPES) if name == "Convert" else "i1" if "Compare" in name
              else dice.choice(list(INTEGERS)) if "Cast" in name else type)
    shape = random_shape(dice)
    case = {"t": tensor(shape, result), "p": str(dice.randrange(10 if type in INTEGERS else 16))}
    scalar = dice.choice(["", "", "a", "b"]) if "y" in arguments(name) else ""
    for operand in "ab":
        values = elements(dice, type, prod(shape))
        case[operand] = constant(values, shape, type)
        if operand == scalar:
            number = edge(dice, type)
            values, case[operand] = [number] * len(values), f"{number} : {type}"
        case[f"{operand}s"] = f"[{', '.join(f'{value} : {type}' for value in values)}]"
    return case


def arguments(name: str) -> list[str]:
    if name == "Convert" or "Cast" in name:
        return ["x", "AsType(t)"]
    return ["x"] if name in ("Neg", "Abs", "BitNot") else ["p"] * ("Compare" in name) + ["x", "y"]


def layout(dice: Random, name: str) -> Attributes:
    type, shape, wrong = dice.choice(TYPES), random_shape(dice), dice.random() < 0.15
    values, rank = elements(dice, type, prod(shape)), len(shape)
    source = dict(zip(product(*map(range, shape)), values))
    case = {"a": constant(values, shape, type)}
    # The index in the source for one in the result.
    origin: Callable[[tuple[int, ...]], Iterator[int]]
    p, q, r = dice.sample(range(rank), rank), [], []
    if name == "Transpose":
        new, origin = [shape[i] for i in p], lambda to: (to[p.index(i)] for i in range(rank))
        p += [0] * wrong
    elif name == "Slice":
        p = [dice.randint(0, size // 2) for size in shape]
        q = [dice.choice([size, dice.randint(start, size)]) for start, size in zip(p, shape)]
        r = dice.choices([1, 1, 2, 3], k=rank)
        new = [len(range(*bounds)) for bounds in zip(p, q, r)]
        origin = lambda to: (p[i] + to[i] * r[i] for i in range(rank))  # noqa: E731
        q = q[:-1] + [sum(shape) + 1] if wrong else q
    elif name == "Broadcast":
        new = dice.choices([0, 1, 2, 3], [1, 4, 4, 4], k=rank + dice.randint(0, 2))
        p = dice.sample(range(len(new)), rank)
        for size, to in zip(shape, p):
            new[to] = new[to] if size == 1 else size
        origin = lambda to: (to[p[i]] % shape[i] for i in range(rank))  # noqa: E731
        p = p[:-1] + [len(new)] if wrong else p
    elif name == "Reshape":
        new = [prod(shape) + 1] if wrong else dice.choice([shape[::-1], [prod(shape), 1]])
        source, origin = dict(zip(product(*map(range, new)), values)), iter
    else:
        p = [dice.randint(-size - wrong, max(size - 1 + wrong, 0)) for size in shape]
        new, wrong = [], not all(-size <= i < size for i, size in zip(p, shape))
        origin = lambda to: (i % size for i, size in zip(p, shape))  # noqa: E731
    case |= {"p": str(p), "q": str(q), "r": str(r), "t": tensor(new, type)}
    if not wrong:
        values = [source[tuple(origin(to))] for to in product(*map(range, new))]
        is_scalar = name == "ElementAt"
        case["want"] = f"{values[0]} : {type}" if is_scalar else constant(values, new, type)
    return case


def pattern(name: str, keys: str, mark: str, value: str) -> str:
    attributes = ", ".join(f"{key} = v_{key}: Attr" for key in keys.split())
    value = re.sub(rf"\b({keys.replace(' ', '|')})\b", r"v_\1", value)
    return (f'Pattern {{ let root = op<t.{name}> {{{attributes}}}; not HasAttr(root, "{mark}");\n'
            f'  rewrite root with {{ SetAttr(root, "{mark}", {value}); }}; }}\n')


def spell_patterns() -> Iterator[str]:
    for name in ELEMENTWISE:
        whole = ", ".join({"x": "a", "y": "b"}.get(it, it) for it in arguments(name))
        each = ", ".join("bs[i]" if it == "y" else it for it in arguments(name))
        yield pattern(name, "a b p t", "got", f"{name}({whole})")
        yield pattern(name, "as bs p t", "want",
                      f"ToDense([{name}({each}) for x, i in as], AsType(t))")
    for name, whole in LAYOUTS.items():
        yield pattern(name, "a p q r t", "got", f"{name}({whole})")


def find_faults(seed: int, hosts: Hosts, tally: Counter[str]) -> Iterator[str]:
    dice, lines = Random(seed), []
    for name in [*ELEMENTWISE, *LAYOUTS, *LAYOUTS] * 4:
        case = layout(dice, name) if name in LAYOUTS else elementwise(dice, name)
        attributes = ", ".join(f"{key} = {value}" for key, value in case.items())
        lines.append(f'"t.{name}"() {{{attributes}}} : () -> ()\n')
    ir = hosts.write("input.mlir", "".join(lines))
    patterns = hosts.write("dense.pdll", HEADER + "".join(spell_patterns()))
    results = re.findall(r'"t\.(\w+)"\(\) \{(.*)\}', hosts.both("apply", ir, patterns))
    if len(results) != len(lines):
        yield "the output has other operations than the input"
    for name, attributes in results:
        case = dict(re.findall(r"(\w+) = (.*?)(?=, \w+ = |$)", attributes))
        tally[f"{name}: {'got' in case}"] += 1
        if case.get("got") != case.get("want"):
            yield f"{name}: {attributes}"
