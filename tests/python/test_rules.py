"""Compiling, running and asking about rules, with no hooks."""

import inspect
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pdlvm
import pytest
from support import IR, run_manual

RULES = """Pattern Double => replace op<arith.muli>(x: Value, _: Value) with op<arith.addi>(x, x);
Pattern Never => replace op<arith.muli>(x: Value, x) with x;
"""
ENDLESS = "Pattern Swap with recursion => replace op<arith.muli>(a: Value, b: Value) " \
          "with op<arith.muli>(b, a);"


def test_the_manual():
    run_manual(has_jax=False)


def test_the_wheel_is_whole():
    assert metadata.version("pdlvm") == pdlvm.__version__
    assert not metadata.requires("pdlvm")
    assert Path(pdlvm.__file__).with_name("py.typed").exists()
    programs = Path(sys.executable).parent
    assert pdlvm.__version__ in subprocess.check_output([programs / "pdlvm", "--version"],
                                                        text=True)
    assert b"Language Server" in subprocess.check_output([programs / "pdlvm-lsp", "--help"])


def test_all_that_is_public_is_documented():
    for name in pdlvm.__all__:
        public = getattr(pdlvm, name)
        assert public.__doc__, name
        for key, member in vars(public).items():
            if not key.startswith("_") and (inspect.isfunction(member)
                                            or isinstance(member, property)):
                assert member.__doc__, f"{name}.{key}"


def test_options():
    rules = pdlvm.Rules.from_source(RULES)
    assert "arith.addi %arg0, %arg0" in rules.apply(IR)
    assert '"arith.addi"(' in rules.apply(IR, generic=True, driver="walk")
    assert '"<input>":3:8' in rules.apply(IR, debug_info=True)
    assert "muli" in pdlvm.Rules.from_source(RULES, disable="Double").apply(IR)
    assert "64 : i32" in pdlvm.Rules({}).apply(IR.replace("muli %x", "muli %c"), fold=True)
    for wrong in {"driver": "fast"}, {"max_rewrites": -1}, {"max_iterations": 1 << 64}:
        with pytest.raises(ValueError):
            rules.apply(IR, **wrong)
    with pytest.raises(TypeError):
        rules.apply(Path("input.mlir"))


def test_files_includes_and_bytecode(tmp_path):
    (tmp_path / "é dir").mkdir()
    (tmp_path / "é dir/inner.pdll").write_bytes(b"\xef\xbb\xbf" + RULES.encode())
    (tmp_path / "outer.pdll").write_text('#include "inner.pdll"')
    rules = pdlvm.Rules.load(tmp_path / "outer.pdll", include_dirs=tmp_path / "é dir")
    rules.save(tmp_path / "saved.pdlbc")
    for again in pdlvm.Rules.load(tmp_path / "saved.pdlbc"), pdlvm.Rules.from_source(
            rules.to_bytes()):
        assert again.apply(IR) == rules.apply(IR) != pdlvm.Rules({}).apply(IR)
    with pytest.raises(pdlvm.Error):
        pdlvm.Rules.from_source(rules.to_bytes()[:-1])
    with pytest.raises(FileNotFoundError):
        pdlvm.Rules.load(tmp_path / "missing.pdll")


def test_errors_have_positions():
    with pytest.raises(pdlvm.Error, match=r"(?s)unknown name `a`.*\^.*unknown name `b`") as caught:
        pdlvm.Rules.from_source("\nPattern => erase a;\nPattern => erase b;", name="r.pdll")
    assert caught.value.position == pdlvm.Position("r.pdll", 2, 18)
    with pytest.raises(pdlvm.Error) as caught:
        pdlvm.Rules({}).apply(IR.replace("%x, %c", "%x, %d"))
    assert caught.value.position.line == 3
    with pytest.raises(pdlvm.Error, match='"H".* is missing'):
        pdlvm.Rules.from_source("Constraint H(v: Value); Pattern => erase op<t.a>(_: H);").apply(IR)


def test_convert():
    rules = pdlvm.Rules.from_source(RULES)
    assert "addi" in rules.convert(IR, illegal="arith.muli", legal=["arith.addi"])
    assert "(%arg0: i16, %arg1: i8)" in pdlvm.Rules({}).convert(
        "func.func @f(%x: i64) { return }", types={"i64": ["i16", "i8"]})
    with pytest.raises(pdlvm.Error, match="arith.constant") as caught:
        rules.convert(IR, illegal="arith.constant")
    assert caught.value.position.line == 2


def test_explain():
    found = pdlvm.Rules.from_source(RULES).explain(IR, all=True)
    assert [each.message for each in found] == ["arith.muli matches 'Double'"]
    assert found[0].notes[0].position.line == 2
    assert re.search(r"(?s)%y = arith.muli.*Pattern Never.*Matched: 1 of 1", repr(found))
    assert "&lt;input&gt;" in found._repr_html_()


def test_check():
    rules = pdlvm.Rules.from_source(ENDLESS.replace("with recursion", ""))
    (finding,) = rules.check()
    assert (finding.kind, finding.position.line) == ("endless", 1)
    assert finding.example.strip() in str(rules.check()) and "arith.muli" in finding.example
    assert not rules.check(disable="endless")


def test_trace_and_statistics():
    rules = pdlvm.Rules.from_source(RULES)
    trace = rules.trace(IR)
    assert trace[0].pattern == "Double"
    assert (trace[0].removed, trace[0].added) == (("%y = arith.muli %x, %c : i32",),
                                                  ("%y = arith.addi %x, %x : i32",))
    statistics = rules.statistics(IR, top_down=True)
    assert list(statistics) == [pdlvm.PatternCounts("Double", 1, 0, 0),
                                pdlvm.PatternCounts("Never", 0, 0, 0)]
    assert "1 of 2 pattern(s) never fired" in str(statistics)
    assert trace.result == statistics.result == rules.apply(IR)


def test_a_failed_run_keeps_its_trace():
    trace = pdlvm.Rules.from_source(ENDLESS).trace(IR, max_rewrites=3)
    assert [step.pattern for step in trace] == ["Swap"] * 4
    with pytest.raises(pdlvm.Error):
        trace.result
