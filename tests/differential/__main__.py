"""Compare pdlvm with upstream MLIR on generated patterns and IR.

Each seed is written in the pdl dialect and in PDLL, and runs in both traversal orders by three
routes: compiled to a file, through our pdl_interp text, and through upstream's. From the root of
the workspace:

  bazel build //:pdlvm //benchmarks/upstream
  python3 -m tests.differential --seeds 0:20000

With --plugin bazel-bin/tools/plugin/pdlvm-mlir-plugin.so, the compiled file also runs in mlir-opt.
With --fold, a seed stands for functions of integer arithmetic instead, and both sides fold.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from tests.differential import compare, fold_compare
from tests.differential.compare import Setup, Verdict

SEEDS_PER_BATCH = 50
# A run of at least this many seeds also checks that the generator still does its job.
SEEDS_FOR_STATISTICS = 100
LEAST_SHARE_CHANGED = 0.8
MOST_SHARE_SKIPPED = 0.02


def parse_seeds(text: str) -> range:
    first, _, end = text.partition(":")
    seeds = range(int(first), int(end) if end else int(first) + 1)
    if not seeds:
        raise argparse.ArgumentTypeError("the range is empty")
    return seeds


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m tests.differential", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=parse_seeds, default=range(400), metavar="A[:B]",
                        help="one seed, or those from A up to B (default: 0:400)")
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    parser.add_argument("--upstream", type=Path,
                        default=Path("bazel-bin/benchmarks/upstream/upstream"))
    parser.add_argument("--plugin", type=Path, help="also run the MLIR host, through this plugin")
    parser.add_argument("--fold", action="store_true", help="test folding")
    parser.add_argument("--upstream-only", action="store_true", help="check only the generator")
    parser.add_argument("--keep", action="store_true", help="keep the files of passing seeds too")
    parser.add_argument("--verbose", action="store_true", help="count the firings of each feature")
    return parser.parse_args()


def count_firings(verdicts: list[Verdict]) -> Counter[str]:
    fired: Counter[str] = Counter()
    for verdict in verdicts:
        fired.update(verdict.fired)
    return fired


def judge_generator(verdicts: list[Verdict]) -> str:
    """What is wrong with the cases as a whole, if anything."""
    faults = [f"nothing was rewritten with: {name}"
              for name, count in count_firings(verdicts).items() if count == 0]
    if sum(verdict.changed for verdict in verdicts) < LEAST_SHARE_CHANGED * len(verdicts):
        faults.append(f"rewriting changed fewer than {LEAST_SHARE_CHANGED:.0%} of the cases")
    if sum(bool(verdict.skipped) for verdict in verdicts) > MOST_SHARE_SKIPPED * len(verdicts):
        faults.append(f"more than {MOST_SHARE_SKIPPED:.0%} of the cases were skipped")
    return "\n".join(faults)


def write_junit(path: str, verdicts: list[Verdict], generator_faults: str) -> None:
    suite = ElementTree.Element("testsuite")
    for verdict in verdicts:
        case = ElementTree.SubElement(suite, "testcase", name=f"seed {verdict.seed}")
        if verdict.failure or verdict.skipped:
            ElementTree.SubElement(case, "failure" if verdict.failure else "skipped")
    if generator_faults:
        case = ElementTree.SubElement(suite, "testcase", name="generator")
        ElementTree.SubElement(case, "failure")
    ElementTree.ElementTree(suite).write(path)


def main() -> int:
    args = parse_arguments()
    # Under Bazel, what is left there ends up in bazel-testlogs.
    outputs = os.environ.get("TEST_UNDECLARED_OUTPUTS_DIR")
    folder = Path(tempfile.mkdtemp(prefix="differential-", dir=outputs))
    pdlvm = None if args.upstream_only else args.pdlvm.absolute()
    plugin = args.plugin.absolute() if args.plugin else None
    setup = Setup(args.upstream.absolute(), pdlvm, folder, args.keep, plugin)

    run_batch = fold_compare.run_batch if args.fold else compare.run_batch
    verdicts = []
    batches = [args.seeds[i:i + SEEDS_PER_BATCH]
               for i in range(0, len(args.seeds), SEEDS_PER_BATCH)]
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for batch in pool.map(partial(run_batch, setup), batches):
            verdicts += batch
            for verdict in batch:
                if problem := verdict.failure or verdict.skipped:
                    word = "FAILED" if verdict.failure else "skipped"
                    print(f"{word} seed {verdict.seed}: {problem.strip()}", flush=True)

    if args.verbose:
        for name, count in count_firings(verdicts).most_common():
            print(f"{count:7} {name}")
    faults = judge_generator(verdicts) if len(verdicts) >= SEEDS_FOR_STATISTICS else ""
    if faults:
        print(f"FAILED generator:\n{faults}")
    if report := os.environ.get("XML_OUTPUT_FILE"):
        write_junit(report, verdicts, faults)
    if any(folder.iterdir()):
        print(f"The files are in {folder}. Repeat a seed with --seeds SEED.")
    else:
        folder.rmdir()

    failed = sum(bool(verdict.failure) for verdict in verdicts)
    skipped = sum(bool(verdict.skipped) for verdict in verdicts)
    changed = sum(verdict.changed for verdict in verdicts)
    print(f"Of {len(verdicts)} seeds, {failed} failed and {skipped} were skipped; "
          f"rewriting changed the IR of {changed}.")
    return 1 if failed or faults else 0


if __name__ == "__main__":
    sys.exit(main())
