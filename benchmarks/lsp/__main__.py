"""Time pdlvm's language server beside mlir-pdll-lsp-server, on patterns for a large dialect.

Each figure is a median, from sending a message to reading its answer. The servers take turns.

  open        to the first diagnostics, which includes reading the .td file
  edit        from misspelling a name, or mending it, to the diagnostics that show that
  completion  of an operation's name
  hover       over an operation, just after an edit
"""

import argparse
import random
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from benchmarks.lsp.client import Client, Json, position

INCLUDES = "/usr/lib/llvm-22/include"
DIALECT = "mlir/Dialect/SPIRV/IR/SPIRVOps.td"
OPS = ["IAdd", "ISub", "IMul", "SDiv", "UDiv", "SMod", "UMod", "BitwiseAnd", "BitwiseOr",
       "BitwiseXor", "GL.SMax", "GL.SMin", "GL.UMax", "GL.UMin"]


def write_patterns(count: int, rng: random.Random) -> str:
    patterns = [f'#include "{DIALECT}"\n']
    for index in range(count):
        inner, outer, new = (rng.choice(OPS) for _ in range(3))
        patterns.append(f"""
Pattern Rule{index} with benefit({rng.randint(1, 9)}) {{
  let constant = op<spirv.Constant> {{value = attr<"{index} : i32">}};
  let inner = op<spirv.{inner}>(x: Value, constant);
  let root = op<spirv.{outer}>(inner, y: Value) -> (t: Type);
  replace root with op<spirv.{new}>(x, y) -> (t);
}}
""")
    return "".join(patterns)


class Side:
    def __init__(self, server: list[str | Path], path: Path) -> None:
        self.client = Client([*server, f"--pdll-extra-dir={INCLUDES}", "--log=error"], path.parent)
        self.client.initialize()
        self.uri = path.as_uri()
        self.text = path.read_text()
        self.milliseconds: defaultdict[str, list[float]] = defaultdict(list)

    def measure(self, figure: str, action: Callable[[], Json], is_expected: bool = True) -> None:
        start = time.perf_counter()
        answer = action()
        self.milliseconds[figure].append(1000 * (time.perf_counter() - start))
        if bool(answer) != is_expected:
            sys.exit(f"{figure}: the wrong answer {answer}")

    def errors(self) -> Json:
        return [each for each in self.client.wait_for_diagnostics(self.uri)
                if each["severity"] == 1]

    def open(self) -> Json:
        self.client.open(self.uri, self.text)
        return self.errors()

    def type(self, offset: int, letter: str) -> Json:
        span = {"start": position(self.text, offset), "end": position(self.text, offset + 1)}
        self.client.change(self.uri, {"range": span, "text": letter})
        return self.errors()

    def ask(self, method: str, offset: int) -> Json:
        return self.client.call(f"textDocument/{method}", {
            "textDocument": {"uri": self.uri}, "position": position(self.text, offset)})["result"]

    def work_on(self, pattern: int) -> None:
        root = self.text.index("root with", self.text.index(f"Rule{pattern} "))
        name = self.text.index("spirv.", root) + len("spirv.")
        self.measure("edit", partial(self.type, root, "b"))
        self.measure("edit", partial(self.type, root, "r"), is_expected=False)
        self.measure("hover", partial(self.ask, "hover", name))
        self.measure("completion", lambda: self.ask("completion", name)["items"])


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench lsp", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--patterns", type=int, default=1000, help="default: %(default)s")
    parser.add_argument("--rounds", type=int, default=20, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pdlvm", type=Path, default=Path("bazel-bin/pdlvm"))
    args = parser.parse_args()
    if min(args.patterns, args.rounds) < 1:
        parser.error("--patterns and --rounds must be at least 1")

    rng = random.Random(args.seed)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "rules.pdll"
        path.write_text(write_patterns(args.patterns, rng))
        sides = Side(["mlir-pdll-lsp-server-22"], path), Side([args.pdlvm.absolute(), "lsp"], path)
        for side in sides:
            side.measure("open", side.open, is_expected=False)
        for _ in range(args.rounds):
            pattern = rng.randrange(args.patterns)
            for side in sides:
                side.work_on(pattern)
        for side in sides:
            side.client.finish()

    print(f"{'ms':12}{'upstream':>10}{'pdlvm':>10}{'ratio':>9}")
    for figure in "open", "edit", "completion", "hover":
        theirs, ours = (median(side.milliseconds[figure]) for side in sides)
        print(f"{figure:12}{theirs:10.1f}{ours:10.1f}{theirs / ours:8.1f}x")
    slow = quantiles(sides[1].milliseconds["edit"], n=20, method="inclusive")[-1]
    print(f"95% of pdlvm's edits take at most {slow:.1f} ms.")


if __name__ == "__main__":
    main()
