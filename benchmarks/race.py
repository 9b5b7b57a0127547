"""Time pdlvm beside upstream MLIR on one thread, after checking that both give the same IR.

A ratio is upstream's median over pdlvm's, so larger is better. Its range is that of the single
runs, in which the two sides take turns.

  compile   upstream's time to get the patterns ready, over the whole `pdlvm compile` process
  load      the same, over pdlvm's time to read, verify and link the compiled file
  match     the best match for every operation, applying none
  parse, rewrite, print   the phases of a greedy run
  process   all of that run, in which pdlvm also verifies the IR twice and upstream does not
  memory    the run's peak resident size
  floor     match again, with a bare walk of pdlvm's IR in the place of its matching
  native    rewrite again, with the rules as C++ patterns in the place of upstream's PDL
  mlir match, mlir rewrite   with pdlvm's VM and driver on MLIR's IR
  mlir driver   rewrite again, with pdlvm's VM under MLIR's driver

The workload `lowering` has the one figure `convert`: a full dialect conversion, with its commit.
`./dev bench scale` measures growth and threads instead.
"""

import argparse
import hashlib
import subprocess
import sys
import tempfile
from abc import ABC, abstractmethod
from collections import defaultdict
from pathlib import Path

from benchmarks import lowering
from benchmarks.measure import Command, Run, generate, measure
from benchmarks.report import Results, Samples, draw_chart, print_rows, print_summary

DEFAULT_WORKLOADS = ["peephole", "isel:100", "isel:1000", "multi-root", "variadic", "hooks",
                     "library", "nested", "lowering"]
# Each rule is a class, so a large set takes minutes to compile.
NATIVE_WORKLOADS = ("peephole", "isel:100")
FIGURES = ("compile", "load", "match", "parse", "rewrite", "print", "process", "memory")
BENCHMARKS = Path("bazel-bin/benchmarks")


class Race(ABC):
    theirs: Command
    ours: Command

    def __init__(self, args: argparse.Namespace, folder: Path) -> None:
        self.upstream = BENCHMARKS / "upstream/upstream"
        self.output = folder / "output.mlir"
        self.respelled = folder / "respelled.mlir"
        self.source, self.patterns = folder / "input.mlir", folder / "patterns.mlir"
        self.bytecode = folder / "patterns.pdlbc"
        rules = next(folder.glob("patterns.pdll"), self.patterns)
        self.compile: Command = [args.pdlvm, "compile", rules, "-o", self.bytecode]
        self.our_job: Command = [self.source, "-p", self.bytecode, "--generic", "--threads=1",
                                 "--timing=json"]

    def result_digest(self, command: Command) -> bytes:
        """Of the IR as upstream spells it, once upstream has verified it."""
        measure(command, self.output)
        measure([self.upstream, self.output, "--verify"], self.respelled)
        with self.respelled.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()

    def rivals(self) -> list[Command]:
        """All that must give upstream's result."""
        return [self.ours]

    def sides_agree(self) -> bool:
        measure(self.compile, self.output)
        expected = self.result_digest(self.theirs)
        return all(self.result_digest(command) == expected for command in self.rivals())

    @abstractmethod
    def run_once(self) -> dict[str, tuple[float, float]]:
        """Each figure, theirs and ours."""

    def run(self, count: int) -> dict[str, Samples]:
        samples: defaultdict[str, Samples] = defaultdict(Samples)
        for _ in range(count):
            for figure, (theirs, ours) in self.run_once().items():
                samples[figure].theirs.append(theirs)
                samples[figure].ours.append(ours)
        return dict(samples)


