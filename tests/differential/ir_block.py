"""A block of generated IR, as text in generic form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tests.differential import vocabulary as words
from tests.differential.dice import Dice


@dataclass(frozen=True)
class Value:
    name: str
    type: str


class Block:
    """Operations use only values made before them, so the IR has no cycles."""

    def __init__(self, dice: Dice, serials: Iterator[int], visible: Sequence[Value] = ()) -> None:
        self.dice = dice
        self.serials = serials
        self.visible = list(visible)
        self.label = f"^bb{next(serials)}"
        self.arguments: list[Value] = []
        self.operations: list[str] = []

    def dominated(self) -> "Block":
        """A new block that may use all that is visible here so far."""
        block = Block(self.dice, self.serials, self.visible)
        for type_ in self.dice.choices(words.TYPES, k=self.dice.randrange(3)):
            block.arguments.append(Value(f"%arg{next(self.serials)}", type_))
        block.visible += block.arguments
        return block

    def pick(self, type_: str | None = None) -> Value:
        """Prefers recent values, so that instances feed each other and values have many users."""
        type_ = type_ or self.dice.choice(words.TYPES)
        candidates = [value for value in self.visible if value.type == type_]
        if candidates and self.dice.chance(0.85):
            return self.dice.choice(candidates[-4:] if self.dice.chance(0.7) else candidates)
        return self.add(self.dice.choice((words.CONSTANT, "t.source")), [], [type_])[0]

    def add(self, name: str, operands: Sequence[Value], types: Sequence[str],
            attributes: dict[str, str] | None = None, extras: str = "") -> list[Value]:
        """An arith operation that would be invalid becomes an opaque one."""
        serial = next(self.serials)
        attributes = {**(attributes or {}), words.IDENTITY: str(serial)}
        operand_types = [operand.type for operand in operands]
        if name == words.CONSTANT and len(types) == 1 and not operands:
            value = attributes.pop("value", "")
            if not value.endswith(f" : {types[0]}"):
                value = f"{self.dice.randrange(2)} : {types[0]}"
            extras = f" <{{value = {value}}}>"
        elif name.startswith("arith.") and not (
                name in words.ARITH and len(types) == 1 and operand_types == [types[0]] * 2):
            name = words.OPAQUE[0]

        results = [Value(f"%v{serial}#{index}", type_) for index, type_ in enumerate(types)]
        head = f"%v{serial}:{len(types)} = " if types else ""
        uses = ", ".join(operand.name for operand in operands)
        entries = ", ".join(f"{key} = {value}" for key, value in attributes.items())
        signature = f"({', '.join(operand_types)}) -> ({', '.join(types)})"
        self.operations.append(f'{head}"{name}"({uses}){extras} {{{entries}}} : {signature}')
        if name != words.SINK:
            self.visible += results
        elif results:
            self.add(words.USE, results, [])
        return results

    def text(self) -> str:
        arguments = ", ".join(f"{value.name}: {value.type}" for value in self.arguments)
        header = f"{self.label}({arguments}):" if arguments else f"{self.label}:"
        return "\n".join([header, *("  " + op.replace("\n", "\n  ") for op in self.operations)])
