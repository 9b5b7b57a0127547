"""What hooks get, give and do."""

import array
import io
import traceback

import numpy as np
import pdlvm
import pytest
from support import IR, on_product, transform


def test_reading_the_ir():
    def hook(op):
        x, c = op.operands
        assert (op.name, str(op.position)) == ("arith.muli", "<input>:3:8")
        assert "arith.muli" in str(op)
        assert (x.defining_op, x.constant, x.index, x.type, x.type.width) == (None, None, 0, "i32",
                                                                              32)
        assert c.constant == c.defining_op["value"] == 8 and c.users == [op]
        assert op.get("missing") is None and "overflowFlags" in op.attributes
        ((body,),) = op.parent.regions
        assert body.arguments == [x] and body.ops[1] == op
        assert body.ops[2].operands == [op.result] and op.parent["sym_name"] == "f"
        assert op.parent["function_type"].value == "(i32) -> i32"
        return True

    assert "muli" not in on_product(hook).apply(IR)
    assert "muli" in on_product(lambda op: None).apply(IR)


def test_types():
    found = pdlvm.Type.parse("tensor<2x?xbf16>")
    assert (found.shape, found.element_type.is_float, found.width) == ((2, None), True, None)
    assert pdlvm.Type.parse("tensor<*xi1>").shape is None
    assert {found: 1}[pdlvm.Type.parse("tensor< 2 x ? x bf16 >")] == 1


@pytest.mark.parametrize("text, value", [
    ("-1 : i8", -1), ("255 : ui8", 255), ("true", 1), ("-3 : index", -3), ("0.5 : f16", 0.5),
    (f"{-2**100} : i128", -2**100), ('"\\00é"', "\0é"), ('[1, "a", [2.0]]', (1, "a", (2.0,))),
])
def test_attributes_are_values(text, value):
    found = pdlvm.Attribute.parse(text)
    assert found == value and isinstance(found, type(value))
    assert pdlvm.Attribute.parse(found.text) == found


@pytest.mark.parametrize("given, hook, wanted", [
    ("3 : i8", lambda n: n * 2, "6 : i8"),
    ("3 : i8", lambda n: n > 5, "false"),
    ("3 : i8", lambda n: n / 2, "1.500000e+00 : f64"),
    ("3 : i8", lambda n: np.int64(n) + 1, "4 : i8"),
    ("3 : i8", lambda n: pdlvm.Attribute.get(n, "tensor<2xf32>"),
     "dense<3.000000e+00> : tensor<2xf32>"),
    ("1.5 : f32", lambda x: max(x - 2, 0), "0.000000e+00 : f32"),
    ("dense<1.0> : tensor<2xf32>", lambda a: np.sum(a), "2.000000e+00 : f32"),
    ("[1 : i32]", lambda a: [n + 1 for n in a], "[2 : i32]"),
    ("array<i64: 1, 0>", lambda a: list(np.argsort(a)), "array<i64: 1, 0>"),
    ("array<bf16: 1.0>", lambda a: a == [1] and len(a) == a[-1], "true"),
    ('dense<1> : tensor<1xi8, "e">', np.negative, 'dense<-1> : tensor<1xi8, "e">'),
    ("1 : i128", lambda n: -n << 100, f"{-2**100} : i128"),
    ("1.5 : f32", lambda x: x * 2, "3.000000e+00 : f32"),
    ('"a\\FF"', lambda s: s + '"', '"a\\FF\\22"'),
    ("{k = 1}", lambda d: {**d, "t": d["k"].type, "n": [d.get("no", "none")]},
     '{k = 1 : i64, n = ["none"], t = i64}'),
    ("array<i32: 1, 2>", lambda a: [*a, 3], "array<i32: 1, 2, 3>"),
    ("array<i32: 1, 2>", lambda a: np.flip(a), "array<i32: 2, 1>"),
    ("dense<[[1, 2], [3, 4]]> : tensor<2x2xi16>", lambda a: np.asarray(a).T,
     "dense<[[1, 3], [2, 4]]> : tensor<2x2xi16>"),
    ("dense<2> : vector<3xindex>", np.cumsum, "dense<[2, 4, 6]> : vector<3xindex>"),
    ("dense<2.0> : tensor<f16>", lambda a: np.asarray(a) * np.float16(2),
     "dense<4.000000e+00> : tensor<f16>"),
    ("dense<[true, false]> : tensor<2xi1>", np.logical_not, "dense<[false, true]> : tensor<2xi1>"),
    ("dense<(1.0, 2.0)> : tensor<1xcomplex<f32>>", np.conj,
     "dense<(1.000000e+00,-2.000000e+00)> : tensor<1xcomplex<f32>>"),
    ("dense<> : tensor<0x2xf32>", np.transpose, "dense<> : tensor<2x0xf32>"),
    ("dense<[1, -2]> : tensor<2xi4>", lambda a: array.array("b", a),
     "dense<[1, -2]> : tensor<2xi8>"),
])
def test_results_convert(given, hook, wanted):
    assert transform(given, hook) == wanted


