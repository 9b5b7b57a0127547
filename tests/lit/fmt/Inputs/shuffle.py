"""Checks that a file's layout and meaning do not depend on where it has spaces and line breaks."""

import random
import re
import subprocess
import sys
from pathlib import Path

TOKEN = re.compile(r'//.*\n\s*|\[\{[\s\S]*?\}\]|"(?:\\.|[^"\\])*"|\s+|.')


def pdlvm(folder: Path, text: str, *arguments: str) -> str | None:
    done = subprocess.run(["pdlvm", *arguments], input=text, capture_output=True, text=True,
                          cwd=folder)
    return done.stdout if done.returncode == 0 else None


def shuffle(text: str, rng: random.Random, gaps: list[str]) -> str:
    tokens = TOKEN.findall(text)
    for i, token in enumerate(tokens[:-1]):
        # Empty lines, and the lines that comments are on, are the author's.
        if token.isspace() and token.count("\n") < 2 and not tokens[i + 1].startswith("//"):
            tokens[i] = rng.choice(gaps)
    return "".join(tokens)


def main(root: Path) -> None:
    rng = random.Random(1)
    compiled = 0
    for path in sorted(root.rglob("*.pdll")):
        text = path.read_text()
        assert pdlvm(root, shuffle(text, rng, [" ", "\n", "\t", "   \n "]), "fmt") == text, path

        commented = shuffle(text, rng, [" "] * 6 + [" // a\n", "\n// b\n", "\n\n"])
        once = pdlvm(root, commented, "fmt")
        assert once is not None and pdlvm(root, once, "fmt") == once, path
        assert "".join(once.split()) == "".join(commented.split()), path
        before, after = (pdlvm(path.parent, each, "compile", "-", "--emit=pdl")
                         for each in (text, once))
        assert before == after, path
        compiled += before is not None
    assert compiled >= 10


if __name__ == "__main__":
    main(Path(sys.argv[1]))
