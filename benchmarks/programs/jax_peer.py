"""Parse and print a file with JAX's MLIR, and report the seconds as `upstream --timing` does."""

import json
import sys
import time
from pathlib import Path

from jax._src.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir


def main() -> None:
    with make_ir_context() as context:
        context.enable_multithreading(False)
        start = time.perf_counter()
        module = ir.Module.parse(Path(sys.argv[1]).read_text())
        parsed = time.perf_counter()
        # Parsing verifies, and cannot be told not to. So that is timed again, and taken off.
        module.operation.verify()
        verified = time.perf_counter()
        sys.stdout.buffer.write(module.operation.get_asm(binary=True, assume_verified=True))
        printed = time.perf_counter()
    json.dump({"parse": (parsed - start) - (verified - parsed), "print": printed - verified},
              sys.stderr)


if __name__ == "__main__":
    main()
