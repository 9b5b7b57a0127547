"""The declarations of the standard library."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).absolute().parents[4]


@dataclass(frozen=True)
class Function:
    name: str
    # As it is declared, from the name to the result.
    signature: str
    # Each one's name and kind.
    parameters: list[tuple[str, str]]
    result: str | None
    is_rewrite: bool
    is_native: bool


def read_library() -> dict[str, Function]:
    folder = ROOT / "frontend/pdll/include/pdlvm"
    text = "".join(file.read_text() for file in sorted(folder.glob("*.pdll")))
    declarations = re.findall(
        r"^(Constraint|Rewrite) ((\w+)\((.*?)\)(?: -> (\w+))?)(;| =>)", text, re.M)
    assert len(declarations) == len(re.findall(r"^\w", text, re.M)), "a declaration was not read"
    return {
        name: Function(name, signature, re.findall(r"(\w+): (\w+)", parameters), result or None,
                       keyword == "Rewrite", end == ";")
        for keyword, signature, name, parameters, result, end in declarations
    }
