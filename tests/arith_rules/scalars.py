"""Element types, and the arith dialect's meaning on single elements, from its documentation.

An integer is kept as its unsigned bits. None is poison.
"""

import math
import operator
import struct
from typing import Callable, Optional

Element = int | float | None

FLOAT_FORMATS = {"f16": "<e", "f32": "<f", "f64": "<d"}
PREDICATES = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
FLOAT_PREDICATES = ["false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                    "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"]


class UndefinedBehavior(Exception):
    pass


def width_of(element: str) -> int:
    return 64 if element == "index" else int(element[1:])


def signed(bits: int, width: int) -> int:
    return bits - (1 << width) if bits >> (width - 1) else bits


def rounded(number: float, element: str) -> float:
    layout = FLOAT_FORMATS[element]
    try:
        return float(struct.unpack(layout, struct.pack(layout, number))[0])
    except OverflowError:
        return math.copysign(math.inf, number)


def towards_zero(a: int, b: int) -> int:
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


# The result before it wraps. The operands are signed for the names that end in "si".
EXACT: dict[str, Callable[[int, int], int]] = {
    "addi": operator.add, "subi": operator.sub, "muli": operator.mul,
    "andi": operator.and_, "ori": operator.or_, "xori": operator.xor,
    "shli": operator.lshift, "shrsi": operator.rshift, "shrui": operator.rshift,
    "divsi": towards_zero, "divui": towards_zero,
    "remsi": lambda a, b: a - b * towards_zero(a, b), "remui": operator.mod,
    "minsi": min, "minui": min, "maxsi": max, "maxui": max,
}

ORDERS: dict[str, Callable[[float, float], bool]] = {
    "eq": operator.eq, "ne": operator.ne,
    "lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge,
}


def integer_binary(name: str, flags: set[str], width: int,
                   a: Optional[int], b: Optional[int]) -> Optional[int]:
    is_division = name.startswith(("div", "rem"))
    is_shift = name.startswith("sh")
    if is_division and not b:
        raise UndefinedBehavior
    if a is None or b is None or (is_shift and b >= width):
        return None

    signed_operands = signed(a, width), b if is_shift else signed(b, width)
    if name == "divsi" and signed_operands == (-1 << (width - 1), -1):
        raise UndefinedBehavior
    lhs, rhs = signed_operands if name.endswith("si") else (a, b)
    bits = EXACT[name](lhs, rhs) % (1 << width)
    is_poison = (("nsw" in flags and EXACT[name](*signed_operands) != signed(bits, width))
                 or ("nuw" in flags and EXACT[name](a, b) != bits)
                 or ("isExact" in flags and lhs % (1 << rhs if is_shift else rhs) != 0))
    return None if is_poison else bits


def integer_cast(name: str, flags: set[str], source: int, target: int, a: int) -> Optional[int]:
    bits = (a if name == "extui" else signed(a, source)) % (1 << target)
    is_poison = (("nsw" in flags and signed(bits, target) != signed(a, source))
                 or ("nuw" in flags and bits != a))
    return None if is_poison else bits


def compare_integers(predicate: str, width: int, a: int, b: int) -> int:
    if predicate.startswith("s"):
        a, b = signed(a, width), signed(b, width)
    return int(ORDERS[predicate[-2:]](a, b))


def divide_floats(a: float, b: float) -> float:
    return a / b if b != 0 else a * math.copysign(math.inf, b)


FLOAT_OPERATIONS: dict[str, Callable[..., float]] = {
    "addf": operator.add, "subf": operator.sub, "mulf": operator.mul, "divf": divide_floats,
    "negf": operator.neg,
}


def float_arithmetic(name: str, flags: set[str], element: str,
                     operands: list[float]) -> Optional[float]:
    """Strict, whatever the flags would allow: they only add poison."""
    result = rounded(FLOAT_OPERATIONS[name](*operands), element)
    numbers = [result, *operands]
    is_poison = ((flags & {"nnan", "fast"} and any(map(math.isnan, numbers)))
                 or (flags & {"ninf", "fast"} and any(map(math.isinf, numbers))))
    return None if is_poison else result


def compare_floats(predicate: str, a: float, b: float) -> int:
    if predicate in ("false", "true"):
        return int(predicate == "true")
    if math.isnan(a) or math.isnan(b):
        return int(predicate.startswith("u"))
    if predicate in ("ord", "uno"):
        return int(predicate == "ord")
    return int(ORDERS[predicate[1:]](a, b))
