"""Random IR for scenarios: functions with calls, regions, branches and structured control flow."""

import random
from collections.abc import Callable
from dataclasses import dataclass

TYPES = ["i64", "i64", "i32", "i16", "f64", "f32"]
PLAIN_OPS = ["s.a", "s.b", "s.c"]
REGION_OPS = ["s.r", "s.q"]
FLAGS = ["x", "y"]
MOST_DEPTH = 2


@dataclass(frozen=True)
class Value:
    name: str
    type: str


def names(values: list[Value]) -> str:
    return ", ".join(value.name for value in values)


def types(values: list[Value]) -> str:
    return ", ".join(value.type for value in values)


def typed(values: list[Value]) -> str:
    return ", ".join(f"{value.name}: {value.type}" for value in values)


class Module:
    """A scope is the list of the values that an operation may use. Each line has one operation, so
    that a location tells which."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.lines: list[str] = []
        self.count = 0
        self.functions: list[tuple[str, list[Value], list[Value]]] = []
        self.has_dialects = rng.random() < 0.6
        for index in range(rng.randint(1, 2)):
            self.add_function(f"@f{index}")

    def fresh(self, like: list[Value] | None = None) -> list[Value]:
        wanted = ([value.type for value in like] if like is not None
                  else self.rng.choices(TYPES, k=self.rng.choice([0, 1, 1, 1, 2])))
        self.count += len(wanted)
        return [Value(f"%v{self.count - i}", type_) for i, type_ in enumerate(wanted)]

    def pick(self, scope: list[Value], like: list[Value] | None = None) -> list[Value]:
        if like is None:
            return self.rng.choices(scope[-5:], k=self.rng.randint(0, 2) if scope else 0)
        return [self.pick_one(scope, value.type) for value in like]

    def pick_one(self, scope: list[Value], type_: str) -> Value:
        if not any(value.type == type_ for value in scope):
            scope += self.add(self.fresh([Value("", type_)]), f'"t.source"() : () -> {type_}')
        return self.rng.choice([value for value in scope if value.type == type_])

    def add(self, results: list[Value], text: str) -> list[Value]:
        self.lines.append(f"{names(results)} = {text}" if results else text)
        return results

    def tail(self, operands: list[Value], results: list[Value]) -> str:
        flags = ", ".join(flag for flag in FLAGS if self.rng.random() < 0.4)
        return f"{{{flags}}} : ({types(operands)}) -> ({types(results)})"

    def add_function(self, name: str) -> None:
        arguments, results = self.fresh() + self.fresh(), self.fresh()
        self.functions.append((name, arguments, results))
        if self.rng.random() < 0.05:
            self.add([], f"func.func private {name}({types(arguments)}) -> ({types(results)})")
            return
        self.add([], f"func.func {name}({typed(arguments)}) -> ({types(results)}) {{")
        self.add_blocks(list(arguments), results, 0)
        self.add([], "}")

    def add_blocks(self, scope: list[Value], results: list[Value], depth: int) -> None:
        """Any block may follow any other. None is out of reach, since upstream skips those."""
        blocks = [(f"^b{i}", self.fresh()) for i in range(self.rng.choice([0, 0, 0, 1, 2, 3]))]
        tour = ["", *self.rng.sample([label for label, _ in blocks], len(blocks))]
        following = dict(zip(tour, tour[1:]))
        entry: tuple[str, list[Value]] = ("", [])
        for label, arguments in [entry, *blocks]:
            inner = scope
            if label:
                self.add([], f"{label}({typed(arguments)}):")
                inner = scope + arguments
            self.add_ops(inner, depth)
            if blocks and (not label or label in following or self.rng.random() < 0.6):
                targets = self.rng.choices(blocks, k=self.rng.randint(1, 2))
                if label in following:
                    targets[-1] = next(block for block in blocks if block[0] == following[label])
                self.add_branch(inner, targets, depth)
            else:
                operands = self.pick(inner, results)
                name = self.rng.choice(["t.yield", "s.yield"]) if depth else "func.return"
                self.add([], f'"{name}"({names(operands)}) : ({types(operands)}) -> ()')

    def add_branch(self, scope: list[Value], targets: list[tuple[str, list[Value]]],
                   depth: int) -> None:
        passed = [(label, self.pick(scope, arguments)) for label, arguments in targets]
        edges = [f"{label}({names(values)} : {types(values)})" if values else label
                 for label, values in passed]
        if depth or not self.has_dialects:
            labels, operands = ", ".join(label for label, _ in passed), passed[0][1]
            self.add([], f'"s.br"({names(operands)})[{labels}] : ({types(operands)}) -> ()')
        elif len(edges) == 1:
            self.add([], f"cf.br {edges[0]}")
        else:
            self.add([], f"cf.cond_br {self.pick_one(scope, 'i1').name}, {', '.join(edges)}")

    def add_ops(self, scope: list[Value], depth: int) -> None:
        makers: list[Callable[[list[Value], int], list[Value]]] = [self.add_plain] * 8
        makers += [self.add_cast]
        if depth < MOST_DEPTH:
            makers += [self.add_region_op] * 2
        if self.has_dialects:
            makers += [self.add_arithmetic] * 2
        if self.has_dialects and depth == 0:
            makers += [self.add_call, self.add_if, self.add_for, self.add_while]
        for _ in range(self.rng.randint(0, 2) if depth else self.rng.randint(1, 4)):
            scope += self.rng.choice(makers)(scope, depth)

    def add_plain(self, scope: list[Value], _: int) -> list[Value]:
        name = self.rng.choice([*PLAIN_OPS, *PLAIN_OPS, "m.a", "t.old"])
        operands, results = self.pick(scope), self.fresh()
        return self.add(results, f'"{name}"({names(operands)}) {self.tail(operands, results)}')

    def add_cast(self, scope: list[Value], _: int) -> list[Value]:
        operands, results = self.pick(scope), self.fresh([Value("", self.rng.choice(TYPES))])
        return self.add(results, f'"builtin.unrealized_conversion_cast"({names(operands)}) : '
                                 f"({types(operands)}) -> {types(results)}")

    def add_arithmetic(self, scope: list[Value], _: int) -> list[Value]:
        type_ = self.rng.choice(["i32", "i64"])
        like = [Value("", type_)]
        scope += self.add(self.fresh(like), f"arith.constant {self.rng.randint(0, 2)} : {type_}")
        name = self.rng.choice(["arith.addi", "arith.muli"])
        return self.add(self.fresh(like), f"{name} {names(self.pick(scope, like * 2))} : {type_}")

    def add_region_op(self, scope: list[Value], depth: int) -> list[Value]:
        operands, results = self.pick(scope), self.fresh()
        arguments = self.fresh(operands if self.rng.random() < 0.7 else None)
        self.add(results, f'"{self.rng.choice(REGION_OPS)}"({names(operands)}) ({{')
        self.add([], f"^entry({typed(arguments)}):")
        self.add_blocks(scope + arguments, results, depth + 1)
        self.add([], f"}}) {self.tail(operands, results)}")
        return results

    def add_call(self, scope: list[Value], _: int) -> list[Value]:
        name, arguments, results = self.rng.choice(self.functions)
        call = f"func.call {name}({names(self.pick(scope, arguments))})"
        return self.add(self.fresh(results), f"{call} : ({types(arguments)}) -> ({types(results)})")

    def add_body(self, scope: list[Value], terminator: str, like: list[Value], end: str) -> None:
        self.add_ops(scope, MOST_DEPTH)
        values = self.pick(scope, like)
        self.add([], f"{terminator} {names(values)} : {types(values)}" if values else terminator)
        self.add([], end)

    def carry(self, scope: list[Value]) -> tuple[list[Value], str]:
        carried = self.fresh() or self.fresh([Value("", "i64")])
        pairs = zip(carried, self.pick(scope, carried))
        return carried, ", ".join(f"{inner.name} = {outer.name}" for inner, outer in pairs)

    def add_if(self, scope: list[Value], _: int) -> list[Value]:
        results = self.fresh()
        self.add(results, f"scf.if {self.pick_one(scope, 'i1').name} -> ({types(results)}) {{")
        for end in "} else {", "}":
            self.add_body(list(scope), "scf.yield", results, end)
        return results

    def add_for(self, scope: list[Value], _: int) -> list[Value]:
        carried, starts = self.carry(scope)
        bound = self.pick_one(scope, "index")
        results = self.add(self.fresh(carried),
                           f"scf.for {names(self.fresh([bound]))} = {bound.name} to {bound.name} "
                           f"step {bound.name} iter_args({starts}) -> ({types(carried)}) {{")
        self.add_body(scope + carried, "scf.yield", carried, "}")
        return results

    def add_while(self, scope: list[Value], _: int) -> list[Value]:
        carried, starts = self.carry(scope)
        condition, passed = self.pick_one(scope, "i1"), self.fresh()
        results = self.add(self.fresh(passed),
                           f"scf.while ({starts}) : ({types(carried)}) -> ({types(passed)}) {{")
        self.add_body(scope + carried, f"scf.condition({condition.name})", passed, "} do {")
        self.add([], f"^after({typed(passed)}):")
        self.add_body(scope + passed, "scf.yield", carried, "}")
        return results
