"""The C++ that gives tool.cc a dialect and sets of rules, and the commands that build it."""

import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from benchmarks.measure import Command

PDLVM_HEADER = "pdlvm/engine/mlir/patterns.h"

DIALECT_HEADER = """\
#pragma once
#include <mlir/Bytecode/BytecodeOpInterface.h>
#include <mlir/IR/Matchers.h>
#include <mlir/IR/OpImplementation.h>
#include <mlir/IR/PatternMatch.h>
#include <mlir/Interfaces/InferTypeOpInterface.h>
#include <mlir/Interfaces/SideEffectInterfaces.h>
{dialect}
{enum}
#define GET_ATTRDEF_CLASSES
{attrdef}
#define GET_OP_CLASSES
{op}
"""

DIALECT_SOURCE = """\
#include <llvm/ADT/TypeSwitch.h>
#include <mlir/IR/DialectImplementation.h>
#include "dialect.h"
using namespace mlir;
{dialect}
{enum}
#define GET_ATTRDEF_CLASSES
{attrdef}
#define GET_OP_CLASSES
{op}
void drr::DrrDialect::initialize() {{
  addAttributes<
#define GET_ATTRDEF_LIST
{attrdef}
  >();
  addOperations<
#define GET_OP_LIST
{op}
  >();
}}
extern "C" void loadDialect(mlir::MLIRContext& context) {{
  context.loadDialect<drr::DrrDialect>();
}}
"""

RULES = """\
namespace {name}_rules {{
#include "{name}.inc"
}}
extern "C" void {name}(mlir::RewritePatternSet& set) {{ {name}_rules::populateWithGenerated(set); }}
"""


@cache
def llvm_headers() -> str:
    return subprocess.check_output(["llvm-config-22", "--includedir"], text=True).strip()


def tblgen(action: str, source: Path) -> Command:
    return ["mlir-tblgen-22", f"--gen-{action}", "-I.", "-I", llvm_headers(), source]


def write_dialect(source: Path, folder: Path) -> None:
    """Writes dialect.h and dialect.cc, for a dialect whose class is `drr::DrrDialect`."""
    for name, template, half in ("h", DIALECT_HEADER, "decls"), ("cc", DIALECT_SOURCE, "defs"):
        parts = {part: subprocess.check_output(tblgen(f"{part}-{half}", source), text=True)
                 for part in ("dialect", "enum", "attrdef", "op")}
        (folder / f"dialect.{name}").write_text(template.format(**parts))


def spell_rules(names: Iterable[str], includes: Iterable[str]) -> str:
    """Gives each NAME.inc, which has a `populateWithGenerated`, a C function called NAME."""
    return "".join([*(f'#include "{include}"\n' for include in includes),
                    *(RULES.format(name=name) for name in names)])


def compile_cpp(source: Path, *flags: str) -> Command:
    """Compiles to an object beside the source. Needs the root of the workspace as its folder."""
    link = source.with_name("pdlvm")
    if not link.exists():
        link.symlink_to(Path.cwd())
    return ["g++", "-std=c++17", "-DNDEBUG", "-fno-rtti", "-fno-exceptions", "-fPIC", "-w", *flags,
            "-I", source.parent, "-isystem", llvm_headers(), "-c", source,
            "-o", source.with_suffix(".o")]


def link_library(source: Path) -> Command:
    """The tool has all that it leaves undefined."""
    return ["g++", "-shared", source.with_suffix(".o"), "-o", source.with_suffix(".so")]
