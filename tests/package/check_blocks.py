"""Each code block of a page stands in one of the files given, apart from indentation."""

import re
import sys
from pathlib import Path


def unindent(text: str) -> str:
    return "\n" + "".join(line.strip() + "\n" for line in text.splitlines())


def main(page: str, *paths: str) -> int:
    blocks = re.findall(r"^ *```\w*\n(.*?)^ *```$", Path(page).read_text(), re.M | re.S)
    texts = [unindent(Path(path).read_text(errors="replace")) for path in paths]
    strays = [block for block in blocks if not any(unindent(block) in text for text in texts)]
    for block in strays:
        print(f"No tested file has this block of {page}:\n\n{block}")
    return 1 if strays or not blocks else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
