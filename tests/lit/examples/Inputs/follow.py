"""Follows a page as a reader would: saves its code, and checks what each command prints."""

import difflib
import re
import subprocess
import sys
from pathlib import Path

FILES = {"pdll": Path("rules.pdll"), "mlir": Path("input.mlir")}


def main(page: Path) -> int:
    commands = 0
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text(), re.M | re.S):
        if language in FILES:
            with FILES[language].open("a") as file:
                file.write(block)
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
            if command.startswith("cat "):
                Path(command.removeprefix("cat ")).write_text(expected)
            found = subprocess.check_output(command, shell=True, text=True)
            commands += 1
            if found.rstrip() != expected.rstrip():
                print(command, *difflib.ndiff(expected.splitlines(), found.splitlines()), sep="\n")
                return 1
    return 0 if commands else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
