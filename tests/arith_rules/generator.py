"""Random functions of arithmetic, in MLIR's generic form.

Uniformly random expressions would seldom match a rule. So a function starts from a shape that
invites simplification, and is then varied: other operations, operands swapped, any flags, types and
constants, shapes within shapes. Most come out as near misses, which a rule must leave alone.
"""

import math
import random
import re
import struct
from dataclasses import dataclass, replace
from typing import Iterator

from tests.arith_rules import scalars
from tests.arith_rules.scalars import FLOAT_FORMATS, width_of

# In prefix notation. x, y and z are any values, a and b any constants, and p a power of two.
# "int", "float" and "ext" are any operation of that family, and "same" is its parent's again.
SHAPES = re.split(r"[;\n]", """
    int a b; int a b; int a b; int x a; int x 0; int x 0; int x 1; int x 1; int x -1; int x x
    muli x p; divui x p; divsi x p; remui x p; divsi x -1
    int same x a b; int same x a b; int same x 1 1; int int x a b
    subi addi x y y; addi subi x y y; subi x subi x y; xori xori x y y
    andi x ori x y; ori x andi x y; andi x xori x -1; ori x xori x -1
    addi x subi 0 y; subi x subi 0 y; addi xori x -1 1; andi xori x -1 xori y -1
    addi muli x y muli x z; addi subi a x b; subi a addi x b; addi addi x a y
    muli shli x a b; shrui shli x a a
    cmpi a b; cmpi x x; cmpi x 0; cmpi x 0; cmpi subi x y 0; cmpi addi x a b
    cmpi ext x ext y; cmpi extsi x extsi y; xori cmpi x y 1; xori cmpi x y 1
    select a x y; select x y y; select x 1 0; select x y 0; select xori x 1 y z
    select cmpi x y x y; select cmpi x y x y; select cmpi x y x y
    ext a; trunci a; index_cast a; ext ext x; ext ext x; trunci ext x; trunci trunci x
    andi extui x extui y
    float a b; float a b; negf a; cmpf a b; float x 0; float x -0; float x 1; float x 2; subf x x
    negf negf x; float x negf y; mulf negf x negf y
""".strip())

FAMILIES = {
    "int": list(scalars.EXACT),
    "float": ["addf", "subf", "mulf", "divf"],
    "ext": ["extsi", "extui"],
}
INTEGER_TYPES = ["i2", "i3", "i4", "i8", "i16", "i32", "i33", "i64", "i65", "i128", "index"]
NOTABLE_FLOATS = [0.0, -0.0, 1.0, -1.0, 2.0, 0.5, 0.1, 6e-8, 6e4, 1e-45, 3e38, 5e-324, 1.7e308,
                  math.inf, -math.inf, math.nan]
LANES = 2
MOST_NESTING = 2


class Misfit(Exception):
    """The shape cannot have the type that was drawn for it."""


@dataclass(frozen=True)
class Type:
    element: str
    # "vector", "tensor", or empty for a scalar.
    container: str

    def __str__(self) -> str:
        return f"{self.container}<{LANES}x{self.element}>" if self.container else self.element


@dataclass(frozen=True)
class Value:
    name: str
    type: Type


def draw_number(dice: random.Random, element: str) -> int | float:
    """Mostly from the edges, where wrong rules show."""
    if element in FLOAT_FORMATS:
        number = dice.choice(NOTABLE_FLOATS) if dice.random() < 0.6 else dice.uniform(-9, 9)
        return scalars.rounded(number, element)
    width = width_of(element)
    return dice.choice([
        dice.randint(-2, 3), dice.randrange(width + 1), 1 << dice.randrange(width),
        (1 << (width - 1)) - dice.randrange(2), dice.getrandbits(width)]) % (1 << width)


def spell(number: int | float, element: str) -> str:
    if element in FLOAT_FORMATS:
        return "0x" + struct.pack(FLOAT_FORMATS[element], number)[::-1].hex()
    width = width_of(element)
    bits = int(number) % (1 << width)
    return str(bits if width == 1 else scalars.signed(bits, width))


