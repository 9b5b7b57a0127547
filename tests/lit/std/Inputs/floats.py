"""Checks the float built-ins against exact fractions, on the edge values of every float type.

  floats.py COMMAND...

COMMAND gets the names of an input file and of a pattern file, and prints the rewritten IR.
"""

import itertools
import math
import operator
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

# A finite number that is not zero is a Fraction. Zeros, infinities and NaNs are Python's own.
Real = Fraction | float


def is_negative(x: Real) -> bool:
    return x < 0 if isinstance(x, Fraction) else math.copysign(1, x) < 0


def is_nan(x: Real) -> bool:
    return x != x


@dataclass(frozen=True)
class Format:
    """As the formats' specifications give them. `nans` says which bits are not numbers."""

    name: str
    exponent_bits: int
    fraction_bits: int
    bias: int
    nans: str = "ieee"

    def __str__(self) -> str:
        return self.name

    @property
    def field(self) -> int:
        """Where the exponent starts. f80 stores the leading bit."""
        return self.fraction_bits + (self.name == "f80")

    @property
    def sign(self) -> int:
        return 1 << (self.field + self.exponent_bits) if self.fraction_bits else 0

    def join(self, exponent: int, fraction: int) -> int:
        leading = (self.name == "f80" and exponent != 0) << self.fraction_bits
        return exponent << self.field | leading | fraction

    def decode(self, bits: int) -> Real:
        sign, top = -1 if bits & self.sign else 1, (1 << self.exponent_bits) - 1
        exponent, fraction = bits >> self.field & top, bits % (1 << self.fraction_bits)
        if self.nans == "ieee" and exponent == top:
            return math.nan if fraction else sign * math.inf
        if ((self.nans == "ones" and (exponent, fraction + 1) == (top, 1 << self.fraction_bits))
                or (self.nans == "zero" and bits == self.sign)):
            return math.nan
        is_normal = exponent != 0 or not self.fraction_bits
        size = is_normal + Fraction(fraction, 1 << self.fraction_bits)
        scale = Fraction(2) ** ((exponent if is_normal else 1) - self.bias)
        return sign * size * scale or sign * .0

    def encode(self, x: Real, overflows: bool) -> int | None:
        """The nearest, with ties to even. None if the format has no such number."""
        top, sign = (1 << self.exponent_bits) - 1, self.sign * is_negative(x)
        if is_nan(x):
            return {"ieee": self.join(top, 1 << self.fraction_bits >> 1), "zero": self.sign,
                    "ones": self.join(top, (1 << self.fraction_bits) - 1)}.get(self.nans)
        infinity = sign | self.join(top, 0) if self.nans == "ieee" else None
        if abs(x) == math.inf:
            return infinity
        if not self.sign and x <= 0:
            return None
        size, least = abs(Fraction(x)), bool(self.sign) - self.bias
        power = size.numerator.bit_length() - size.denominator.bit_length()
        power = max(power - (size < Fraction(2) ** power), least) if size else least
        units = round(size / Fraction(2) ** (power - self.fraction_bits))
        carry, fraction = divmod(max(units, not self.sign), 1 << self.fraction_bits)
        exponent = power + self.bias + carry - 1
        if exponent > top or not isinstance(self.decode(self.join(exponent, fraction)), Fraction):
            if exponent >= top:
                return infinity if overflows else None
            return sign * (self.nans != "zero")
        return sign | self.join(exponent, fraction)

    def edges(self) -> list[int]:
        top, ones = (1 << self.exponent_bits) - 1, (1 << self.fraction_bits) - 1
        sizes = [(0, 0), (0, 1 & ones), (0, ones), (1, 0), (self.bias, 0), (self.bias, 1 & ones),
                 (top - 1, ones), (top, 0), (top, 1 & ones), (top, ones)]
        return sorted({sign | self.join(*size) for size in sizes for sign in (0, self.sign)})


FORMATS = [
    Format("f16", 5, 10, 15), Format("bf16", 8, 7, 127), Format("tf32", 8, 10, 127),
    Format("f32", 8, 23, 127), Format("f64", 11, 52, 1023), Format("f80", 15, 63, 16383),
    Format("f128", 15, 112, 16383), Format("f8E5M2", 5, 2, 15), Format("f8E4M3", 4, 3, 7),
    Format("f8E3M4", 3, 4, 3), Format("f8E4M3FN", 4, 3, 7, "ones"),
    Format("f8E8M0FNU", 8, 0, 127, "ones"), Format("f8E5M2FNUZ", 5, 2, 16, "zero"),
    Format("f8E4M3FNUZ", 4, 3, 8, "zero"), Format("f8E4M3B11FNUZ", 4, 3, 11, "zero"),
    Format("f6E2M3FN", 2, 3, 1, "none"), Format("f6E3M2FN", 3, 2, 3, "none"),
    Format("f4E2M1FN", 2, 1, 1, "none"),
]

# The bits of a result, whether a test holds, or None where there is no answer.
Answer = int | bool | None


def remainder(x: Real, y: Real) -> Real:
    if isinstance(x, Fraction) and isinstance(y, Fraction):
        return x - y * int(x / y) or math.copysign(0, x)
    return math.nan if is_nan(x) or is_nan(y) or abs(x) == math.inf else x


def arithmetic(how: Callable[[Real, Real], Real]) -> Callable[[Format, int, int], Answer]:
    def answer(format_: Format, a: int, b: int) -> Answer:
        x, y = format_.decode(a), format_.decode(b)
        if format_.fraction_bits > 52 or (how in (operator.truediv, remainder) and y == 0):
            return None
        # Beside a zero, an infinity or a NaN, Python computes in doubles, which hold both exactly.
        result = how(x, y)
        if isinstance(result, Fraction) or math.isfinite(result) and result:
            result = Fraction(result) or .0
        return format_.encode(result, overflows=True)
    return answer


