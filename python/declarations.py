"""Describe the constants, structs and functions of pdlvm.h in JSON, for the package's ctypes.

A type is the name of a struct or of a C type, or `*` for any pointer.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from pycparser import CParser, c_ast  # type: ignore[import]

# What the header takes from the standard library. The parser only needs to know them as types.
SCALARS = ["bool", "size_t", "int64_t", "uint32_t", "uint64_t"]


def parse(header: str) -> Any:
    header = re.sub(r"^#ifdef.*?^#endif", "", header, flags=re.MULTILINE | re.DOTALL)
    header = re.sub(r"//.*|^#.*", "", header, flags=re.MULTILINE)
    prelude = "".join(f"typedef int {name};" for name in SCALARS)
    return CParser().parse(prelude + header).ext[len(SCALARS):]


def describe(header: str) -> dict[str, Any]:
    aliases: dict[str, str] = {}
    constants: dict[str, int] = {}
    structs: dict[str, list[tuple[str, str]]] = {}
    functions: dict[str, list[str]] = {}

    def type_of(node: Any) -> str:
        if not isinstance(node, c_ast.TypeDecl):
            return "*"
        name = " ".join(node.type.names)
        return aliases.get(name, name)

    for node in parse(header):
        if isinstance(node.type, c_ast.Enum):
            value = -1
            for each in node.type.values.enumerators:
                value = value + 1 if each.value is None else int(each.value.value)
                constants[each.name] = value
        elif not isinstance(node, c_ast.Typedef):
            types = [type_of(each.type) for each in node.type.args.params]
            functions[node.name] = [type_of(node.type.type), *(t for t in types if t != "void")]
        elif isinstance(node.type, c_ast.TypeDecl) and isinstance(node.type.type, c_ast.Struct):
            structs[node.name] = [(each.name, type_of(each.type)) for each in node.type.type.decls]
        else:
            aliases[node.name] = type_of(node.type)
    return {"constants": constants, "structs": structs, "functions": functions}


if __name__ == "__main__":
    json.dump(describe(Path(sys.argv[1]).read_text()), sys.stdout)
