"""Check the verdicts of `pdlvm prove` on changed rules against exhaustive evaluation.

Each seed changes one rule of examples/arith. `pdlvm apply` runs it on every function of its shape
at small widths, and each that changes is evaluated on all inputs, poison among them.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path

from tests.arith_rules.__main__ import outcome, run
from tests.arith_rules.evaluator import Function, parse_module
from tests.arith_rules.scalars import width_of
from tests.prove.candidates import list_functions, read_nodes
from tests.prove.mutants import FOLDER, draw_mutant


def refines(before: Function, after: Function) -> bool:
    for inputs in product(*([None, *range(1 << width_of(each))]
                            for each in before.arguments.values())):
        old, new = (outcome(each, list(inputs), 0) for each in (before, after))
        if old is not None and (new is None or old[0] not in (None, new[0])):
            return False
    return True


def evaluate(pdlvm: Path, rule: list[str | Path], pdl: str, most_bits: int) -> str:
    module = "".join(f"func.func @f{i}({arguments}) -> {result} {{\n{body}\n}}\n" for i, (
        arguments, body, result) in enumerate(list_functions(pdl, most_bits)))
    applied = subprocess.run([pdlvm, "apply", "--driver=walk", "--generic", "-p", *rule],
                             input=module, capture_output=True, text=True)
    if applied.returncode != 0:
        return "refuted"
    pairs = zip(parse_module(run([pdlvm, "opt", "--generic"], module).stdout),
                parse_module(applied.stdout), strict=True)
    changed = [(before, after) for before, after in pairs
               if after.results != before.results or after.operations != before.operations]
    if not changed:
        return "unknown"
    return "proved" if all(refines(*pair) for pair in changed) else "refuted"


def judge(pdlvm: Path, path: Path) -> tuple[str, str]:
    """The prover's verdict, and the right one."""
    rule: list[str | Path] = [path, "-I", FOLDER]
    compiled = subprocess.run([pdlvm, "compile", "--emit=pdl", *rule], capture_output=True,
                              text=True)
    if compiled.returncode != 0:
        return "invalid", "invalid"
    leaves, nodes = read_nodes(compiled.stdout)
    is_small = len(leaves) == 1 or (len(leaves) == 2 and len(nodes) == 1)
    most_bits = 3 if is_small else 2
    types = ",".join(f"i{bits}" for bits in range(1, most_bits + 1))
    proved = subprocess.run([pdlvm, "prove", "--json", "--timeout=60", "--types", types, *rule],
                            capture_output=True, text=True)
    [finding] = json.loads(proved.stdout)
    return finding["verdict"], evaluate(pdlvm, rule, compiled.stdout, most_bits)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.prove", description=__doc__)
    parser.add_argument("--seeds", default="0:40", metavar="A:B",
                        help="one rule for each seed from A up to B (default: %(default)s)")
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    arguments = parser.parse_args()

    tally: Counter[str] = Counter()
    with tempfile.NamedTemporaryFile("w", suffix=".pdll") as file:
        for seed in range(*map(int, arguments.seeds.split(":"))):
            Path(file.name).write_text(mutant := draw_mutant(seed))
            verdict, expected = judge(arguments.pdlvm.absolute(), Path(file.name))
            tally[verdict if verdict == expected else "wrong"] += 1
            if verdict != expected:
                print(f"Seed {seed} is {verdict}, but should be {expected}:\n{mutant}\n")
    print(", ".join(f"{count} {kind}" for kind, count in sorted(tally.items())))
    return 1 if tally["wrong"] or not tally["proved"] or not tally["refuted"] else 0


if __name__ == "__main__":
    sys.exit(main())
