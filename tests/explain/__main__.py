"""Check that `pdlvm explain` and the VM agree on every operation of generated workloads.

`explain` asks the VM which patterns match, and evaluates the conditions of the others from the
debug section. One of those must fail, the source and the compiled file must give the same reasons,
and `apply --match-only` must count the same winners. From the root of the workspace:

  bazel build //:pdlvm
  python3 -m tests.explain --seeds 0:2000
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks import rules, trees, workload
from tests.arith_rules.generator import generate_function
from tests.differential import pdl_text
from tests.differential.case import generate

ARITH_RULES = Path("examples/arith/rules.pdll")


def write_workloads(seeds: range, folder: Path) -> Iterator[tuple[str, Path]]:
    """Writes input.mlir before it gives each workload's name and patterns."""
    patterns, source = folder / "patterns.mlir", folder / "input.mlir"
    for seed in seeds:
        case = generate(seed)
        patterns.write_text("".join(map(pdl_text.spell, case.patterns)))
        source.write_text(case.ir)
        yield f"seed {seed}", patterns

    dice = random.Random(seeds.start)
    for name, rule_set in ("peephole", rules.peephole()), ("isel", rules.isel(60, dice)):
        (folder / "patterns.mlir").write_text(trees.spell_rules(rule_set))
        make = partial(trees.TreeFunction, rule_set, dice)
        workload.write_input(folder / "input.mlir", make, 10 * len(seeds), size=250)
        yield name, patterns

    source.write_text("".join(map(generate_function, seeds)))
    yield "arith", ARITH_RULES


def read_verdicts(report: str) -> dict[str, list[str]]:
    """For each operation's place, the patterns that match it, best first."""
    verdicts: dict[str, list[str]] = {}
    for remark in report.split("\n\n"):
        if heading := re.match(r"(.*): remark: \S+ matches '(\w+)'", remark):
            verdicts[heading[1]] = [heading[2], *re.findall(r"note: '(\w+)' matches too", remark)]
    return verdicts


def read_notes(report: str) -> list[str]:
    return re.findall(r".*: (?:remark|note): .*", report)


def find_faults(pdlvm: Path, patterns: Path, folder: Path, tally: Counter[str]) -> Iterator[str]:
    def run(*arguments: str | Path) -> str:
        return subprocess.check_output([pdlvm, *arguments], text=True)

    source, bytecode = folder / "input.mlir", folder / "patterns.pdlbc"
    run("compile", patterns, "-o", bytecode)
    report = run("explain", source, "-p", patterns, "--all")
    explained = read_verdicts(report)
    yield from re.findall(r".*(?:its conditions hold|no debug section).*", report)
    if read_notes(run("explain", source, "-p", bytecode, "--all")) != read_notes(report):
        yield "the compiled file gives other reasons"

    lines = run("apply", source, "-p", bytecode, "--match-only").splitlines()
    counted = Counter({name: int(count) for count, name in map(str.split, lines)})
    if +counted != Counter(matches[0] for matches in explained.values()):
        yield "--match-only counts other winners"
    tally.update(winners=len(explained), losers=report.count("matches too"),
                 failures=report.count("does not match: "))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.explain", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", default="0:100", metavar="A:B", help="default: %(default)s")
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    arguments = parser.parse_args()

    faults: list[str] = []
    tally = Counter(winners=0, losers=0, failures=0)
    with tempfile.TemporaryDirectory() as folder:
        seeds = range(*map(int, arguments.seeds.split(":")))
        for name, patterns in write_workloads(seeds, Path(folder)):
            found = find_faults(arguments.pdlvm.absolute(), patterns, Path(folder), tally)
            faults += (f"{name}: {fault}" for fault in found)
    faults += (f"the workloads have no {what}" for what, count in tally.items() if count == 0)
    print(*faults[:20], f"{len(faults)} fault(s) among {dict(tally)}", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
