"""Runs a batch of seeds through upstream and through pdlvm, and compares the IR."""

import re
import shlex
import shutil
import subprocess
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from tests.differential import pdl_text, pdll_text, upstream
from tests.differential.case import Case, generate
from tests.differential.features import features
from tests.differential.vocabulary import CREATOR

ORDERS: dict[str, list[str]] = {"bottom-up": [], "top-down": ["--top-down"]}
SECONDS_PER_COMMAND = 60


@dataclass(frozen=True)
class Setup:
    upstream: Path
    # None to check only the generator, against upstream.
    pdlvm: Path | None
    # Gets a folder for each seed, which stays if the seed fails or `keep` is set.
    folder: Path
    keep: bool
    # The pass plugin, to run pdlvm's VM on MLIR's own operations as well.
    plugin: Path | None


@dataclass
class Verdict:
    seed: int
    failure: str = ""
    # Why upstream could not be the judge.
    skipped: str = ""
    # Whether a pattern left its trace, and how many of those that did had each feature.
    changed: bool = False
    fired: Counter[str] = field(default_factory=Counter)


class Failure(Exception):
    pass


def run(*command: str | Path) -> None:
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, capture_output=True, timeout=SECONDS_PER_COMMAND)
    except subprocess.TimeoutExpired:
        raise Failure(f"{shlex.join(words)} did not end") from None
    if done.returncode != 0:
        errors = done.stderr.decode(errors="replace")
        raise Failure(f"{shlex.join(words)} exited with {done.returncode}\n{errors}")


def run_plugin(plugin: Path, ir: Path, patterns: Path, output: Path, flags: list[str]) -> None:
    """As `pdlvm apply --generic`, whose flags are the pass's options."""
    options = " ".join([f"patterns={{{patterns}}}", *(flag.removeprefix("--") for flag in flags)])
    run("mlir-opt-22", ir, "-o", output, "--allow-unregistered-dialect", "--mlir-print-op-generic",
        "--mlir-disable-threading", f"--load-pass-plugin={plugin}",
        f"--pass-pipeline=builtin.module(pdlvm-apply{{{options}}})")


