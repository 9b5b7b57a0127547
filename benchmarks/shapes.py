"""Workloads of other shapes than trees in flat functions."""

import random
from collections.abc import Callable

from benchmarks.trees import Function, TreeFunction

# Each workload repeats its rules for this many families of operations.
FAMILIES = 24


def for_each_family(*rules: Callable[[int], str]) -> str:
    bodies = [rule(family) for rule in rules for family in range(FAMILIES)]
    return "".join(f"pdl.pattern @Rule{index} : benefit({index + 1}) {{{body}}}\n"
                   for index, body in enumerate(bodies))


def merge_siblings(family: int) -> str:
    return f"""
  %t = type
  %x = operand
  %y = operand
  %low = operation "m.low{family}"(%x, %y : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  %high = operation "m.high{family}"(%x, %y : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  rewrite %low {{
    %both = operation "m.both{family}"(%x, %y : !pdl.value, !pdl.value)
      -> (%t, %t : !pdl.type, !pdl.type)
    %0 = result 0 of %both
    %1 = result 1 of %both
    replace %low with (%0 : !pdl.value)
    replace %high with (%1 : !pdl.value)
  }}
"""


class SiblingFunction(Function):
    """Pairs of operations on the same operands, half of them of different families."""

    def add_statement(self) -> str:
        family, args = self.rng.randrange(FAMILIES), self.operands(2)
        if self.rng.random() < 0.75:
            return self.add(f"m.{self.rng.choice(['low', 'other', 'other'])}{family}", args)
        self.add(f"m.low{family}", args)
        return self.add(f"m.high{(family + self.rng.randrange(2)) % FAMILIES}", args)


def flatten_list(family: int) -> str:
    return f"""
  %types = types
  %inner = operands
  %rest = operands
  %list = operation "v.list{family}"(%inner : !pdl.range<value>) -> (%types : !pdl.range<type>)
  %first = result 0 of %list
  %root = operation "v.join{family}"(%first, %rest : !pdl.value, !pdl.range<value>)
    -> (%types : !pdl.range<type>)
  rewrite %root {{
    %flat = operation "v.flat{family}"(%inner, %rest : !pdl.range<value>, !pdl.range<value>)
      -> (%types : !pdl.range<type>)
    replace %root with %flat
  }}
"""


class VariadicFunction(Function):
    """Operations with one to eight operands."""

    def add_statement(self) -> str:
        family, args = self.rng.randrange(FAMILIES), self.operands(self.rng.randint(1, 8))
        if self.rng.random() < 0.75:
            return self.add(f"v.{self.rng.choice(['list', 'join', 'other'])}{family}", args)
        first = self.add(f"v.list{(family + self.rng.randrange(2)) % FAMILIES}", args)
        return self.add(f"v.join{family}", [first, *self.operands(self.rng.randint(1, 8))])


def with_hooks(constraint: str, rewrite: str, target: str) -> Callable[[int], str]:
    return lambda family: f"""
  %t = type
  %x = operand
  %number = attribute
  %root = operation "h.scale{family}"(%x : !pdl.value) {{"by" = %number}} -> (%t : !pdl.type)
  apply_native_constraint "isInteger"(%t : !pdl.type)
  apply_native_constraint "{constraint}"(%number : !pdl.attribute)
  rewrite %root {{
    %new = apply_native_rewrite "{rewrite}"(%number : !pdl.attribute) : !pdl.attribute
    %op = operation "h.{target}{family}"(%x : !pdl.value) {{"by" = %new}} -> (%t : !pdl.type)
    replace %root with %op
  }}
"""


def with_library(family: int) -> str:
    """The two rules of `hooks` in PDLL, with the standard library in the place of the hooks."""
    rules = [(0, "by > 0 && IsPowerOfTwo(by)", "shift", "Log2(by)"),
             (FAMILIES, "by < 0", "flip", "-by")]
    return "".join(f"""
Pattern with benefit({benefit + family + 1}) {{
  let root = op<h.scale{family}>(x: Value) {{by = by: Attr}} -> (type: IsInteger);
  {condition};
  replace root with op<h.{target}{family}>(x) {{by = {value}}} -> (type);
}}
""" for benefit, condition, target, value in rules)


class ScalingFunction(Function):
    """Only hooks tell whether a rule applies to an operation."""

    def add_statement(self) -> str:
        return self.add(f"h.scale{self.rng.randrange(FAMILIES)}", self.operands(1),
                        f" {{by = {self.rng.randint(-4, 40)} : {self.type}}}")


class NestedFunction(TreeFunction):
    """A new region opens every few operations, and the innermost uses large tensor constants."""

    OPS_PER_REGION = 4
    TENSORS = 2
    TENSOR_SIZE = 1024

    def spell(self, name: str) -> str:
        starts = range(0, len(self.lines), self.OPS_PER_REGION)
        body = [line for start in starts for line in
                ['    "t.scope"() ({', *self.lines[start:start + self.OPS_PER_REGION]]]
        tensor = f"tensor<{self.TENSOR_SIZE}x{self.type}>"
        for i in range(self.TENSORS):
            elements = [self.rng.randrange(1000) for _ in range(self.TENSOR_SIZE)]
            body += [f"    %t{i} = arith.constant dense<{elements}> : {tensor}",
                     f'    "t.use"(%t{i}) : ({tensor}) -> ()']
        types = self.types(len(self.unused))
        body.append(f'    "t.use"({", ".join(self.unused)}) : ({types}) -> ()')
        self.lines, self.unused = body + ["    }) : () -> ()"] * len(starts), {}
        return super().spell(name)


# The patterns of each, and its kind of function.
SHAPES: dict[str, tuple[str, Callable[[random.Random], Function]]] = {
    "multi-root": (for_each_family(merge_siblings), SiblingFunction),
    "variadic": (for_each_family(flatten_list), VariadicFunction),
    "hooks": (for_each_family(with_hooks("isPowerOfTwo", "log2", "shift"),
                              with_hooks("isNegative", "negate", "flip")), ScalingFunction),
}
SHAPES["library"] = SHAPES["hooks"]
LIBRARY_RULES = '#include "pdlvm/std.pdll"\n' + "".join(map(with_library, range(FAMILIES)))
