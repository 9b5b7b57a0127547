"""Run Bazel's tests, and end with a count of the test cases inside them.

A case that runs in several builds counts once, and passes only if it does in all. A target that
crashes, times out or does not build counts as a failure.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from urllib.parse import unquote, urlparse
from xml.etree import ElementTree


class Outcome(IntEnum):
    """Of two outcomes of one case, the greater stands."""

    SKIPPED = 0
    PASSED = 1
    FAILED = 2


Outcomes = dict[str, Outcome]

# The package is an optimised build, which the tests of it link into programs of their own.
# The tests of the MLIR host take long to compile, and MLIR's library has no sanitizers.
SANITIZE = ["--config=sanitize", "--test_tag_filters=-package,-mlir,-jax"]

JAX_VERSION = "0.10"
MLIR_VERSIONS = {"20": "20.1.8", "21": "21.1.8"}


def read_report(label: str, path: Path) -> Iterator[tuple[str, Outcome]]:
    """The cases in a JUnit file; none if a crash has left it unfinished."""
    try:
        cases = ElementTree.parse(path).iter("testcase")
    except (OSError, ElementTree.ParseError):
        return
    seen: Counter[str] = Counter()
    for case in cases:
        name = f"{label}: {case.get('name')}"
        seen[name] += 1
        if seen[name] > 1:
            name += f" ({seen[name]})"
        tags = {child.tag for child in case}
        if tags & {"failure", "error"}:
            yield name, Outcome.FAILED
        else:
            yield name, Outcome.SKIPPED if "skipped" in tags else Outcome.PASSED


def read_events(lines: list[str]) -> Outcomes:
    """Reads Bazel's build events, which name the reports of this run and no stale ones."""
    targets: dict[str, Outcomes] = {}
    passed: set[str] = set()
    for event in map(json.loads, lines):
        ((kind, subject),) = event["id"].items()
        label = subject.get("label")
        if kind == "targetConfigured" and "testSize" in event.get("configured", {}):
            targets.setdefault(label, {})
        elif kind == "testResult":
            for output in event.get("testResult", {}).get("testActionOutput", []):
                if output["name"] == "test.xml":
                    report = Path(unquote(urlparse(output["uri"]).path))
                    targets.setdefault(label, {}).update(read_report(label, report))
        elif event.get("testSummary", {}).get("overallStatus") == "PASSED":
            passed.add(label)

    outcomes: Outcomes = {}
    for label, cases in targets.items():
        outcomes |= cases
        if not cases or (label not in passed and Outcome.FAILED not in cases.values()):
            outcomes[label] = Outcome.FAILED
    return outcomes


def run_bazel(arguments: list[str]) -> Outcomes:
    with tempfile.NamedTemporaryFile("r") as events:
        command = ["bazel", "test", "--keep_going", f"--build_event_json_file={events.name}"]
        status = subprocess.call([*command, *arguments])
        outcomes = read_events(events.readlines())
    if status != 0 and Outcome.FAILED not in outcomes.values():
        outcomes[f"bazel test {' '.join(arguments)}"] = Outcome.FAILED
    return outcomes


def install(name: str, packages: list[str]) -> Path:
    """Returns the prefix of some packages of conda-forge, which are installed once into a cache."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    prefix = cache / "pdlvm" / name
    finished = prefix / "installed"
    if not finished.exists() or finished.read_text() != " ".join(packages):
        if shutil.which("micromamba") is None:
            sys.exit(f"It takes micromamba to install {name} from conda-forge.")
        shutil.rmtree(prefix, ignore_errors=True)
        subprocess.check_call(["micromamba", "create", "--yes", "--quiet", f"--prefix={prefix}",
                               "--channel=conda-forge", *packages])
        finished.write_text(" ".join(packages))
    return prefix


def install_jax() -> Path:
    packages = ["python=3.12", f"jax={JAX_VERSION}", "jaxlib=*=cpu*", "pip", "pytest"]
    return install(f"jax-{JAX_VERSION}", packages) / "bin" / "python"


def install_oldest_python() -> Path:
    return install("python-3.10", ["python=3.10", "numpy", "pip", "pytest"]) / "bin" / "python"


def install_mlir(major: str) -> Path:
    version = MLIR_VERSIONS[major]
    return install(f"mlir-{version}", [f"mlir={version}", f"llvmdev={version}"])


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev test", description=__doc__)
    parser.add_argument("targets", nargs="*", default=["//..."], help="default: //...")
    parser.add_argument("--joined", action="store_true",
                        help="compile each folder as one file, which is faster from nothing")
    parser.add_argument("--sanitize", action="store_true", help="run again under ASan and UBSan")
    parser.add_argument("--tsan", action="store_true",
                        help="run the threaded tests again under ThreadSanitizer")
    parser.add_argument("--jax", action="store_true",
                        help="also run the tests with JAX, and with Python 3.10; needs micromamba")
    parser.add_argument("--mlir", action="append", default=[], choices=MLIR_VERSIONS,
                        help="also build and test with CMake on this MLIR, which needs micromamba")
    parser.add_argument("--count-failure", action="append", default=[], metavar="NAME",
                        help="count an earlier step that failed")
    args = parser.parse_args()

    outcomes = dict.fromkeys(args.count_failure, Outcome.FAILED)
    builds = [["--test_tag_filters=-jax"]]
    if args.jax:
        builds = [[f"--test_env=PDLVM_JAX_PYTHON={install_jax()}",
                   f"--test_env=PDLVM_OLDEST_PYTHON={install_oldest_python()}"]]
    if args.sanitize:
        builds.append(SANITIZE)
    if args.tsan:
        builds.append(["--config=tsan"])
    runs = [[*flags, *args.targets] for flags in builds]
    # Directly after the first run, whose build they share.
    runs[1:1] = [[f"--test_env=PDLVM_MLIR_PREFIX={install_mlir(major)}",
                  "//tests/package:other_mlir_test"] for major in args.mlir]
    common = ["--config=joined"] if args.joined else []
    for arguments in runs:
        for name, outcome in run_bazel([*common, *arguments]).items():
            outcomes[name] = max(outcome, outcomes.get(name, outcome))

    for name, outcome in outcomes.items():
        if outcome is Outcome.FAILED:
            print(f"FAILED {name}")
    counts = Counter(outcomes.values())
    skipped = f", {counts[Outcome.SKIPPED]} skipped" if counts[Outcome.SKIPPED] else ""
    print(f"{counts[Outcome.PASSED]} passed, {counts[Outcome.FAILED]} failed{skipped}")
    return 1 if counts[Outcome.FAILED] else 0


if __name__ == "__main__":
    sys.exit(main())
