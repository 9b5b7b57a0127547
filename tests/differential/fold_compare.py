"""Runs a batch of seeds through upstream and through pdlvm with folding on, and compares the IR."""

import shutil
from pathlib import Path

from tests.differential import upstream
from tests.differential.compare import ORDERS, Failure, Setup, Verdict, run, run_plugin
from tests.differential.fold_generator import OPERATIONS, generate


class Trial:
    def __init__(self, setup: Setup, seed: int) -> None:
        self.verdict = Verdict(seed)
        self.folder = setup.folder / str(seed)
        self.folder.mkdir()
        patterns, ir = self.folder / "patterns.mlir", self.folder / "input.mlir"
        self.patterns = patterns
        for path, text in zip((patterns, ir), generate(seed)):
            path.write_text(text)
        self.unfolded = upstream.Job(ir, self.folder / "unfolded.mlir", ["-p", str(patterns)])
        self.references = [upstream.Job(ir, self.folder / f"expected.{order}.mlir",
                                        ["-p", str(patterns), "--fold", *flags])
                           for order, flags in ORDERS.items()]
        # Our results go through upstream, which numbers values in its own way.
        self.respellings = [upstream.Job(self.folder / f"ours.{order}.mlir",
                                         self.folder / f"respelled.{order}.mlir", [])
                            for order in ORDERS if setup.pdlvm]
        self.jobs = [self.unfolded, *self.references, *self.respellings]

    def compare_plugin(self, plugin: Path) -> None:
        for theirs, flags in zip(self.references, ORDERS.values()):
            ours = theirs.output.with_suffix(".plugin.mlir")
            run_plugin(plugin, theirs.input, self.patterns, ours, ["--fold", *flags])
            if ours.read_text().strip() != theirs.output.read_text().strip():
                raise Failure(f"different IR: diff {theirs.output} {ours}")

    def judge(self, statuses: list[int]) -> None:
        for job, status in zip(self.jobs, statuses, strict=True):
            if status != 0:
                raise Failure(f"upstream gave {status} on {job.input}\n{job.log.read_text()}")
        before, after = self.unfolded.output.read_text(), self.references[0].output.read_text()
        self.verdict.changed = before != after
        for name in OPERATIONS:
            self.verdict.fired[name] += after.count(f'"{name}"') < before.count(f'"{name}"')
        for theirs, ours in zip(self.references, self.respellings):
            if ours.output.read_bytes() != theirs.output.read_bytes():
                raise Failure(f"different IR: diff {theirs.output} {ours.output}")


def run_batch(setup: Setup, seeds: range) -> list[Verdict]:
    trials = [Trial(setup, seed) for seed in seeds]
    for trial in trials:
        try:
            for job, ours in zip(trial.references, trial.respellings):
                run(str(setup.pdlvm), "apply", job.input, *job.options, "-o", ours.input)
        except Failure as failure:
            trial.verdict.failure = str(failure)

    going = [trial for trial in trials if not trial.verdict.failure]
    statuses = iter(upstream.run_jobs(setup.upstream, [job for t in going for job in t.jobs]))
    for trial in going:
        try:
            trial.judge([next(statuses) for _ in trial.jobs])
            if setup.plugin:
                trial.compare_plugin(setup.plugin)
            if not setup.keep:
                shutil.rmtree(trial.folder)
        except Failure as failure:
            trial.verdict.failure = str(failure)
    return [trial.verdict for trial in trials]
