"""A pattern as a graph, with a class for each operation of the pdl dialect.

Nodes are equal only to themselves: one that is reached twice is a repeated variable.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(eq=False)
class Type:
    constant: str | None = None


@dataclass(eq=False)
class Types:
    constant: list[str] | None = None


@dataclass(eq=False)
class Attribute:
    constant: str | None = None
    type: Type | None = None


@dataclass(eq=False)
class Operand:
    type: Type
    # If not, the type only guides the making of instances.
    is_constrained: bool


@dataclass(eq=False)
class Operands:
    types: Types | None


@dataclass(eq=False)
class Operation:
    name: str | None
    operands: list[Value] = field(default_factory=list)
    attributes: dict[str, Attribute] = field(default_factory=dict)
    types: list[Type | Types | TypeRange] = field(default_factory=list)


@dataclass(eq=False)
class Result:
    operation: Operation
    index: int
    type: Type
    # Spelled `results N of`, not `result N of`.
    is_group: bool = False


@dataclass(eq=False)
class Results:
    operation: Operation
    group: int | None = None


@dataclass(eq=False)
class ValueRange:
    parts: list[Value]


@dataclass(eq=False)
class TypeRange:
    parts: list[Type | Types | TypeRange]


@dataclass
class Erase:
    operation: Operation


@dataclass
class Replace:
    operation: Operation
    replacement: Operation | list[Value]


Single = Operand | Result
Value = Operand | Result | Operands | Results | ValueRange
Node = Value | Type | Types | TypeRange | Attribute | Operation
Statement = Operation | ValueRange | Erase | Replace


@dataclass
class Match:
    roots: list[Operation]
    # The root that the rewrite names, if any. New operations go before it.
    named_root: Operation | None
    # The root that the rewrite must remove, and the first tier that it may create.
    victim: Operation
    next_tier: int


@dataclass
class Pattern:
    number: int
    benefit: int
    match: Match
    rewrite: list[Statement]


def inputs(node: Node) -> list[Node]:
    match node:
        case Operation():
            return [*node.operands, *node.attributes.values(), *node.types]
        case Result() | Results():
            return [node.operation]
        case ValueRange() | TypeRange():
            return [*node.parts]
        case Operand(is_constrained=True):
            return [node.type]
        case Operands(types=Types() as types):
            return [types]
        case Attribute(type=Type() as type_):
            return [type_]
    return []


def reachable(*starts: Node) -> list[Node]:
    """Each node once, after its inputs."""
    found: dict[Node, None] = {}

    def visit(node: Node) -> None:
        if node not in found:
            for other in inputs(node):
                visit(other)
            found[node] = None

    for start in starts:
        visit(start)
    return list(found)


def statement_inputs(statement: Statement) -> Iterator[Node]:
    yield statement.operation if isinstance(statement, (Erase, Replace)) else statement
    if isinstance(statement, Replace):
        new = statement.replacement
        if isinstance(new, Operation):
            yield new
        else:
            yield from new
