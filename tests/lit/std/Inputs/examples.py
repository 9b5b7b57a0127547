"""Turns the examples of the reference, and of edges.md, into rules.pdll, input.mlir, expected.mlir.

An example is a row of a table that ends in the columns Example and Gives, or three code blocks: a
pattern, IR, and what that becomes. Fails if the reference lacks a function, or an example of it.
"""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from library import ROOT, read_library  # type: ignore[import]

LIBRARY = read_library()


@dataclass(frozen=True)
class Example:
    pattern: str
    before: str
    after: str


def block(language: str) -> str:
    return rf"```{language}\n([^`]*)```\n"


def read_rows(page: str) -> list[tuple[str, str]]:
    tables = re.findall(r"\| Example \| Gives \|\n.*\n((?:\|.*\n)+)", page)
    rows = [line.removesuffix(" |").split("| ") for table in tables for line in table.splitlines()]
    return [(row[-2].strip("` "), row[-1].strip("` ")) for row in rows]


def read_blocks(page: str) -> list[Example]:
    triple = block("pdll") + "\n" + block("mlir") + "\nbecomes\n\n" + block("mlir")
    return [Example(*each) for each in re.findall(triple, page)]


def expand_row(number: int, call: str, gives: str, ir: str, names: str) -> Example:
    """Puts an operation `ask` into a copy of `ir`. If the call succeeds, it becomes `answer`."""
    kind = LIBRARY[call.partition("(")[0]].result
    statement = call if kind is None else f"let result = {call}"
    ask = f'"ask.q{number}"(%r#0) : (i1) -> ()'
    if kind is None:
        assert gives in ("holds", "fails"), call
        uses, answer = "", "() : () -> ()"
    elif kind == "Attr":
        uses, answer = "{value = result}", f"() {{value = {gives}}} : () -> ()"
    elif kind.startswith("Type"):
        uses, answer = "-> (result)", f"() : () -> ({gives})"
    else:
        types = dict(re.findall(r"(%\w+): (\w+)", ir))
        listed = ", ".join(types[value] for value in re.findall(r"%\w+", gives))
        uses, answer = "(result)", f"({gives}) : ({listed}) -> ()"

    def holding(op: str) -> str:
        quoted = call.replace('"', "'")
        return ir.replace("@f", f'@"{number}: {quoted}"').replace("return", op + "\n  return")

    return Example(
        f"""Pattern {{ {names} let ask = op<ask.q{number}>(root.0); {statement};
            rewrite ask with {{ op<the.answer> {uses}; erase ask; }}; }}\n""",
        holding(ask), holding(ask if gives == "fails" else '"the.answer"' + answer))


def main() -> int:
    reference = "".join((ROOT / "docs" / page).read_text()
                        for page in ("standard-library.md", "language.md"))
    shown = [call for call, _ in read_rows(reference)]
    shown += [example.pattern for example in read_blocks(reference)]
    called = set(re.findall(r"(\w+)\(", " ".join(shown)))
    missing = [name for name, function in LIBRARY.items()
               if name not in called or f"\n| `{function.signature}` |" not in reference]
    if missing:
        print("The reference lacks the signature or an example of:", *missing)
        return 1

    pages = reference + (Path(__file__).parent / "edges.md").read_text()
    [(ir, names)] = re.findall(block("mlir") + "\nthrough these names:\n\n" + block("pdll"), pages)
    examples = read_blocks(pages)
    assert len(examples) + 1 == pages.count("```pdll"), "a pattern on the page is not run"
    examples += [expand_row(i, *row, ir, names) for i, row in enumerate(read_rows(pages))]
    Path("rules.pdll").write_text(
        '#include "pdlvm/std.pdll"\n' + "".join(each.pattern for each in examples))
    Path("input.mlir").write_text("".join(each.before for each in examples))
    Path("expected.mlir").write_text("".join(each.after for each in examples))
    return 0


if __name__ == "__main__":
    sys.exit(main())
