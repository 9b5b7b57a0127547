"""RUN lines are run by bash, with pipefail.

On the PATH are pdlvm, `exits STATUS COMMAND...`, and LLVM's tools: FileCheck, not, count,
split-file, mlir-opt, mlir-pdll. %examples is the examples folder, and %built the root of what Bazel
has built. %opt is mlir-opt with %plugin loaded. Folders named Inputs hold no tests.
"""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import lit.formats  # type: ignore[import]

config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

here = Path(__file__).absolute().parent
root = here.parents[1]
pdlvm = Path(lit_config.params.get("pdlvm", root / "bazel-bin" / "pdlvm")).absolute()
llvm_tools = subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()

config.name = "pdlvm"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(here)
config.test_exec_root = os.environ.get("TEST_TMPDIR") or tempfile.mkdtemp(prefix="pdlvm-lit-")
config.substitutions.append(("%examples", str(root / "examples")))
plugin = pdlvm.parent / "tools" / "plugin" / "pdlvm-mlir-plugin.so"
config.substitutions.append(("%plugin", str(plugin)))
config.substitutions.append(("%opt", f"mlir-opt --load-pass-plugin={plugin}"))
config.substitutions.append(("%built", str(pdlvm.parent)))
if "ASAN_OPTIONS" in os.environ:
    config.available_features.add("sanitized")
config.environment["PATH"] = os.pathsep.join(
    [str(pdlvm.parent), str(here), llvm_tools, os.environ["PATH"]]
)
