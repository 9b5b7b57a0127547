"""Write a seeded workload: patterns.mlir in the pdl dialect, and input.mlir.

Every rule has its own benefit, so the result does not depend on how ties are broken.
"""

import argparse
import random
import re
from pathlib import Path

from benchmarks import lowering, rules
from benchmarks.rules import TYPES, Const, Op, Rule, RuleSet, Tree, nodes, variables

OPS_PER_FUNCTION = 250
ARGUMENTS = [f"%arg{i}" for i in range(4)]


def spell_rule(rule: Rule, index: int, constant: str) -> str:
    lines = [f"%t = type : {rule.type}", *(f"%{v} = operand" for v in variables(rule.lhs))]

    def define(definition: str) -> str:
        name = f"%{len(lines)}"
        lines.append(f"{name} = {definition}")
        return name

    def operation(tree: Op | Const) -> str:
        if isinstance(tree, Const):
            attribute = define(f"attribute = {tree.value} : {rule.type}")
            head = f'"{constant}" {{"value" = {attribute}}}'
        else:
            head = f'"{tree.name}"'
            if args := [value(arg) for arg in tree.args]:
                head += f"({', '.join(args)} : {', '.join(['!pdl.value'] * len(args))})"
        return define(f"operation {head} -> (%t : !pdl.type)")

    def value(tree: Tree) -> str:
        return f"%{tree}" if isinstance(tree, str) else define(f"result 0 of {operation(tree)}")

    root = operation(rule.lhs)
    lines.append(f"rewrite {root} {{")
    replacement = value(rule.rhs)
    lines += [f"replace {root} with ({replacement} : !pdl.value)", "}"]
    body = "".join(f"  {line}\n" for line in lines)
    return f"pdl.pattern @Rule{index} : benefit({index + 1}) {{\n{body}}}\n"


class Function:
    """Unrelated operations, mixed with rule instances of which half have one wrong operation."""

    def __init__(self, rule_set: RuleSet, rng: random.Random) -> None:
        self.rule_set = rule_set
        self.rng = rng
        self.type = rng.choice(TYPES)
        self.values = list(ARGUMENTS)
        self.unused: dict[str, None] = {}
        self.lines: list[str] = []
        while len(self.lines) < OPS_PER_FUNCTION:
            self.values.append(self.add_instance() if rng.random() < 0.25 else self.add_unrelated())

    def types(self, count: int) -> str:
        return ", ".join([self.type] * count)

    def recent_value(self) -> str:
        return self.rng.choice(self.values[-16:])

    def add(self, name: str, args: list[str], attributes: str = "") -> str:
        result = f"%{len(self.lines)}"
        signature = f"({self.types(len(args))}) -> {self.type}"
        self.lines.append(f'    {result} = "{name}"({", ".join(args)}){attributes} : {signature}')
        for arg in args:
            self.unused.pop(arg, None)
        self.unused[result] = None
        return result

    def add_unrelated(self) -> str:
        name = self.rng.choice(list(self.rule_set.arity))
        first = next(iter(self.unused)) if len(self.unused) > 3 else self.recent_value()
        others = [self.recent_value() for _ in range(self.rule_set.arity[name] - 1)]
        return self.add(name, [first, *others])

    def add_instance(self) -> str:
        lhs = self.rng.choice(self.rule_set.rules).lhs
        wrong = self.rng.choice([node for node in nodes(lhs) if not isinstance(node, str)])
        bindings = {variable: self.recent_value() for variable in variables(lhs)}
        return self.add_tree(lhs, bindings, wrong if self.rng.random() < 0.5 else None)

    def add_tree(self, tree: Tree, bindings: dict[str, str], wrong: Tree | None) -> str:
        if isinstance(tree, str):
            return bindings[tree]
        if isinstance(tree, Const):
            name = self.rule_set.constant
            value = f"{{value = {tree.value + 3 * (tree is wrong)} : {self.type}}}"
            return self.add(name, [], f" <{value}>" if name.startswith("arith.") else f" {value}")
        name = tree.name
        if tree is wrong:
            name = self.rng.choice(
                [other for other, arity in self.rule_set.arity.items() if arity == len(tree.args)])
        return self.add(name, [self.add_tree(arg, bindings, wrong) for arg in tree.args])

    def spell(self, name: str) -> str:
        results = self.types(len(self.unused))
        type_ = f"({self.types(len(ARGUMENTS))}) -> ({results})"
        return "\n".join([
            f'  "func.func"() <{{function_type = {type_}, sym_name = "{name}"}}> ({{',
            f"  ^bb0({', '.join(f'{argument}: {self.type}' for argument in ARGUMENTS)}):",
            *self.lines,
            f'    "func.return"({", ".join(self.unused)}) : ({results}) -> ()',
            "  }) : () -> ()\n",
        ])


def write(rule_set: RuleSet, ops: int, rng: random.Random, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "patterns.mlir").open("w") as file:
        for index, rule in enumerate(rule_set.rules):
            file.write(spell_rule(rule, index, rule_set.constant))
    with (folder / "input.mlir").open("w") as file:
        file.write('"builtin.module"() ({\n')
        index = 0
        while ops > 0:
            function = Function(rule_set, rng)
            file.write(function.spell(f"f{index}"))
            index += 1
            ops -= len(function.lines) + 2
        file.write("}) : () -> ()\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m benchmarks.workload", description=__doc__)
    parser.add_argument("workload", help="peephole, isel:N for N patterns, or lowering")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--ops", type=int, default=200_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    rng = random.Random(args.seed)
    if args.workload == "peephole":
        write(rules.peephole(), args.ops, rng, args.folder)
    elif isel := re.fullmatch(r"isel:([1-9][0-9]*)", args.workload):
        write(rules.isel(int(isel[1]), rng), args.ops, rng, args.folder)
    elif args.workload == "lowering":
        lowering.write(args.ops, rng, args.folder)
    else:
        parser.error(f"expected peephole, isel:N or lowering, not '{args.workload}'")


if __name__ == "__main__":
    main()
