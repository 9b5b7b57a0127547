"""Time pdlvm on whole programs, beside its peers, on one thread.

A ratio is the peer's median over pdlvm's, so larger is better. The two sides take turns.

  parse, print          in generic form, beside upstream MLIR
  own parse, own print  StableHLO's own syntax, beside JAX; only with --jax
  stablehlo, arith      a greedy run of the rules in that folder of examples/, beside the same rules
                        on MLIR's operations under MLIR's driver
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.measure import Command, measure
from benchmarks.programs.generate import write_programs
from benchmarks.report import Results, Samples, print_rows, print_summary
from scripts.run_tests import install_jax

UPSTREAM = Path("bazel-bin/benchmarks/upstream")
DIALECTS_WITH_RULES = ("stablehlo", "arith")


class Race(NamedTuple):
    theirs: Command
    ours: Command
    # The phase of each figure.
    phases: dict[str, str]


def plan_races(args: argparse.Namespace, program: Path, scratch: Path) -> Iterator[Race]:
    generic = scratch / "generic.mlir"
    measure([args.pdlvm, "opt", program, "--generic"], generic)
    timed = ["--threads=1", "--timing=json"]
    yield Race([UPSTREAM / "upstream", generic, "--timing"],
               [args.pdlvm, "opt", generic, "--generic", *timed],
               {"parse": "parse", "print": "print"})

    dialects = [each for each in DIALECTS_WITH_RULES if f'"{each}.' in generic.read_text()]
    if args.jax and "stablehlo" in dialects:
        # JAX does not read the older spellings that pdlvm does.
        current = scratch / "current.mlir"
        measure([args.pdlvm, "opt", program], current)
        yield Race([args.jax, "-B", Path(__file__).with_name("jax_peer.py"), current],
                   [args.pdlvm, "opt", current, *timed],
                   {"own parse": "parse", "own print": "print"})
    for dialect in dialects:
        rules = scratch / f"{dialect}.pdlbc"
        measure([args.pdlvm, "compile", f"examples/{dialect}/rules.pdll", "-o", "-"], rules)
        yield Race([UPSTREAM / "hosted", generic, "-p", rules, "--timing"],
                   [args.pdlvm, "apply", generic, "-p", rules, "--generic", *timed],
                   {dialect: "rewrite"})


def time_program(args: argparse.Namespace, program: Path, scratch: Path) -> dict[str, Samples]:
    samples: defaultdict[str, Samples] = defaultdict(Samples)
    for race in plan_races(args, program, scratch):
        for _ in range(args.runs):
            theirs, ours = (measure(side, scratch / "output") for side in (race.theirs, race.ours))
            for figure, phase in race.phases.items():
                samples[figure].theirs.append(theirs[phase])
                samples[figure].ours.append(ours[phase])
    return dict(samples)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench programs", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path,
                        help="of .mlir files (default: a generated model and kernels)")
    parser.add_argument("--jax", action="store_true", help="add JAX, which needs micromamba")
    parser.add_argument("--ops", type=int, default=10_000,
                        help="of each generated program (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=9, help="default: %(default)s")
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    args = parser.parse_args()
    if args.runs < 1 or args.ops < 40:
        parser.error("--runs must be at least 1, and --ops at least 40")
    args.jax = install_jax() if args.jax else None
    return args


def main() -> None:
    args = parse_arguments()
    results: Results = {}
    with tempfile.TemporaryDirectory() as scratch:
        if args.folder is None:
            args.folder = Path(scratch, "generated")
            args.folder.mkdir()
            write_programs(args.folder, args.ops, args.seed)
        for program in sorted(args.folder.glob("*.mlir")):
            results[program.stem] = time_program(args, program, Path(scratch))
            print_rows(program.stem, results[program.stem])
    if not results:
        sys.exit(f"there is no .mlir file in {args.folder}")
    print_summary(results)


if __name__ == "__main__":
    main()
