"""Check the rules of examples/arith on random functions.

Each function is evaluated before and after rewriting, and must give the same values wherever it was
defined. Every rule must fire, and each rule of wrong.pdll must be caught. From the root of the
workspace:

  bazel build //:pdlvm
  python3 -m tests.arith_rules --seeds 0:100000

With --plugin bazel-bin/tools/plugin/pdlvm-mlir-plugin.so, mlir-opt must give the same IR instead.
"""

import argparse
import bisect
import random
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Iterator, Optional

from tests.arith_rules.evaluator import Function, parse_module
from tests.arith_rules.generator import LANES, draw_number, generate_function
from tests.arith_rules.scalars import Element, UndefinedBehavior

RULES = Path("examples/arith/rules.pdll")
WRONG_RULES = Path("tests/arith_rules/wrong.pdll")
LEAST_RULES = 60
INPUTS_PER_FUNCTION = 12
LEAST_SHARE_DEFINED = 0.5
MOST_SHOWN = 5


def run(command: list[str | Path], text: str) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{done.stderr}")
    return done


def draw_inputs(function: Function) -> Iterator[tuple[list[Element], int]]:
    dice = random.Random(function.text)
    for i in range(INPUTS_PER_FUNCTION if function.arguments else LANES):
        yield [None if dice.random() < 0.05 else draw_number(dice, element)
               for element in function.arguments.values()], i % LANES


def outcome(function: Function, inputs: list[Element], lane: int) -> Optional[list[Element]]:
    try:
        return function.run(inputs, lane)
    except UndefinedBehavior:
        return None


def find_difference(before: Function, after: Function, tally: Counter[str]) -> Optional[str]:
    """Poison may become any value, and undefined behavior anything at all."""
    if before.operations == after.operations and before.results == after.results:
        return None
    for inputs, lane in draw_inputs(before):
        expected = outcome(before, inputs, lane)
        tally["runs"] += 1
        if expected is None:
            continue
        tally["defined"] += None not in expected
        found = outcome(after, inputs, lane)
        # As text, all NaNs are equal, and 0.0 differs from -0.0.
        if found is None or any(old is not None and repr(old) != repr(new)
                                for old, new in zip(expected, found, strict=True)):
            return (f"{before.text}\nbecame\n\n{after.text}\nOn {inputs}, lane {lane} was "
                    f"{expected} and is {found or 'undefined'}.")
    return None


def check_values(pdlvm: Path, module: str) -> Iterator[str]:
    rewritten = run([pdlvm, "apply", "-p", RULES, "--generic", "--stats"], module)
    tally: Counter[str] = Counter()
    for before, after in zip(parse_module(module), parse_module(rewritten.stdout), strict=True):
        if difference := find_difference(before, after, tally):
            yield difference

    [(idle, num_idle, num_rules)] = re.findall(r"^((\d+) of (\d+) pattern\(s\) never fired.*)",
                                               rewritten.stderr, re.DOTALL | re.MULTILINE)
    print(f"{num_rules} rules; {tally['defined']} of {tally['runs']} runs were defined")
    if int(num_idle) != 0:
        yield idle
    if int(num_rules) < LEAST_RULES:
        yield f"There should be at least {LEAST_RULES} rules."
    if tally["defined"] < LEAST_SHARE_DEFINED * tally["runs"]:
        yield "Too many runs give poison, which agrees with anything."


def check_wrong_rules(pdlvm: Path, module: str) -> Iterator[str]:
    """A rule is caught if a function that no other rule has touched changes its values."""
    rewritten = run([pdlvm, "apply", "-p", WRONG_RULES, "--generic", "--trace"], module)
    starts = [i for i, line in enumerate(module.splitlines(), 1) if line.startswith('"func.func"')]
    fired: defaultdict[int, set[str]] = defaultdict(set)
    for rule, line in re.findall(r"^#\d+ (\w+) .*:(\d+):\d+$", rewritten.stderr, re.MULTILINE):
        fired[bisect.bisect(starts, int(line)) - 1].add(rule)

    missed = set(re.findall(r"^Pattern (\w+)", WRONG_RULES.read_text(), re.MULTILINE))
    before, after = parse_module(module), parse_module(rewritten.stdout)
    for i, rules in fired.items():
        if len(rules) == 1 and find_difference(before[i], after[i], Counter()):
            missed -= rules
    for rule in sorted(missed):
        yield f"The wrong rule {rule} was not caught."


def check_plugin(pdlvm: Path, plugin: Path, module: str) -> Iterator[str]:
    tools = Path(run(["llvm-config-22", "--bindir"], "").stdout.strip())
    mlir_opt: list[str | Path] = [tools / "mlir-opt", "--mlir-print-op-generic",
                                  "--mlir-print-local-scope"]
    ours = run(mlir_opt, run([pdlvm, "apply", "-p", RULES], module).stdout).stdout
    theirs = run([*mlir_opt, f"--load-pass-plugin={plugin.absolute()}",
                  f"--pass-pipeline=builtin.module(pdlvm-apply{{patterns={RULES}}})"], module)
    if theirs.stdout == run(mlir_opt, module).stdout:
        yield "The plugin changed nothing."
    for a, b in zip(parse_module(ours), parse_module(theirs.stdout), strict=True):
        if a.text != b.text:
            yield f"pdlvm gives\n\n{a.text}\nbut the plugin gives\n\n{b.text}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.arith_rules", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", default="0:10000", metavar="A:B",
                        help="one function for each seed from A up to B (default: %(default)s)")
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    parser.add_argument("--plugin", type=Path, help="compare with the MLIR host, through this")
    arguments = parser.parse_args()

    pdlvm = arguments.pdlvm.absolute()
    module = "".join(map(generate_function, range(*map(int, arguments.seeds.split(":")))))
    if arguments.plugin:
        failures = list(check_plugin(pdlvm, arguments.plugin, module))
    else:
        failures = [*check_values(pdlvm, module), *check_wrong_rules(pdlvm, module)]
    print(*failures[:MOST_SHOWN], f"{len(failures)} failure(s)", sep="\n\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
