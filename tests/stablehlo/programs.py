"""Random chains of the operations that the example's rules are about, on awkward constants."""

import math
import random
from typing import NamedTuple

NUMBERS = {
    "float": ["0.0", "-0.0", "1.0", "-1.0", "1.7", "-300.25", "1.0e-5"],
    "signed": ["0", "1", "-1", "7", "-100"],
    "unsigned": ["0", "1", "200", "255"],
    "bool": ["false", "true"],
}
KINDS = {"f16": "float", "bf16": "float", "f32": "float", "f64": "float", "i8": "signed",
         "i32": "signed", "ui8": "unsigned", "ui16": "unsigned", "i1": "bool"}
MINUS_INFINITY = {"f16": "0xFC00", "bf16": "0xFF80", "f32": "0xFF800000",
                  "f64": "0xFFF0000000000000"}
ARITHMETIC = ["add", "multiply", "maximum", "minimum"]
LOGIC = ["and", "or", "xor"]
OPERATIONS = {
    "float": [*ARITHMETIC, "subtract", "divide", "remainder"],
    "signed": [*ARITHMETIC, *LOGIC, "subtract", "divide", "remainder"],
    "unsigned": [*ARITHMETIC, *LOGIC, "subtract", "divide", "remainder"],
    "bool": [*ARITHMETIC, *LOGIC],
}
UNARY = {"float": ["negate", "negate", "abs"], "signed": ["not", "not", "negate", "abs"],
         "unsigned": ["not", "negate"], "bool": ["not"]}


class Value(NamedTuple):
    name: str
    shape: list
    element: str

    @property
    def type(self):
        return f"tensor<{''.join(f'{size}x' for size in self.shape)}{self.element}>"


class Program:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.lines = []
        self.is_opaque = True

    def text(self, chains):
        results = [self.chain() for _ in range(chains)]
        types = ", ".join(each.type for each in results)
        self.lines.append(f"return {', '.join(each.name for each in results)} : {types}")
        return "\n".join([f"func.func @main() -> ({types}) {{", *self.lines, "}"])

    def chain(self):
        steps = [self.convert, self.arithmetic, self.arithmetic, self.invert, self.select,
                 self.reshape, self.broadcast, self.transpose, self.slice, self.compare]
        self.is_opaque = self.random.random() < 0.6
        shape = self.sizes(self.random.randint(0, 4))
        start = self.splat if self.random.random() < 0.15 else self.constant
        value = start(shape, self.random.choice(list(KINDS)))
        step = self.random.choice(steps)
        for _ in range(3):
            value = step(value)
            # Most rules are about two of a kind, or about a reshape and a broadcast.
            step = self.random.choice([step, step, self.broadcast, self.random.choice(steps)])
        return value

    def sizes(self, rank):
        return [self.random.choice([1, 2, 2, 3]) for _ in range(rank)]

    def add(self, text, shape, element):
        value = Value(f"%{len(self.lines)}", shape, element)
        self.lines.append(f"{value.name} = stablehlo.{text.replace('RESULT', value.type)}")
        return value

    def apply(self, name, operands, suffix="", shape=None, element=None):
        names = ", ".join(each.name for each in operands)
        types = ", ".join(each.type for each in operands)
        last = operands[-1]
        return self.add(f"{name} {names}{suffix} : ({types}) -> RESULT",
                        last.shape if shape is None else shape, element or last.element)

    def constant(self, shape, element):
        def spell(sizes):
            if not sizes:
                return self.random.choice(NUMBERS[KINDS[element]])
            return f"[{', '.join(spell(sizes[1:]) for _ in range(sizes[0]))}]"
        value = self.add(f"constant dense<{spell(shape)}> : RESULT", shape, element)
        if not self.is_opaque:
            return value
        # The rules cannot see through it.
        return self.add(f"optimization_barrier {value.name} : RESULT", shape, element)

    def splat(self, shape, element):
        numbers = NUMBERS[KINDS[element]][:4] + list(filter(None, [MINUS_INFINITY.get(element)]))
        return self.add(f"constant dense<{self.random.choice(numbers)}> : RESULT", shape, element)

    def convert(self, x):
        # A float that no integer holds has no specified conversion.
        targets = [each for each in KINDS if KINDS[x.element] != "float" or KINDS[each] == "float"]
        return self.apply("convert", [x], element=self.random.choice(targets))

    def arithmetic(self, x):
        name = self.random.choice(OPERATIONS[KINDS[x.element]])
        if name in ("divide", "remainder") and KINDS[x.element] != "float":
            # An integer has no specified quotient by zero.
            divisor = self.random.choice(NUMBERS[KINDS[x.element]][1::2])
            spelt = f"constant dense<{divisor}> : RESULT"
            return self.apply(name, [x, self.add(spelt, x.shape, x.element)])
        other = self.splat if self.is_opaque else self.constant
        return self.apply(name, self.random.sample([x, other(x.shape, x.element)], 2))

    def compare(self, x):
        direction = self.random.choice(["EQ", "NE", "LT", "LE", "GT", "GE"])
        other = self.constant(x.shape, x.element)
        return self.apply(f"compare {direction},", [x, other], element="i1")

    def invert(self, x):
        return self.apply(self.random.choice(UNARY[KINDS[x.element]]), [x])

    def select(self, x):
        predicate = self.random.choice([self.splat, self.constant])(x.shape, "i1")
        other = self.random.choice([x, self.constant(x.shape, x.element)])
        return self.apply("select", [predicate, other, x])

    def reshape(self, x):
        shapes = [x.shape, x.shape[::-1], [math.prod(x.shape)], [1, *x.shape], [*x.shape, 1]]
        return self.apply("reshape", [x], shape=self.random.choice(shapes))

    def broadcast(self, x):
        shape = self.sizes(len(x.shape) + (self.random.random() < 0.6 and len(x.shape) < 4))
        dims = self.random.sample(range(len(shape)), len(x.shape))
        for size, dim in zip(x.shape, dims):
            if size != 1:
                shape[dim] = size
        return self.apply("broadcast_in_dim", [x], f", dims = {dims}", shape)

    def transpose(self, x):
        dims = self.random.sample(range(len(x.shape)), len(x.shape))
        return self.apply("transpose", [x], f", dims = {dims}", [x.shape[dim] for dim in dims])

    def slice(self, x):
        if not x.shape:
            return x
        dim = self.random.randrange(len(x.shape))
        inputs = [x] + [self.constant(x.shape[:dim] + self.sizes(1) + x.shape[dim + 1:], x.element)
                        for _ in range(self.random.randint(0, 3))]
        if self.random.random() < 0.3:
            empty = self.add("constant dense<> : RESULT", [*x.shape[:dim], 0, *x.shape[dim + 1:]],
                             x.element)
            inputs.insert(self.random.randint(0, len(inputs)), empty)
        shape = x.shape[:dim] + [sum(each.shape[dim] for each in inputs)] + x.shape[dim + 1:]
        whole = self.apply("concatenate", inputs, f", dim = {dim}", shape)
        starts = [self.random.randrange(size) for size in shape]
        ranges = [range(start, self.random.randint(start + 1, size), self.random.choice([1, 1, 2]))
                  for start, size in zip(starts, shape)]
        spelt = ", ".join(f"{each.start}:{each.stop}:{each.step}" for each in ranges)
        return self.apply("slice", [whole], f" [{spelt}]", [len(each) for each in ranges])
