"""Runs upstream's tools, on many files at a time because they are slow to start."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

SPLIT_MARKER = "// -----\n"
# The Outcome of benchmarks/upstream/job.h for a rewrite that left invalid IR.
INVALID_RESULT = 4


@dataclass
class Job:
    input: Path
    output: Path
    options: list[str]

    @property
    def log(self) -> Path:
        return self.output.with_suffix(".log")


def run_jobs(upstream: Path, jobs: list[Job]) -> list[int]:
    """Each job's exit status, or minus the signal that ended it."""
    if not jobs:
        return []
    lines = ("\t".join(map(str, [job.log, job.input, "-o", job.output, "--verify", *job.options]))
             for job in jobs)
    statuses = subprocess.check_output([upstream, "--batch"], input="\n".join(lines), text=True)
    return [int(status) for status in statuses.split()]


def lower(texts: list[str]) -> list[str | None]:
    """Each set of patterns in pdl_interp, or None where mlir-opt fails."""
    if not texts:
        return []
    command = ["mlir-opt-22", "--allow-unregistered-dialect", "--mlir-disable-threading",
               "--split-input-file", "--convert-pdl-to-pdl-interp"]
    # mlir-opt infers the result types of a dialect's operations only if something has loaded it.
    modules = (f"module attributes {{t.load = #arith.fastmath<none>}} {{\n{text}}}\n"
               for text in texts)
    done = subprocess.run(command, input=SPLIT_MARKER.join(modules), capture_output=True, text=True)
    if done.returncode == 0:
        return list(done.stdout.split(SPLIT_MARKER))
    half = len(texts) // 2
    return lower(texts[:half]) + lower(texts[half:]) if half else [None]
