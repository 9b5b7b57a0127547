"""Makes the half of a pattern that matches."""

from dataclasses import replace

from tests.differential import facts, pattern as pdl, vocabulary as words
from tests.differential.dice import Dice

# Groups of operands or results: `s` is a single one and `r` a range. With no segment sizes, a
# single one that follows a range can match only if it is the last.
OPERAND_SHAPES = ("", "s", "s", "s", "ss", "ss", "ss", "sss", "r", "r", "sr", "rs", "srs", "rr")
RESULT_SHAPES = ("s", "s", "s", "s", "ss", "ss", "r", "r", "sr", "rs", "srs")


class MatchGenerator:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        # What may be used again. Ranges of types may not: upstream does not compare them.
        self.types: list[pdl.Type] = []
        self.attributes: list[pdl.Attribute] = []
        self.operands: list[pdl.Operand] = []
        self.ranges: list[pdl.Operands] = []
        self.producers: list[pdl.Operation] = []

    def match(self) -> pdl.Match:
        dice = self.dice
        tier = dice.choice((0, 0, 1))
        has_several_roots = dice.chance(0.35)
        names = (*words.OPAQUE_TIERS[tier], *words.OPAQUE_TIERS[tier], *words.ARITH_TIERS[tier])
        victim = self.operation(None if dice.chance(0.12) else dice.choice(names), depth=2)
        if victim.name is None:
            victim.attributes[words.MARK] = pdl.Attribute()

        roots = [victim]
        named: pdl.Operation | None = None if dice.chance(0.15) else victim
        if has_several_roots and victim.operands:
            named = dice.choice((victim, victim, None))
            for _ in range(dice.choice((1, 1, 1, 2))):
                roots.append(self.user(self.link(dice.choice(roots))))
            if dice.chance(0.2):
                named = dice.choice(roots)

        if victim.name not in words.ARITH:
            if named is not victim and len(roots) > 1 or dice.chance(0.3):
                self.mirror_operands(victim)
            elif dice.chance(0.15):
                victim.types = []
        # Naming an operation makes it a root even though the pattern uses its results.
        if named is victim and victim.types and dice.chance(0.1):
            roots.append(self.user(self.result_of(victim) or pdl.Results(victim)))
        dice.shuffle(roots)
        return pdl.Match(roots, named, victim, tier + 1)

    def mirror_operands(self, op: pdl.Operation) -> None:
        """Gives the operation results that matched values can stand in for, or none at all."""
        typed = facts.typed_values_above(op)
        options: list[list[pdl.Type | pdl.Types | pdl.TypeRange]] = [[]]
        if typed:
            options += [[self.dice.choice(typed).type for _ in range(count)] for count in (1, 1, 2)]
        for node in pdl.reachable(*op.operands):
            if isinstance(node, pdl.Operation) and facts.single_types(node):
                options.append(list(node.types))
            if isinstance(node, pdl.Operands) and node.types and node.types.constant:
                options += [[replace(node.types)]] * 4
        op.types = self.dice.choice(options)

    def link(self, root: pdl.Operation) -> pdl.Value:
        """A value for another root to share with this one."""
        value = self.dice.choice(facts.values_above(root))
        return replace(value) if isinstance(value, (pdl.Result, pdl.Results)) else value

    def user(self, link: pdl.Value) -> pdl.Operation:
        name = self.dice.choice((*words.OPAQUE, words.SINK, words.SINK, None))
        op = self.operation(name, depth=1, link=link)
        if name == words.SINK or self.dice.chance(0.3):
            self.mirror_operands(op)
        op.attributes[words.IDENTITY] = pdl.Attribute()
        return op

    def operation(self, name: str | None, depth: int, type_: pdl.Type | None = None,
                  link: pdl.Value | None = None) -> pdl.Operation:
        """If given, `type_` is that of the first result, and `link` is among the operands."""
        dice = self.dice
        if name == words.CONSTANT:
            type_ = type_ or self.type()
            value = pdl.Attribute(type=type_ if dice.chance(0.5) else None)
            if type_.constant and dice.chance(0.6):
                value = pdl.Attribute(f"{dice.randrange(2)} : {type_.constant}")
            return pdl.Operation(name, [], {"value": value}, [type_])
        if name in words.ARITH:
            type_ = type_ or self.type()
            return pdl.Operation(name, [self.single(depth, type_) for _ in range(2)], {}, [type_])

        op = pdl.Operation(name)
        kind = "" if link is None else "s" if isinstance(link, (pdl.Operand, pdl.Result)) else "r"
        shape = dice.choice([shape for shape in OPERAND_SHAPES if kind in shape])
        link_index = dice.choice([i for i, k in enumerate(shape) if k == kind] or [-1])
        for index, k in enumerate(shape):
            if link and index == link_index:
                op.operands.append(link)
            elif k == "s":
                op.operands.append(self.single(depth))
            else:
                op.operands.append(self.range(depth, index == len(shape) - 1, op.operands))

        op.attributes = {key: self.attribute() for key in words.KEYS if dice.chance(0.25)}
        shape = dice.choice([shape for shape in RESULT_SHAPES if not type_ or shape[0] == "s"])
        op.types = [self.type() if k == "s" else self.type_range(index == len(shape) - 1)
                    for index, k in enumerate(shape)]
        if type_:
            op.types[0] = type_
        return op

    def producer(self, depth: int, type_: pdl.Type | None) -> pdl.Operation:
        shared = [op for op in self.producers if type_ in (None, op.types[0])]
        if shared and self.dice.chance(0.3):
            return self.dice.choice(shared)
        name = self.dice.choice((*words.OPAQUE, *words.ARITH[:3], words.CONSTANT, None))
        self.producers.append(self.operation(name, depth - 1, type_))
        return self.producers[-1]

    def result_of(self, op: pdl.Operation, type_: pdl.Type | None = None) -> pdl.Result | None:
        options = []
        for index, candidate in enumerate(op.types):
            if isinstance(candidate, pdl.Type) and type_ in (None, candidate):
                if index < len(facts.exact_types(op)):
                    options += [pdl.Result(op, index, candidate)] * 2
                if index == len(op.types) - 1:
                    options.append(pdl.Result(op, index, candidate, is_group=True))
        return self.dice.choice(options) if options else None

    def single(self, depth: int, type_: pdl.Type | None = None) -> pdl.Single:
        dice = self.dice
        if depth > 0 and dice.chance(0.3):
            if result := self.result_of(self.producer(depth, type_), type_):
                return result
        repeats = [operand for operand in self.operands if type_ in (None, operand.type)]
        if repeats and dice.chance(0.2):
            return dice.choice(repeats)
        self.operands.append(pdl.Operand(type_ or self.type(), is_constrained=dice.chance(0.4)))
        return self.operands[-1]

    def range(self, depth: int, is_last: bool, siblings: list[pdl.Value]) -> pdl.Value:
        dice = self.dice
        if depth > 0 and dice.chance(0.4 if is_last else 0.05):
            op = self.producer(depth, None)
            last = len(op.types) - 1
            return pdl.Results(op, dice.choice((None, 0, last, last)))
        # Two groups of one operation are never equal, and upstream crashes on comparing them.
        repeats = [other for other in self.ranges if other not in siblings]
        if repeats and is_last and dice.chance(0.35):
            return dice.choice(repeats)
        self.ranges.append(pdl.Operands(self.type_range(is_last) if dice.chance(0.5) else None))
        return self.ranges[-1]

    def type(self) -> pdl.Type:
        if self.types and self.dice.chance(0.35):
            return self.dice.choice(self.types)
        constant = self.dice.choice(words.TYPES) if self.dice.chance(0.35) else None
        self.types.append(pdl.Type(constant))
        return self.types[-1]

    def type_range(self, may_be_constant: bool) -> pdl.Types:
        if may_be_constant and self.dice.chance(0.4):
            return pdl.Types(self.dice.choices(words.TYPES, k=self.dice.choice((0, 1, 1, 2, 2))))
        return pdl.Types()

    def attribute(self) -> pdl.Attribute:
        dice = self.dice
        if self.attributes and dice.chance(0.35):
            return dice.choice(self.attributes)
        if dice.chance(0.4):
            self.attributes.append(pdl.Attribute(dice.choice(words.ATTRIBUTES)))
        else:
            self.attributes.append(pdl.Attribute(type=self.type() if dice.chance(0.4) else None))
        return self.attributes[-1]
