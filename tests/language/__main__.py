"""Check pdlvm's own additions to PDLL, which upstream cannot judge, on generated inputs.

`matching` compares nested conditions with a model, `rewriting` compares the hosts and the drivers,
and `dense` compares dense constants with their elements. From the root of the workspace:

  bazel build //:pdlvm //tools/plugin
  python3 -m tests.language --seeds 0:1000 --plugin bazel-bin/tools/plugin/pdlvm-mlir-plugin.so
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.language import dense, matching, rewriting
from tests.language.hosts import Failure, Hosts

PARTS = {"matching": matching, "rewriting": rewriting, "dense": dense}
# A run of at least this many seeds also checks that each feature both fires and does not.
SEEDS_FOR_STATISTICS = 20


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.language", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", default="0:20", metavar="A:B", help="default: %(default)s")
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    parser.add_argument("--plugin", type=Path, help="also run the MLIR host, through this plugin")
    parser.add_argument("--part", choices=PARTS, help="default: all")
    parser.add_argument("--verbose", action="store_true", help="count the firings of each feature")
    args = parser.parse_args()

    seeds = range(*map(int, args.seeds.split(":")))
    # Under Bazel, what is left there ends up in bazel-testlogs.
    outputs = os.environ.get("TEST_UNDECLARED_OUTPUTS_DIR")
    failed = 0
    for name in [args.part] if args.part else PARTS:
        tally: Counter[str] = Counter()
        for seed in seeds:
            folder = Path(tempfile.mkdtemp(prefix=f"{name}-{seed}-", dir=outputs))
            hosts = Hosts(args.pdlvm.absolute(), args.plugin and args.plugin.absolute(), folder)
            faults = []
            try:
                for fault in PARTS[name].find_faults(seed, hosts, tally):
                    faults.append(fault)
            except Failure as failure:
                faults.insert(0, str(failure))
            if faults:
                failed += 1
                print(f"FAILED {name} seed {seed}, in {folder}:", *faults[:3], sep="\n  ")
            else:
                shutil.rmtree(folder)
        if args.verbose:
            print(*(f"{count:7} {what}" for what, count in sorted(tally.items())), sep="\n")
        missing = [what for what in PARTS[name].EXPECTED if not tally[what]]
        if missing and len(seeds) >= SEEDS_FOR_STATISTICS:
            failed += 1
            print(f"FAILED {name}: no seed has {missing}")
    print(f"{failed} failure(s) in {len(seeds)} seed(s).")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
