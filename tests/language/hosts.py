"""Runs the command and the plugin on the files of one seed."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

HEADER = '#include "pdlvm/std.pdll"\n'


class Failure(Exception):
    """A tool has refused its input, or has crashed."""


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise Failure(f"status {done.returncode} from {' '.join(map(str, command))}\n"
                      f"{done.stderr[:600]}")
    return done


@dataclass
class Hosts:
    pdlvm: Path
    plugin: Path | None
    folder: Path

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def own(self, verb: str, ir: Path, patterns: Path, *options: str) -> str:
        flags = (f"--{option}" for option in options)
        return run(self.pdlvm, verb, ir, "-p", patterns, "--generic", "--opt-tool=none",
                   *flags).stdout

    def mlir(self, verb: str, ir: Path, patterns: Path, *options: str) -> str:
        words = " ".join([f"patterns={{{patterns}}}", *options])
        return self.respell(ir, f"--load-pass-plugin={self.plugin}",
                            f"--pass-pipeline=builtin.module(pdlvm-{verb}{{{words}}})")

    def respell(self, ir: Path, *flags: str) -> str:
        return run("mlir-opt-22", ir, "--allow-unregistered-dialect", "--mlir-print-op-generic",
                   "--mlir-disable-threading", *flags).stdout

    def both(self, verb: str, ir: Path, patterns: Path, *options: str) -> str:
        """The command's output. MLIR verifies it, and the plugin must give the same."""
        ours = self.own(verb, ir, patterns, *options)
        output = self.write(f"{patterns.stem}.{verb}.mlir", ours)
        if self.plugin:
            theirs = self.mlir(verb, ir, patterns, *options)
            if self.respell(output) != theirs:
                raise Failure(f"the hosts differ: {output} {self.write('plugin.mlir', theirs)}")
        return ours
