"""Random rewrites with regions. Each host and driver must give the same IR, rollbacks or not."""

import re
from collections import Counter
from collections.abc import Iterator
from random import Random

from tests.language.hosts import HEADER, Hosts, run

PATTERNS = 4
STEPS = ["body", "clone", "move", "inline", "inline clone", "map", "again", "again with",
         "SetOperand", "declare"]
EXPECTED = [f"{feature}: {answer}" for feature in [*STEPS, "keep_attrs", "successors"]
            for answer in (True, False)]
TARGET = ["illegal=src,mid", "legal=dst,t,func", "mode=full"]
# A conversion tries first what is the fewest steps from legal, so both copies of a pattern make a
# `mid.step`. Only the good one's can be legalized.
FINISH = 'Pattern Finish => replace op<mid.step> {good} with op<dst.step>;\n'


class Pattern:
    def __init__(self, number: int, dice: Random) -> None:
        self.number, self.dice, self.names = number, dice, 0
        self.is_branch, self.keeps = dice.random() < 0.3, dice.random() < 0.4
        self.used = {"successors"} if self.is_branch else set()
        self.used |= {"keep_attrs"} if self.keeps else set()
        values = ["x", "y"]
        self.text = self.steps(values, dice.randint(1, 5), depth=0)
        if self.is_branch:
            targets = dice.choice(["first, second", "second, first", "second, first, second"])
            self.end = f"replace root with op<dst.br>({values[-1]}, rest) [{targets}];"
        else:
            self.end = f"replace root with {values[-1]};"

    def fresh(self) -> str:
        self.names += 1
        return f"v{self.names}"

    def steps(self, values: list[str], count: int, depth: int) -> str:
        text = ""
        for _ in range(count):
            # The body is gone once it has moved.
            barred = {"clone", "move", "inline", "inline clone"} if self.used & {
                "move", "inline"} else set()
            barred |= {"body"} if depth > 1 else set()
            kind = self.dice.choice([step for step in STEPS if step not in barred])
            self.used.add(kind)
            if kind == "SetOperand":
                text += f"    SetOperand(other, 0, {self.dice.choice('pq')});\n"
            else:
                expression = self.step(kind, values, depth)
                values.append(self.fresh())
                text += f"    let {values[-1]}: Value = {expression};\n"
        return text

    def step(self, kind: str, values: list[str], depth: int) -> str:
        a, b = self.dice.choices(values[-3:], k=2)
        if kind == "body":
            argument, others = self.fresh(), self.fresh()
            inside = [*values, argument]
            text = self.steps(inside, self.dice.randint(0, 3), depth + 1)
            return (f"op<dst.body>({a}) [^({argument}: Value<t>, {others}: ValueRange<TypesOf(rest)"
                    f">) {{\n{text}    op<dst.yield>({inside[-1]}, {others}); }}] -> (t)")
        e, i, name = self.fresh(), self.fresh(), self.dice.choice("fg")
        each = self.dice.choice([
            f"op<dst.each>({e}, {a}) {{index = {i}}} -> (TypeOf({e}))",
            f"op<other>({e}, {a})",
            f"op<dst.each> [^() {{ op<dst.yield>({e}); }}] -> (t)"])
        source = self.dice.choice(["rest", "kept", f"rest if TypeOf({e}) == t",
                                   f"rest if {i} != 1"])
        return {
            "clone": f"op<dst.copy>({a}) [Clone(body)] -> (t)",
            "move": f"op<dst.moved>({a}) [_: Region, body] -> (t)",
            "inline": f"Inline(body, [{a}, {b}])[0]",
            "inline clone": f"Inline(Clone(body), [{a}, {b}])[0]",
            "map": f"op<dst.join>([{each} for {e}, {i} in {source}]) -> (t)",
            "again": "op<other>",
            "again with": f"op<other>({a}, {b}) {{k = {self.names}}} -> (t)",
            # MLIR finds no callee for a `func.call` within an unknown operation.
            "declare": f'op<dst.call>({a}) {{callee = DeclareFunction("{name}{self.number}", '
                       "MakeFunctionType(t, t))} -> (t)",
        }[kind]

    def spell(self, doomed: bool) -> str:
        targets = ", first: Block, second: Block" * self.is_branch
        return (f"Pattern {'Doomed' if doomed else 'Good'}{self.number} with benefit({1 + doomed})"
                f"{', keep_attrs' * self.keeps} {{\n"
                "  let other = op<t.other>(p: Value, q: Value);\n"
                f"  let root = op<src.op{self.number}>(other, x: Value<t: Type>, y: Value, "
                f"rest: ValueRange) [body: Region{targets}];\n"
                "  let kept = [e for e in rest if TypeOf(e) == t];\n"
                f"  rewrite root with {{\n{self.text}"
                f"    op<mid.step> {'' if doomed else '{good} '}-> ();\n"
                f"    {self.end}\n  }};\n}}\n")


