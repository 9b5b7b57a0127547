"""Random rules that need no C++, within what mlir-tblgen can compile.

They end, since a rule creates only operations that come after its root in `ORDER`. They keep the
IR valid, since no replacement changes a value's type.
"""

from collections import defaultdict
from pathlib import Path

from tests.differential.dice import Dice
from tests.drr.graph import TYPES_OF
from tests.drr.records import Records, Slot

DIALECT = Path("tests/drr/dialect.td")

ROOTS = ["RootTripleOp", "RootPairOp", "RootSinkOp", "Root4Op", "RootListOp", "RootMixOp",
         "Root2Op", "Root1Op", "GroupsOp", "AttrsOp", "PropsOp", "JoinOp"]
INFERRED = ["NegOp", "SizeOp", "PickOp"]
ORDER = [*ROOTS, "EnumsOp", "ListOp", "NoteOp", "CastOp", *INFERRED]
NESTED = [*["CastOp", "NegOp", "JoinOp"] * 2, "PickOp", "SizeOp", "ConstOp", "NoteOp", "EnumsOp",
          "AttrsOp", "PropsOp", "ListOp", "GroupsOp", "PairOp", "Root1Op"]


def constants(class_: str, kind: str, *values: str) -> list[str]:
    return [f'{class_}<{kind}, "{value}">' for value in values]


# By the name of the attribute or property. Both kinds of pattern can have these.
CONSTANTS = {
    "key": ['Key<"p">', 'Key<"q">'],
    "count": constants("ConstantAttr", "I64Attr", "0", "1", "2"),
    "note": [*constants("ConstantAttr", "I64Attr", "1", "2"), 'Key<"p">', "ConstBoolAttrTrue"],
    "value": constants("ConstantAttr", "I32Attr", "0", "1"),
    "mode": ["Slow", "Fast", 'ConstantEnumCase<Mode, "Exact">'],
    "color": constants("ConstantEnumCase", "ColorAttr", "red", "blue"),
    "label": ['Key<"p">', 'Key<"q">'],
    "step": constants("ConstantAttr", "I32Attr", "2", "5"),
    "limit": constants("ConstantAttr", "I64Attr", "3", "1"),
    "flag": constants("ConstantAttr", "UnitAttr", "true", "false"),
    "size": constants("ConstantProp", "I64Prop", "1", "2"),
    "on": constants("ConstantProp", "BoolProp", "true", "false"),
    "text": constants("ConstantProp", "StringProp", r'\"p\"'),
}
# Only a source pattern can have these.
CONSTRAINTS = {
    "count": ["ConfinedAttr<I64Attr, [IntPositive]>", "ConfinedAttr<I64Attr, [IntMaxValue<1>]>"],
    "note": ["I64Attr", "StrAttr", "AnyAttrOf<[BoolAttr, F32Attr]>"],
    "value": ["I32Attr", "F32Attr", "ElementsAttr"],
    "label": ["IsNullAttr"],
    "size": ['ConfinedProp<I64Prop, CPred<"$_self < 2">>'],
}
# What else a note can hold: the attributes that are never null.
NOTES = ["key", "count", "value", "mode", "color", "step", "limit"]


def dag(head: str, args: list[str]) -> str:
    return f"({head} {', '.join(args)})" if args else f"({head})"


