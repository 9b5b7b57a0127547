"""Puts each punctuation mark into the folder of an include, and asks Make and Ninja to rebuild."""

import os
import string
import subprocess
import sys
from pathlib import Path

COMPILE = 'pdlvm compile rules.pdll -I "$$FOLDER" -o {0} --depfile {0}.d'
MAKEFILE = f"made:\n\t{COMPILE.format('made')}\n-include made.d\n"
NINJA_FILE = (f"rule r\n  command = {COMPILE.format('built')}\n  depfile = built.d\n  deps = gcc\n"
              "build built: r rules.pdll\n")


def run(project: Path, folder: str, *command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=project, env=os.environ | {"FOLDER": folder}, text=True,
                          capture_output=True)


def judge(project: Path, folder: str) -> str:
    include = project / folder / "include.pdll"
    include.parent.mkdir(parents=True)
    for path, text in ((include, "Pattern => erase op<t.a>;"), (project / "Makefile", MAKEFILE),
                       (project / "rules.pdll", '#include "include.pdll"'),
                       (project / "build.ninja", NINJA_FILE)):
        path.write_text(text)
        os.utime(path, (1, 1))
    if "a depfile has no way to name" in run(project, folder, "make").stderr:
        return "refused"
    run(project, folder, "ninja")

    def are_stale() -> tuple[bool, bool]:
        return (run(project, folder, "make", "--question").returncode != 0,
                "no work to do" not in run(project, folder, "ninja", "-n").stdout)

    before = are_stale()
    os.utime(include, (2**32, 2**32))
    return "right" if (before, are_stale()) == ((False, False), (True, True)) else "wrong"


def main() -> int:
    marks = string.punctuation.replace("/", "") + " é"
    folders = [f"a{mark}b" for mark in marks] + ["~a", "a(b)", "a\\ b", "a\\#b"]
    verdicts = {folder: judge(Path(str(i)), folder) for i, folder in enumerate(folders)}
    print(verdicts)
    are_common_ones_right = all(verdicts[f"a{mark}b"] == "right" for mark in " #$:+-_.,@é")
    return 0 if are_common_ones_right and "wrong" not in verdicts.values() else 1


if __name__ == "__main__":
    sys.exit(main())
