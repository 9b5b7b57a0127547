"""The rule sets of the workloads, as trees."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass

TYPES = ("i32", "i64")


@dataclass(frozen=True)
class Const:
    value: int


@dataclass(frozen=True)
class Op:
    name: str
    args: tuple[Tree, ...]


# A string is a variable; a repeated one must bind the same value.
Tree = Op | Const | str


@dataclass(frozen=True)
class Rule:
    lhs: Op
    rhs: Tree
    type: str


@dataclass(frozen=True)
class RuleSet:
    # The operations that the input is made of, apart from `constant`.
    arity: dict[str, int]
    constant: str
    rules: list[Rule]


def nodes(tree: Tree) -> list[Tree]:
    args = tree.args if isinstance(tree, Op) else ()
    return [tree, *(node for arg in args for node in nodes(arg))]


def variables(tree: Tree) -> list[str]:
    return sorted({node for node in nodes(tree) if isinstance(node, str)})


def peephole() -> RuleSet:
    """Integer identities on the arith dialect; every rule shrinks the IR or removes a multiply."""
    arity: dict[str, int] = {}

    def binary(name: str) -> Callable[[Tree, Tree], Op]:
        arity[f"arith.{name}"] = 2
        return lambda left, right: Op(f"arith.{name}", (left, right))

    add, sub, mul, and_, or_, xor, shl, shr, max_, min_ = map(
        binary, "addi subi muli andi ori xori shli shrui maxsi minsi".split())
    x, y, z = "x", "y", "z"
    zero, one, ones = Const(0), Const(1), Const(-1)
    idempotent = (and_, or_, max_, min_)
    absorbing = ((and_, or_), (or_, and_), (max_, min_), (min_, max_))
    distributive = ((add, mul), (sub, mul), (or_, and_), (xor, and_), (and_, or_))

    pairs: list[tuple[Op, Tree]] = [
        *((f(x, zero), x) for f in (add, sub, or_, xor, shl, shr)),
        *((f(zero, x), x) for f in (add, or_, xor)),
        *((f(x, x), x) for f in idempotent),
        *((f(x, x), zero) for f in (sub, xor)),
        *((f(x, zero), zero) for f in (mul, and_)),
        *((mul(x, Const(1 << k)), shl(x, Const(k))) for k in range(1, 7)),
        *((f(x, g(x, y)), x) for f, g in absorbing),
        *((f(f(x, y), y), f(x, y)) for f in idempotent),
        *((f(g(x, y), g(x, z)), g(x, f(y, z))) for f, g in distributive),
        (mul(x, one), x), (mul(one, x), x), (and_(x, ones), x), (or_(x, ones), ones),
        (sub(add(x, y), y), x), (sub(add(x, y), x), y), (add(sub(x, y), y), x),
        (sub(x, sub(x, y)), y), (xor(xor(x, y), y), x), (xor(xor(x, y), x), y),
        (add(x, sub(zero, y)), sub(x, y)), (sub(x, sub(zero, y)), add(x, y)),
        (add(and_(x, y), or_(x, y)), add(x, y)), (sub(or_(x, y), and_(x, y)), xor(x, y)),
    ]
    rules = [Rule(lhs, rhs, type_) for type_ in TYPES for lhs, rhs in pairs]
    return RuleSet(arity, "arith.constant", rules)


def isel(count: int, rng: random.Random) -> RuleSet:
    """Instruction selection: random trees of source operations, each covered by one target."""
    arity = {f"src.op{i}": (2, 2, 1, 2, 3, 2)[i % 6] for i in range(48)}
    weights = [1 / (i + 2) for i in range(len(arity))]

    def grow(depth: int, bound: list[str]) -> Op:
        name = rng.choices(list(arity), weights)[0]
        args: list[Tree] = []
        for _ in range(arity[name]):
            roll = rng.random()
            if depth > 1 and roll < 0.45:
                args.append(grow(depth - 1, bound))
            elif roll > 0.85:
                args.append(Const(rng.choice((0, 1, 2, 8, -1))))
            elif bound and roll > 0.78:
                args.append(rng.choice(bound))
            else:
                bound.append(f"v{len(bound)}")
                args.append(bound[-1])
        return Op(name, tuple(args))

    found: dict[tuple[Op, str], None] = {}
    while len(found) < count:
        tree = grow(3, [])
        if sum(not isinstance(node, str) for node in nodes(tree)) > 1:
            found[tree, rng.choice(TYPES)] = None
    by_size = sorted(found, key=lambda key: len(nodes(key[0])))
    rules = [Rule(tree, Op(f"tgt.inst{i}", tuple(variables(tree))), type_)
             for i, (tree, type_) in enumerate(by_size)]
    return RuleSet(arity, "src.const", rules)
