"""Small changes to the integer rules of examples/arith, as a slip of the pen would make them."""

import random
import re
from collections.abc import Callable
from pathlib import Path

from tests.arith_rules.scalars import PREDICATES

FOLDER = Path("examples/arith")
FILES = ["casts", "comparisons", "identities", "reassociation", "strength"]
PRELUDE = '#include "pdlvm/std.pdll"\n#include "helpers.pdll"\n'


def read_rules() -> list[str]:
    text = "".join((FOLDER / f"{name}.pdll").read_text() for name in FILES)
    return re.findall(r"^Pattern [^{=]*(?:\{\n.*?^\}|=>.*?;)", text, re.MULTILINE | re.DOTALL)


def add_flag(rule: str, dice: random.Random) -> list[str]:
    flags = {name: f" {{overflowFlags = .{dice.choice(['nsw', 'nuw'])}}}"
             for name in ("addi", "subi", "muli", "shli", "trunci")}
    flags |= dict.fromkeys(("divsi", "divui", "shrsi", "shrui"), " {isExact}")
    found = []
    for op in re.finditer(r"op<arith\.(\w+)>(?=\()", rule):
        end = op.end() + 1
        while rule.count("(", op.end(), end) > rule.count(")", op.end(), end):
            end += 1
        if op[1] in flags and not rule.startswith(" {", end):
            found.append(rule[:end] + flags[op[1]] + rule[end:])
    return found


def replace_each(rule: str, pattern: str, replacement: str) -> list[str]:
    return [rule[:each.start()] + each.expand(replacement) + rule[each.end():]
            for each in re.finditer(pattern, rule, re.MULTILINE)]


def swap_predicate(rule: str, dice: random.Random) -> list[str]:
    return replace_each(rule, r"(?<=predicate = \.)\w+", dice.choice(PREDICATES))


def swap_operands(rule: str, _: random.Random) -> list[str]:
    operand = r"(\w+(?:: \w+)?|Constant\(.*, \w+\))"
    return replace_each(rule, rf"(?<=>)\({operand}, {operand}\)", r"(\2, \1)")


def drop_condition(rule: str, _: random.Random) -> list[str]:
    return (replace_each(rule, r"^  (?!let|replace|=>| ).*;\n", "")
            + replace_each(rule, r": (?:ConstantZero|ConstantOne|ConstantAllOnes)\b", ": Value")
            + replace_each(rule, r": IsEquality\b", ": Attr"))


MUTATIONS: list[Callable[[str, random.Random], list[str]]] = [
    add_flag, swap_predicate, swap_operands, drop_condition]


def draw_mutant(seed: int) -> str:
    dice = random.Random(seed)
    mutate = MUTATIONS[seed % len(MUTATIONS)]
    return PRELUDE + dice.choice([mutant for rule in read_rules()
                                  for mutant in mutate(rule, dice) if mutant != rule])
