"""Run clang-format and clang-tidy on C++, shellcheck on shell, and flake8 and mypy on Python."""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# The language and the definitions that .bazelrc and the BUILD files give the compiler.
COMPILER_FLAGS = [
    "-xc++",
    "-std=c++20",
    "-I.",
    "-DXXH_INLINE_ALL",
    "-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS",
    "-Wno-pragma-once-outside-header",
]

Command = list[str | Path]


def find_files(path: Path) -> Iterator[Path]:
    """Follows no links, which keeps Bazel's output out."""
    if path.is_symlink() or path.name in (".git", ".mypy_cache"):
        return
    if path.is_dir():
        for child in sorted(path.iterdir()):
            yield from find_files(child)
    else:
        yield path


def is_shell(path: Path) -> bool:
    with path.open("rb") as file:
        return re.match(rb"#!.*\b(ba)?sh\b", file.readline(100)) is not None


def translation_units(files: list[Path]) -> list[Path]:
    """A header is checked with the files that include it, and alone only if there are none."""
    included = {
        Path(name)
        for file in files
        for name in re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)
    }
    return [file for file in files if file not in included]


def plan(files: list[Path]) -> Iterator[Command]:
    cpp = [file for file in files if file.suffix in (".cc", ".h")]
    python = [file for file in files if file.suffix == ".py"]
    shell = [file for file in files if is_shell(file)]

    if shell:
        yield ["shellcheck", *shell]
    if python:
        yield [sys.executable, "-m", "flake8", *python]
        yield [sys.executable, "-m", "mypy", *python]
    if cpp:
        yield ["clang-format-22", "--dry-run", "--Werror", *cpp]
        llvm = subprocess.check_output(["llvm-config-22", "--includedir"], text=True).strip()
        for unit in translation_units(cpp):
            yield ["clang-tidy-22", "--quiet", unit, "--", *COMPILER_FLAGS, "-isystem", llvm]


def check(command: Command) -> bool:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode != 0:
        print(done.stdout.decode(errors="replace") or f"{command[0]} failed\n", end="", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev lint", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[Path()], help="default: all")
    args = parser.parse_args()
    for path in args.paths:
        if not path.exists():
            parser.error(f"there is no {path}")

    files = [file for path in args.paths for file in find_files(Path(os.path.relpath(path)))]
    commands = list(plan(files))
    print(f"Lint: running {len(commands)} checks.", flush=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(check, commands)).count(False)
    print(f"Lint: {failures} of the checks found fault." if failures else "Lint: clean.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
