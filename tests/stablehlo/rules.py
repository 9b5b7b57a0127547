"""The example's rules keep each result: bit for bit in the reference interpreter, and under XLA."""

import re
from collections import Counter

import jax.extend
import numpy as np

from tests.stablehlo import models
from tests.stablehlo.judge import RULES, generic_form, interpret, pdlvm
from tests.stablehlo.programs import Program

PROGRAMS = [Program(seed).text(chains=60) for seed in range(120)]


def check_programs():
    rewrites = Counter()
    for before in PROGRAMS:
        done = pdlvm("apply", "-p", RULES, "--stats", text=before)
        assert interpret(done.stdout) == interpret(before), before
        for count, name in re.findall(r"^ +\d+ +(\d+) +\d+ +\d+  (\w+) \(", done.stderr, re.M):
            rewrites[name] += int(count)
        rewrites.update(dict.fromkeys(re.findall(r"^  (\w+) \(", done.stderr, re.M), 0))
    untested = [name for name, count in rewrites.items() if count == 0]
    assert rewrites and not untested, untested


def check_that_a_wrong_rule_is_caught():
    def is_changed(before):
        after = pdlvm("apply", "-p", "tests/stablehlo/wrong.pdll", text=before).stdout
        return interpret(after) != interpret(before)
    assert any(map(is_changed, PROGRAMS))


def check_models():
    backend = jax.extend.backend.get_backend()

    def run(text, inputs):
        return np.asarray(backend.compile_and_load(text, backend.devices()[:1]).execute(inputs)[0])

    for lowered, inputs in models.lower_all():
        before = lowered.as_text()
        after = pdlvm("apply", "-p", RULES, text=before).stdout
        assert len(generic_form(after).splitlines()) < len(generic_form(before).splitlines()), after
        # XLA fuses the two programs differently, and so may round differently.
        np.testing.assert_allclose(run(after, inputs), run(before, inputs), rtol=1e-5, atol=1e-6)


if __name__ == "__main__":
    check_programs()
    check_that_a_wrong_rule_is_caught()
    check_models()
