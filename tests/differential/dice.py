"""Random choices."""

import random


class Dice(random.Random):
    """Records its draws, and can begin by repeating those of another.

    Two patterns made from draws that begin alike have a part in common, and so compete for the
    same operations and share tests in the matcher.
    """

    def __init__(self, seed: float) -> None:
        super().__init__(seed)
        self._draws: list[float] = []
        self._next = 0

    def random(self) -> float:
        if self._next == len(self._draws):
            self._draws.append(super().random())
        self._next += 1
        return self._draws[self._next - 1]

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def diverging_from(self, other: "Dice") -> "Dice":
        dice = Dice(self.random())
        dice._draws = other._draws[:self.randint(0, len(other._draws))]
        return dice
