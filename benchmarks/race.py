"""Time pdlvm beside upstream MLIR on one thread, after checking that both give the same IR.

A ratio is upstream's median over pdlvm's, so larger is better. Its range is that of the single
runs, in which the two sides take turns.

  compile   upstream's time to get the patterns ready, over the whole `pdlvm compile` process
  load      the same, over pdlvm's time to read, verify and link the compiled file
  match     the best match for every operation, applying none
  parse, rewrite, print   the phases of a greedy run
  process   all of that run, in which pdlvm also verifies the IR twice and upstream does not
  memory    the run's peak resident size
  mlir match, mlir rewrite   match and rewrite with pdlvm's MLIR host, on MLIR's IR and driver

The workload `lowering` has the one figure `convert`: a full dialect conversion, with its commit.
"""

import argparse
import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean, median

from benchmarks import lowering

FIGURES = ("compile", "load", "match", "parse", "rewrite", "print", "process", "memory")
HOSTED_FIGURES = {"mlir match": "match", "mlir rewrite": "rewrite"}

Command = list[str | Path]
# Milliseconds, or for memory, mebibytes.
Run = dict[str, float]


@dataclass
class Samples:
    theirs: list[float] = field(default_factory=list)
    ours: list[float] = field(default_factory=list)

    def ratio(self) -> float:
        return median(self.theirs) / median(self.ours)

    def row(self, figure: str) -> str:
        unit = "MiB" if figure == "memory" else "ms"
        ratios = [theirs / ours for theirs, ours in zip(self.theirs, self.ours)]
        return (f"  {figure:12}{median(self.theirs):10.2f} {unit:3}{median(self.ours):10.2f} "
                f"{unit:3}{self.ratio():9.1f}x   {min(ratios):.1f} to {max(ratios):.1f}")


def measure(command: Command, output: Path) -> Run:
    """The phases that the command reports, with its wall time and peak memory.

    A child's peak starts from this process's size, which is why nothing large is held here.
    """
    with output.open("w") as stdout, tempfile.TemporaryFile("w+") as stderr:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdout=stdout, stderr=stderr)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        stderr.seek(0)
        report = stderr.read()
    if status != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{report}")
    seconds = (json.loads(report.splitlines()[-1]) if report else {}) | {"process": wall}
    milliseconds = {name: 1000 * value for name, value in seconds.items()}
    return milliseconds | {"memory": usage.ru_maxrss / 1024}


class Race(ABC):
    theirs: Command
    ours: Command

    def __init__(self, args: argparse.Namespace, folder: Path) -> None:
        self.upstream: Path = args.upstream
        self.output = folder / "output.mlir"
        self.respelled = folder / "respelled.mlir"
        self.source, self.patterns = folder / "input.mlir", folder / "patterns.mlir"
        self.bytecode = folder / "patterns.pdlbc"
        self.compile: Command = [args.pdlvm, "compile", self.patterns, "-o", self.bytecode]
        self.our_job: Command = [self.source, "-p", self.bytecode, "--generic", "--threads=1",
                                 "--timing=json"]

    def result_digest(self, command: Command) -> bytes:
        """Of the IR as upstream spells it, once upstream has verified it."""
        measure(command, self.output)
        measure([self.upstream, self.output, "--verify"], self.respelled)
        with self.respelled.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()

    def our_commands(self) -> list[Command]:
        return [self.ours]

    def sides_agree(self) -> bool:
        measure(self.compile, self.output)
        expected = self.result_digest(self.theirs)
        return all(self.result_digest(command) == expected for command in self.our_commands())

    @abstractmethod
    def run(self, count: int) -> dict[str, Samples]:
        """The samples of each figure."""


class GreedyRace(Race):
    def __init__(self, args: argparse.Namespace, folder: Path) -> None:
        super().__init__(args, folder)
        order = ["--top-down"] if args.top_down else []
        self.theirs = [args.upstream, self.source, "-p", self.patterns, "--timing", *order]
        self.ours = [args.pdlvm, "apply", *self.our_job, *order]
        self.hosted: Command = [args.upstream.with_name("hosted"), self.source, "-p", self.bytecode,
                                "--timing", *order]

    def our_commands(self) -> list[Command]:
        return [self.ours, self.hosted]

    def run_side(self, command: Command) -> Run:
        matching = measure([*command, "--match-only"], self.output)["match"]
        return measure(command, self.output) | {"match": matching}

    def run(self, count: int) -> dict[str, Samples]:
        samples = {figure: Samples() for figure in (*FIGURES, *HOSTED_FIGURES)}
        for _ in range(count):
            theirs = self.run_side(self.theirs)
            theirs["compile"] = theirs["load"]
            hosted = self.run_side(self.hosted)
            compiling = measure(self.compile, self.output)["process"]
            ours = self.run_side(self.ours) | {"compile": compiling}
            for figure, phase in HOSTED_FIGURES.items():
                theirs[figure], ours[figure] = theirs[phase], hosted[phase]
            for figure in samples:
                samples[figure].theirs.append(theirs[figure])
                samples[figure].ours.append(ours[figure])
        return samples


class ConversionRace(Race):
    def __init__(self, args: argparse.Namespace, folder: Path) -> None:
        super().__init__(args, folder)
        self.theirs = [args.upstream.with_name("convert"), folder / "scenario.txt"]
        self.ours = [args.pdlvm, "convert", *self.our_job, *lowering.options()]

    def run(self, count: int) -> dict[str, Samples]:
        samples = Samples()
        for _ in range(count):
            samples.theirs.append(measure(self.theirs, self.output)["convert"])
            samples.ours.append(measure(self.ours, self.output)["rewrite"])
        return {"convert": samples}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("workloads", nargs="*",
                        default=["peephole", "isel:100", "isel:1000", "lowering"],
                        help="peephole, isel:N for N patterns, or lowering (default: %(default)s)")
    parser.add_argument("--ops", type=int, default=200_000, help="default: %(default)s")
    parser.add_argument("--runs", type=int, default=5, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--top-down", action="store_true")
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    parser.add_argument("--upstream", type=Path,
                        default=Path("bazel-bin/benchmarks/upstream/upstream"))
    args = parser.parse_args()
    if args.runs < 1 or args.ops < 1:
        parser.error("--runs and --ops must be at least 1")
    return args


def main() -> None:
    args = parse_arguments()
    results = []
    for workload in args.workloads:
        with tempfile.TemporaryDirectory() as folder:
            sizes = [f"--ops={args.ops}", f"--seed={args.seed}"]
            generate = [sys.executable, "-B", "-m", "benchmarks.workload", workload, folder, *sizes]
            if status := subprocess.call(generate):
                sys.exit(status)
            race = (ConversionRace if workload == "lowering" else GreedyRace)(args, Path(folder))
            if not race.sides_agree():
                sys.exit(f"{workload}: the result differs from upstream's")
            results.append(race.run(args.runs))
        print(f"{workload:14}{'upstream':>13}{'pdlvm':>14}{'ratio':>11}   range")
        rows = (samples.row(figure) for figure, samples in results[-1].items())
        print(*rows, "", sep="\n", flush=True)

    print("geometric mean")
    for figure in *FIGURES, *HOSTED_FIGURES, "convert":
        if ratios := [result[figure].ratio() for result in results if figure in result]:
            print(f"  {figure:12}{geometric_mean(ratios):9.2f}x")


if __name__ == "__main__":
    main()
