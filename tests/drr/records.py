"""The operations and the source patterns of a .td file, as llvm-tblgen reads them."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.drr.sources import llvm_headers


@dataclass(frozen=True)
class Slot:
    """An argument or a result. Its kind is value, optional, variadic, attribute or property."""
    name: str
    kind: str


@dataclass(frozen=True)
class Definition:
    name: str
    arguments: list[Slot]
    results: list[Slot]


@dataclass(frozen=True)
class Node:
    """A part of a source pattern. A leaf has no arguments, and its head is its constraint."""
    head: str | None = None
    name: str | None = None
    args: tuple[Node, ...] | None = None
    # What a constant, or a case of an enum, is in C++.
    constant: str | None = None

    def walk(self) -> Iterator[Node]:
        yield self
        for arg in self.args or ():
            yield from arg.walk()


class Records:
    def __init__(self, source: Path) -> None:
        self._all = json.loads(subprocess.check_output(
            ["llvm-tblgen-22", "--dump-json", "-I.", "-I", llvm_headers(), source]))
        instances = self._all["!instanceof"]
        self.calls = set(instances["NativeCodeCall"])
        self.ops = {name: self._definition(self._all[name]) for name in instances["Op"]}
        # By the names of mlir-tblgen's classes.
        self.rules: dict[str, Node] = {}
        anonymous = 0
        for name in instances["Pattern"]:
            pattern = self._node(self._all[name]["sourcePattern"], None)
            if self._all[name]["!anonymous"]:
                name, anonymous = f"GeneratedConvert{anonymous}", anonymous + 1
            self.rules[name] = pattern

    def _slots(self, dag: Any) -> list[Slot]:
        kinds = {"Attr": "attribute", "Property": "property", "Variadic": "variadic",
                 "Optional": "optional"}
        slots = []
        for constraint, name in dag["args"]:
            classes = self._all[constraint["def"]]["!superclasses"]
            slots.append(Slot(name, next((kinds[c] for c in classes if c in kinds), "value")))
        return slots

    def _definition(self, op: Any) -> Definition:
        return Definition(f"drr.{op['opName']}", self._slots(op["arguments"]),
                          self._slots(op["results"]))

    def _node(self, value: Any, name: str | None) -> Node:
        name = None if name == "_" else name
        if value is None:
            return Node(name=name)
        if value["kind"] == "dag":
            return Node(value["operator"]["def"], value.get("name"),
                        tuple(self._node(*arg) for arg in value["args"]))
        constant = self._all[value["def"]].get("value")
        return Node(value["def"], name, constant=None if constant is None else str(constant))

    def has_own_location(self, rule: str) -> bool:
        """Whether pdlvm may fuse other locations than mlir-tblgen does by default."""
        for node in list(self.rules[rule].walk())[1:]:
            if node.head == "either" or node.head in self.calls:
                return True
            if node.head in self.ops and [s.kind for s in self.ops[node.head].results] != ["value"]:
                return True
        return False
