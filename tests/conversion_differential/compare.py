"""Runs scenarios on both drivers, and compares the reports."""

import difflib
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

SEPARATOR = "// -----\n"
# The kinds of failure, by what either side says. Their words need not agree beyond that.
FAILURES = {
    "materialization": re.compile(r"materializ"),
    "legalization": re.compile(r"legalize"),
}
# An operation whose first operand is the result of one of the next few.
CAST_CYCLE = re.compile(r" = \S+\((%\d+)\b.*\n(?:.*\n){0,4} *\1\b.* = ")


@dataclass
class Report:
    """See `Runner` in benchmarks/upstream/scenario.h."""

    events: list[str]
    ir: str

    @staticmethod
    def parse(text: str) -> "Report":
        events, _, ir = f"\n{text}".partition("\nir\n")
        report = Report([classify(event) for event in events.splitlines() if event], ir)
        # A conversion that fails promises no list.
        if report.has("error"):
            report.events = [event for event in report.events if not event.startswith("listed ")]
        return report

    def forget_missing_cast(self) -> None:
        """Upstream resolves casts in the order of their addresses, and stops at the first that it
        cannot. Which that is, and which are resolved by then, is a matter of chance."""
        if re.fullmatch(r"error \d+ materialization", self.error()):
            self.events = [re.sub(r"^error \d+", "error", event) for event in self.events]
            self.ir = ""

    def is_corrupt(self) -> bool:
        """Upstream leaves null operands where it erased a value that is used. And if a value is
        dropped and then remapped, it casts that value from its own cast."""
        return self.has("invalid") and ("<<NULL" in self.ir or bool(CAST_CYCLE.search(self.ir)))

    def error(self) -> str:
        return next((event for event in self.events if event.startswith("error ")), "")

    def lines(self) -> list[str]:
        return [event for event in self.events if event != "invalid"] + self.ir.splitlines()

    def has(self, word: str) -> bool:
        return any(event.split()[0] == word for event in self.events)


@dataclass
class Outcome:
    theirs: Report
    ours: Report

    def difference(self) -> str:
        return "\n".join(difflib.unified_diff(self.theirs.lines(), self.ours.lines(), "upstream",
                                              "pdlvm", lineterm=""))


def classify(event: str) -> str:
    if event.startswith("error "):
        for kind, words in FAILURES.items():
            if words.search(event):
                return f"error {event.split()[1]} {kind}"
    return event


def run(program: Path, scenarios: list[str]) -> list[Report]:
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(SEPARATOR.join(scenarios))
        file.flush()
        output = subprocess.check_output([program, file.name], text=True, errors="replace")
    reports = [Report.parse(text) for text in output.split(SEPARATOR)[:-1]]
    assert len(reports) == len(scenarios)
    return reports


def run_both(upstream: Path, ours: Path, scenarios: list[str]) -> list[Outcome]:
    """Upstream reads and prints our IR, so that both have its spelling."""
    reports = run(ours, scenarios)
    respelled = run(upstream, [f"mode print\nir\n{report.ir}" for report in reports])
    for report, again in zip(reports, respelled):
        report.ir = again.ir or report.ir
    return [Outcome(*pair) for pair in zip(run(upstream, scenarios), reports)]
