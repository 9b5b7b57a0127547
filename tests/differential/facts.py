"""What a successful match proves, and a rewrite may therefore rely on."""

from tests.differential import pattern as pdl
from tests.differential.vocabulary import ARITH


def values_above(op: pdl.Operation) -> list[pdl.Value]:
    """They dominate the operation, and are not its results, since generated IR has no cycles."""
    return [v for node in pdl.reachable(op) if isinstance(node, pdl.Operation)
            for v in node.operands]


def typed_values_above(op: pdl.Operation) -> list[pdl.Single]:
    """Those that are certain to be of their `type`."""
    return [
        value
        for node in pdl.reachable(op) if isinstance(node, pdl.Operation)
        for value in node.operands if isinstance(value, (pdl.Operand, pdl.Result))
        if isinstance(value, pdl.Result) or value.is_constrained or node.name in ARITH
    ]


def exact_types(op: pdl.Operation) -> list[pdl.Type | pdl.Types | pdl.TypeRange]:
    """Covers each result once. With no segment sizes, a range runs over the groups after it."""
    for index, type_ in enumerate(op.types):
        if not isinstance(type_, pdl.Type):
            return op.types[:index + 1]
    return list(op.types)


def single_types(op: pdl.Operation) -> list[pdl.Type] | None:
    """The type of each result, if their number is fixed."""
    singles = [type_ for type_ in op.types if isinstance(type_, pdl.Type)]
    return singles if len(singles) == len(op.types) else None


def stand_ins(op: pdl.Operation) -> list[pdl.Operation | list[pdl.Value]]:
    """Matched operations and values that have the types of the operation's results."""
    found: list[pdl.Operation | list[pdl.Value]] = []
    singles = single_types(op)
    if singles:
        typed = {value.type: value for value in typed_values_above(op)}
        if all(type_ in typed for type_ in singles):
            found.append([typed[type_] for type_ in singles])
    for node in pdl.reachable(*op.operands):
        if singles and isinstance(node, pdl.Operation) and node.types == op.types:
            found += [node, [pdl.Results(node)]]
        match node, op.types:
            case pdl.Operands(types=pdl.Types(list() as given)) as values, [pdl.Types(wanted)]:
                if given == wanted:
                    found.append([values])
    return found
