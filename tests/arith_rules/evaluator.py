"""Reads straight-line functions in MLIR's generic form, and runs them on one lane at a time."""

import re
import struct
from dataclasses import dataclass
from typing import Any

from tests.arith_rules import scalars
from tests.arith_rules.scalars import FLOAT_FORMATS, Element, width_of

OPERATION = re.compile(r'(%\w+) = "arith\.(\w+)"\((.*?)\)(.*) : \((.*)\) -> (.*)')
FLAG = re.compile(r"\b(?:nsw|nuw|isExact|nnan|ninf|fast)\b")


@dataclass
class Operation:
    result: str
    name: str
    operands: list[str]
    # The element types of the first operand and of the result.
    source: str
    target: str
    flags: set[str]
    predicate: int
    # A constant's elements; only one for a scalar or a splat.
    lanes: list[Element]


@dataclass
class Function:
    text: str
    # The element type of each argument, by name.
    arguments: dict[str, str]
    operations: list[Operation]
    results: list[str]

    def run(self, inputs: list[Element], lane: int) -> list[Element]:
        values = dict(zip(self.arguments, inputs, strict=True))
        for op in self.operations:
            values[op.result] = evaluate(op, [values[name] for name in op.operands], lane)
        return [values[name] for name in self.results]


def evaluate(op: Operation, operands: list[Any], lane: int) -> Element:
    if op.name == "constant":
        return op.lanes[lane % len(op.lanes)]
    if op.name == "select":
        return None if operands[0] is None else operands[1 if operands[0] else 2]
    if op.name in scalars.EXACT:
        return scalars.integer_binary(op.name, op.flags, width_of(op.target), *operands)
    if None in operands:
        return None
    if op.name == "cmpi":
        predicate = scalars.PREDICATES[op.predicate]
        return scalars.compare_integers(predicate, width_of(op.source), *operands)
    if op.name == "cmpf":
        return scalars.compare_floats(scalars.FLOAT_PREDICATES[op.predicate], *operands)
    if op.name in ("extsi", "extui", "trunci", "index_cast"):
        widths = width_of(op.source), width_of(op.target)
        return scalars.integer_cast(op.name, op.flags, *widths, *operands)
    return scalars.float_arithmetic(op.name, op.flags, op.target, operands)


def element_of(type_text: str) -> str:
    return re.sub(r"\w+<\d+x(\w+)>", r"\1", type_text)


def parse_element(text: str, element: str) -> Element:
    if element not in FLOAT_FORMATS:
        number = int(text == "true") if text in ("true", "false") else int(text)
        return number % (1 << width_of(element))
    if not text.startswith("0x"):
        return scalars.rounded(float(text), element)
    encoding = int(text, 16).to_bytes(width_of(element) // 8, "little")
    return float(struct.unpack(FLOAT_FORMATS[element], encoding)[0])


def parse_operation(result: str, name: str, operands: str, attributes: str, sources: str,
                    target: str) -> Operation:
    target = element_of(target)
    predicate = re.search(r"predicate = (\d+)", attributes)
    value = re.search(r"value = (?:dense<\[?)?(.*?)\]?>?(?: :|})", attributes)
    return Operation(
        result, name, re.findall(r"%\w+", operands), element_of(sources.split(", ")[0]), target,
        flags=set(FLAG.findall(attributes)),
        predicate=int(predicate[1]) if predicate else 0,
        lanes=[parse_element(text, target) for text in value[1].split(", ")] if value else [])


def parse_function(text: str) -> Function:
    operations = [parse_operation(*parts) for parts in OPERATION.findall(text)]
    arguments = {name: element_of(type_text)
                 for name, type_text in re.findall(r"(%\w+): ([\w<>]+)", text)}
    [returned] = re.findall(r'"func\.return"\((.*?)\)', text)
    return Function(text, arguments, operations, returned.split(", "))


def parse_module(text: str) -> list[Function]:
    return [parse_function(part) for part in re.split(r'(?="func\.func")', text)[1:]]
