"""Write compile_commands.json, from which clangd and other tools learn how each file is built."""

import json
import subprocess
import sysconfig
from functools import cache
from pathlib import Path

LIBRARY_FOLDERS = ["analysis", "bytecode", "compiler", "engine", "frontend", "ir", "support"]
INCLUDE_FOLDER = Path(".cache/include")


@cache
def link_headers() -> Path:
    """Returns a folder in which `pdlvm/FOLDER` is each library folder, as it is for Bazel."""
    links = INCLUDE_FOLDER / "pdlvm"
    links.mkdir(parents=True, exist_ok=True)
    for folder in LIBRARY_FOLDERS:
        if not (links / folder).is_symlink():
            (links / folder).symlink_to(Path("../../..") / folder)
    return INCLUDE_FOLDER


@cache
def find_llvm_headers() -> str:
    return subprocess.check_output(["llvm-config-22", "--includedir"], text=True).strip()


@cache
def generate_example_dialect() -> Path:
    """Returns a folder with what TableGen writes for the dialect of examples/out_of_tree."""
    folder = Path(".cache/generated")
    folder.mkdir(parents=True, exist_ok=True)
    for name, action in [("Dialect.h", "dialect-decls"), ("Dialect.cpp", "dialect-defs"),
                         ("Ops.h", "op-decls"), ("Ops.cpp", "op-defs")]:
        subprocess.check_call(["mlir-tblgen-22", f"--gen-{action}", "-I", find_llvm_headers(),
                               "examples/out_of_tree/Money.td", "-o", folder / f"Money{name}.inc"])
    return folder


def flags_for(source: Path) -> list[str]:
    """The language and the definitions that .bazelrc and the BUILD files give the compiler."""
    if source.suffix == ".c":
        return ["-xc", "-std=c99", "-I.", "-Iengine/capi",
                "-isystem", sysconfig.get_path("include")]
    generated = []
    if source.parent.name == "out_of_tree":
        generated = ["-isystem", str(generate_example_dialect())]
    return ["-xc++", "-std=c++20", *generated, "-I.", f"-I{link_headers()}", "-Iengine/capi",
            "-Iscripts/stand_ins", "-isystem", find_llvm_headers(), "-DXXH_INLINE_ALL",
            "-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS"]


def main() -> None:
    listed = subprocess.check_output(
        ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.c", "*.cc"], text=True)
    entries = [{"directory": str(Path.cwd()), "file": file,
                "arguments": ["clang", *flags_for(Path(file)), "-c", file]}
               for file in listed.splitlines()]
    output = Path("compile_commands.json")
    output.write_text(json.dumps(entries, indent=1) + "\n")
    print(output.resolve())


if __name__ == "__main__":
    main()
