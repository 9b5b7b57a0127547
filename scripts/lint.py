"""Run clang-format and clang-tidy on C and C++, shellcheck on shell, flake8 and mypy on Python.

PDLL is checked by `pdlvm fmt`, which is built for that. Each C++ source is also parsed alone,
since a joined build would hide a missing include.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from scripts.compile_commands import flags_for, link_headers

Command = list[str | Path]


def find_files(path: Path) -> Iterator[Path]:
    """Follows no links, which keeps Bazel's output out."""
    if path.is_symlink() or path.name in (".cache", ".fuzz", ".git", ".mypy_cache"):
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
        folder / name
        for file in files
        for folder in (Path(), file.parent)
        for name in re.findall(r'^#include "(?:pdlvm/)?(.+)"', file.read_text(), re.MULTILINE)
    }
    return [file for file in files if file not in included]


def tidy(unit: Path, folder: Path, exempt: str = "") -> Command:
    return ["clang-tidy-22", "--quiet", "--config-file=.clang-tidy", f"--checks={exempt}", unit,
            "--", *flags_for(unit), "-Wno-pragma-once-outside-header", "-iquote", folder]


def check(command: Command, quiet: bool = False) -> bool:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode != 0 and not quiet:
        print(done.stdout.decode(errors="replace") or f"{command[0]} failed\n", end="", flush=True)
    return done.returncode == 0


def check_together(units: list[Path]) -> bool:
    """Shows clang-tidy a folder's files as one, since most of its time goes into what they share.

    If that finds fault, the files decide one by one, and give true positions.
    """
    folder = units[0].parent
    if len(units) > 1:
        with tempfile.NamedTemporaryFile("w", suffix=".cc") as joined:
            joined.writelines(unit.read_text() for unit in units)
            joined.flush()
            if check(tidy(Path(joined.name), folder, "-readability-duplicate-include"), quiet=True):
                return True
        print(f"Lint: checking the files of {folder} one by one.", flush=True)
    return all([check(tidy(unit, folder)) for unit in units])


def check_pdll(files: list[Path]) -> bool:
    return (check(["bazel", "build", "--config=joined", "//:pdlvm"])
            and check(["bazel-bin/pdlvm", "fmt", "--check", *files]))


def plan(files: list[Path]) -> Iterator[Callable[[], bool]]:
    cpp = [file for file in files if file.suffix in (".c", ".cc", ".h")]
    python = [file for file in files if file.suffix == ".py"]
    shell = [file for file in files if is_shell(file)]
    pdll = [file for file in files if file.suffix == ".pdll"]
    lua = [file for file in files if file.suffix == ".lua"]

    if pdll:
        yield partial(check_pdll, pdll)
    if lua:
        yield partial(check, ["luacheck", "--globals", "vim", "--max-line-length=100", *lua])
    if shell:
        yield partial(check, ["shellcheck", "--external-sources", *shell])
    if python:
        yield partial(check, [sys.executable, "-m", "flake8", *python])
        yield partial(check, [sys.executable, "-m", "mypy", *python])
    if cpp:
        yield partial(check, ["clang-format-22", "--dry-run", "--Werror", *cpp])

    folders: defaultdict[Path, list[Path]] = defaultdict(list)
    for unit in translation_units(cpp):
        if unit.suffix == ".c":
            # No header declares the entry point of a hook library.
            yield partial(check, tidy(unit, unit.parent, "-misc-use-internal-linkage"))
        elif unit.suffix == ".h" or re.search(r"^int main\(", unit.read_text(), re.MULTILINE):
            yield partial(check_together, [unit])
        else:
            folders[unit.parent].append(unit)
    for units in sorted(folders.values(), key=len, reverse=True):
        yield partial(check_together, units)
    for units in folders.values():
        for unit in units if len(units) > 1 else []:
            yield partial(check, ["g++", "-fsyntax-only", *flags_for(unit), unit])


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev lint", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[Path()], help="default: all")
    args = parser.parse_args()
    for path in args.paths:
        if not path.exists():
            parser.error(f"there is no {path}")

    files = [file for path in args.paths for file in find_files(Path(os.path.relpath(path)))]
    link_headers()
    checks = list(plan(files))
    print(f"Lint: running {len(checks)} checks.", flush=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        running = [pool.submit(each) for each in checks]
        failures = sum(not each.result() for each in running)
    print(f"Lint: {failures} of the checks found fault." if failures else "Lint: clean.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
