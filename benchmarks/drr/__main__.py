"""Time TableGen's rewrite rules in pdlvm beside the C++ that mlir-tblgen writes for them.

All run on one thread, and must give the same IR, locations aside. g++ has -O2. Each build is timed
once, and each run as a median. A ratio is mlir-tblgen's figure over pdlvm's, so larger is better.

  build     from the .td file to an object that has populateWithGenerated, or to a .pdlbc file
  size      that object's code and data, or that file
  load      making the set of patterns
  rewrite   a bottom-up greedy run; only the command's is not on MLIR's operations
"""

import argparse
import hashlib
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.drr.sources import (PDLVM_HEADER, compile_cpp, link_library, spell_rules, tblgen,
                                    write_dialect)
from benchmarks.drr.workload import write_workload
from benchmarks.measure import Command, Run, measure

TOOL = Path("bazel-bin/benchmarks/drr/tool")


def report(figure: str, unit: str, values: dict[str, float]) -> None:
    """The first value is mlir-tblgen's."""
    theirs = next(iter(values.values()))
    print(figure)
    for i, (name, value) in enumerate(values.items()):
        ratio = f"{theirs / value:9.1f}x" if i else ""
        print(f"  {name:32}{value:10.2f} {unit:3}{ratio}".rstrip(), flush=True)


def loaded_size(object_file: Path) -> int:
    """Leaves out symbols and relocations."""
    return int(subprocess.check_output(["size", object_file], text=True).split()[-3])


class Race:
    def __init__(self, pdlvm: Path, folder: Path) -> None:
        self.pdlvm = pdlvm
        self.folder = folder
        self.output = folder / "output.mlir"
        self.bytecode = folder / "rules.pdlbc"
        self.tool: Command = [TOOL, f"--load={folder}/dialect.so"]

    def seconds(self, command: Command) -> float:
        return measure(command, self.output)["process"] / 1000

    def build_library(self, source: Path) -> float:
        seconds = self.seconds(compile_cpp(source, "-O2"))
        measure(link_library(source), self.output)
        return seconds

    def build_rules(self, name: str, generate: Command, *includes: str) -> float:
        source = self.folder / f"{name}.cc"
        source.write_text(spell_rules([name], ["dialect.h", *includes]))
        generating = self.seconds([*generate, "-o", source.with_suffix(".inc")])
        return generating + self.build_library(source)

    def build(self) -> None:
        write_dialect(self.folder / "dialect.td", self.folder)
        self.build_library(self.folder / "dialect.cc")
        rules = self.folder / "rules.td"
        compiler: Command = [self.pdlvm, "compile", rules]
        bare = self.folder / "bare.cc"
        bare.write_text(spell_rules([], ["dialect.h"]))
        report("build", "s", {
            "mlir-tblgen": self.build_rules("tblgen", tblgen("rewriters", rules)),
            "pdlvm, header": self.build_rules("header", [*compiler, "--emit=cpp"], PDLVM_HEADER),
            "pdlvm, bytecode": self.seconds([*compiler, "-o", self.bytecode]),
            "g++ on the dialect's header": self.build_library(bare),
        })
        report("size", "KiB", {
            "mlir-tblgen": loaded_size(self.folder / "tblgen.o") / 1024,
            "pdlvm, header": loaded_size(self.folder / "header.o") / 1024,
            "pdlvm, bytecode": self.bytecode.stat().st_size / 1024,
        })

    def sides(self) -> dict[str, Command]:
        source = self.folder / "input.mlir"

        def in_tool(name: str, *flags: str) -> Command:
            return [*self.tool, f"--load={self.folder}/{name}.so", f"--rules={name}", "--timing",
                    *flags, source]

        return {
            "mlir-tblgen, MLIR's driver": in_tool("tblgen"),
            "pdlvm, MLIR's driver": in_tool("header"),
            "pdlvm, its own driver": in_tool("header", "--own-driver"),
            "pdlvm, the command": [self.pdlvm, "apply", source, "-p", self.bytecode, "--generic",
                                   "--threads=1", "--timing=json"],
        }

    def result_digest(self, command: Command) -> bytes:
        """Of the IR as MLIR spells it, once MLIR has verified it."""
        measure(command, self.output)
        respelled = subprocess.check_output([*self.tool, self.output])
        if b"drr.inst" not in respelled:
            sys.exit("no rule has fired")
        return hashlib.sha256(re.sub(rb" loc\(.*", b"", respelled)).digest()

    def run(self, count: int) -> None:
        sides = self.sides()
        expected, *others = map(self.result_digest, sides.values())
        for name, digest in zip(list(sides)[1:], others):
            if digest != expected:
                sys.exit(f"{name}: the result differs from mlir-tblgen's")
        runs: dict[str, list[Run]] = {name: [] for name in sides}
        for _ in range(count):
            for name, command in sides.items():
                runs[name].append(measure(command, self.output))
        for phase in "load", "rewrite":
            report(phase, "ms", {name: median(run[phase] for run in runs[name]) for name in sides})


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench drr", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rules", type=int, default=1000, help="default: %(default)s")
    parser.add_argument("--ops", type=int, default=200_000, help="default: %(default)s")
    parser.add_argument("--runs", type=int, default=5, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the files there")
    args = parser.parse_args()
    if min(args.rules, args.ops, args.runs) < 1:
        parser.error("--rules, --ops and --runs must be at least 1")

    with tempfile.TemporaryDirectory() as scratch:
        folder = (args.keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        write_workload(folder, args.seed, args.rules, args.ops)
        race = Race(args.pdlvm, folder)
        race.build()
        race.run(args.runs)


if __name__ == "__main__":
    main()
