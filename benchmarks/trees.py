"""Rules that are trees, in the pdl dialect, and functions in which to find them."""

import random
from abc import ABC, abstractmethod

from benchmarks.rules import TYPES, Const, Op, Rule, RuleSet, Tree, nodes, variables

MAX_BENEFIT = 32767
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
    return f"pdl.pattern @Rule{index} : benefit({index % MAX_BENEFIT + 1}) {{\n{body}}}\n"


def spell_rules(rule_set: RuleSet) -> str:
    return "".join(spell_rule(rule, index, rule_set.constant)
                   for index, rule in enumerate(rule_set.rules))


class Function(ABC):
    """Straight-line code on one type, in which every value is used."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.type = rng.choice(TYPES)
        self.values = list(ARGUMENTS)
        self.unused: dict[str, None] = {}
        self.lines: list[str] = []

    @abstractmethod
    def add_statement(self) -> str:
        """Adds a few operations, and gives the last one's result."""

    def fill(self, size: int) -> None:
        while len(self.lines) < size:
            self.values.append(self.add_statement())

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

    def operands(self, count: int) -> list[str]:
        first = next(iter(self.unused)) if len(self.unused) > 3 else self.recent_value()
        return [first, *(self.recent_value() for _ in range(count - 1))]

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


class TreeFunction(Function):
    """Unrelated operations, mixed with rule instances of which half have one wrong operation."""

    def __init__(self, rule_set: RuleSet, rng: random.Random) -> None:
        super().__init__(rng)
        self.rule_set = rule_set

    def add_statement(self) -> str:
        return self.add_instance() if self.rng.random() < 0.25 else self.add_unrelated()

    def add_unrelated(self) -> str:
        name = self.rng.choice(list(self.rule_set.arity))
        return self.add(name, self.operands(self.rule_set.arity[name]))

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