@pytest.mark.parametrize("result, error", [
    (128, OverflowError), (object(), TypeError), (np.array(["a"]), TypeError),
    (np.zeros(2, ">i4"), ValueError), (np.array([None]), TypeError),
])
def test_a_wrong_result_names_the_hook(result, error):
    with pytest.raises(error, match="the hook H"):
        transform("3 : i8", lambda n: result)


def test_a_float_must_fit():
    for value, element in (1e10, "f16"), (1000.0, "f8E4M3FN"), (float("nan"), "f4E2M1FN"):
        with pytest.raises(OverflowError):
            pdlvm.Attribute.get(value, element)


def test_a_resource_is_read_and_keeps_its_data():
    kept = []
    rules = pdlvm.Rules.from_source(
        "Constraint H(a: Attr); Pattern => erase op<t.in> {a = _: H};", {"H": kept.append})
    rules.apply("""
        "t.in"() {a = dense_resource<w> : tensor<2xi16>} : () -> ()
        {-# dialect_resources: {builtin: {w: "0x020000000100FEFF"}} #-}""")
    assert np.asarray(kept[0]).tolist() == list(kept[0]) == [1, -2]
    assert transform("0", lambda _: kept[0]) == "dense<[1, -2]> : tensor<2xi16>"


def test_a_buffer_is_a_read_only_view_that_lasts():
    kept = []
    transform("dense<[1.0, 2.0]> : tensor<2xf32>", lambda a: kept.append(np.asarray(a)) or a)
    transform("dense<7.0> : tensor<2xf32>", lambda a: a)
    assert kept[0].tolist() == [1, 2] and not kept[0].flags.writeable

    splat = pdlvm.Attribute.parse("dense<7> : tensor<1000000x1000000xi8>")
    assert np.asarray(splat)[-1, -1] == 7
    small = pdlvm.Attribute.parse("dense<7> : tensor<3xi8>")
    assert b"".join([small]) == bytes(memoryview(small)) == b"\7\7\7"
    with pytest.raises(TypeError):
        io.BytesIO(b"abc").readinto(small)
    with pytest.raises(BufferError):
        memoryview(pdlvm.Attribute.parse("dense<1> : tensor<2xi4>"))


def test_ranges_and_several_results():
    rules = pdlvm.Rules.from_source("""
        Constraint Split(values: ValueRange, types: TypeRange) -> (ValueRange, Type);
        Pattern {
          let root = op<arith.muli>(all: ValueRange) -> (types: TypeRange);
          let parts = Split(all, types);
          replace root with op<t.new>(parts.0) -> (parts.1);
        }""", {"Split": lambda values, types: (values[::-1], str(types[0]))})
    assert '"t.new"(%c8_i32, %arg0) : (i32, i32) -> i32' in rules.apply(IR)


def test_a_rewrite_builds_and_changes():
    def hook(op):
        x = op.operands[0]
        three = pdlvm.create("arith.constant", attributes={"value": pdlvm.Attribute.get(2, x.type)})
        three["value"] = 3
        shift = pdlvm.create("arith.shli", [x, three], {"gone": 1, "note": "mine"})
        del shift["gone"]
        pdlvm.create("t.unused", types=[]).erase()
        op.replace_with(pdlvm.create("t.wrap", [shift], types=["i32"]))

    text = on_product(hook, "Rewrite").apply(IR, debug_info=True)
    assert 'arith.shli %arg0, %c3_i32 {note = "mine"}' in text and '"t.wrap"(%0)' in text
    assert "unused" not in text and "unknown" not in text


def test_a_rewrite_that_fails_is_undone():
    def hook(op):
        pdlvm.create("t.extra", types=[])
        return False

    assert on_product(hook, "Rewrite").apply(IR) == pdlvm.Rules({}).apply(IR)


def test_an_exception_comes_out_with_its_traceback():
    calls = []

    def broken(op):
        calls.append(1)
        return 1 / 0

    for run in "apply", "explain", "trace", "statistics", "convert":
        calls.clear()
        with pytest.raises(ZeroDivisionError) as caught:
            getattr(on_product(broken), run)(IR + IR.replace("@f", "@g"))
        assert traceback.extract_tb(caught.tb)[-1].name == "broken" and calls == [1]


def test_a_hook_may_run_other_rules():
    inner = on_product(lambda op: True)
    outer = on_product(lambda op: "muli" not in inner.apply(IR) and op.name == "arith.muli")
    assert "muli" not in outer.apply(IR)