class FunctionBuilder:
    def __init__(self, dice: random.Random) -> None:
        self.dice = dice
        # Few types, so that those of different operations often agree.
        self.elements = ["i1", *dice.sample(INTEGER_TYPES, 2), dice.choice(list(FLOAT_FORMATS))]
        self.arguments: list[Value] = []
        self.results: list[Value] = []
        self.lines: list[str] = []
        self.letters: dict[tuple[str, Type, int], Value] = {}
        self.nesting = 0

    def build(self, name: str, shape: str) -> str:
        container = self.dice.choice(["", "", "", "vector", "tensor"])
        root = self.expand(iter(shape.split()), Type(self.dice.choice(self.elements), container))
        # A second use keeps an inner operation alive.
        returned = [root, self.dice.choice(self.results)] if self.chance(0.15) else [root]
        arguments = ", ".join(f"{value.name}: {value.type}" for value in self.arguments)
        signature = f"({types_of(self.arguments)}) -> ({types_of(returned)})"
        return "\n".join([
            f'"func.func"() <{{function_type = {signature}, sym_name = "{name}"}}> ({{',
            f"^bb0({arguments}):",
            *self.lines,
            f'  "func.return"({names_of(returned)}) : ({types_of(returned)}) -> ()',
            "}) : () -> ()\n"])

    def chance(self, probability: float) -> bool:
        return self.dice.random() < probability

    def expand(self, words: Iterator[str], type: Type, parent: str = "",
               compared: str = "") -> Value:
        word = next(words)
        if len(word) <= 2:
            return self.leaf(word, type)
        name = parent if word == "same" else self.vary(word)
        types = self.operand_types(name, type, compared)
        # A selection's condition mostly compares what is selected.
        compared = type.element if name == "select" and self.chance(0.9) else ""
        operands = [self.expand(words, each, name, compared) for each in types]
        if len(operands) > 1 and operands[-1].type == operands[-2].type and self.chance(0.2):
            operands[-2:] = operands[-1], operands[-2]
        return self.emit(name, operands, self.properties(name), type)

    def vary(self, word: str) -> str:
        for family, names in FAMILIES.items():
            if word == family or (word in names and self.chance(0.05)):
                return self.dice.choice(names)
        return word

    def operand_types(self, name: str, type: Type, compared: str) -> list[Type]:
        other = replace(type, element=compared or self.dice.choice(self.elements))
        is_float = type.element in FLOAT_FORMATS
        if name == "select":
            return [Type("i1", "" if self.chance(0.2) else type.container), type, type]
        if name in ("cmpi", "cmpf"):
            require(type.element == "i1" and (other.element in FLOAT_FORMATS) == (name == "cmpf"))
            return [other, other]
        require(is_float == name.endswith("f"))
        if name not in ("extsi", "extui", "trunci", "index_cast"):
            return [type] if name == "negf" else [type, type]
        num_indices = [type.element, other.element].count("index")
        require(other.element not in FLOAT_FORMATS and num_indices == (name == "index_cast"))
        growth = width_of(type.element) - width_of(other.element)
        require(name == "index_cast" or (growth < 0 if name == "trunci" else growth > 0))
        return [other]

    def properties(self, name: str) -> str:
        choose = self.dice.choice
        if name in ("addi", "subi", "muli", "shli", "trunci"):
            flags = choose(["none", "none", "none", "nsw", "nuw", "nsw, nuw"])
            return f"overflowFlags = #arith.overflow<{flags}>"
        if name in ("divsi", "divui", "shrsi", "shrui"):
            return choose(["", "isExact"])
        if name in ("cmpi", "cmpf"):
            predicates = scalars.PREDICATES if name == "cmpi" else scalars.FLOAT_PREDICATES
            return f"predicate = {self.dice.randrange(len(predicates))} : i64"
        if name in scalars.FLOAT_OPERATIONS:
            return f"fastmath = #arith.fastmath<{choose(['none', 'none', 'nnan', 'ninf', 'fast'])}>"
        return ""

    def leaf(self, word: str, type: Type) -> Value:
        key = word, type, self.nesting
        if key not in self.letters or self.chance(0.05):
            self.letters[key] = self.variable(type) if word in "xyz" else self.constant(word, type)
        return self.letters[key]

    def variable(self, type: Type) -> Value:
        if self.nesting < MOST_NESTING and self.chance(0.2):
            self.nesting += 1
            try:
                return self.expand(iter(self.dice.choice(SHAPES).split()), type)
            except Misfit:
                pass  # What it has emitted so far is dead code.
            finally:
                self.nesting -= 1
        self.arguments.append(Value(f"%arg{len(self.arguments)}", type))
        return self.arguments[-1]

    def constant(self, word: str, type: Type) -> Value:
        if word in "ab" or self.chance(0.05):
            number = draw_number(self.dice, type.element)
        elif word == "p":
            number = 1 << self.dice.randrange(width_of(type.element))
        else:
            number = float(word)
        text = spell(number, type.element)
        if type.container and self.chance(0.1):
            text = f"[{text}, {spell(draw_number(self.dice, type.element), type.element)}]"
        value = f"dense<{text}>" if type.container else text
        return self.emit("constant", [], f"value = {value} : {type}", type)

    def emit(self, name: str, operands: list[Value], properties: str, type: Type) -> Value:
        result = Value(f"%{len(self.results)}", type)
        properties = properties and f" <{{{properties}}}>"
        self.lines.append(f'  {result.name} = "arith.{name}"({names_of(operands)}){properties}'
                          f" : ({types_of(operands)}) -> {type}")
        self.results.append(result)
        return result


def require(condition: bool) -> None:
    if not condition:
        raise Misfit


def names_of(values: list[Value]) -> str:
    return ", ".join(value.name for value in values)


def types_of(values: list[Value]) -> str:
    return ", ".join(str(value.type) for value in values)


def generate_function(seed: int) -> str:
    dice = random.Random(seed)
    while True:
        try:
            return FunctionBuilder(dice).build(f"seed{seed}", SHAPES[seed % len(SHAPES)])
        except Misfit:
            continue
