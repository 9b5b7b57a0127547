"""Adds operations that a pattern matches, or nearly matches, to a block."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from tests.differential import pattern as pdl, vocabulary as words
from tests.differential.ir_block import Block, Value

Bound = TypeVar("Bound")


@dataclass
class Instance:
    block: Block
    # How likely each detail is to be wrong.
    error_rate: float
    # Gives the text of an operation's regions, if it is to have any.
    make_regions: Callable[[], str]
    types: dict[pdl.Node, str] = field(default_factory=dict)
    attributes: dict[pdl.Node, str] = field(default_factory=dict)
    # Of an operation, its results.
    values: dict[pdl.Node, list[Value]] = field(default_factory=dict)

    def add(self, match: pdl.Match) -> None:
        dice = self.block.dice
        for root in match.roots:
            self.operation(root)
        # Rivals for the place of a root: they agree with it only on what the others can see.
        for _ in range(dice.randrange(4) if len(match.roots) > 1 else 0):
            rival = dice.choice(match.roots)
            shared = pdl.reachable(*(root for root in match.roots if root is not rival))
            for node in pdl.reachable(rival):
                if node not in shared:
                    self.types.pop(node, None)
                    self.attributes.pop(node, None)
                    self.values.pop(node, None)
            self.operation(rival)

    def errs(self) -> bool:
        return self.block.dice.chance(self.error_rate)

    def bind(self, bindings: dict[pdl.Node, Bound], node: pdl.Node,
             make: Callable[[], Bound]) -> Bound:
        if node not in bindings or self.errs():
            bindings[node] = make()
        return bindings[node]

    def type(self, node: pdl.Type) -> str:
        if node.constant and not self.errs():
            return node.constant
        return self.bind(self.types, node, lambda: self.block.dice.choice(words.TYPES))

    def type_range(self, node: pdl.Node | None) -> list[str]:
        if isinstance(node, pdl.Types) and node.constant is not None and not self.errs():
            return node.constant
        return self.block.dice.choices(words.TYPES, k=self.block.dice.choice((0, 1, 1, 2, 2, 3)))

    def attribute(self, node: pdl.Attribute) -> str:
        def make() -> str:
            if node.constant and not self.errs():
                return node.constant
            if node.type and not self.errs():
                return f"{self.block.dice.randrange(2)} : {self.type(node.type)}"
            return self.block.dice.choice(words.ATTRIBUTES)

        return self.bind(self.attributes, node, make)

    def group(self, node: pdl.Value) -> list[Value]:
        pick = self.block.pick
        if isinstance(node, pdl.Operand):
            type_ = node.type
            return self.bind(self.values, node, lambda: [pick(self.type(type_))])
        if isinstance(node, pdl.Operands):
            types = node.types
            return self.bind(self.values, node, lambda: list(map(pick, self.type_range(types))))
        assert not isinstance(node, pdl.ValueRange), "only rewrites build ranges"
        results = self.operation(node.operation)
        if self.errs():
            results = results[::-1]
        if isinstance(node, pdl.Result):
            return results[node.index:node.index + 1] or [pick()]
        return results[node.group:]

    def operands(self, op: pdl.Operation) -> list[Value]:
        """With no segment sizes, group N starts at operand N, and a range runs to the end."""
        values: list[Value] = []
        for index, node in enumerate(reversed(op.operands)):
            is_new_range = isinstance(node, pdl.Operands) and node not in self.values
            group = self.group(node)
            values = group if index == 0 else (group[:1] or [self.block.pick()]) + values
            if is_new_range:
                self.values[node] = values
        return values

    def result_types(self, op: pdl.Operation) -> list[str]:
        types: list[str] = []
        for index, node in enumerate(op.types):
            if isinstance(node, pdl.Type):
                types.append(self.type(node))
            elif index == len(op.types) - 1:
                types += self.type_range(node)
            else:
                types.append(self.block.dice.choice(words.TYPES))
        return types

    def operation(self, op: pdl.Operation) -> list[Value]:
        return self.bind(self.values, op, lambda: self.create(op))

    def create(self, op: pdl.Operation) -> list[Value]:
        dice = self.block.dice
        name = op.name if op.name and not self.errs() else dice.choice(words.OPAQUE)
        operands, types = self.operands(op), self.result_types(op)
        if self.errs():
            operands = operands[:-1] if dice.chance(0.5) else [*operands, self.block.pick()]
        if self.errs():
            types = types[:-1] if dice.chance(0.5) else [*types, dice.choice(words.TYPES)]
        attributes = {key: dice.choice(words.ATTRIBUTES) for key in words.KEYS if dice.chance(0.15)}
        attributes |= {key: self.attribute(node) for key, node in op.attributes.items()
                       if not self.errs()}
        regions = self.make_regions() if name in words.OPAQUE and dice.chance(0.05) else ""
        return self.block.add(name, operands, types, attributes, regions)