class Program:
    def __init__(self, dice: Random, patterns: list[Pattern]) -> None:
        self.dice, self.patterns, self.names = dice, patterns, 0

    def op(self, name: str, operands: list[str], middle: str, has_result: bool = True) -> str:
        self.names += 1
        types = ", ".join("f32" if operand == "%f" else "i32" for operand in operands)
        return (f"{f'%v{self.names} = ' * has_result}\"{name}\"({', '.join(operands)}){middle} "
                f"{{t.id = {self.names}}} : ({types}) -> ({'i32' * has_result})\n")

    def region(self, values: list[str], below: int) -> str:
        """It holds only roots of earlier patterns, as none applies to its own results."""
        self.names += 1
        a, b = f"%a{self.names}", f"%b{self.names}"
        values = [*values, a, b]
        text = self.ops(values, self.dice.randint(0, 2), below)
        end = self.op("t.yield", self.dice.choices(values[-4:]), "", has_result=False)
        return f" ({{\n^bb0({a}: i32, {b}: i32):\n{text}{end}}})"

    def root(self, pattern: Pattern, values: list[str], targets: str = "") -> str:
        region = self.region(values, 0) if self.dice.random() < 0.5 else ""
        text = self.op("t.other", self.dice.choices(values, k=2), region)
        operands = [f"%v{self.names}", *self.dice.choices(values[-3:], k=2),
                    *self.dice.choices([*values[-2:], "%f"], k=self.dice.randint(0, 3))]
        return text + self.op(f"src.op{pattern.number}", operands,
                              targets + self.region(values, pattern.number), not targets)

    def ops(self, values: list[str], count: int, below: int) -> str:
        text = ""
        roots = [it for it in self.patterns[:below] if not it.is_branch]
        for _ in range(count):
            if roots and self.dice.random() < 0.5:
                text += self.root(self.dice.choice(roots), values)
            else:
                text += self.op("t.plain", self.dice.choices(values[-3:], k=2), "")
            values.append(f"%v{self.names}")
        return text

    def function(self, pattern: Pattern) -> str:
        values = ["%x", "%y"]
        text = self.ops(values, self.dice.randint(0, 2), PATTERNS)
        if pattern.is_branch:
            text += self.root(pattern, values, "[^one, ^two]")
            text += f"^one:\nreturn {values[-1]} : i32\n^two:\nreturn %x : i32\n"
        else:
            text += self.root(pattern, values) + f"return %v{self.names} : i32\n"
        return f"func.func @main{pattern.number}(%x: i32, %y: i32, %f: f32) -> i32 {{\n{text}}}\n"


def without_order(ir: str) -> tuple[str, list[str]]:
    """The drivers declare functions in different orders."""
    declaration = re.compile(r'.*sym_visibility = "private".*\n.*\n')
    return declaration.sub("", ir), sorted(declaration.findall(ir))


def find_faults(seed: int, hosts: Hosts, tally: Counter[str]) -> Iterator[str]:
    dice = Random(seed)
    patterns = [Pattern(number, dice) for number in range(PATTERNS)]
    ir = hosts.write("input.mlir", "".join(map(Program(dice, patterns).function, patterns)))
    text = HEADER + FINISH + "".join(it.spell(doomed=False) for it in patterns)
    good = hosts.write("good.pdll", text)
    doomed = hosts.write("doomed.pdll", text + "".join(it.spell(doomed=True) for it in patterns))

    converted = hosts.both("convert", ir, good, *TARGET)
    if hosts.both("convert", ir, doomed, *TARGET) != converted:
        yield "a rollback leaves a trace"
    trace = run(hosts.pdlvm, "convert", ir, "-p", doomed, "--trace", "--opt-tool=none",
                *(f"--{option}" for option in TARGET)).stderr
    yield from (f"Doomed{i} is not tried" for i in range(PATTERNS) if f"'Doomed{i}'" not in trace)
    greedy = hosts.both("apply", ir, good, "verify-each", *["top-down"] * (seed % 2))
    if without_order(greedy) != without_order(converted):
        yield "the greedy driver and the conversion differ"
    # A full conversion has succeeded, so each pattern has fired.
    tally.update(f"{feature}: {feature in pattern.used}" for pattern in patterns
                 for feature in [*STEPS, "keep_attrs", "successors"])
