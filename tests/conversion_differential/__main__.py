"""Compare our conversion driver with upstream MLIR's, on written and on generated scenarios.

The two must try the same scripted patterns in the same order, list the same operations, fail at the
same place for the same kind of reason, and leave the same IR, locations included. The format of a
scenario is in benchmarks/upstream/scenario.h. From the root of the workspace:

  bazel build //benchmarks/upstream:convert //tests/conversion_differential:convert
  python3 -m tests.conversion_differential --seeds 0:20000
"""

import argparse
import os
import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from tests.conversion_differential.compare import SEPARATOR, Outcome, run_both
from tests.conversion_differential.generator import generate

SEEDS_PER_BATCH = 100
# A run of a batch or more also checks that the generator still does its job.
LEAST_SHARE_CONVERTED = 0.25
MOST_SHARE_SKIPPED = 0.06


@dataclass
class Verdict:
    name: str
    # passed, converted (passed, with a change and no error), skipped or failed
    kind: str
    detail: str = ""


def judge_written(scenario: str, outcome: Outcome) -> Verdict:
    """Its first line names it. So that it cannot stop testing what it is meant to, the report must
    hold what follows each `// expect`, in order, and nothing that follows an `// absent`."""
    name = scenario.splitlines()[0].removeprefix("// ")
    report = "\n".join(outcome.theirs.lines())
    expected = re.findall(r"^// expect (.*)", scenario, re.MULTILINE)
    absent = re.findall(r"^// absent (.*)", scenario, re.MULTILINE)
    if (not expected or not re.search(".*".join(map(re.escape, expected)), report, re.DOTALL)
            or any(text in report for text in absent)):
        return Verdict(name, "failed", f"upstream's report is not as expected:\n{report}")
    difference = outcome.difference()
    return Verdict(name, "failed" if difference else "passed", difference)


def judge_generated(seed: int, outcome: Outcome) -> Verdict:
    outcome.theirs.forget_missing_cast()
    outcome.ours.forget_missing_cast()
    name, theirs, difference = f"seed {seed}", outcome.theirs, outcome.difference()
    if theirs.has("rejected") or outcome.ours.has("crashed"):
        return Verdict(name, "failed", "\n".join(theirs.events + outcome.ours.events))
    # Upstream has no answer to these, or only an assertion that its library lacks.
    if (theirs.has("crashed") or theirs.is_corrupt()
            or outcome.ours.error().endswith("replaces a value that is already replaced")):
        return Verdict(name, "skipped")
    if difference:
        return Verdict(name, "failed", difference)
    return Verdict(name, "converted" if '"t.new' in theirs.ir and not theirs.has("error")
                   else "passed")


def run_written(args: argparse.Namespace) -> list[Verdict]:
    files = sorted((Path(__file__).parent / "scenarios").glob("*.txt"))
    scenarios = [text for file in files for text in file.read_text().split(SEPARATOR)]
    return list(map(judge_written, scenarios, run_both(args.upstream, args.ours, scenarios)))


def run_seeds(args: argparse.Namespace, seeds: range) -> list[Verdict]:
    outcomes = run_both(args.upstream, args.ours, list(map(generate, seeds)))
    return list(map(judge_generated, seeds, outcomes))


def judge_generator(verdicts: list[Verdict]) -> Verdict:
    counts = Counter(verdict.kind for verdict in verdicts)
    is_good = (counts["converted"] >= LEAST_SHARE_CONVERTED * len(verdicts)
               and counts["skipped"] <= MOST_SHARE_SKIPPED * len(verdicts))
    return Verdict("generator", "passed" if is_good else "failed", str(counts))


def write_junit(path: str, verdicts: list[Verdict]) -> None:
    suite = ElementTree.Element("testsuite")
    for verdict in verdicts:
        case = ElementTree.SubElement(suite, "testcase", name=verdict.name)
        if verdict.kind in ("failed", "skipped"):
            ElementTree.SubElement(case, "failure" if verdict.kind == "failed" else "skipped")
    ElementTree.ElementTree(suite).write(path)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m tests.conversion_differential",
                                     description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", default="0:300", metavar="A:B", help="default: %(default)s")
    parser.add_argument("--show", type=int, metavar="SEED", help="only print this seed's scenario")
    parser.add_argument("--ours", type=Path,
                        default=Path("bazel-bin/tests/conversion_differential/convert"))
    parser.add_argument("--upstream", type=Path,
                        default=Path("bazel-bin/benchmarks/upstream/convert"))
    return parser.parse_args()


def main() -> int:
    args = parse_arguments()
    if args.show is not None:
        print(generate(args.show), end="")
        return 0

    seeds = range(*map(int, args.seeds.split(":")))
    batches = [seeds[i:i + SEEDS_PER_BATCH] for i in range(0, len(seeds), SEEDS_PER_BATCH)]
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        verdicts = [verdict for batch in pool.map(partial(run_seeds, args), batches)
                    for verdict in batch]
    if len(verdicts) >= SEEDS_PER_BATCH:
        verdicts.append(judge_generator(verdicts))
    verdicts += run_written(args)

    for verdict in verdicts:
        if verdict.kind == "failed":
            print(f"FAILED {verdict.name}\n{verdict.detail}\n")
    if report := os.environ.get("XML_OUTPUT_FILE"):
        write_junit(report, verdicts)
    counts = Counter(verdict.kind for verdict in verdicts)
    print(f"Of {len(verdicts)} cases, {counts['failed']} failed and {counts['skipped']} were "
          f"skipped; {counts['converted']} of the generated ones converted without an error.")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
