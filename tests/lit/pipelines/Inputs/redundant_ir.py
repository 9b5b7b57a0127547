"""Print seeded random IR that is full of repeats, one input for each seed below the argument."""

import random
import sys

BINARY = ["arith.addi", "arith.muli", "arith.subi", "arith.divsi"]


class Generator:
    """All values are i32. `scope` lists those that may be used."""

    def __init__(self, seed: int) -> None:
        self.dice = random.Random(seed)
        self.count = 0

    def name(self) -> str:
        self.count += 1
        return f"%v{self.count}"

    def pick(self, scope: list[str]) -> str:
        # Few choices make repeats likely.
        return self.dice.choice(scope[:2] if self.dice.random() < 0.6 else scope[-3:])

    def simple(self, scope: list[str]) -> str:
        a, b = self.pick(scope), self.pick(scope)
        binary = f"{self.dice.choice(BINARY)} {a}, {b}"
        return self.dice.choice([
            *[f"{binary} : i32"] * 8,
            f"{binary} {{tag}} : i32",
            f"arith.addi {a}, {b} overflow<nsw> : i32",
            f"arith.constant {self.dice.randrange(2)} : i32",
            f'"test.unknown"({a}) : (i32) -> i32',
        ])

    def body(self, scope: list[str], depth: int, end: str = "scf.yield") -> str:
        inner = list(scope)
        return f"{self.ops(inner, depth + 1, 3)}{end} {inner[-1]} : i32\n"

    def compound(self, scope: list[str], depth: int) -> str:
        kind = self.dice.randrange(5)
        if kind == 0:
            return (f"scf.if %flag -> i32 {{\n{self.body(scope, depth)}}}"
                    f" else {{\n{self.body(scope, depth)}}}")
        if kind == 1:
            index, carried = self.name(), self.name()
            return (f"scf.for {index} = %a to %b step %b iter_args({carried} = {self.pick(scope)})"
                    f" -> i32 : i32 {{\n{self.body([*scope, index, carried], depth)}}}")
        if kind == 2:
            return f"scf.execute_region -> i32 {{\n{self.flow(scope, depth + 1, 'scf.yield')}}}"
        if kind == 3:
            return f"scf.execute_region -> i32 {{\n{self.body(scope, depth)}}}"
        return f'"test.region"() ({{\n{self.graph(scope)}}}) : () -> i32'

    def ops(self, scope: list[str], depth: int, most: int) -> str:
        """Adds their results to `scope`."""
        text = ""
        for _ in range(self.dice.randint(0, most)):
            is_compound = depth < 3 and self.dice.random() < 0.25
            op = self.compound(scope, depth) if is_compound else self.simple(scope)
            for _ in range(self.dice.choice([1, 1, 2])):
                scope.append(self.name())
                text += f"{scope[-1]} = {op}\n"
        return text

    def graph(self, scope: list[str]) -> str:
        """A block in which operations use later ones."""
        names = [self.name() for _ in range(self.dice.randint(2, 8))]
        text = ""
        for name in names:
            visible = [*scope[:1], *self.dice.sample(names, 2)]
            text += f"{name} = arith.addi {self.pick(visible)}, {visible[0]} : i32\n"
        return text + self.use(self.dice.sample(names, 2))

    def flow(self, scope: list[str], depth: int, end: str) -> str:
        """Blocks with any edges, so that some are unreachable and some loops irreducible."""
        count = self.dice.randint(1, 3 if depth else 8)
        text = ""
        for block in range(count):
            inner = list(scope)
            text += (f"^b{block}:\n" if block else "") + self.ops(inner, depth, 6)
            if self.dice.random() < 0.7:
                text += self.use(self.dice.sample(inner, len(inner) * 2 // 3))
            if block == 0:
                scope = inner
            if block == count - 1:
                text += f"{end} {inner[-1]} : i32\n"
            else:
                first, second = (self.dice.randrange(1, count) for _ in range(2))
                text += f"cf.cond_br %flag, ^b{first}, ^b{second}\n"
        return text

    @staticmethod
    def use(values: list[str]) -> str:
        return f'"test.use"({", ".join(values)}) : ({", ".join(["i32"] * len(values))}) -> ()\n'

    def module(self) -> str:
        body = self.flow(["%a", "%b"], 0, "func.return")
        function = f"func.func @f(%a: i32, %b: i32, %flag: i1) -> i32 {{\n{body}}}\n"
        return f"%top = arith.constant 0 : i32\n{self.graph(['%top'])}{function}"


if __name__ == "__main__":
    print("// -----\n".join(Generator(seed).module() for seed in range(int(sys.argv[1]))))
