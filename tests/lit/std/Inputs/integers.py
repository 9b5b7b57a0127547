"""Checks the integer built-ins against Python's unbounded integers.

  integers.py all|edges COMMAND...

`all` is every operand of 8 bits, and `edges` the edge values of other widths. COMMAND gets the
names of an input file and of a pattern file, and prints the rewritten IR.
"""

import itertools
import operator
import re
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from library import read_library  # type: ignore[import]

LIBRARY = read_library()


@dataclass(frozen=True)
class Type:
    prefix: str
    width: int

    def __str__(self) -> str:
        return f"{self.prefix}{self.width}"

    def unsigned(self, number: int) -> int:
        return number % (1 << self.width)

    def signed(self, number: int) -> int:
        half = 1 << (self.width - 1)
        return self.unsigned(number + half) - half

    def natural(self, number: int) -> int:
        return self.unsigned(number) if self.prefix == "ui" else self.signed(number)

    def edges(self) -> list[int]:
        half, root = 1 << (self.width - 1), 1 << (self.width // 2)
        centres = (0, half, root, -root, self.width, 2 * half // 3)
        return sorted({self.unsigned(centre + step) for centre in centres for step in (-1, 0, 1)})


# None if the function fails. A constraint that holds gives 1.
Answer = int | None


def divide(a: int, b: int, type_: Type) -> Answer:
    if b == 0 or (a, b) == (-(1 << (type_.width - 1)), -1):
        return None
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def remainder(a: int, b: int, type_: Type) -> Answer:
    quotient = divide(a, b, type_)
    return None if quotient is None else a - quotient * b


def shift(how: Callable[[int, int], int]) -> Callable[..., Answer]:
    return lambda a, b, type_: how(a, b) if 0 <= b < type_.width else None


def log2(a: int, type_: Type) -> Answer:
    bits = type_.unsigned(a)
    return bits.bit_length() - 1 if bits.bit_count() == 1 else None


def total(function: Callable[..., int]) -> Callable[..., Answer]:
    return lambda *numbers, type_: function(*numbers)


def holds(test: Callable[..., bool]) -> Callable[..., Answer]:
    return lambda *numbers, type_: 1 if test(*numbers) else None


REFERENCE: dict[str, Callable[..., Answer]] = {
    "Add": total(operator.add), "Sub": total(operator.sub), "Mul": total(operator.mul),
    "Div": divide, "Rem": remainder, "Min": total(min), "Max": total(max),
    "BitAnd": total(operator.and_), "BitOr": total(operator.or_), "BitXor": total(operator.xor),
    "Shl": shift(operator.lshift), "Shr": shift(operator.rshift),
    "Eq": holds(operator.eq), "Ne": holds(operator.ne), "Lt": holds(operator.lt),
    "Le": holds(operator.le), "Gt": holds(operator.gt), "Ge": holds(operator.ge),
    "Neg": total(operator.neg), "Abs": total(abs), "BitNot": total(operator.invert), "Log2": log2,
    "IsZero": holds(operator.not_),
    "IsOne": lambda a, type_: 1 if type_.unsigned(a) == 1 else None,
    "IsAllOnes": lambda a, type_: 1 if type_.signed(a) == -1 else None,
    "IsPowerOfTwo": lambda a, type_: None if log2(a, type_) is None else 1,
}
FUNCTIONS = [name for name in LIBRARY if name.removesuffix("U") in REFERENCE]


def expect(function: str, type_: Type, operands: Iterable[int]) -> Answer:
    read = type_.unsigned if function.endswith("U") else type_.natural
    answer = REFERENCE[function.removesuffix("U")](*map(read, operands), type_=type_)
    return None if answer is None else type_.unsigned(answer)


def spell_pattern(arity: int) -> str:
    """One operation in, and for each function an operation out, unless the function fails."""
    names = ["a", "b"][:arity]
    bound = ", ".join(f"{name} = {name}: Attr" for name in names)
    text = f"Pattern with benefit(0) => erase op<done.n{arity}>;\n"
    asked = [name for name in FUNCTIONS if len(LIBRARY[name].parameters) == arity]
    for step, function in enumerate(asked):
        call = f"{function}({', '.join(names)})"
        check, value = ("", call) if LIBRARY[function].result else (f"{call};", "1")
        after = f"ask{arity}.q{step + 1}" if step + 1 < len(asked) else f"done.n{arity}"
        onward = f"op<{after}> {{{', '.join(f'{name} = {name}' for name in names)}}}"
        root = f"let root = op<ask{arity}.q{step}> {{{bound}}};"
        text += f"""
            Pattern with benefit(2) {{ {root} {check} rewrite root with {{
              op<the.answer> {{value = {value}}}; {onward}; erase root; }}; }}
            Pattern with benefit(1) {{ {root} rewrite root with {{
              op<the.failure>; {onward}; erase root; }}; }}"""
    return text + "\n"


def check(command: list[str], arity: int, cases: list[tuple[Type, tuple[int, ...]]]) -> int:
    """Returns how many answers are wrong."""
    Path("rules.pdll").write_text('#include "pdlvm/std.pdll"\n' + spell_pattern(arity))
    with Path("input.mlir").open("w") as file:
        for type_, operands in cases:
            entries = (f"{name} = {type_.natural(n)} : {type_}" for name, n in zip("ab", operands))
            file.write(f'"ask{arity}.q0"() {{{", ".join(entries)}}} : () -> ()\n')
    output = subprocess.check_output([*command, "input.mlir", "rules.pdll"], text=True)
    answers = re.findall(r'"the\.\w+"\(\) (?:\{value = (-?\w+))?', output)

    asked = [name for name in FUNCTIONS if len(LIBRARY[name].parameters) == arity]
    wrong = 0
    for ((type_, operands), function), text in zip(itertools.product(cases, asked), answers,
                                                   strict=True):
        number = {"true": "1", "false": "0"}.get(text, text)
        found = type_.unsigned(int(number)) if number else None
        if found != (expected := expect(function, type_, operands)):
            wrong += 1
            print(f"{function}{operands} in {type_} gives {found}, expected {expected}")
    print(f"{len(answers)} answers of {len(asked)} functions, {wrong} wrong")
    return wrong


def main() -> int:
    mode, *command = sys.argv[1:]
    domains: dict[Type, Iterable[int]] = {Type("i", 8): range(256)}
    if mode == "edges":
        types = itertools.product(("i", "si", "ui"), (1, 8, 16, 32, 64, 65, 128))
        domains = {type_: type_.edges() for type_ in itertools.starmap(Type, types)}
    wrong = 0
    for arity in 1, 2:
        wrong += check(command, arity, [(type_, operands) for type_, numbers in domains.items()
                                        for operands in itertools.product(numbers, repeat=arity)])
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
