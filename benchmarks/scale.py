"""Measure how pdlvm's time and memory grow at ten times the size, and what a second thread gives.

Each figure is the least of several runs.
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.growth_shapes import GROWTH_SHAPES
from benchmarks.measure import Command, Run, generate, measure

OPS = 200_000
PATTERNS = 10_000
USES = 100_000
GROWTH = 10


def many_functions(folder: Path, factor: int) -> None:
    generate("peephole", folder, f"--ops={OPS * factor}")


def one_block(folder: Path, factor: int) -> None:
    generate("peephole", folder, f"--ops={OPS * factor}", f"--function-size={OPS * factor}")


def many_patterns(folder: Path, factor: int) -> None:
    generate(f"isel:{PATTERNS * factor}", folder)


def many_uses(folder: Path, factor: int) -> None:
    """One rewrite replaces the value, and then one each of its users."""
    generate("peephole", folder, "--ops=0")
    with (folder / "input.mlir").open("w") as file:
        file.write("func.func @f(%x: i32) {\n  %zero = arith.subi %x, %x : i32\n")
        for i in range(USES * factor):
            file.write(f'  %{i} = arith.addi %x, %zero : i32\n  "t.use"(%{i}) : (i32) -> ()\n')
        file.write("  return\n}\n")


SHAPES: dict[str, Callable[[Path, int], None]] = {
    "functions": many_functions, "block": one_block, "patterns": many_patterns, "uses": many_uses}


def best_of(runs: int, command: Command, folder: Path) -> Run:
    all_runs = [measure(command, folder / "output") for _ in range(runs)]
    return {figure: min(run[figure] for run in all_runs) for figure in all_runs[0]}


def compile_patterns(args: argparse.Namespace, folder: Path) -> Run:
    command = [args.pdlvm, "compile", folder / "patterns.mlir", "-o", folder / "patterns.pdlbc"]
    return best_of(args.runs, command, folder)


def run_growth_shape(args: argparse.Namespace, shape: str, folder: Path, factor: int) -> Run:
    write, size = GROWTH_SHAPES[shape]
    words = write(folder, size * factor)
    files: Command = [folder / "input.mlir", "--timing=json", "-p"] if "apply" in words else []
    return best_of(args.runs, [args.pdlvm, *words, *files, folder / "rules.pdll"], folder)


def run_shape(args: argparse.Namespace, shape: str, folder: Path, factor: int) -> Run:
    if shape in GROWTH_SHAPES:
        return run_growth_shape(args, shape, folder, factor)
    SHAPES[shape](folder, factor)
    compiling = compile_patterns(args, folder)
    figures = best_of(args.runs, [args.pdlvm, "apply", folder / "input.mlir", "--generic", "-p",
                                  folder / "patterns.pdlbc", "--timing=json"], folder)
    if shape == "patterns":
        return figures | {"compile": compiling["process"], "compile memory": compiling["memory"]}
    return figures


def show_threads(args: argparse.Namespace, folder: Path) -> None:
    many_functions(folder, GROWTH)
    compile_patterns(args, folder)
    pipeline = f"builtin.module(func.func(apply{{patterns={folder / 'patterns.pdlbc'}}}))"
    one, two = (best_of(args.runs, [args.pdlvm, "opt", folder / "input.mlir", "--generic",
                                    f"--pass-pipeline={pipeline}", f"--threads={threads}",
                                    "--timing=json"], folder)["rewrite"] for threads in (1, 2))
    print(f"threads\n  {'rewrite':15}{one:10.1f}{two:10.1f}{one / two:7.2f}x faster")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench scale", description=__doc__)
    parser.add_argument("--only", choices=[*SHAPES, *GROWTH_SHAPES, "threads"], action="append")
    parser.add_argument("--runs", type=int, default=3, help="default: %(default)s")
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    args = parser.parse_args()

    print("Times are in ms, and memory in MiB.")
    for shape in args.only or [*SHAPES, *GROWTH_SHAPES, "threads"]:
        with tempfile.TemporaryDirectory() as scratch:
            if shape == "threads":
                show_threads(args, Path(scratch))
                continue
            small, large = (run_shape(args, shape, Path(scratch), each) for each in (1, GROWTH))
        print(shape, *(f"  {figure:15}{small[figure]:10.1f}{large[figure]:10.1f}"
                       f"{large[figure] / small[figure]:7.1f}x" for figure in small),
              sep="\n", flush=True)


if __name__ == "__main__":
    main()
