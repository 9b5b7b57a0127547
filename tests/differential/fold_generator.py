"""Random functions of integer arithmetic that give the folders much to do, and some patterns."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import prod

from tests.differential.dice import Dice

BINARY = ("addi subi muli divsi divui ceildivsi ceildivui floordivsi remsi remui andi ori xori "
          "shli shrsi shrui maxsi maxui minsi minui").split()
EXTENDED = ["addui_extended", "mulsi_extended", "mului_extended"]
CASTS = ["extsi", "extui", "trunci", "index_cast", "index_castui", "bitcast"]
OPERATIONS = [f"arith.{name}" for name in (*BINARY, *EXTENDED, *CASTS, "cmpi", "select", "constant")
              ] + ["builtin.unrealized_conversion_cast"]
# Those that have identities with each other.
FAMILIES = [["addi", "subi"], ["muli", "divsi", "divui"], ["andi", "ori", "xori"], BINARY, BINARY]
PREDICATES = "eq ne eq ne slt sle sgt sge ult ule ugt uge".split()
OVERFLOW = ["", " overflow<nsw>", " overflow<nuw>", " overflow<nsw, nuw>"]
FLAGS = {**dict.fromkeys(["addi", "subi", "muli", "shli", "trunci"], OVERFLOW),
         **dict.fromkeys(["divsi", "divui", "shrsi", "shrui"], ["", " exact"])}
ELEMENTS = "i1 i2 i3 i8 i16 i32 i32 i32 i63 i64 i65 i127 i128 i200 i1000 index index".split()
# Each with the shape in which its constants can list their elements.
CONTAINERS: dict[str, tuple[int, ...]] = {
    "{}": (), "vector<2x{}>": (2,), "vector<2x2x{}>": (2, 2), "vector<[4]x{}>": (),
    "vector<{}>": (), "tensor<3x{}>": (3,), "tensor<0x{}>": (0,),
}
REGIONS = [("scf.execute_region {", "scf.yield }"),
           ('"t.region"() ({', '"t.end"() : () -> () }) : () -> ()')]

PATTERNS = ["""
  %t = type : i32
  %x = operand
  %two = attribute = 2 : i32
  %c = operation "arith.constant" {"value" = %two} -> (%t : !pdl.type)
  %r = result 0 of %c
  %root = operation "arith.muli"(%x, %r : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  rewrite %root {
    %one = attribute = 1 : i32
    %n = operation "arith.constant" {"value" = %one} -> (%t : !pdl.type)
    %nr = result 0 of %n
    %new = operation "arith.shli"(%x, %nr : !pdl.value, !pdl.value) -> (%t : !pdl.type)
    replace %root with %new
  }""", """
  %x = operand
  %t = type
  %root = operation "t.copy"(%x : !pdl.value) -> (%t : !pdl.type)
  rewrite %root { replace %root with (%x : !pdl.value) }""", """
  %t = type
  %x = operand
  %y = operand
  %root = operation "arith.minui"(%x, %y : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  rewrite %root {
    %sum = operation "arith.addi"(%y, %x : !pdl.value, !pdl.value) -> (%t : !pdl.type)
    %s = result 0 of %sum
    %new = operation "arith.subi"(%s, %y : !pdl.value, !pdl.value) -> (%t : !pdl.type)
    replace %root with %new
  }""", """
  %t = type
  %x = operand
  %y = operand
  %z = operand
  %inner = operation "arith.xori"(%x, %y : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  %r = result 0 of %inner
  %root = operation "arith.xori"(%r, %z : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  rewrite %root {
    %new = operation "t.xor3"(%x, %y, %z : !pdl.value, !pdl.value, !pdl.value) -> (%t : !pdl.type)
    replace %root with %new
  }"""]


@dataclass(frozen=True)
class Type:
    container: str
    element: str

    def __str__(self) -> str:
        return self.container.format(self.element)

    @property
    def width(self) -> int:
        return 64 if self.element == "index" else int(self.element[1:])

    def of(self, element: str) -> "Type":
        return replace(self, element=element)


@dataclass(frozen=True)
class Value:
    name: str
    type: Type
    operands: tuple["Value", ...] = ()

    def __str__(self) -> str:
        return self.name


class FunctionGenerator:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        container = dice.choice(["{}"] * 6 + list(CONTAINERS))
        self.types = [Type(container, dice.choice(ELEMENTS)) for _ in range(dice.randint(1, 3))]
        self.family = dice.choice(FAMILIES)
        self.constant_share = dice.choice((0.1, 0.3, 0.7))
        self.values: list[Value] = []
        self.lines: list[str] = []
        self.count = 0

    def define(self, text: str, types: list[Type], *operands: Value) -> Value:
        results = [Value(f"%v{self.count + i}", type, operands) for i, type in enumerate(types)]
        self.count += len(results)
        self.lines.append(f"{', '.join(map(str, results))} = {text}")
        self.values += results
        return results[0]

    def number(self, width: int) -> int:
        half = 1 << (width - 1)
        edges = (0, 0, 1, 1, -1, -1, 2, -2, 3, half, half - 1, half + 1, width, width - 1)
        bits = self.dice.getrandbits(self.dice.randint(1, width))
        number = self.dice.choice((*edges, *[bits, -bits, 1 << bits % width] * 3))
        return (number + half) % (2 * half) - half

    def literal(self, width: int, shape: tuple[int, ...]) -> str:
        if shape:
            return f"[{', '.join(self.literal(width, shape[1:]) for _ in range(shape[0]))}]"
        return str(self.number(width) & 1 if width == 1 else self.number(width))

    def constant(self, type: Type) -> Value:
        shape = CONTAINERS[type.container]
        text = self.literal(type.width, shape if self.dice.chance(0.6) else ())
        if type.container != "{}":
            text = f"dense<{text if prod(shape) else ''}>"
        return self.define(f"arith.constant {text} : {type}", [type])

    def pick(self, type: Type, *relatives: Value) -> Value:
        """Often one of `relatives` or of their operands, since identities need values to repeat."""
        kin = [value for relative in relatives for value in (relative, *relative.operands * 2)
               if value.type == type]
        if kin and self.dice.chance(0.4):
            return self.dice.choice(kin)
        if self.dice.chance(self.constant_share):
            return self.constant(type)
        known = [value for value in self.values if value.type == type][-4:]
        if known and self.dice.chance(0.85):
            return self.dice.choice(known)
        return self.define(f'"t.source"() : () -> {type}', [type])

    def pair(self, type: Type) -> list[Value]:
        first = self.pick(type)
        return self.dice.sample([first, self.pick(type, first)], 2)

    def flags(self, name: str) -> str:
        return self.dice.choice(FLAGS.get(name, [""]))

    def binary(self, type: Type) -> None:
        name = self.dice.choice(self.family)
        lhs, rhs = self.pair(type)
        self.define(f"arith.{name} {lhs}, {rhs}{self.flags(name)} : {type}", [type], lhs, rhs)

    def extended(self, type: Type) -> None:
        name = self.dice.choice(EXTENDED)
        lhs, rhs = self.pair(type)
        if name == "addui_extended":
            carry = type.of("i1")
            self.define(f"arith.{name} {lhs}, {rhs} : {type}, {carry}", [type, carry])
        else:
            self.define(f"arith.{name} {lhs}, {rhs} : {type}", [type, type])

    def compare(self, type: Type) -> Value:
        lhs, rhs = self.pair(type)
        return self.define(f"arith.cmpi {self.dice.choice(PREDICATES)}, {lhs}, {rhs} : {type}",
                           [type.of("i1")], lhs, rhs)

    def select(self, type: Type) -> None:
        mask = self.dice.choice((type.of("i1"), Type("{}", "i1")))
        condition = self.compare(type) if self.dice.chance(0.3) else self.pick(mask)
        lhs, rhs = self.pick(type, condition), self.pick(type, condition)
        types = f"{type}" if condition.type.container == "{}" else f"{condition.type}, {type}"
        self.define(f"arith.select {condition}, {lhs}, {rhs} : {types}", [type], lhs, rhs)

    def casts(self, type: Type) -> None:
        """A short chain."""
        value = self.pick(self.dice.choice((type, type, type.of("i1"))))
        for _ in range(self.dice.randint(1, 3)):
            source = value.type
            target = self.dice.choice((*self.types, type.of(self.dice.choice(ELEMENTS))))
            if (source.element == "index") != (target.element == "index"):
                name = self.dice.choice(("index_cast", "index_castui"))
            elif source.element == "index":
                continue
            elif source.width < target.width:
                name = self.dice.choice(("extsi", "extui"))
            else:
                name = "bitcast" if source == target else "trunci"
            value = self.define(f"arith.{name} {value}{self.flags(name)} : {source} to {target}",
                                [target], value)

    def unrealized_casts(self, type: Type) -> None:
        """There, and perhaps back."""
        inputs = [self.pick(type) for _ in range(self.dice.randint(1, 2))]
        between = self.dice.choices(self.types, k=self.dice.randint(1, 2))
        for types in (between, [type] * len(inputs)):
            operands = f"{', '.join(map(str, inputs))} : {', '.join(str(v.type) for v in inputs)}"
            self.define(f"builtin.unrealized_conversion_cast {operands} to "
                        f"{', '.join(map(str, types))}", types)
            inputs = self.dice.sample(self.values[-len(types):], len(types))

    def copy(self, type: Type) -> None:
        value = self.pick(type)
        self.define(f'"t.copy"({value}) : ({type}) -> {type}', [type], value)

    def region(self, _: Type) -> None:
        """Constants leave the region of a known operation, and stay in that of an unknown one."""
        opening, closing = self.dice.choice(REGIONS)
        outer = len(self.values)
        self.lines.append(opening)
        self.block(self.dice.randint(1, 4))
        self.lines.append(closing)
        del self.values[outer:]

    def block(self, size: int) -> None:
        makers: list[Callable[[Type], object]] = [
            *[self.binary] * 14, *[self.extended, self.compare, self.select, self.casts] * 2,
            self.unrealized_casts, self.copy, self.region]
        first = len(self.values)
        for _ in range(size):
            self.dice.choice(makers)(self.dice.choice(self.types))
        used = [value for value in self.values[first:] if self.dice.chance(0.7)]
        self.lines.append(f'"t.use"({", ".join(map(str, used))}) : '
                          f'({", ".join(str(value.type) for value in used)}) -> ()')

    def function(self, name: str) -> str:
        self.values = [Value(f"%arg{i}", type) for i, type in enumerate(self.types)]
        arguments = ", ".join(f"{value}: {value.type}" for value in self.values)
        self.block(self.dice.randint(2, 30))
        if self.dice.chance(0.2):
            self.lines += ["cf.br ^next", "^next:"]
            self.block(self.dice.randint(1, 8))
        return "\n  ".join([f"func.func @{name}({arguments}) {{", *self.lines, "return"]) + "\n}\n"


def generate(seed: int) -> tuple[str, str]:
    """The patterns and the IR."""
    dice = Dice(seed)
    bodies = dice.sample(PATTERNS, dice.randint(1, len(PATTERNS)))
    patterns = [f"pdl.pattern : benefit({i}) {{{body}\n}}\n" for i, body in enumerate(bodies)]
    functions = [FunctionGenerator(dice).function(f"f{i}") for i in range(8)]
    return "".join(patterns), "".join(functions)
