"""Every small function that has the operations of a rule, whether or not the rule matches it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product


@dataclass
class Node:
    name: str
    operands: list[str]
    is_commutative: bool
    # Whether the rule reads its flags. Those of the root may also be taken over.
    has_flags: bool


def read_nodes(pdl: str) -> tuple[list[str], dict[str, Node]]:
    """The operands of a printed `pdl.pattern`, and its operations. The last is the root."""
    match = pdl.split("rewrite")[0]
    owners = dict(re.findall(r"(%\d+) = results? (?:0 )?of (%\d+)", match))
    nodes = {
        result: Node(name, [owners.get(each, each) for each in operands.split(", ")],
                     f"commutative {result}\n" in match, bool(re.search("Flags|isExact", rest)))
        for result, name, operands, rest
        in re.findall(r'(%\d+) = operation "arith\.(\w+)"\((.*?) :(.*)', match)}
    list(nodes.values())[-1].has_flags = True
    return re.findall(r"(%\d+) = operand\b", match), nodes


def is_valid(name: str, operands: list[int], result: int) -> bool:
    if name in ("extsi", "extui", "trunci"):
        return operands[0] > result if name == "trunci" else operands[0] < result
    if name == "cmpi":
        return operands[0] == operands[1] and result == 1
    return operands == ([1] if name == "select" else []) + [result] * 2


def list_attributes(node: Node) -> list[str]:
    if node.name == "cmpi":
        return [f"predicate = {number}" for number in range(10)]
    if node.has_flags and node.name in ("addi", "subi", "muli", "shli", "trunci"):
        return [f"overflowFlags = #arith.overflow<{flags}>"
                for flags in ("none", "nsw", "nuw", "nsw, nuw")]
    if node.has_flags and node.name in ("divsi", "divui", "shrsi", "shrui"):
        return ["", "isExact"]
    return [""]


def spell_operations(result: str, node: Node, widths: dict[str, int]) -> list[str]:
    types = ", ".join(f"i{widths[each]}" for each in node.operands)
    orders = [node.operands, node.operands[::-1]] if node.is_commutative else [node.operands]
    return [f'{result} = "arith.{node.name}"({", ".join(order)}) {{{attributes}}} '
            f": ({types}) -> i{widths[result]}"
            for order in orders for attributes in list_attributes(node)]


def list_functions(pdl: str, most_bits: int) -> Iterator[tuple[str, str, str]]:
    """The arguments, the body and the result's type. Each operand is an argument or a constant."""
    leaves, nodes = read_nodes(pdl)
    root = list(nodes)[-1]
    for chosen in product(range(1, most_bits + 1), repeat=len(leaves) + len(nodes)):
        widths = dict(zip([*leaves, *nodes], chosen))
        if not all(is_valid(node.name, [widths[each] for each in node.operands], widths[result])
                   for result, node in nodes.items()):
            continue
        result = f"i{widths[root]}"
        for values in product(*([None, *range(1 << widths[leaf])] for leaf in leaves)):
            arguments = [f"{leaf}: i{widths[leaf]}"
                         for leaf, value in zip(leaves, values) if value is None]
            constants = [f"{leaf} = arith.constant {value} : i{widths[leaf]}"
                         for leaf, value in zip(leaves, values) if value is not None]
            for operations in product(*(spell_operations(*each, widths) for each in nodes.items())):
                body = "\n".join([*constants, *operations, f"return {root} : {result}"])
                yield ", ".join(arguments).replace("%", "%a"), body.replace("%", "%a"), result
