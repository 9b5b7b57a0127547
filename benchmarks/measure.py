"""Run a command, and keep its time and memory."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

Command = list[str | Path]
# Milliseconds, or for memory, mebibytes.
Run = dict[str, float]


def measure(command: Command, output: Path) -> Run:
    """The phases that the command reports, with its wall time and peak memory.

    A child's peak starts from this process's size, which is why nothing large is held here.
    """
    with output.open("w") as stdout, tempfile.TemporaryFile("w+") as stderr:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdout=stdout, stderr=stderr)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        stderr.seek(0)
        report = stderr.read()
    if status != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{report}")
    seconds = (json.loads(report.splitlines()[-1]) if report else {}) | {"process": wall}
    milliseconds = {name: 1000 * value for name, value in seconds.items()}
    return milliseconds | {"memory": usage.ru_maxrss / 1024}


def generate(workload: str, folder: Path, *options: str) -> None:
    """In a process of its own, to keep this one small."""
    command: Command = [sys.executable, "-B", "-m", "benchmarks.workload", workload, folder]
    if status := subprocess.call([*command, *options]):
        sys.exit(status)
