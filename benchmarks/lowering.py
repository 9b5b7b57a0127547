"""A workload for conversion: the dialect `hl`, with number types of its own, lowered to `arith`.

Most operations lower in one step, and some by way of others. A division is first offered to the
hardware, which has none for integers, and so for those it is rolled back.
"""

import random
from pathlib import Path

from benchmarks.rules import Const, Op, Tree

INT, REAL = "!hl.int", "!hl.real"
NEW_TYPES = {INT: "i64", REAL: "f64"}
LEGAL = ["arith", "builtin"]
ILLEGAL = ["hl", "hw", "soft"]
OPS_PER_FUNCTION = 250

# The operation of `arith` for each type, if there is one.
DIRECT = {
    "hl.add": {INT: "addi", REAL: "addf"},
    "hl.sub": {INT: "subi", REAL: "subf"},
    "hl.mul": {INT: "muli", REAL: "mulf"},
    "hl.rem": {INT: "remsi", REAL: "remf"},
    "hl.min": {INT: "minsi", REAL: "minimumf"},
    "hl.max": {INT: "maxsi", REAL: "maximumf"},
    "hw.div": {REAL: "divf"},
    "soft.div": {INT: "divsi"},
}
# The name, its operands, and what it becomes. Of two rules for one name, the later is tried first.
EXPANSIONS: list[tuple[str, str, Op]] = [
    ("hl.square", "a", Op("hl.mul", ("a", "a"))),
    ("hl.mad", "abc", Op("hl.add", (Op("hl.mul", ("a", "b")), "c"))),
    ("hl.clamp", "abc", Op("hl.min", (Op("hl.max", ("a", "b")), "c"))),
    ("hl.lerp", "abc", Op("hl.mad", (Op("hl.sub", ("b", "a")), "c", "a"))),
    ("hl.div", "ab", Op("soft.div", ("a", "b"))),
    ("hl.div", "ab", Op("hw.div", ("a", "b"))),
]
ARITY = {name: len(operands) for name, operands, _ in EXPANSIONS}
WEIGHTS = {"hl.add": 22, "hl.sub": 12, "hl.mul": 16, "hl.rem": 3, "hl.min": 4, "hl.max": 4,
           "hl.square": 3, "hl.mad": 5, "hl.clamp": 2, "hl.lerp": 1, "hl.div": 6}


def spell_lowering(name: str, type_: str, new_name: str, attributes: str = "",
                   definitions: str = "") -> str:
    """The body of a pattern that keeps the shape of an operation whose operands have `type_`."""
    return f"""\
  %type = type : {type_}
  %a = operand : %type
  %b = operand : %type
  %result = type
  %root = operation "{name}"(%a, %b : !pdl.value, !pdl.value) -> (%result : !pdl.type)
  rewrite %root {{
    %x = apply_native_rewrite "convertValue"(%a : !pdl.value) : !pdl.value
    %y = apply_native_rewrite "convertValue"(%b : !pdl.value) : !pdl.value
    %t = apply_native_rewrite "convertType"(%result : !pdl.type) : !pdl.type
    {definitions}
    %new = operation "{new_name}"(%x, %y : !pdl.value, !pdl.value) {attributes} -> (%t : !pdl.type)
    replace %root with %new
  }}
"""


CONSTANT = """\
  %type = type
  %value = attribute
  %root = operation "hl.constant" {"value" = %value} -> (%type : !pdl.type)
  rewrite %root {
    %t = apply_native_rewrite "convertType"(%type : !pdl.type) : !pdl.type
    %new = operation "arith.constant" {"value" = %value} -> (%t : !pdl.type)
    replace %root with %new
  }
"""


def spell_expansion(name: str, operands: str, tree: Op) -> str:
    lines = ["%t = type", *(f"%{operand} = operand" for operand in operands)]

    def operation(name: str, args: list[str]) -> str:
        types = ", ".join(["!pdl.value"] * len(args))
        return f'operation "{name}"({", ".join(args)} : {types}) -> (%t : !pdl.type)'

    def value(tree: Tree) -> str:
        assert not isinstance(tree, Const)
        if isinstance(tree, str):
            return f"%{tree}"
        definition = operation(tree.name, [value(arg) for arg in tree.args])
        number = len(lines)
        lines.extend([f"%op{number} = {definition}", f"%{number} = result 0 of %op{number}"])
        return f"%{number}"

    lines += [f"%root = {operation(name, [f'%{x}' for x in operands])}", "rewrite %root {"]
    lines += [f"replace %root with ({value(tree)} : !pdl.value)", "}"]
    return "".join(f"  {line}\n" for line in lines)


def spell_patterns() -> str:
    bodies = [CONSTANT]
    for name, by_type in DIRECT.items():
        bodies += [spell_lowering(name, type_, f"arith.{new}") for type_, new in by_type.items()]
    for type_, compare, predicate in (INT, "arith.cmpi", 2), (REAL, "arith.cmpf", 4):
        bodies.append(spell_lowering("hl.less", type_, compare, '{"predicate" = %p}',
                                     f"%p = attribute = {predicate} : i64"))
    bodies += [spell_expansion(*expansion) for expansion in EXPANSIONS]
    return "".join(f"pdl.pattern @Rule{index} : benefit({index + 1}) {{\n{body}}}\n"
                   for index, body in enumerate(bodies))


