"""What pdlvm reads and prints is, to JAX, the same IR."""

import re
from pathlib import Path

from tests.stablehlo import models
from tests.stablehlo.judge import generic_form, pdlvm


def generic_ops(text):
    return set(re.findall(r'"(\w+\.[\w.-]+)"\(', text))


def check_round_trips(custom):
    wanted = generic_form(custom)
    for source in (custom, wanted):
        printed = pdlvm("opt", text=source).stdout
        assert generic_form(printed) == wanted, printed
        assert generic_ops(printed) <= generic_ops(custom), generic_ops(printed)
        assert generic_form(pdlvm("opt", "--generic", text=source).stdout) == wanted, source


def check_locations(lowered):
    def locate(text):
        # No custom syntax gives the arguments of a `while` a location, so they get their position.
        return re.sub(r'"-":\d+:\d+', "", generic_form(text, locations=True))
    source = lowered.as_text(debug_info=True)
    printed = pdlvm("opt", "--debuginfo", text=source).stdout
    assert locate(printed.replace('"<stdin>"', '"-"')) == locate(source), printed


def main():
    check_round_trips(Path("tests/lit/stablehlo/syntax.mlir").read_text())
    for lowered in [models.lower_sharded(), *(each for each, _ in models.lower_all())]:
        check_round_trips(lowered.as_text(debug_info=True))
        check_locations(lowered)


if __name__ == "__main__":
    main()
