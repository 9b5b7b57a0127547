"""Functions that are built after a source pattern, either faithfully or with a few slips.

Constraints that are not in the tables below hold by chance, since there are few values to pick.
"""

import zlib
from dataclasses import dataclass, replace

from tests.differential.dice import Dice
from tests.drr.records import Node, Records, Slot

TYPES = ["i32", "i64", "f32", "tensor<2xf32>"]
TYPES_OF = {"I32": ["i32"], "I64": ["i64"], "F32": ["f32"], "AnyFloat": ["f32"],
            "AnyInteger": ["i32", "i64"], "AnyTensor": ["tensor<2xf32>"]}
COUNTS = [f"{n} : i64" for n in range(4)]
# By the name of the attribute or property. An empty text leaves it out.
SAMPLES = {
    "key": ['"p"', '"q"'],
    "count": COUNTS,
    "note": ["1 : i64", "2 : i64", "1 : i32", '"p"', '"q"', "1.5 : f32", "true", "false"],
    "value": ["0 : i32", "1 : i32", "1 : i64", "1.5 : f32", "dense<1.0> : tensor<2xf32>"],
    "mode": ["0 : i32", "1 : i32", "4 : i32"],
    "color": [f"#drr.color<{color}>" for color in ("red", "green", "blue")],
    "label": ["", '"p"', '"q"'],
    "step": ["", "2 : i32", "5 : i32"],
    "limit": ["", "3 : i64", "1 : i64"],
    "flag": ["", "unit"],
    "size": COUNTS,
    "on": ["true", "false"],
    "text": ['"p"', '"pq"'],
}
# Results that have the type of an operand, and those that have one type.
TYPE_FROM_OPERAND = {"NegOp": 0, "PickOp": 1}
FIXED_TYPE = {"SizeOp": "i32", "MaybeOp": "i32"}
FILLERS = ["CastOp", "JoinOp", "NegOp", "ConstOp", "NoteOp", "PairOp", "ListOp", "SizeOp"]


@dataclass(frozen=True)
class Value:
    name: str
    type: str


def spell_types(values: list[Value]) -> str:
    return f"({', '.join(value.type for value in values)})"


