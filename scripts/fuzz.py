"""Run the libFuzzer targets under ASan and UBSan, and report executions and line coverage.

The corpus starts from the project's tests and examples, and is kept for the next run. A finding
stops its target; once it is mended, keep it as tests/fuzz/findings/NAME.TARGET.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.drr import seeds as drr_seeds

# The folders whose lines count towards each target's coverage.
TARGETS = {
    "ir": ("ir/text/", "ir/format/", "ir/dialects/"),
    "pdll": ("frontend/pdll/",),
    "editor": ("analysis/ide/", "frontend/format/"),
    "drr": ("frontend/drr/",),
    "pdl": ("frontend/pdl/", "frontend/matcher/", "bytecode/emit/"),
    "bytecode": ("bytecode/[^/]*$", "engine/vm/"),
    "mlir-host": ("engine/hosts/mlir/", "engine/mlir/"),
}
# Without MLIR, and with it.
FUZZERS = (Path("tests/fuzz/fuzzer"), Path("tests/fuzz/mlir/fuzzer"))
LONGEST_INPUT = 8192
LONGEST_RECORDS = 65536
PARTS = re.compile(rb"^//--- .*\n|^// -----.*\n", re.MULTILINE)
# What runs into the limit on steps takes minutes under the sanitizers.
SLOW_PARTS = re.compile(rb"^//--- limits\.pdll\n.*?(?=^//--- |\Z)", re.MULTILINE | re.DOTALL)
COMMENTS = re.compile(rb"^\s*//.*\n", re.MULTILINE)


def find_seeds(folders: list[Path], pdlvm: Path) -> Iterator[tuple[str, bytes]]:
    for seed in drr_seeds.find_seeds():
        yield "drr", seed.encode()
    for path in (path for folder in folders for path in sorted(folder.rglob("*"))):
        if path.suffix == ".pdlbc":
            yield "bytecode", path.read_bytes()
        if path.suffix not in (".mlir", ".pdll", ".test"):
            continue
        for part in PARTS.split(SLOW_PARTS.sub(b"", path.read_bytes())):
            text = COMMENTS.sub(b"", part)
            if b"RUN:" in text or len(text) > LONGEST_INPUT:
                continue
            is_pdll = re.search(rb"^(Pattern|Constraint|Rewrite)\b", text, re.MULTILINE)
            if not is_pdll:
                yield "ir", text
            else:
                yield "editor", text
            if is_pdll or b"pdl" in text:
                yield "pdll" if is_pdll else "pdl", text
                for target, level in ("bytecode",) * 2, ("pdl", "pdl"), ("pdl", "pdl_interp"):
                    command = [str(pdlvm), "compile", "-", "-o", "-", f"--emit={level}"]
                    yield target, subprocess.run(command, input=text, capture_output=True).stdout


def write_seeds(args: argparse.Namespace) -> None:
    for target, data in find_seeds([Path("tests"), Path("examples"), *args.seeds], args.pdlvm):
        for each in (target, "mlir-host") if target == "bytecode" else (target,):
            (args.folder / each).mkdir(parents=True, exist_ok=True)
            (args.folder / each / hashlib.sha1(data).hexdigest()).write_bytes(data)


def measure_coverage(fuzzer: Path, target: str, profile: Path) -> str:
    merged = profile.with_suffix(".profdata")
    subprocess.check_call(["llvm-profdata-22", "merge", profile, "-o", merged])
    report = subprocess.check_output(
        ["llvm-cov-22", "export", "--summary-only", fuzzer, f"--instr-profile={merged}"])
    lines = [file["summary"]["lines"] for file in json.loads(report)["data"][0]["files"]
             if any(re.search(f"(?<!tests)/{each}", file["filename"]) for each in TARGETS[target])]
    covered, count = (sum(each[key] for each in lines) for key in ("covered", "count"))
    return f"{covered} of {count} lines ({covered / count:.1%})"


def fuzz(args: argparse.Namespace, target: str) -> bool:
    log, profile = args.folder / f"{target}.log", args.folder / f"{target}.profraw"
    fuzzer = args.built / FUZZERS[target == "mlir-host"]
    with log.open("w") as file:
        status = subprocess.call(
            [fuzzer, args.folder / target, f"-max_total_time={args.seconds}",
             f"-max_len={LONGEST_RECORDS if target == 'drr' else LONGEST_INPUT}",
             "-timeout=120", "-entropic_scale_per_exec_time=1", "-rss_limit_mb=4096",
             "-print_final_stats=1", f"-artifact_prefix={args.folder / target}-"],
            stdout=file, stderr=file,
            env=os.environ | {"PDLVM_FUZZ_TARGET": target, "LLVM_PROFILE_FILE": str(profile)})
    if status != 0:
        print(f"{target}: a finding; see {log}", flush=True)
        return False
    [executions] = re.findall(r"number_of_executed_units: (\d+)", log.read_text(errors="replace"))
    print(f"{target}: {executions} executions in {args.seconds} s, no finding, "
          f"{measure_coverage(fuzzer, target, profile)}", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"of {', '.join(TARGETS)} (default: all)")
    parser.add_argument("--seconds", type=int, default=1200, help="each; default: %(default)s")
    parser.add_argument("--folder", type=Path, default=Path(".fuzz"),
                        help="for the corpus, logs and findings (default: %(default)s)")
    parser.add_argument("--seeds", type=Path, action="append", default=[], metavar="DIR",
                        help="more .mlir, .pdll and .pdlbc files to start from")
    args = parser.parse_args()
    if unknown := set(args.targets) - set(TARGETS):
        parser.error(f"there is no target {unknown.pop()}")

    # Bazel's own folder for this workspace holds a build by g++.
    base = subprocess.check_output(["bazel", "info", "output_base"], text=True).strip()
    bazel = ["bazel", f"--output_base={base}-fuzz"]
    subprocess.check_call(["bazel", "build", "--config=joined", "//:pdlvm"])
    subprocess.check_call([*bazel, "build", "--config=fuzz", "--config=joined",
                           *(f"//{each.parent}:{each.name}" for each in FUZZERS)])
    built = subprocess.check_output([*bazel, "info", "--config=fuzz", "bazel-bin"], text=True)
    args.built, args.pdlvm = Path(built.strip()), Path("bazel-bin/pdlvm")

    write_seeds(args)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(lambda target: fuzz(args, target), args.targets or TARGETS))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
