"""Random IR to match. It has few names and types, so that random patterns often fit."""

from dataclasses import dataclass, field
from random import Random

NAMES = ["t.a", "t.b", "t.c"]
# None is a dynamic size.
SHAPES = {"tensor<2xi8>": [2], "tensor<3x2xi8>": [3, 2], "tensor<1x3xi8>": [1, 3],
          "tensor<?x2xi8>": [None, 2], "tensor<2x?xi8>": [2, None], "tensor<i8>": []}


@dataclass(eq=False)
class Value:
    name: str
    type: str
    owner: "Op | None" = None


@dataclass(eq=False)
class Block:
    name: str
    arguments: list[Value]
    ops: list["Op"] = field(default_factory=list)


@dataclass(eq=False)
class Op:
    name: str
    parent: "Op | None"
    id: int = -1
    operands: list[Value] = field(default_factory=list)
    result: Value | None = None
    successors: list[Block] = field(default_factory=list)
    # Those of its only region.
    blocks: list[Block] = field(default_factory=list)


class Graph:
    def __init__(self, dice: Random) -> None:
        self.dice = dice
        self.ops: list[Op] = []
        self.function = Op("func.func", None)
        blocks = self.function.blocks = [self.block(f"f{i}", 0 if i else 4) for i in range(6)]
        for i, block in enumerate(blocks):
            self.fill(block, self.function, blocks[0].arguments, 5, "t.br", depth=0)
            # Each block reaches the next, or the driver would erase that.
            targets = blocks[i + 1:i + 2]
            block.ops[-1].successors = targets + dice.choices(targets * 4 + blocks[1:],
                                                              k=dice.randint(0, 2))

    def block(self, name: str, count: int) -> Block:
        types = self.dice.choices(list(SHAPES), k=count)
        return Block(name, [Value(f"%{name}_{i}", type) for i, type in enumerate(types)])

    def fill(self, block: Block, parent: Op, outer: list[Value], size: int, last: str,
             depth: int) -> None:
        dice, values = self.dice, outer + block.arguments
        for name in [*dice.choices(NAMES, k=size), last]:
            op = Op(name, parent, len(self.ops))
            self.ops.append(op)
            block.ops.append(op)
            op.operands = dice.choices(values[-3:] + values[-1:], k=dice.choice([0, 1, 2, 2, 3, 4]))
            if name != last:
                if dice.random() < 0.45 - 0.2 * depth:
                    op.blocks = [self.block(f"b{op.id}", dice.randint(0, 2))]
                    self.fill(op.blocks[0], op, values, dice.randint(0, 2), "t.yield", depth + 1)
                op.result = Value(f"%v{op.id}", dice.choice(list(SHAPES)), op)
                values.append(op.result)

    def spell(self) -> str:
        types = ", ".join(value.type for value in self.function.blocks[0].arguments)
        return (f'"func.func"() <{{sym_name = "f", function_type = ({types}) -> ()}}>'
                f"{spell_region(self.function)} : () -> ()\n")


def spell_region(op: Op) -> str:
    text = ""
    for block in op.blocks:
        arguments = ", ".join(f"{value.name}: {value.type}" for value in block.arguments)
        text += f"^{block.name}({arguments}):\n" + "".join(map(spell, block.ops))
    return text and f" ({{\n{text}}})"


def spell(op: Op) -> str:
    targets = ", ".join(f"^{block.name}" for block in op.successors)
    return (f"{op.result.name + ' = ' if op.result else ''}"
            f'"{op.name}"({", ".join(value.name for value in op.operands)})'
            f"{targets and f'[{targets}]'}{spell_region(op)} {{id = {op.id}}} : "
            f"({', '.join(value.type for value in op.operands)}) -> "
            f"({op.result.type if op.result else ''})\n")