class Function:
    """Each operation and argument has a location of its own."""

    def __init__(self, records: Records, dice: Dice) -> None:
        self.records = records
        self.dice = dice
        self.slip_rate = dice.choice([0, 0, 0.1, 0.25])
        self.usual_type = dice.choice(TYPES)
        self.arguments: list[Value] = []
        self.values: list[Value] = []
        self.bound: dict[str, Value] = {}
        self.lines: list[str] = []

    def slips(self) -> bool:
        return self.dice.chance(self.slip_rate)

    def some_type(self) -> str:
        return self.usual_type if self.dice.chance(0.5) else self.dice.choice(TYPES)

    def filler(self, head: str | None = None) -> Node:
        head = head or self.dice.choice(FILLERS)
        return Node(head, args=(Node(),) * len(self.records.ops[head].arguments))

    def flatten(self, node: Node) -> list[Node]:
        """One node for each argument of the operation."""
        args: list[Node] = []
        for arg in node.args or ():
            args += self.dice.sample(arg.args or (), 2) if arg.head == "either" else [arg]
        return args

    def attribute(self, slot: Slot, node: Node) -> str:
        samples = SAMPLES[slot.name]
        if node.constant is None or self.slips():
            return self.dice.choice(samples)
        if slot.name == "key":
            return node.constant
        # An attribute that is absent may have the constant as its default.
        fitting = [sample for sample in samples if sample.split(" : ")[0] == node.constant]
        return self.dice.choice(fitting + [""] * ("" in samples) if fitting else samples)

    def leaf(self, node: Node) -> Value:
        if node.name in self.bound and not self.slips():
            return self.bound[node.name]
        types = TYPES_OF.get(node.head or "")
        type_ = self.dice.choice(types) if types and not self.slips() else self.some_type()
        if self.values and self.dice.chance(0.2):
            value = self.dice.choice(self.values)
        elif self.dice.chance(0.25):
            value = self.dice.choice(self.operation(self.filler(), type_))
        else:
            value = Value(f"%a{len(self.arguments)}", type_)
            self.arguments.append(value)
            self.values.append(value)
        if node.name:
            self.bound.setdefault(node.name, value)
        return value

    def operand(self, node: Node) -> Value:
        if node.args is None:
            return self.leaf(node)
        if self.slips():
            return self.leaf(Node())
        if node.head == "ConstantLikeMatcher":
            node = replace(node, head="ConstOp")
        elif node.head in self.records.calls:
            node = self.filler(self.dice.choice(["NoteOp", "JoinOp", None]))
        value = self.dice.choice(self.operation(node, self.some_type()))
        if self.dice.chance(0.2):
            self.use([value])
        return value

    def group(self, slot: Slot, node: Node) -> list[Value]:
        if node.head == "variadic":
            nodes = list(node.args or ())
            if self.slips():
                nodes = nodes[1:] if self.dice.chance(0.5) else [*nodes, Node()]
        elif slot.kind == "variadic":
            nodes = [Node()] * self.dice.randint(0, 3)
        else:
            nodes = [] if slot.kind == "optional" and self.dice.chance(0.5) else [node]
        return [self.operand(each) for each in nodes]

    def operation(self, node: Node, type_: str) -> list[Value]:
        assert node.head
        definition = self.records.ops[node.head]
        groups: list[list[Value]] = []
        properties: dict[str, str] = {}
        for slot, arg in zip(definition.arguments, self.flatten(node), strict=True):
            if slot.kind in ("attribute", "property"):
                properties[slot.name] = self.attribute(slot, arg)
            else:
                groups.append(self.group(slot, arg))
        operands = [value for group in groups for value in group]

        if node.head in TYPE_FROM_OPERAND:
            type_ = operands[TYPE_FROM_OPERAND[node.head]].type
        elif node.head == "ConstOp":
            type_ = properties["value"].split(" : ")[1]
        elif node.head == "GroupsOp":
            sizes = ", ".join(str(len(group)) for group in groups)
            properties["operandSegmentSizes"] = f"array<i32: {sizes}>"
        count = sum(self.dice.randint(1, 3) if slot.kind == "variadic" else 1
                    for slot in definition.results)
        types = [self.some_type() if i else FIXED_TYPE.get(node.head, type_) for i in range(count)]
        return self.add(definition.name, operands, properties, types)

    def add(self, name: str, operands: list[Value], properties: dict[str, str],
            types: list[str]) -> list[Value]:
        place = len(self.lines)
        results = [Value(f"%v{place}_{i}", type_) for i, type_ in enumerate(types)]
        left = ", ".join(result.name for result in results) + " = " * bool(results)
        entries = ", ".join(f"{key} = {value}" for key, value in properties.items() if value)
        self.lines.append(
            f'  {left}"{name}"({", ".join(operand.name for operand in operands)}) '
            f'{entries and f"<{{{entries}}}> "}: {spell_types(operands)} -> {spell_types(results)} '
            f'loc("op{place}")\n')
        self.values += results
        return results

    def use(self, values: list[Value]) -> None:
        self.add("drr.use", values, {}, [])

    def add_instance(self, pattern: Node, rival: Node) -> None:
        """Where `pattern` takes any operand, it may get the one that `rival` wants."""
        args = tuple(other if arg.head is None and self.dice.chance(0.4) else arg
                     for arg, other in zip(self.flatten(pattern), self.flatten(rival)))
        results = self.operation(replace(pattern, args=args), self.some_type())
        self.use([result for result in results if self.dice.chance(0.7)] or results)

    def spell(self, name: str) -> str:
        arguments = ", ".join(f'{a.name}: {a.type} loc("{a.name[1:]}")' for a in self.arguments)
        return (f'func.func @{name}({arguments}) {{\n{"".join(self.lines)}'
                '  return loc(unknown)\n} loc(unknown)\n')


def generate_input(records: Records, seed: int, instances: int) -> str:
    """So many functions for each rule, named after it."""
    def root_of(pattern: Node) -> tuple[str | None, str | None]:
        return pattern.head, pattern.args[0].constant if pattern.args else None

    functions = []
    for name, pattern in records.rules.items():
        # A new rule leaves the functions of the others as they are.
        dice = Dice(seed + zlib.crc32(name.encode()) / 2**32)
        rivals = [other for other in records.rules.values() if root_of(other) == root_of(pattern)]
        for i in range(instances):
            function = Function(records, dice)
            function.add_instance(pattern, dice.choice(rivals))
            functions.append(function.spell(f"{name}_{i}"))
    return f"module {{\n{''.join(functions)}}} loc(unknown)\n"