class Function:
    """Arithmetic on one type, with calls of earlier functions, loops, conditionals and branches."""

    def __init__(self, name: str, type_: str, callees: list[str], rng: random.Random) -> None:
        self.type = type_
        self.callees = callees
        self.rng = rng
        self.values = ["%a", "%b"]
        self.ops = 1
        self.lines = [f"func.func @{name}(%a: {type_}, %b: {type_}, %n: index) -> {type_} {{"]
        self.add("%zero = arith.constant 0 : index")
        self.add("%one = arith.constant 1 : index")
        while self.ops < OPS_PER_FUNCTION:
            self.add_arithmetic()
            rng.choice([self.add_loop, self.add_conditional, self.add_branches])()
        self.add(f"return {self.values[-1]} : {type_}")
        self.lines.append("}\n")

    def add(self, line: str) -> None:
        self.lines.append(line)
        self.ops += 1

    def define(self, definition: str) -> str:
        result = f"%{self.ops}"
        self.add(f"{result} = {definition}")
        return result

    def define_hl(self, name: str, arity: int, result: str, attributes: str = "") -> str:
        args = ", ".join(self.rng.choices(self.values[-12:], k=arity))
        types = ", ".join([self.type] * arity)
        return self.define(f'"{name}"({args}){attributes} : ({types}) -> {result}')

    def add_arithmetic(self) -> None:
        for _ in range(self.rng.randint(4, 16)):
            kind, type_ = self.rng.random(), self.type
            if kind < 0.04 and self.callees:
                x, y = self.rng.choices(self.values[-12:], k=2)
                value = self.define(f"func.call @{self.rng.choice(self.callees)}({x}, {y}, %n) : "
                                    f"({type_}, {type_}, index) -> {type_}")
            elif kind < 0.16:
                number = f"{self.rng.randrange(100)}{'.0' if type_ == REAL else ''}"
                value = self.define_hl("hl.constant", 0, type_,
                                       f" {{value = {number} : {NEW_TYPES[type_]}}}")
            else:
                name = self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))[0]
                value = self.define_hl(name, ARITY.get(name, 2), type_)
            self.values.append(value)

    def add_scope(self, terminator: str, *arguments: str) -> None:
        """Arithmetic that later code cannot use. `{}` in the terminator stands for its result."""
        outer = len(self.values)
        self.values += arguments
        self.add_arithmetic()
        self.add(terminator.format(f"{self.values[-1]} : {self.type}"))
        del self.values[outer:]

    def add_loop(self) -> None:
        carried = f"%c{self.ops}"
        result = self.define(f"scf.for %i{self.ops} = %zero to %n step %one "
                             f"iter_args({carried} = {self.values[-1]}) -> ({self.type}) {{")
        self.add_scope("scf.yield {}", carried)
        self.lines.append("}")
        self.values.append(result)

    def add_conditional(self) -> None:
        result = self.define(f"scf.if {self.define_hl('hl.less', 2, 'i1')} -> ({self.type}) {{")
        for end in "} else {", "}":
            self.add_scope("scf.yield {}")
            self.lines.append(end)
        self.values.append(result)

    def add_branches(self) -> None:
        then, join, result = f"^then{self.ops}", f"^join{self.ops}", f"%j{self.ops}"
        self.add(f"cf.cond_br {self.define_hl('hl.less', 2, 'i1')}, {then}, "
                 f"{join}({self.values[-1]} : {self.type})")
        self.lines.append(f"{then}:")
        self.add_scope(f"cf.br {join}({{}})")
        self.lines.append(f"{join}({result}: {self.type}):")
        self.values.append(result)


def options() -> list[str]:
    """The conversion, for `pdlvm convert`."""
    return ["--mode=full", *(f"--legal={name}" for name in LEGAL),
            *(f"--illegal={name}" for name in ILLEGAL),
            *(f"--type={old}={new}" for old, new in NEW_TYPES.items())]


def directives() -> list[str]:
    """The same, for a scenario of benchmarks/upstream/scenario.h."""
    return ["mode full", "keep-casts", *(f"legal {name}" for name in LEGAL),
            *(f"illegal {name}" for name in ILLEGAL),
            *(f"type 0 {old} {new}" for old, new in NEW_TYPES.items()), "signatures 0 func cf scf"]


def write(ops: int, rng: random.Random, folder: Path) -> None:
    functions: list[str] = []
    names: dict[str, list[str]] = {type_: [] for type_ in NEW_TYPES}
    while ops > 0:
        name, type_ = f"f{len(functions)}", rng.choice(list(NEW_TYPES))
        function = Function(name, type_, names[type_], rng)
        functions.append("\n".join(function.lines))
        names[type_].append(name)
        ops -= function.ops

    source, patterns = "".join(functions), spell_patterns()
    (folder / "input.mlir").write_text(source)
    (folder / "patterns.mlir").write_text(patterns)
    (folder / "scenario.txt").write_text(
        "\n".join(["timing", *directives(), "pdl 0", f"{patterns}end", "ir", source]))
