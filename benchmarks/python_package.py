"""Time the Python package beside the same rules as Python patterns over JAX's MLIR classes.

Each figure is a median, and the sides take turns. Both must give the same IR.

  round trip  from a module to a new one, with no rule: all of it, and pdlvm's own part, which is
              what remains without MLIR's printing and parsing
  empty hook  one call that only says no, beside such a pattern
  hook        one call that reads a constant and says no, beside a pattern that does the same
  run         two rules with one hook, from module to module; MLIR's side works in place
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import pdlvm
from jax._src.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir._mlir_libs._mlir import rewrite

RULES = """
Constraint IsOne(elements: Attr);
Pattern => replace op<stablehlo.negate>(op<stablehlo.negate>(x: Value)) with x;
Pattern => replace op<stablehlo.multiply>(x: Value, op<stablehlo.constant> {value = _: IsOne})
  with x;
"""
TYPE = "tensor<4xi32>"


def write_program(size: int, rng: random.Random, factors: list[int]) -> str:
    """Each step multiplies by a constant, after two negations if the factor may be 1."""
    lines = []
    for function in range(size // 200):
        lines.append(f"func.func @f{function}(%v0: {TYPE}) -> {TYPE} {{")
        for i in range(50):
            inner = "negate" if 1 in factors and rng.random() < 0.5 else "abs"
            lines += [f"%a{i} = stablehlo.{inner} %v{i} : {TYPE}",
                      f"%b{i} = stablehlo.{'negate' if 1 in factors else 'sign'} %a{i} : {TYPE}",
                      f"%c{i} = stablehlo.constant dense<{rng.choice(factors)}> : {TYPE}",
                      f"%v{i + 1} = stablehlo.multiply %b{i}, %c{i} : {TYPE}"]
        lines += [f"return %v50 : {TYPE}", "}"]
    return "\n".join(lines)


def find_definer(value: Any, name: str) -> Any:
    owner = value.owner
    return owner if not isinstance(owner, ir.Block) and owner.name == name else None


def negate_twice(op: Any, rewriter: Any) -> bool:
    """MLIR takes a true result for a failure."""
    if inner := find_definer(op.operands[0], "stablehlo.negate"):
        rewriter.replace_op(op, [inner.operands[0]])
    return inner is None


def multiply_by_one(op: Any, rewriter: Any) -> bool:
    constant = find_definer(op.operands[1], "stablehlo.constant")
    if constant is None:
        return True
    elements = constant.attributes["value"]
    if not elements.is_splat or elements[0] != 1:
        return True
    rewriter.replace_op(op, [op.operands[0]])
    return False


def is_one(elements: pdlvm.DenseAttribute) -> bool:
    return elements.is_splat and next(iter(elements)) == 1


def run_mlir(module: Any, multiply: Callable[[Any, Any], bool] | None = multiply_by_one) -> Any:
    patterns = rewrite.RewritePatternSet()
    if multiply:
        patterns.add("stablehlo.negate", negate_twice)
        patterns.add("stablehlo.multiply", multiply)
    config = rewrite.GreedyRewriteConfig()
    config.enable_folding = config.enable_constant_cse = False
    config.region_simplification_level = rewrite.GreedySimplifyRegionLevel.DISABLED
    rewrite.apply_patterns_and_fold_greedily(module, patterns.freeze(), config)
    return module


def time_each(text: str, sides: list[Callable[[Any], Any]], runs: int) -> list[float]:
    """Gives the microseconds that each takes on a new module, and checks that their IR agrees."""
    times: list[list[float]] = [[] for _ in sides]
    results = set()
    for _ in range(runs):
        for side, own in zip(sides, times):
            module = ir.Module.parse(text)
            start = time.perf_counter()
            result = side(module)
            own.append(1e6 * (time.perf_counter() - start))
            results.add(str(ir.Module.parse(str(result))))
    if len(results) != 1:
        sys.exit("the results differ")
    return [median(each) for each in times]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench python", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--ops", type=int, default=20_000, help="default: %(default)s")
    parser.add_argument("--runs", type=int, default=9, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.ops < 200 or args.runs < 1:
        parser.error("--ops must be at least 200, and --runs at least 1")

    size = args.ops - args.ops % 200
    rng = random.Random(args.seed)
    rules, none = pdlvm.Rules.from_source(RULES, {"IsOne": is_one}), pdlvm.Rules({})
    empty = pdlvm.Rules.from_source(RULES, {"IsOne": lambda elements: False})
    with make_ir_context():
        settled = write_program(size, rng, [2, 3, 4])
        generic = ir.Module.parse(settled).operation.get_asm(print_generic_op_form=True,
                                                             enable_debug_info=True)
        whole, own, *sides = time_each(settled, [
            none.apply, lambda _: none.apply(generic, generic=True, debug_info=True),
            partial(run_mlir, multiply=None), partial(run_mlir, multiply=lambda op, rewriter: True),
            run_mlir, lambda _: none.apply(settled), lambda _: empty.apply(settled),
            lambda _: rules.apply(settled)], args.runs)
        their_run, our_run = time_each(write_program(size, rng, [1, 2]), [run_mlir, rules.apply],
                                       args.runs)

    print(f"round trip: {whole / size:.1f} us for each operation, of which pdlvm {own / size:.1f}")
    print(f"{'':12}{'MLIR':>10}{'pdlvm':>10}{'ratio':>9}")
    calls = size // 4
    for figure, theirs, ours in [
        ("empty, us", (sides[1] - sides[0]) / calls, (sides[4] - sides[3]) / calls),
        ("hook, us", (sides[2] - sides[0]) / calls, (sides[5] - sides[3]) / calls),
        ("run, ms", their_run / 1000, our_run / 1000),
    ]:
        print(f"{figure:12}{theirs:10.1f}{ours:10.1f}{theirs / ours:8.2f}x")


if __name__ == "__main__":
    main()
