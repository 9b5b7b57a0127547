"""Writes the C++ of the test, for BUILD.bazel and for further seeds."""

import argparse
import re
import subprocess
from pathlib import Path

from benchmarks.drr.sources import PDLVM_HEADER, spell_rules, tblgen, write_dialect
from tests.drr.generator import DIALECT, generate_rules

WRITTEN = {"plain": Path("tests/drr/plain.td"), "native": Path("tests/drr/native.td")}
GENERATED_RULES = 120


def write_generated(seed: int, path: Path) -> Path:
    path.write_text(generate_rules(seed, GENERATED_RULES))
    return path


def write_upstream(name: str, source: Path, folder: Path) -> str:
    """Like the next two, it writes a header, and gives the name that the tool knows it by."""
    subprocess.check_call([*tblgen("rewriters", source), "-o", folder / f"{name}_tblgen.inc"])
    return f"{name}_tblgen"


def write_header(pdlvm: Path, name: str, source: Path, folder: Path, *flags: str) -> str:
    subprocess.check_call([pdlvm, "compile", source, "-I.", "--emit=cpp", *flags,
                           "-o", folder / f"{name}_header.inc"])
    return f"{name}_header"


def write_header_by_pdll(pdlvm: Path, name: str, source: Path, folder: Path) -> str:
    pdll = folder / f"{name}.pdll"
    subprocess.check_call([pdlvm, "compile", source, "-I.", "--emit=pdll", "-o", pdll])
    return write_header(pdlvm, f"{name}_pdll", pdll, folder, "--cpp-function=populateWithGenerated")


def spell_by_class(name: str, folder: Path) -> str:
    """A function that adds the classes of pdlvm's header, as mlir-tblgen's adds its own."""
    rules = re.findall(r"patterns\.add<(\w+)>", (folder / f"{name}_tblgen.inc").read_text())
    classes = ", ".join(f"{name}_header_rules::{rule}" for rule in rules)
    return (f'extern "C" void {name}_classes(mlir::RewritePatternSet& set) {{\n'
            f"  set.add<{classes}>(set.getContext());\n}}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pdlvm", type=Path, help="write pdlvm's half, after mlir-tblgen's")
    args = parser.parse_args()
    folder: Path = args.folder
    sources = WRITTEN | {"generated": folder / "generated.td"}

    if args.pdlvm is None:
        write_dialect(DIALECT, folder)
        write_generated(0, sources["generated"])
        names = [write_upstream(name, source, folder) for name, source in sources.items()]
        # In one file with the dialect, so that MLIR's headers are compiled once.
        (folder / "upstream.cc").write_text(
            (folder / "dialect.cc").read_text() + spell_rules(names, ["tests/drr/helpers.h"]))
    else:
        pdlvm = args.pdlvm.absolute()
        names = [write_header(pdlvm, name, source, folder) for name, source in sources.items()]
        names.append(write_header_by_pdll(pdlvm, "native", sources["native"], folder))
        (folder / "headers.cc").write_text(
            spell_rules(names, ["dialect.h", "tests/drr/helpers.h", PDLVM_HEADER])
            + spell_by_class("native", folder))


if __name__ == "__main__":
    main()
