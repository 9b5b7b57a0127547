"""Makes a module out of instances of patterns, near misses and unrelated operations."""

import itertools

from tests.differential import pattern as pdl, vocabulary as words
from tests.differential.dice import Dice
from tests.differential.instances import Instance
from tests.differential.ir_block import Block

MAX_DEPTH = 3


def region(blocks: list[Block]) -> str:
    return "{\n" + "\n".join(block.text() for block in blocks) + "\n}"


class IrGenerator:
    def __init__(self, dice: Dice, patterns: list[pdl.Pattern]) -> None:
        self.dice = dice
        self.patterns = patterns
        self.serials = itertools.count()

    def module(self) -> str:
        body = Block(self.dice, self.serials)
        if self.dice.chance(0.4):
            self.fill(body, depth=1)
        for index in range(self.dice.randint(1, 2)):
            body.operations.append(self.function(f"f{index}"))
        self.dice.shuffle(body.operations)
        return f'"builtin.module"() ({region([body])}) : () -> ()\n'

    def function(self, name: str) -> str:
        entry = Block(self.dice, self.serials).dominated()
        body = self.control_flow(entry, self.dice.choice((1, 1, 2, 4)), "func.return", depth=1)
        inputs = ", ".join(argument.type for argument in entry.arguments)
        properties = f'sym_name = "{name}", function_type = ({inputs}) -> ()'
        return f'"func.func"() <{{{properties}}}> ({body}) : () -> ()'

    def control_flow(self, entry: Block, count: int, exit_name: str, depth: int) -> str:
        """A tree of blocks with edges back to ancestors, which leave dominance as it is."""
        dice = self.dice
        self.fill(entry, depth)
        ancestors: dict[Block, list[Block]] = {entry: []}
        successors: dict[Block, list[Block]] = {entry: []}
        for _ in range(count - 1):
            parent = dice.choice(list(ancestors))
            block = parent.dominated()
            self.fill(block, depth + 1)
            ancestors[block] = [*ancestors[parent], parent]
            loops = [*ancestors[block][1:], block]
            successors[block] = [dice.choice(loops)] if dice.chance(0.3) else []
            if dice.chance(0.75):  # Otherwise it is unreachable, with all that it dominates.
                successors[parent].append(block)

        for block, targets in successors.items():
            if targets:
                labels = ", ".join(target.label for target in targets)
                block.add("t.branch", [block.pick()], [], extras=f"[{labels}]")
            else:
                block.add(exit_name, [], [])
        others = list(successors)[1:]
        dice.shuffle(others)
        return region([entry, *others])

    def regions(self, parent: Block, depth: int) -> str:
        if depth >= MAX_DEPTH:
            return ""
        texts = []
        for _ in range(self.dice.choice((1, 1, 2))):
            block = parent.dominated()
            if self.dice.chance(0.3):
                texts.append(self.control_flow(block, self.dice.randint(1, 3), "t.exit", depth + 1))
                continue
            self.fill(block, depth + 1)
            # The only block of an unknown operation may be a graph, in which order means nothing.
            if self.dice.chance(0.5):
                self.dice.shuffle(block.operations)
            texts.append(region([block]))
        return f" ({', '.join(texts)})"

    def fill(self, block: Block, depth: int) -> None:
        dice = self.dice
        for _ in range(dice.randint(1, max(1, 8 // depth**2))):
            if dice.chance(0.7):
                error_rate = dice.choice((0, 0, 0.04, 0.12))
                instance = Instance(block, error_rate, lambda: self.regions(block, depth))
                instance.add(dice.choice(self.patterns).match)
            else:
                self.add_unrelated(block, depth)
            # Without users, a replacement would not show.
            if block.visible and dice.chance(0.7):
                block.add(words.USE, dice.choices(block.visible[-4:], k=dice.randint(1, 3)), [])

    def add_unrelated(self, block: Block, depth: int) -> None:
        dice = self.dice
        if dice.chance(0.5):
            first = block.pick()
            block.add(dice.choice(words.ARITH), [first, block.pick(first.type)], [first.type])
            return
        block.add(
            dice.choice(words.OPAQUE),
            [block.pick() for _ in range(dice.randrange(4))],
            dice.choices(words.TYPES, k=dice.randrange(3)),
            {key: dice.choice(words.ATTRIBUTES)
             for key in (*words.KEYS, words.MARK) if dice.chance(0.3)},
            self.regions(block, depth) if dice.chance(0.5) else "",
        )
