"""Prints inputs for the fuzzer of DRR, one on each line: TableGen's JSON for one written rule."""

import json
import subprocess
from collections.abc import Iterator
from typing import Any

from benchmarks.drr.sources import llvm_headers
from tests.drr.build import WRITTEN

# pdlvm does not read these, so a mutation of them would be wasted.
UNREAD = {"!fields", "printable", "kind", "summary", "description", "convertFromStorage", "parser",
          "printer", "optionalParser", "readFromMlirBytecode", "writeToMlirBytecode", "methods",
          "returnType", "verify", "convertFromAttribute"}


def prune(value: Any, wanted: list[str]) -> Any:
    """Adds the names of the records that it refers to."""
    if isinstance(value, list):
        return [prune(each, wanted) for each in value]
    if not isinstance(value, dict):
        return value
    if "def" in value:
        wanted.append(value["def"])
    # The `kind` of a predicate is a record, and that of a value only a word.
    return {key: prune(each, wanted) for key, each in value.items()
            if each not in (None, "", []) and (key not in UNREAD or isinstance(each, dict))
            or key == "args"}


def find_seeds() -> Iterator[str]:
    for source in WRITTEN.values():
        records = json.loads(subprocess.check_output(
            ["llvm-tblgen-22", "--dump-json", "-I.", "-I", llvm_headers(), source]))
        for rule in records["!instanceof"]["Pattern"]:
            seed, wanted = {"!tablegen_json_version": 1}, [rule]
            while wanted:
                if (name := wanted.pop()) not in seed:
                    seed[name] = prune(records[name], wanted)
            yield json.dumps(seed, separators=(",", ":"))


if __name__ == "__main__":
    print(*find_seeds(), sep="\n")
