"""What the tests share."""

import re
from pathlib import Path

import pdlvm

IR = """func.func @f(%x: i32) -> i32 {
  %c = arith.constant 8 : i32
  %y = arith.muli %x, %c : i32
  return %y : i32
}
"""


def on_product(hook, kind="Constraint"):
    """Rules that call `hook` with the multiplication of IR."""
    call = ("H(root); replace root with x;" if kind == "Constraint"
            else "rewrite root with { H(root); };")
    return pdlvm.Rules.from_source(
        f"{kind} H(op: Op); Pattern P {{ let root = op<arith.muli>(x: Value, _: Value); {call} }}",
        {"H": hook})


def transform(attribute, hook):
    """The text of what `hook` returns for an attribute."""
    rules = pdlvm.Rules.from_source(
        "Rewrite H(a: Attr) -> Attr; Pattern => replace op<t.in> {a = a: Attr} "
        "with op<t.out> {a = H(a)} -> ();", {"H": hook})
    return re.search(r"\{a = (.*)\} :", rules.apply(f'"t.in"() {{a = {attribute}}} : () -> ()'))[1]


def run_manual(has_jax):
    blocks = re.findall(r"```python\n(.*?)```", Path("python.md").read_text(), re.S)
    assert blocks
    scope = {}
    for block in blocks:
        if has_jax or "import jax" not in block:
            exec(block, scope)