class GreedyRace(Race):
    def __init__(self, args: argparse.Namespace, folder: Path, workload: str) -> None:
        super().__init__(args, folder)
        order = ["--top-down"] if args.top_down else []

        def in_mlir(program: str, patterns: Path) -> Command:
            return [self.upstream.with_name(program), self.source, "-p", patterns, "--timing",
                    *order]

        self.theirs = in_mlir("upstream", self.patterns)
        self.ours = [args.pdlvm, "apply", *self.our_job, *order]
        self.native: Command = []
        if workload in NATIVE_WORKLOADS:
            self.native = in_mlir("native", self.build_native(folder))
        self.hosted: Command = []
        if workload == "hooks":
            self.ours += ["--hooks", BENCHMARKS / "hooks.so"]
        else:
            self.hosted = in_mlir("hosted", self.bytecode)

    def build_native(self, folder: Path) -> Path:
        headers = subprocess.check_output(["llvm-config-22", "--includedir"], text=True).strip()
        library = folder / "patterns.so"
        measure(["g++", "-std=c++17", "-O2", "-DNDEBUG", "-w", "-shared", "-fPIC", "-isystem",
                 headers, folder / "patterns.cc", "-o", library], self.output)
        return library

    def rivals(self) -> list[Command]:
        hosted = [self.hosted, [*self.hosted, "--own-driver"]] if self.hosted else []
        return [command for command in (self.ours, self.native, *hosted) if command]

    def run_side(self, command: Command) -> Run:
        matching = measure([*command, "--match-only"], self.output)["match"]
        return measure(command, self.output) | {"match": matching}

    def run_once(self) -> dict[str, tuple[float, float]]:
        theirs = self.run_side(self.theirs)
        theirs["compile"] = theirs["load"]
        compiling = measure(self.compile, self.output)["process"]
        ours = self.run_side(self.ours) | {"compile": compiling}
        pairs = {figure: (theirs[figure], ours[figure]) for figure in FIGURES}
        floor = measure([BENCHMARKS / "floor", self.source], self.output)["match"]
        pairs["floor"] = theirs["match"], floor
        if self.native:
            pairs["native"] = measure(self.native, self.output)["rewrite"], ours["rewrite"]
        if self.hosted:
            hosted = self.run_side([*self.hosted, "--own-driver"])
            for phase in "match", "rewrite":
                pairs[f"mlir {phase}"] = theirs[phase], hosted[phase]
            pairs["mlir driver"] = theirs["rewrite"], measure(self.hosted, self.output)["rewrite"]
        return pairs


class ConversionRace(Race):
    def __init__(self, args: argparse.Namespace, folder: Path) -> None:
        super().__init__(args, folder)
        self.theirs = [self.upstream.with_name("convert"), folder / "scenario.txt"]
        self.ours = [args.pdlvm, "convert", *self.our_job, *lowering.options()]

    def run_once(self) -> dict[str, tuple[float, float]]:
        return {"convert": (measure(self.theirs, self.output)["convert"],
                            measure(self.ours, self.output)["rewrite"])}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("workloads", nargs="*", default=DEFAULT_WORKLOADS,
                        help="isel takes any number of patterns (default: %(default)s)")
    parser.add_argument("--ops", type=int, default=200_000, help="default: %(default)s")
    parser.add_argument("--runs", type=int, default=5, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--top-down", action="store_true")
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    parser.add_argument("--chart", type=Path, metavar="FILE.svg", help="draw the results")
    args = parser.parse_args()
    if args.runs < 1 or args.ops < 1:
        parser.error("--runs and --ops must be at least 1")
    return args


def main() -> None:
    args = parse_arguments()
    results: Results = {}
    for workload in args.workloads:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            generate(workload, folder, f"--ops={args.ops}", f"--seed={args.seed}")
            race = (ConversionRace(args, folder) if workload == "lowering" else
                    GreedyRace(args, folder, workload))
            if not race.sides_agree():
                sys.exit(f"{workload}: the result differs from upstream's")
            results[workload] = race.run(args.runs)
        print_rows(workload, results[workload])

    print_summary(results)
    if args.chart:
        draw_chart(results, args.chart)


if __name__ == "__main__":
    main()