def extreme(pick: Callable[..., int]) -> Callable[[Format, int, int], Answer]:
    def answer(format_: Format, a: int, b: int) -> Answer:
        if is_nan(format_.decode(a)) or is_nan(format_.decode(b)):
            return format_.encode(math.nan, overflows=False)
        return pick(a, b, key=lambda bits: (format_.decode(bits), not bits & format_.sign))
    return answer


def negate(format_: Format, a: int) -> Answer:
    if format_.nans == "zero" and a in (0, format_.sign):
        return a
    return a ^ format_.sign if format_.sign else None


def absolute(format_: Format, a: int) -> Answer:
    return negate(format_, a) if a & format_.sign else a


def unchanged(_: Format, a: int) -> Answer:
    return a


def is_near(format_: Format, a: int, b: int) -> Answer:
    x, y = format_.decode(a), format_.decode(b)
    are_finite = -math.inf < x < math.inf and -math.inf < y < math.inf
    return x == y or (are_finite and abs(Fraction(x) - Fraction(y)) <= 1)


def test(how: Callable[..., object]) -> Callable[..., Answer]:
    return lambda format_, *operands: bool(how(*map(format_.decode, operands)))


def convert(format_: Format, target: Format, a: int) -> Answer:
    return a if target == format_ else target.encode(format_.decode(a), overflows=False)


@dataclass(frozen=True)
class Question:
    call: str
    reference: Callable[..., Answer]
    is_test: bool = False
    # Of the result, if it is not that of the operands.
    format_: Format | None = None


QUESTIONS = {
    1: [Question("Neg(a)", negate),
        Question("Abs(a)", absolute),
        Question("SplatValue(SplatLike(a, MakeTensorType(attr<\"[3]\">, t)))", unchanged),
        Question("IsZero(a)", test(lambda x: x == 0), True),
        Question("IsOne(SplatLike(a, MakeVectorType(attr<\"[2]\">, t)))",
                 test(lambda x: x == 1), True),
        *(Question(f'SplatLike(a, type<"{target}">)',
                   lambda f, a, target=target: convert(f, target, a), format_=target)
          for target in FORMATS)],
    2: [Question("Add(a, b)", arithmetic(operator.add)),
        Question("Sub(a, b)", arithmetic(operator.sub)),
        Question("Mul(a, b)", arithmetic(operator.mul)),
        Question("Div(a, b)", arithmetic(operator.truediv)),
        Question("Rem(a, b)", arithmetic(remainder)),
        Question("Min(a, b)", extreme(min)), Question("Max(a, b)", extreme(max)),
        Question("IsNear(a, b, 1)", is_near, True),
        *(Question(f"{name.title()}(a, b)", test(getattr(operator, name)), True)
          for name in ("eq", "ne", "lt", "le", "gt", "ge"))],
}


def spell_patterns(questions: list[Question]) -> str:
    """Each question takes one operation to the next, and leaves its answer behind."""
    text = f'#include "pdlvm/std.pdll"\nPattern => erase op<ask.q{len(questions)}>;\n'
    for step, question in enumerate(questions):
        ways = [(f"{question.call};", "<the.yes>"), (f"not {question.call};", "<the.no>")]
        if not question.is_test:
            ways = [("", f"<the.is> {{value = {question.call}}}")]
        for rank, (check, answer) in enumerate([*ways, ("", "<the.none>")]):
            text += f"""Pattern with benefit({3 - rank}) {{
              let root = op<ask.q{step}> {{a = a: Attr<t: Type>, b = b: Attr}}; {check}
              rewrite root with {{
                op{answer}; op<ask.q{step + 1}> {{a = a, b = b}}; erase root; }}; }}\n"""
    return text


def read_answer(word: str, number: str, format_: Format) -> list[Answer]:
    """What the printed answer may stand for."""
    if word != "is":
        return [{"yes": True, "no": False}.get(word)]
    if number.startswith("0x"):
        return [int(number, 16)]
    # MLIR reads a decimal through a double, but prints one that is exact in its own type.
    double = float(number)
    readings = [Fraction(number), *([Fraction(double)] if math.isfinite(double) else [])]
    return [format_.encode(each or double, overflows=False) for each in readings
            if each or not Fraction(number)]


def check(command: list[str], arity: int) -> int:
    """Returns how many answers are wrong."""
    questions = QUESTIONS[arity]
    cases = [(format_, operands) for format_ in FORMATS
             for operands in itertools.product(format_.edges(), repeat=arity)]
    Path("rules.pdll").write_text(spell_patterns(questions))
    Path("input.mlir").write_text("".join(
        f'"ask.q0"() {{a = {bits[0]:#x} : {format_}, b = {bits[-1]:#x} : {format_}}} : () -> ()\n'
        for format_, bits in cases))
    output = subprocess.check_output([*command, "input.mlir", "rules.pdll"], text=True)
    answers = re.findall(r'"the\.(is|yes|no|none)"\(\) (?:\{value = (\S+))?', output)

    wrong = 0
    for ((format_, operands), question), (word, number) in zip(
            itertools.product(cases, questions), answers, strict=True):
        found = read_answer(word, number, question.format_ or format_)
        if (expected := question.reference(format_, *operands)) not in found:
            wrong += 1
            print(f"{question.call} of {list(map(hex, operands))} in {format_} gives {found}, "
                  f"expected {expected}")
    print(f"{len(answers)} answers, {wrong} wrong")
    return wrong


if __name__ == "__main__":
    sys.exit(1 if check(sys.argv[1:], 1) + check(sys.argv[1:], 2) else 0)
