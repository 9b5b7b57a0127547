"""Inputs on which a careless search or analysis takes quadratic time.

Each function writes `rules.pdll`, and `input.mlir` if it needs one, for a size. It returns the
command's words, without the files.
"""

from collections.abc import Callable, Iterable
from pathlib import Path


def write(folder: Path, rules: Iterable[str], body: Iterable[str] = ()) -> None:
    with (folder / "rules.pdll").open("w") as file:
        file.write('#include "pdlvm/std.pdll"\n')
        file.writelines(f"{line}\n" for line in rules)
    with (folder / "input.mlir").open("w") as file:
        file.write("func.func @f(%x: i32) {\n")
        file.writelines(f"{line}\n" for line in body)
        file.write("return\n}\n")


def negated_search(folder: Path, size: int) -> list[str]:
    """Each user of one value asks whether that has a certain other user."""
    write(folder, ["Constraint IsStored(v: Value) { op<t.store>(v); }",
                   "Pattern { not IsStored(x: Value); replace op<t.spill>(x) with x; }"],
          (f'%{i} = "t.spill"(%x) : (i32) -> i32' for i in range(size)))
    return ["apply"]


def two_roots(folder: Path, size: int) -> list[str]:
    """All pairs share their first operand, and only the second tells them apart."""
    write(folder, ["""Pattern {
        let div = op<t.div>(x: Value, y: Value) -> (t: Type);
        let rem = op<t.rem>(x, y);
        rewrite div with {
          let both = op<t.divrem>(x, y) -> (t, t);
          replace div with both.0;
          replace rem with both.1;
        };
      }"""], (f"""%y{i} = "t.source"() : () -> i32
        %d{i} = "t.div"(%x, %y{i}) : (i32, i32) -> i32
        %r{i} = "t.rem"(%x, %y{i}) : (i32, i32) -> i32""" for i in range(size // 3)))
    return ["apply"]


def large_loop(folder: Path, size: int) -> list[str]:
    """Each rewrite in the body asks again whether the loop is dead."""
    def body() -> Iterable[str]:
        yield "scf.for %v0 = %x to %x step %x : i32 {\n%zero = arith.constant 0 : i32"
        for i in range(size // 2):
            yield f"%t{i} = arith.addi %v{i}, %zero : i32\n%v{i + 1} = arith.muli %t{i}, %x : i32"
        yield f'"t.store"(%v{size // 2}) : (i32) -> ()\n}}'

    write(folder, ["Pattern => replace op<arith.addi>(x: Value, _: ConstantZero) with x;"], body())
    return ["apply", "--top-down"]


def similar_rules(folder: Path, size: int) -> list[str]:
    """The patterns differ only in a constant."""
    write(folder, (f"Pattern {{ ConstantValue(y: Value) == {i}; "
                   "replace op<t.add>(x: Value, y) with op<t.addi>(x); }" for i in range(size)))
    return ["check"]


def chained_rules(folder: Path, size: int) -> list[str]:
    """Each pattern creates the root of the next."""
    write(folder, (f"Pattern => replace op<t.a{i}>(x: Value) with op<t.a{i + 1}>(x);"
                   for i in range(size)))
    return ["check"]


# Each with the smaller of its two sizes.
GROWTH_SHAPES: dict[str, tuple[Callable[[Path, int], list[str]], int]] = {
    "not": (negated_search, 100_000),
    "multi-root": (two_roots, 100_000),
    "top-down": (large_loop, 100_000),
    "check-constants": (similar_rules, 2_000),
    "check-chain": (chained_rules, 3_000),
}