class Trial:
    """One seed in one language. Its steps are apart so that a batch can share upstream's processes.

    Upstream runs `patterns`, in the pdl dialect, and pdlvm compiles `source`.
    """

    def __init__(self, verdict: Verdict, case: Case, folder: Path, language: str) -> None:
        self.verdict = verdict
        self.case = case
        self.language = language
        self.folder = folder / str(verdict.seed) / language
        self.folder.mkdir(parents=True, exist_ok=True)
        self.patterns = self.folder / "patterns.mlir"
        self.input = self.folder / "input.mlir"
        if language == "pdl":
            self.source = self.patterns
            self.source.write_text("".join(map(pdl_text.spell, case.patterns)))
        else:
            self.source = self.folder / "patterns.pdll"
            self.source.write_text("".join(map(pdll_text.spell, case.patterns)))
            try:
                run("mlir-pdll-22", "-x", "mlir", self.source, "-o", self.patterns)
                # Only the patterns, since they are put into another module to be lowered.
                text = re.sub(r"^#loc.*| loc\(#loc\d*\)|^module \{|^\}", "",
                              self.patterns.read_text(), flags=re.MULTILINE)
                self.patterns.write_text(text)
            except Failure as failure:
                verdict.failure = f"bad case: {failure}"
        self.input.write_text(self.case.ir)
        self.references = {
            order: upstream.Job(self.input, self.folder / f"expected.{order}.mlir",
                                ["-p", str(self.patterns), *flags])
            for order, flags in ORDERS.items()
        }

    def is_open(self) -> bool:
        return not self.verdict.failure and not self.verdict.skipped

    def accept_reference(self, job: upstream.Job, status: int) -> None:
        if status < 0 or status == upstream.INVALID_RESULT:
            self.verdict.skipped = "upstream crashed" if status < 0 else "upstream broke the IR"
        elif status != 0:
            self.verdict.failure = f"bad case: upstream exited with {status}\n{job.log.read_text()}"
        else:
            self.verdict.fired[f"written in {self.language}"] += 0
            for number in set(re.findall(rf"\b{CREATOR} = (\d+)", job.output.read_text())):
                self.verdict.changed = True
                self.verdict.fired[f"written in {self.language}"] += 1
                self.verdict.fired.update(features(self.case.patterns[int(number)]))

    def run_pdlvm(self, pdlvm: Path, plugin: Path | None,
                  lowered: str) -> list[tuple[upstream.Job, Path]]:
        """For each result that is not the expected text: a job to respell it, and that text."""
        ours, theirs = self.folder / "our-lowering.mlir", self.folder / "their-lowering.mlir"
        bytecode = self.folder / "compiled.pdlbc"
        theirs.write_text(lowered)
        run(pdlvm, "compile", self.source, "-o", bytecode)
        run(pdlvm, "compile", self.source, "--emit=pdl_interp", "-o", ours)

        doubts = []
        for order, flags in ORDERS.items():
            expected = self.references[order].output
            outputs = []
            for patterns in (bytecode, ours, theirs):
                output = self.folder / f"{patterns.stem}.{order}.mlir"
                run(pdlvm, "apply", self.input, "-p", patterns, "--generic", "-o", output, *flags)
                outputs.append(output)
            if plugin:
                outputs.append(self.folder / f"plugin.{order}.mlir")
                run_plugin(plugin, self.input, bytecode, outputs[-1], flags)
            seen = {expected.read_bytes()}
            for output in outputs:
                if (text := output.read_bytes()) not in seen:
                    seen.add(text)
                    respell = upstream.Job(output, output.with_suffix(".respelled.mlir"), [])
                    doubts.append((respell, expected))
        return doubts

    def accept_respelling(self, job: upstream.Job, status: int, expected: Path) -> None:
        if status != 0:
            self.verdict.failure += f"upstream rejects {job.input}\n{job.log.read_text()}"
        elif job.output.read_bytes() != expected.read_bytes():
            self.verdict.failure += f"different IR: diff {expected} {job.output}\n"


def compare(setup: Setup, trials: list[Trial]) -> None:
    doubts: list[tuple[Trial, upstream.Job, Path]] = []
    lowerings = upstream.lower([trial.patterns.read_text() for trial in trials])
    for trial, lowered in zip(trials, lowerings, strict=True):
        if lowered is None:
            trial.verdict.skipped = "mlir-opt failed to lower the patterns"
        elif setup.pdlvm:
            try:
                doubts += [(trial, *doubt)
                           for doubt in trial.run_pdlvm(setup.pdlvm, setup.plugin, lowered)]
            except Failure as failure:
                trial.verdict.failure = str(failure)

    statuses = upstream.run_jobs(setup.upstream, [job for _, job, _ in doubts])
    for (trial, job, expected), status in zip(doubts, statuses, strict=True):
        trial.accept_respelling(job, status, expected)


def run_batch(setup: Setup, seeds: range) -> list[Verdict]:
    verdicts = [Verdict(seed) for seed in seeds]
    trials = [Trial(verdict, case, setup.folder, language)
              for verdict, case in zip(verdicts, map(generate, seeds))
              for language in ("pdl", "pdll")]
    references = [(trial, job) for trial in trials if trial.is_open()
                  for job in trial.references.values()]
    statuses = upstream.run_jobs(setup.upstream, [job for _, job in references])
    for (trial, job), status in zip(references, statuses, strict=True):
        trial.accept_reference(job, status)
    compare(setup, [trial for trial in trials if trial.is_open()])

    for verdict in verdicts:
        if not verdict.failure and not setup.keep:
            shutil.rmtree(setup.folder / str(verdict.seed))
    return verdicts
