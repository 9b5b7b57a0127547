"""Write a seeded workload: patterns.mlir in the pdl dialect, and input.mlir.

Every rule has its own benefit, as far as the dialect's 32,767 go, so the result does not depend on
how ties are broken. Rules that are trees are also written as C++ patterns, to patterns.cc.
Those of `library` are also written with the standard library, to patterns.pdll.
"""

import argparse
import random
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import lowering, native, rules, trees
from benchmarks.shapes import LIBRARY_RULES, SHAPES, NestedFunction

WORKLOADS = f"peephole, isel:N for N patterns, {', '.join(SHAPES)}, nested or lowering"


def write_input(path: Path, make: Callable[[], trees.Function], ops: int, size: int) -> None:
    with path.open("w") as file:
        file.write('"builtin.module"() ({\n')
        index = 0
        while ops > 0:
            function = make()
            function.fill(size)
            ops -= len(function.lines) + 2
            file.write(function.spell(f"f{index}"))
            index += 1
        file.write("}) : () -> ()\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m benchmarks.workload", description=__doc__)
    parser.add_argument("workload", help=WORKLOADS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--ops", type=int, default=200_000, help="default: %(default)s")
    parser.add_argument("--function-size", type=int, default=250, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    rng = random.Random(args.seed)
    isel = re.fullmatch(r"isel:([1-9][0-9]*)", args.workload)
    if not isel and args.workload not in ("peephole", "nested", "lowering", *SHAPES):
        parser.error(f"expected {WORKLOADS}, not '{args.workload}'")
    args.folder.mkdir(parents=True, exist_ok=True)
    if args.workload == "lowering":
        lowering.write(args.ops, rng, args.folder)
        return

    if args.workload in SHAPES:
        patterns, make = SHAPES[args.workload]
    else:
        rule_set = rules.isel(int(isel[1]), rng) if isel else rules.peephole()
        patterns = trees.spell_rules(rule_set)
        kind = NestedFunction if args.workload == "nested" else trees.TreeFunction
        make = partial(kind, rule_set)
        (args.folder / "patterns.cc").write_text(native.spell_rules(rule_set))
    if args.workload == "library":
        (args.folder / "patterns.pdll").write_text(LIBRARY_RULES)
    (args.folder / "patterns.mlir").write_text(patterns)
    write_input(args.folder / "input.mlir", partial(make, rng), args.ops, args.function_size)


if __name__ == "__main__":
    main()
