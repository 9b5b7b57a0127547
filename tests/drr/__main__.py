"""Compare pdlvm's reading of TableGen's rewrite rules with the C++ that mlir-tblgen writes.

The tool has the rules of plain.td and native.td, and those of seed 0, built in. Each further seed
gives new inputs and new rules, which take g++ about 20 seconds. From the root of the workspace:

  bazel build //:pdlvm //tools/plugin //tests/drr:tool
  python3 -m tests.drr --seeds 1:20
"""

import argparse
import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.drr.sources import (PDLVM_HEADER, compile_cpp, link_library, spell_rules,
                                    write_dialect)
from tests.drr import build
from tests.drr.generator import DIALECT
from tests.drr.graph import generate_input
from tests.drr.records import Records

INSTANCES = 24
SHOWN = 4
# A generated rule may be hidden by another, or contradict itself.
LEAST_SHARE_FIRED = 0.7


class Failure(Exception):
    """A tool has refused its input, or has crashed."""


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise Failure(f"status {done.returncode} from {' '.join(map(str, command))}\n"
                      f"{done.stderr[:3000]}")
    return done.stdout


def split_functions(module: str) -> dict[str, str]:
    return {re.findall(r'sym_name = "(\w+)"', text)[0]: text
            for text in module.split('  "func.func"')[1:]}


def without_locations(text: str) -> str:
    return re.sub(r" loc\(.*", "", text)


class Comparison:
    """One set of rules on one input."""

    def __init__(self, args: argparse.Namespace, name: str, source: Path, seed: int, folder: Path,
                 *libraries: Path) -> None:
        self.args = args
        self.name = name
        self.source = source
        self.folder = folder
        self.top_down = ["--top-down"] * (seed % 2)
        self.tool = partial(run, args.tool, *(f"--load={library}" for library in libraries))
        self.records = Records(source)
        self.input = folder / f"{name}.mlir"
        self.input.write_text(generate_input(self.records, seed, INSTANCES))

        log = folder / f"{name}.log"
        judged = self.in_tool("tblgen", f"--log={log}")
        (folder / f"{name}.tblgen.mlir").write_text(judged)
        self.expected = split_functions(judged)
        # By function.
        self.fired: defaultdict[str, list[str]] = defaultdict(list)
        for function, rule in map(str.split, log.read_text().splitlines()):
            self.fired[function].append(rule.split("::")[-1])

    def in_tool(self, rules: str, *flags: str) -> str:
        return self.tool(self.input, f"--rules={self.name}_{rules}", *flags, *self.top_down)

    def in_plugin(self) -> str:
        options = f"patterns={self.source} include-dirs=. top-down={bool(self.top_down):d}"
        return self.tool(self.input, f"--plugin={self.args.plugin}",
                         f"--pipeline=pdlvm-apply{{{options}}}")

    def in_command(self, patterns: Path) -> str:
        output = self.folder / "unspelled.mlir"
        run(self.args.pdlvm, "apply", self.input, "-p", patterns, "-I.", "--generic", "--debuginfo",
            "--opt-tool=none", *self.top_down, "-o", output)
        return self.tool(output)

    def in_command_as_pdll(self) -> str:
        pdll = self.folder / f"{self.name}.pdll"
        run(self.args.pdlvm, "compile", self.source, "-I.", "--emit=pdll", "-o", pdll)
        return self.in_command(pdll)

    def ways(self) -> Iterator[tuple[str, Callable[[], str]]]:
        yield "header", partial(self.in_tool, "header")
        yield "own-driver", partial(self.in_tool, "header", "--own-driver")
        if self.name == "native":
            yield "pdll-header", partial(self.in_tool, "pdll_header")
            yield "classes", partial(self.in_tool, "classes")
        else:
            yield "command", partial(self.in_command, self.source)
            yield "pdll-command", self.in_command_as_pdll
            yield "plugin", self.in_plugin

    def differences(self, output: str) -> Iterator[str]:
        """One for each rule that a function was built after, at most."""
        functions = split_functions(output)
        seen = set()
        for function, expected in self.expected.items():
            actual = functions.get(function, "")
            if any(map(self.records.has_own_location, self.fired[function])):
                expected, actual = without_locations(expected), without_locations(actual)
            if actual != expected and (rule := function.rpartition("_")[0]) not in seen:
                seen.add(rule)
                lines = list(difflib.unified_diff(expected.split("\n"), actual.split("\n"), n=9))
                yield "\n".join([f"@{function}, in which mlir-tblgen's fire {self.fired[function]}",
                                 *lines[3:]])

    def count_failures(self) -> int:
        failures = 0
        for way, produce in self.ways():
            try:
                output = produce()
                (self.folder / f"{self.name}.{way}.mlir").write_text(output)
                faults = list(self.differences(output))
            except Failure as failure:
                faults = [str(failure)]
            if faults:
                failures += 1
                print(f"FAILED {self.name} by {way}, in {self.folder}:", *faults[:SHOWN],
                      *(fault.partition("\n")[0] for fault in faults[SHOWN:]), sep="\n")
        return failures

    def count_idle(self) -> int:
        """Fails if the input does too little to show that the rules agree."""
        counts = Counter(rule for rules in self.fired.values() for rule in rules)
        idle = [rule for rule in self.records.rules if not counts[rule]]
        missed = sum(function.rpartition("_")[0] not in self.fired[function]
                     for function in self.expected)
        print(f"{self.name}: {len(self.records.rules)} rules, of which {len(idle)} never fire; "
              f"{counts.total()} rewrites; {missed} of {len(self.expected)} instances miss")
        allowed = 0 if self.name in build.WRITTEN else 1 - LEAST_SHARE_FIRED
        if len(idle) <= allowed * len(self.records.rules):
            return 0
        print(f"FAILED {self.name}: these never fire:", *idle)
        return 1


