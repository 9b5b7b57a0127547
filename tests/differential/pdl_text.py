"""Spells patterns in the pdl dialect."""

from collections.abc import Sequence

from tests.differential import pattern as pdl


def handle_type(node: pdl.Node) -> str:
    if isinstance(node, pdl.Type):
        return "!pdl.type"
    if isinstance(node, (pdl.Types, pdl.TypeRange)):
        return "!pdl.range<type>"
    return "!pdl.value" if isinstance(node, (pdl.Operand, pdl.Result)) else "!pdl.range<value>"


class Speller:
    """Defines each node just before its first use."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.indent = "  "
        self.names: dict[pdl.Node, str] = {}

    def name(self, node: pdl.Node) -> str:
        if node not in self.names:
            definition = self.definition(node)
            self.names[node] = f"%{len(self.names)}"
            self.lines.append(f"{self.indent}{self.names[node]} = {definition}")
        return self.names[node]

    def typed_list(self, nodes: Sequence[pdl.Node]) -> str:
        return f"{', '.join(map(self.name, nodes))} : {', '.join(map(handle_type, nodes))}"

    def definition(self, node: pdl.Node) -> str:
        match node:
            case pdl.Type():
                return f"type : {node.constant}" if node.constant else "type"
            case pdl.Types():
                return "types" if node.constant is None else f"types : [{', '.join(node.constant)}]"
            case pdl.Attribute():
                if node.constant:
                    return f"attribute = {node.constant}"
                return f"attribute : {self.name(node.type)}" if node.type else "attribute"
            case pdl.Operand():
                return f"operand : {self.name(node.type)}" if node.is_constrained else "operand"
            case pdl.Operands():
                return f"operands : {self.name(node.types)}" if node.types else "operands"
            case pdl.Result():
                source = f"{node.index} of {self.name(node.operation)}"
                return f"results {source} -> !pdl.value" if node.is_group else f"result {source}"
            case pdl.Results():
                if node.group is None:
                    return f"results of {self.name(node.operation)}"
                return f"results {node.group} of {self.name(node.operation)} -> {handle_type(node)}"
            case pdl.ValueRange() | pdl.TypeRange():
                parts = self.typed_list(node.parts) if node.parts else f": {handle_type(node)}"
                return f"range {parts}"
            case pdl.Operation():
                return self.operation(node)

    def operation(self, op: pdl.Operation) -> str:
        words = ["operation"]
        if op.name:
            words.append(f'"{op.name}"')
        if op.operands:
            words.append(f"({self.typed_list(op.operands)})")
        if op.attributes:
            entries = (f'"{key}" = {self.name(value)}' for key, value in op.attributes.items())
            words.append(f"{{{', '.join(entries)}}}")
        if op.types:
            words.append(f"-> ({self.typed_list(op.types)})")
        return " ".join(words)

    def statement(self, statement: pdl.Statement) -> None:
        if isinstance(statement, pdl.Erase):
            self.lines.append(f"{self.indent}erase {self.name(statement.operation)}")
        elif isinstance(statement, pdl.Replace):
            new = statement.replacement
            text = self.name(new) if isinstance(new, pdl.Operation) else f"({self.typed_list(new)})"
            self.lines.append(f"{self.indent}replace {self.name(statement.operation)} with {text}")


def spell(pattern: pdl.Pattern) -> str:
    speller = Speller()
    lines = speller.lines
    lines.append(f"pdl.pattern @P{pattern.number} : benefit({pattern.benefit}) {{")
    for root in pattern.match.roots:
        speller.name(root)
    named = pattern.match.named_root
    lines.append(f"  rewrite {speller.name(named)} {{" if named else "  rewrite {")
    speller.indent = "    "
    # Definitions go first: MLIR would read one that follows a `replace` as a part of it.
    for statement in pattern.rewrite:
        for node in pdl.statement_inputs(statement):
            speller.name(node)
    for statement in pattern.rewrite:
        speller.statement(statement)
    return "\n".join([*lines, "  }", "}", ""])
