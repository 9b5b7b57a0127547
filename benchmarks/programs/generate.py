"""Seeded programs that look like what frameworks emit, for where no real ones are at hand."""

import random
from pathlib import Path

Shape = tuple[int, ...]


def tensor(shape: Shape, element: str = "f32") -> str:
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}>"


class Model:
    """A stack of transformer layers in StableHLO, with the waste that tracing leaves."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.lines: list[str] = []
        self.shapes: dict[str, Shape] = {}
        self.arguments: list[str] = []

    def type(self, value: str) -> str:
        return tensor(self.shapes[value])

    def argument(self, *shape: int) -> str:
        name = f"%arg{len(self.arguments)}"
        self.shapes[name] = shape
        self.arguments.append(f"{name}: {tensor(shape)}")
        return name

    def add(self, text: str, shape: Shape) -> str:
        name = f"%{len(self.lines)}"
        self.shapes[name] = shape
        self.lines.append(f"  {name} = stablehlo.{text}")
        return name

    def cast(self, op: str, operands: list[str], details: str, shape: Shape) -> str:
        types = ", ".join(map(self.type, operands))
        return self.add(f"{op} {', '.join(operands)}{details} : ({types}) -> {tensor(shape)}",
                        shape)

    def map(self, op: str, *operands: str) -> str:
        return self.add(f"{op} {', '.join(operands)} : {self.type(operands[0])}",
                        self.shapes[operands[0]])

    def broadcast(self, value: str, dims: list[int], shape: Shape) -> str:
        return self.cast("broadcast_in_dim", [value], f", dims = {dims}", shape)

    def scalar(self, number: float) -> str:
        return self.add(f"constant dense<{number:e}> : {tensor(())}", ())

    def scale(self, op: str, value: str, number: float) -> str:
        return self.map(op, value, self.broadcast(self.scalar(number), [], self.shapes[value]))

    def reduce(self, op: str, value: str) -> str:
        """Over the last dimension, and broadcast back."""
        shape, initial = self.shapes[value], self.scalar(0)
        rank = len(shape)
        reduced = self.add(
            f"reduce({value} init: {initial}) applies stablehlo.{op} across dimensions = "
            f"[{rank - 1}] : ({self.type(value)}, {tensor(())}) -> {tensor(shape[:-1])}",
            shape[:-1])
        kept = self.broadcast(reduced, list(range(rank - 1)), (*shape[:-1], 1))
        return self.broadcast(kept, list(range(rank)), shape)

    def normalize(self, x: str) -> str:
        width = self.shapes[x][-1]
        centred = self.map("subtract", x, self.scale("divide", self.reduce("add", x), width))
        variance = self.scale("divide", self.reduce("add", self.map("multiply", centred, centred)),
                              width)
        return self.map("multiply", centred, self.map("rsqrt", self.scale("add", variance, 1e-5)))

    def dense(self, x: str, width: int) -> str:
        rows, columns = self.shapes[x]
        product = self.cast("dot_general", [x, self.argument(columns, width)],
                            ", contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT]",
                            (rows, width))
        bias = self.cast("reshape", [self.argument(width)], "", (1, width))
        return self.map("add", product, self.broadcast(bias, [0, 1], (rows, width)))

    def attend(self, x: str, heads: int) -> str:
        rows, width = self.shapes[x]
        size = width // heads
        query, key, value = (
            self.cast("transpose",
                      [self.cast("reshape", [self.dense(x, width)], "", (rows, heads, size))],
                      ", dims = [1, 0, 2]", (heads, rows, size)) for _ in range(3))
        batched = ", batching_dims = [0] x [0], contracting_dims = [2] x [{}]"
        scores = self.cast("dot_general", [query, key], batched.format(2), (heads, rows, rows))
        scores = self.scale("multiply", self.map("convert", scores), self.rng.choice([1, 0.125]))
        weights = self.map("exponential",
                           self.map("subtract", scores, self.reduce("maximum", scores)))
        weights = self.map("divide", weights, self.reduce("add", weights))
        mixed = self.cast("dot_general", [weights, value], batched.format(1), (heads, rows, size))
        mixed = self.cast("transpose", [mixed], ", dims = [1, 0, 2]", (rows, heads, size))
        return self.dense(self.cast("reshape", [mixed], "", (rows, width)), width)

    def spell(self, size: int) -> str:
        x = self.argument(128, 768)
        while len(self.lines) < size:
            x = self.map("add", x, self.attend(self.normalize(x), self.rng.choice([4, 8, 12])))
            hidden = self.dense(self.normalize(x), 256 * self.rng.randint(4, 16))
            x = self.map("add", x, self.dense(self.map("tanh", hidden), 768))
        return "\n".join([f"func.func @main({', '.join(self.arguments)}) -> {self.type(x)} {{",
                          *self.lines, f"  return {x} : {self.type(x)}", "}\n"])


def spell_kernel(index: int, rng: random.Random) -> str:
    """A loop with the address arithmetic that lowering a tiled access leaves."""
    buffer = f"memref<{rng.randint(1, 64) * 1024}xf32>"
    lines = [f"func.func @kernel{index}(%in: {buffer}, %out: {buffer}, %size: index) {{",
             *(f"  %c{each} = arith.constant {each} : index" for each in (0, 1, 3, 4, 16)),
             "  scf.for %i0 = %c0 to %size step %c1 {",
             "    %x0 = arith.constant 0.0 : f32"]
    for i in range(1, 9):
        step, scale = (f"%c{rng.choice(choices)}" for choices in ((0, 1, 3), (1, 3, 4, 16)))
        lines += [f"    %s{i} = arith.{rng.choice(['muli', 'divui', 'remui'])} %i{i - 1}, {scale}"
                  " : index",
                  f"    %i{i} = arith.addi %s{i}, {step} : index",
                  f"    %l{i} = memref.load %in[%i{i}] : {buffer}",
                  f"    %x{i} = arith.{rng.choice(['addf', 'mulf'])} %x{i - 1}, %l{i} : f32"]
    return "\n".join([*lines, f"    memref.store %x8, %out[%i0] : {buffer}", "  }", "  return",
                      "}\n"])


def write_programs(folder: Path, size: int, seed: int) -> None:
    rng = random.Random(seed)
    (folder / "model.mlir").write_text(Model(rng).spell(size))
    (folder / "kernels.mlir").write_text("".join(spell_kernel(i, rng) for i in range(size // 40)))