def build_library(pdlvm: Path, name: str, source: Path, folder: Path) -> Path:
    write_dialect(DIALECT, folder)
    names = [build.write_upstream(name, source, folder),
             build.write_header(pdlvm, name, source, folder)]
    library = folder / "rules.cc"
    library.write_text(spell_rules(names, ["dialect.h", PDLVM_HEADER]))
    run(*compile_cpp(library, "-O0"))
    run(*link_library(library))
    return library.with_suffix(".so")


def compare_all(args: argparse.Namespace, seed: int, folder: Path) -> Iterator[Comparison]:
    for name, source in build.WRITTEN.items():
        yield Comparison(args, name, source, seed, folder)
    source = build.write_generated(seed, folder / "generated.td")
    if seed == 0:
        yield Comparison(args, "generated", source, seed, folder)
    else:
        library = build_library(args.pdlvm, "further", source, folder)
        yield Comparison(args, "further", source, seed, folder, library)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.drr", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", default="0:1", metavar="A:B",
                        help="odd ones run top-down (default: %(default)s)")
    for option, default in [("pdlvm", "pdlvm"), ("tool", "tests/drr/tool"),
                            ("plugin", "tools/plugin/pdlvm-mlir-plugin.so")]:
        parser.add_argument(f"--{option}", type=lambda text: Path(text).absolute(),
                            default=f"bazel-bin/{default}", help="default: %(default)s")
    args = parser.parse_args()

    seeds = range(*map(int, args.seeds.split(":")))
    # Under Bazel, what is left there ends up in bazel-testlogs.
    outputs = os.environ.get("TEST_UNDECLARED_OUTPUTS_DIR")
    total = 0
    for seed in seeds:
        folder = Path(tempfile.mkdtemp(prefix=f"drr-{seed}-", dir=outputs))
        failures = 0
        try:
            for comparison in compare_all(args, seed, folder):
                failures += comparison.count_failures()
                if seed == 0:
                    failures += comparison.count_idle()
        except (Failure, subprocess.CalledProcessError) as failure:
            failures += 1
            print(f"FAILED seed {seed}, in {folder}:", failure, sep="\n")
        if not failures:
            shutil.rmtree(folder)
        total += failures
    print(f"{total} failure(s) in {len(seeds)} seed(s).")
    return 1 if total else 0


if __name__ == "__main__":
    sys.exit(main())
