"""The patterns and the IR that a seed stands for."""

from dataclasses import dataclass

from tests.differential.dice import Dice
from tests.differential.ir_generator import IrGenerator
from tests.differential.match_generator import MatchGenerator
from tests.differential.pattern import Pattern
from tests.differential.rewrite_generator import RewriteGenerator


@dataclass
class Case:
    patterns: list[Pattern]
    ir: str


def generate(seed: int) -> Case:
    dice = Dice(seed)
    # All different, since pdlvm breaks ties in a way of its own.
    benefits = dice.sample(range(40), dice.choice((1, 2, 3, 4, 6, 8, 12)))
    patterns = []
    earlier: list[Dice] = []
    for number, benefit in enumerate(benefits):
        is_variant = earlier and dice.chance(0.4)
        own = dice.diverging_from(dice.choice(earlier)) if is_variant else Dice(dice.random())
        earlier.append(own)
        match = MatchGenerator(own).match()
        rewrite = RewriteGenerator(dice, number, match).rewrite()
        patterns.append(Pattern(number, benefit, match, rewrite))
    return Case(patterns, IrGenerator(dice, patterns).module())
