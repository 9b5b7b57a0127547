"""Spells patterns in PDLL, where that can say them without op definitions."""

from collections.abc import Sequence

from tests.differential import pattern as pdl


class Inexpressible(Exception):
    pass


def literal(keyword: str, text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'{keyword}<"{escaped}">'


class Speller:
    """Gives each node a `let`, just before its first use."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.names: dict[pdl.Node, str] = {}

    def name(self, node: pdl.Node) -> str:
        if node not in self.names:
            definition = self.definition(node)
            self.names[node] = f"v{len(self.names)}"
            self.lines.append(f"  let {self.names[node]}{definition};")
        return self.names[node]

    def listed(self, nodes: Sequence[pdl.Node]) -> str:
        return f"({', '.join(map(self.name, nodes))})"

    def definition(self, node: pdl.Node) -> str:
        match node:
            case pdl.Type():
                return f" = {literal('type', node.constant)}" if node.constant else ": Type"
            case pdl.Types(constant=None):
                return ": TypeRange"
            case pdl.Attribute():
                if node.constant:
                    return f" = {literal('attr', node.constant)}"
                return f": Attr<{self.name(node.type)}>" if node.type else ": Attr"
            case pdl.Operand():
                return f": Value<{self.name(node.type)}>" if node.is_constrained else ": Value"
            case pdl.Operands():
                return f": ValueRange<{self.name(node.types)}>" if node.types else ": ValueRange"
            case pdl.Result(is_group=False):
                return f" = {self.name(node.operation)}.{node.index}"
            case pdl.Results(group=None):
                return f": ValueRange = {self.name(node.operation)}"
            case pdl.ValueRange():
                return f": ValueRange = {self.listed(node.parts)}"
            case pdl.TypeRange():
                return f": TypeRange = {self.listed(node.parts)}"
            case pdl.Operation():
                return self.operation(node)
        raise Inexpressible

    def operation(self, op: pdl.Operation) -> str:
        operands = self.listed(op.operands)
        entries = ", ".join(f'"{key}" = {self.name(value)}' for key, value in op.attributes.items())
        attributes = f" {{{entries}}}" if entries else ""
        return f" = op<{op.name or ''}>{operands}{attributes} -> {self.listed(op.types)}"

    def statement(self, statement: pdl.Statement) -> None:
        if isinstance(statement, pdl.Erase):
            self.lines.append(f"  erase {self.name(statement.operation)};")
        elif isinstance(statement, pdl.Replace):
            new = statement.replacement
            text = self.name(new) if isinstance(new, pdl.Operation) else self.listed(new)
            self.lines.append(f"  replace {self.name(statement.operation)} with {text};")


def spell(pattern: pdl.Pattern) -> str:
    """Empty if PDLL cannot say it."""
    roots = pattern.match.roots
    if not pattern.match.named_root and len(roots) > 1:
        return ""
    speller = Speller()
    lines = speller.lines
    try:
        lines.append(f"Pattern P{pattern.number} with benefit({pattern.benefit}) {{")
        for root in roots:
            speller.name(root)
        lines.append(f"  rewrite {speller.name(pattern.match.named_root or roots[0])} with {{")
        for statement in pattern.rewrite:
            for node in pdl.statement_inputs(statement):
                speller.name(node)
        for statement in pattern.rewrite:
            speller.statement(statement)
    except Inexpressible:
        return ""
    return "\n".join([*lines, "  };", "}", ""])
