"""Makes the half of a pattern that rewrites.

Whatever the match binds, the IR stays valid: a value is replaced only by one of the same type that
dominates it, and an operation is erased only if it has no results.
"""

from tests.differential import facts, pattern as pdl, vocabulary as words
from tests.differential.dice import Dice


class RewriteGenerator:
    def __init__(self, dice: Dice, number: int, match: pdl.Match) -> None:
        self.dice = dice
        self.number = number
        self.match = match
        matched = pdl.reachable(*match.roots)
        self.attributes = [node for node in matched if isinstance(node, pdl.Attribute)]
        # Not the types of attributes, which may be null or unfit for arith.
        self.types = [type_ for node in matched if isinstance(node, pdl.Operation)
                      for type_ in node.types]

        # New operations go before the root that the match starts from, which may be any if the
        # pattern names none.
        starts = [match.named_root] if match.named_root else match.roots
        self.creates_at_victim = starts == [match.victim]
        self.values = [value for value in facts.values_above(starts[0])
                       if all(value in facts.values_above(start) for start in starts)]

    def rewrite(self) -> list[pdl.Statement]:
        statements: list[pdl.Statement] = []
        if len(self.match.roots) > 1 or self.dice.chance(0.5):
            statements.append(self.note())
        # Two sinks may be bound to one operation, so at most one is removed.
        sink = next((root for root in self.match.roots if root.name == words.SINK), None)
        for root in self.match.roots:
            if root not in (sink, self.match.victim, self.match.named_root):
                # The dialect wants the rewrite to mention every root.
                statements.append(pdl.ValueRange([pdl.Results(root)]))
        if sink and sink.types:
            statements.append(pdl.Replace(sink, self.dice.choice(facts.stand_ins(sink))))
        elif sink:
            statements.append(pdl.Erase(sink))
        removal = self.removal()
        if sink and isinstance(removal, pdl.Replace) and isinstance(removal.replacement, list):
            # Upstream's matched range may point into the sink, so copy it while that is there.
            removal.replacement = [pdl.ValueRange(removal.replacement)]
        return [*statements, removal]

    def note(self) -> pdl.Operation:
        """An operation that only shows what was matched."""
        op = self.opaque(self.dice.choices(self.types, k=self.dice.randrange(3)) if self.types
                         else [])
        op.name = words.NOTE
        for index, root in enumerate(self.match.roots):
            if words.IDENTITY in root.attributes:
                op.attributes[f"root{index}"] = root.attributes[words.IDENTITY]
        if self.dice.chance(0.2):
            op.types += [pdl.Type("i64"), pdl.Types(["index", "i32"])]
        return op

    def removal(self) -> pdl.Statement:
        dice, victim = self.dice, self.match.victim
        if not victim.types:
            if self.creates_at_victim and dice.chance(0.3):
                return pdl.Replace(victim, self.opaque([]))
            return pdl.Erase(victim)

        stand_ins = facts.stand_ins(victim)
        if stand_ins and (not self.creates_at_victim or dice.chance(0.6)):
            return pdl.Replace(victim, dice.choice(stand_ins))
        assert self.creates_at_victim, "the match gives any other victim a stand-in"

        singles = facts.single_types(victim)
        if singles and dice.chance(0.5):
            values: list[pdl.Value] = [self.value_of(type_) for type_ in singles]
            match values:
                case [pdl.Result(pdl.Operation(name=name) as new)] if name in words.ARITH:
                    if new not in pdl.reachable(victim) and dice.chance(0.5):
                        return pdl.Replace(victim, new)
            return pdl.Replace(victim, [pdl.ValueRange(values)] if dice.chance(0.3) else values)
        if dice.chance(0.3):
            return pdl.Replace(victim, self.opaque([]))  # It takes the victim's result types.
        new = self.opaque(facts.exact_types(victim))
        return pdl.Replace(victim, new if dice.chance(0.6) else [pdl.Results(new)])

    def value_of(self, type_: pdl.Type, depth: int = 2) -> pdl.Single:
        dice = self.dice
        matched = [v for v in facts.typed_values_above(self.match.victim) if v.type is type_]
        if matched and (depth == 0 or dice.chance(0.4)):
            return dice.choice(matched)
        if depth > 0 and dice.chance(0.5):
            tiers = words.ARITH_TIERS[self.match.next_tier:]
            name = dice.choice([words.TWO_RESULT_ARITH, *(name for tier in tiers for name in tier)])
            count = 2 if name == words.TWO_RESULT_ARITH else 1
            op = pdl.Operation(name, [self.value_of(type_, depth - 1) for _ in range(2)])
            op.attributes = self.signature()
            if dice.chance(0.3):
                op.types = [type_] * count
            return pdl.Result(op, dice.randrange(count), type_)
        if type_.constant and dice.chance(0.6):
            value = pdl.Attribute(f"{dice.randrange(2)} : {type_.constant}")
            return pdl.Result(pdl.Operation(words.CONSTANT, [], {"value": value}), 0, type_)
        return pdl.Result(self.opaque([type_]), 0, type_, is_group=dice.chance(0.2))

    def opaque(self, types: list[pdl.Type | pdl.Types | pdl.TypeRange]) -> pdl.Operation:
        dice = self.dice
        op = pdl.Operation(dice.choice(dice.choice(words.OPAQUE_TIERS[self.match.next_tier:])))
        if self.values:
            op.operands = dice.choices(self.values, k=dice.choice((0, 1, 1, 2, 2, 3)))
        if dice.chance(0.15):
            op.operands[1:] = [pdl.ValueRange(op.operands[1:])]
        op.types = [pdl.TypeRange(types)] if types and dice.chance(0.15) else types
        op.attributes = self.signature()
        for key in words.KEYS:
            if self.attributes and dice.chance(0.4):
                op.attributes[key] = dice.choice(self.attributes)
            elif dice.chance(0.2):
                op.attributes[key] = pdl.Attribute(dice.choice(words.ATTRIBUTES))
        return op

    def signature(self) -> dict[str, pdl.Attribute]:
        return {words.CREATOR: pdl.Attribute(str(self.number))}