class Rule:
    def __init__(self, records: Records, dice: Dice, index: int) -> None:
        self.ops = records.ops
        self.dice = dice
        self.index = index
        self.root = dice.choice([*ROOTS, "Root2Op", "Root1Op"])
        self.names = 0
        self.operands: list[str] = []
        # Also the results of operations.
        self.values: list[str] = []
        # Those of the source pattern alone.
        self.matched: list[str] = []
        self.ranges: list[str] = []
        self.attributes: defaultdict[str, list[str]] = defaultdict(list)
        self.conditions: list[str] = []

    def bind(self, *lists: list[str]) -> str:
        # Rules share no names, since mlir-tblgen confuses repeated names in the parts it shares.
        self.names += 1
        name = f"$r{self.index}_{self.names}x"
        for each in lists:
            each.append(name)
        return name

    def match_attribute(self, slot: Slot) -> str:
        name = "$_" if self.dice.chance(0.3) else self.bind(self.attributes[slot.name])
        if not self.dice.chance(0.8 if slot.name == "key" else 0.3):
            return name
        return f"{self.dice.choice(CONSTANTS[slot.name] + CONSTRAINTS.get(slot.name, []))}:{name}"

    def match_value(self, depth: int, in_variadic: bool = False) -> str:
        if self.dice.chance(0.45 - 0.15 * depth):
            return self.match_op(self.dice.choice(NESTED), depth + 1)
        if not in_variadic and self.dice.chance(0.05):
            value = self.dice.choice(CONSTANTS["value"] + CONSTRAINTS["value"])
            return f"(ConstantLikeMatcher {value}:{self.bind(self.attributes['value'])})"
        if self.operands and self.dice.chance(0.12):
            return self.dice.choice(self.operands)
        name = self.bind(self.operands, self.values)
        if in_variadic or self.dice.chance(0.75):
            return name
        return f"{self.dice.choice(list(TYPES_OF))}:{name}"

    def match_range(self, depth: int) -> str:
        if self.dice.chance(0.5):
            return self.bind(self.ranges)
        head = f"variadic:{self.bind(self.ranges)}" if self.dice.chance(0.3) else "variadic"
        return dag(head, [self.match_value(depth, True) for _ in range(self.dice.randint(1, 2))])

    def match_op(self, op: str, depth: int) -> str:
        slots = self.ops[op].arguments
        args = []
        for slot in slots:
            if slot.kind == "value":
                args.append(self.match_value(depth))
            elif slot.kind == "variadic":
                args.append(self.match_range(depth))
            else:
                args.append("$_" if slot.kind == "optional" else self.match_attribute(slot))
        # mlir-tblgen loses its place among the arguments after an `either`.
        if [slot.kind for slot in slots[-2:]] == ["value"] * 2 and self.dice.chance(0.3):
            args[-2:] = [dag("either", args[-2:])]
        if depth == 0:
            return dag(f"{op}:$root", args)
        # The name also keeps two parts of a rule from being equal.
        name = self.bind()
        self.values += self.results(op, name)
        return dag(f"{op}:{name}", args)

    def results(self, op: str, name: str) -> list[str]:
        count = len(self.ops[op].results)
        return [name] if count == 1 else [f"{name}__{i}" for i in range(count)]

    def add_condition(self) -> None:
        one, other = self.dice.choice(self.values), self.dice.choice(self.values)
        roots = self.results(self.root, "$root")
        self.conditions.append(self.dice.choice([
            dag("SameType", [one, self.dice.choice([other, *roots])]),
            dag("Constraint<Neg<SameType.predicate>>", [one, other]),
            dag("SameValue", [self.dice.choice(self.operands), self.dice.choice(self.operands)]),
            dag("HasOneUse", [one]),
            dag(self.dice.choice(list(TYPES_OF)), [self.dice.choice([one, *roots])]),
            *([f"(HasNoUseOf:{self.dice.choice(roots)})"] if len(roots) > 1 else []),
        ]))

    def make_value(self, depth: int, names: list[str]) -> str:
        if not self.dice.chance(0.35 - 0.12 * depth):
            return self.dice.choice(names)
        return self.make_op(self.dice.choice(self.later_ops(1)), depth + 1, replaces=False)

    def make_argument(self, slot: Slot, depth: int) -> str:
        if slot.kind == "variadic":
            if self.ranges and self.dice.chance(0.6):
                return self.dice.choice(self.ranges)
            # Here mlir-tblgen refuses the name of an operation.
            return dag("variadic", [self.make_value(depth, self.operands)
                                    for _ in range(self.dice.randint(0, 2))])
        if slot.kind in ("value", "optional"):
            return self.make_value(depth, self.values)
        sources = [slot.name, *(NOTES if slot.name == "note" else [])]
        bound = [name for source in sources for name in self.attributes[source]]
        return self.dice.choice(bound if bound and self.dice.chance(0.7) else CONSTANTS[slot.name])

    def make_op(self, op: str, depth: int, replaces: bool, name: str = "") -> str:
        args = [self.make_argument(slot, depth) for slot in self.ops[op].arguments]
        if not replaces and op not in INFERRED:
            types = [*self.values, '"$_builder.getI32Type()"', '"$_builder.getF32Type()"']
            args.append(dag("returnType", [self.dice.choice(types) for _ in self.ops[op].results]))
        if self.dice.chance(0.2):
            places = [self.dice.choice(self.values) for _ in range(self.dice.randint(0, 2))]
            text = ['"here"'] if not places or self.dice.chance(0.3) else []
            args.append(dag("location", text + places))
        return dag(f"{op}:{name}" if name else op, args)

    def later_ops(self, results: int) -> list[str]:
        return [op for op in [*ORDER[ORDER.index(self.root) + 1:], "PairOp"]
                if len(self.ops[op].results) == results]

    def make_results(self) -> list[str]:
        patterns = []
        roots = self.results(self.root, "$root")
        while self.dice.chance(0.2):
            op, name = self.dice.choice([*self.later_ops(1), "PairOp"]), self.bind()
            patterns.append(self.make_op(op, 1, replaces=False, name=name))
            self.values += self.results(op, name)
        if not roots:
            patterns.append(self.make_op("UseOp", 0, replaces=True))
        while roots:
            count = 2 if len(roots) > 1 and self.dice.chance(0.4) else 1
            if count == 1 and self.dice.chance(0.2):
                value = self.dice.choice(self.matched)
                self.conditions.append(dag("SameType", [value, roots[0]]))
                patterns.append(dag("replaceWithValue", [value]))
            else:
                ops = [op for op in self.later_ops(count) if op not in INFERRED]
                patterns.append(self.make_op(self.dice.choice(ops), 0, replaces=True))
            roots = roots[count:]
        return patterns

    def spell(self) -> str | None:
        source = self.match_op(self.root, 0)
        # Without an operand there is nothing to build from, and a bare root would hide others.
        if not self.operands or source.count("(") + source.count(":") < 4:
            return None
        self.matched = list(self.values)
        while self.dice.chance(0.25):
            self.add_condition()
        results = self.make_results()
        benefit = self.dice.choice([0, 0, 0, 1, 2, -1])
        # The order of the names differs from that of the file.
        return (f"def Rule{self.dice.randint(1, 30)}v{self.index} : Pattern<\n  {source},\n"
                f"  [{', '.join(results)}],\n"
                f"  [{', '.join(self.conditions)}], [], (addBenefit {benefit})>;\n")


def generate_rules(seed: int, count: int) -> str:
    records = Records(DIALECT)
    dice = Dice(seed)
    rules: list[str] = []
    while len(rules) < count:
        if rule := Rule(records, dice, len(rules)).spell():
            rules.append(rule)
    return "\n".join([f'include "{DIALECT}"\n', *rules])
