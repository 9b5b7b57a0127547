"""Writes rules.mlir and input.mlir, which call each native function in each of its roles, from the
pdl dialect, with likely and unlikely arguments. Lists the calls' names.

An operation `ask.NAME` holds the arguments. If the call succeeds it becomes `answer.NAME`, and a
result is shown by a `the.result`.
"""

import random
import re
from collections.abc import Sequence
from pathlib import Path

from library import Function, read_library  # type: ignore[import]

CASES = 48

PDL_TYPES = {
    "Attr": "!pdl.attribute", "Op": "!pdl.operation", "Type": "!pdl.type", "Value": "!pdl.value",
    "TypeRange": "!pdl.range<type>", "ValueRange": "!pdl.range<value>",
}

TYPES = """i0 i1 i32 si8 ui64 i200 index f16 f32 f80 f8E5M2 none complex<f32> tuple<i1> vector<f32>
    vector<4xi1> vector<2x[4]xi8> tensor<2x8xf32> tensor<?x4xi200> tensor<0xi8> tensor<*xf32>
    tensor<4x2xvector<2xi8>> memref<4x4xbf16,3> memref<*xi8> memref<2xmemref<2xi8>>""".split()
# Few functions have an answer for these, and those for few others.
RARELY_WANTED = ["tensor<2xi8>", "tensor<2xi8>", "tensor<?xi8>", "(i8, f32) -> i1"]

VALUES_BY_TYPE: dict[str, Sequence[object]] = {
    "i1": [0, 1],
    "i8": [0, 1, -1, 4, 7, -128],
    "ui8": [0, 1, 3, 255],
    "si7": [1, -1, 5, -64],
    "index": [0, 2, -1, -2**63],
    "i200": [0, 1, -1, 130, 2**130, -2**199, 3**99],
    "ui128": [1, 64, 2**128 - 1],
    "f16": [0.0, 1.0, -3.5, 65504.0],
    "bf16": [-0.0, 0.1, 3.0],
    "f32": [0.0, 1.0, 0.3, "0x7F800000", "0xFFC00001"],
    "f64": [-0.0, 0.1, "1.0e308", "0x0000000000000001"],
}
NUMBERS = [[f"{value} : {of}" for value in values] for of, values in VALUES_BY_TYPE.items()]
SMALL = ["0", "0", "1", "1 : i8", "2 : index", "-1", "4 : ui8"]
NAMES = ['"a"', '"p"', '"fastmath"', '"predicate"', '"operandSegmentSizes"', '""', '"a" : i8']
ARRAYS = ["[]", "[2, 4 : i8]", "[unit, unit]", "[[1]]", "array<i64>", "array<i64: 4, 4>",
          "array<i1: true, false>", "array<f32: 1.5>", "array<f80: 1.5>", "array<i128: 2, -1>"]
SPLATS = ["dense<1> : vector<4xi8>", "dense<true> : tensor<9xi1>", "dense<0.0> : tensor<2xf16>",
          "dense<-1> : tensor<2xi200>", "dense<[1, 2]> : tensor<2xi8>", "dense<> : tensor<0xi8>",
          "dense<(1, 2)> : tensor<2xcomplex<i8>>", "dense<1.0> : tensor<2xf8E5M2>"]
TENSORS = ["dense<[1, 2]> : tensor<2xi8>", "dense<[true, false]> : tensor<2xi1>",
           "dense<[1, -1]> : vector<2xi200>", "dense<3> : tensor<2xi8>", "dense<> : tensor<0xi8>"]
INDICES = ["[0]", "[0]", "[1]", "array<i32: 0>", "[]", "[1, 0]"]
MAPS = ["affine_map<(i, j) -> (j, i)>", "affine_map<(i) -> (i)>", "affine_map<(i) -> (i + 1)>",
        "affine_map<(i)[s] -> (i)>", "affine_map<() -> ()>"]
OF_DIALECTS = ["#demo.pair<1, k = [2]>", "!demo.box<f32, fast>", '#demo.text<"a, b"> : i8', "i8"]
SYMBOLS = ["@symbol", "@outer::@inner", "@known", '"known"']
PREDICATES = ['["and"]', '["not", ["isa", "vector"]]', '["type", ["isa", "float"]]', '["each"]']
LOCATIONS = ['loc("a")', "loc(unknown)", 'loc(fused["a", "b"])']
LOCATION_LISTS = ["[]", '[loc("a")]', '[loc("a"), loc(unknown), loc("b")]', '[loc("a"), 1]']
ODD = ["unit", "0 : i0", "1.0 : f128", "i32", "@symbol", "{a = 1}", "#demo.opaque", "-9999",
       "9223372036854775807", "affine_map<(d) -> (d)>"]
ANY = sum(NUMBERS, SMALL + NAMES + ARRAYS + SPLATS + ODD)

# Each has one result, of the type beside it.
OPS = [
    ("arith.addf %x, %y fastmath<nnan> {a = 1} : f32", "f32"),
    ("arith.mulf %x, %x : f32", "f32"),
    ("arith.cmpf olt, %x, %y : f32", "i1"),
    ("arith.constant dense<3> : vector<2xi8>", "vector<2xi8>"),
    ('"demo.op"() <{p = 1}> {a = 2, operandSegmentSizes = array<i32: 0>} : () -> i8', "i8"),
    ('"demo.op"(%y, %x) ({ "demo.end"() : () -> () }, {}) : (f32, f32) -> i8', "i8"),
    ('"demo.op"() ({}) : () -> i8', "i8"),
]


def choose_attribute(dice: random.Random, parameter: str, numbers: list[str]) -> str:
    likely = {"lhs": numbers, "rhs": numbers, "number": numbers, "other": numbers, "name": NAMES,
              "array": ARRAYS, "shape": ARRAYS, "a": ARRAYS + numbers, "b": ARRAYS + numbers,
              "splat": SPLATS, "high": ["8"], "fromIndex": ["0"], "toIndex": ["0"],
              "dense": TENSORS, "indices": INDICES, "permutation": INDICES, "starts": ["[0]"],
              "limits": INDICES, "strides": ["[1]", "[2]"], "dimensions": INDICES, "map": MAPS,
              "attribute": OF_DIALECTS + TENSORS[:1], "key": ["0", "1", "2", '"k"'],
              "mnemonic": ['"demo.made"'], "parameters": ARRAYS, "parts": ARRAYS,
              "separator": NAMES, "symbol": SYMBOLS, "predicate": SMALL + PREDICATES,
              "location": LOCATIONS, "locations": LOCATION_LISTS,
              }.get(parameter, SMALL)
    return dice.choice(likely if dice.random() < 0.8 else ANY)


def choose_holder(dice: random.Random, kind: str, case: int) -> tuple[str, str]:
    """An operation whose result, or its type, or the operation's operands are the argument."""
    if kind in ("Op", "Value"):
        return dice.choice(OPS)
    if kind == "Type":
        chosen = TYPES[case] if case < len(TYPES) and dice.random() < 0.9 else dice.choice(TYPES)
        if case >= len(TYPES) and dice.random() < 0.7:
            chosen = dice.choice(RARELY_WANTED)
        return f'"demo.type"() : () -> ({chosen})', chosen
    operands = dice.choices([("%x", "f32"), ("%y", "f32"), ("%z", "i8")], k=dice.randrange(4))
    values, types = (", ".join(each[i] for each in operands) for i in (0, 1))
    return f'"demo.list"({values}) : ({types}) -> i1', "i1"


def write_case(dice: random.Random, function: Function, name: str, case: int) -> str:
    numbers = dice.choice(NUMBERS)
    text, operands, types, attributes = "", [], [], []
    for i, (parameter, kind) in enumerate(function.parameters):
        if kind == "Attr":
            attributes.append(f"a{i} = {choose_attribute(dice, parameter, numbers)}")
        elif kind == "Value" and dice.random() < 0.5:
            operands.append("%x")
            types.append("f32")
        else:
            holder, result_type = choose_holder(dice, kind, case)
            text += f"  %v{case}_{i} = {holder}\n"
            operands.append(f"%v{case}_{i}")
            types.append(result_type)
    return text + (f'  "ask.{name}"({", ".join(operands)}) {{{", ".join(attributes)}}}'
                   f' : ({", ".join(types)}) -> ()\n')


def bind(kind: str, i: int) -> str:
    """Defines the argument `%aI`, and the operand `%vI` or the attribute that carries it."""
    if kind == "Attr":
        return f"%a{i} = attribute"
    if kind == "Value":
        return f"%a{i} = operand"
    if kind == "Type":
        return f"%a{i} = type  %v{i} = operand : %a{i}"
    types, values, op = (f"%a{i}" if kind == each else f"%{each}{i}"
                         for each in ("TypeRange", "ValueRange", "Op"))
    return (f"{types} = types  {values} = operands : {types}  %t{i} = type\n"
            f"{op} = operation ({values} : !pdl.range<value>) -> (%t{i} : !pdl.type)\n"
            f"%v{i} = result 0 of {op}")


def write_pattern(function: Function, name: str, role: str) -> str:
    kinds = list(enumerate(kind for _, kind in function.parameters))
    operands = [f"%a{i}" if kind == "Value" else f"%v{i}" for i, kind in kinds if kind != "Attr"]
    attributes = [f'"a{i}" = %a{i}' for i, kind in kinds if kind == "Attr"]
    listed = ", ".join(["!pdl.value"] * len(operands))
    parts = f"({', '.join(operands)} : {listed})" * bool(operands)
    parts += f" {{{', '.join(attributes)}}}" * bool(attributes)
    hook = re.sub(r"(\w+)Satisfies", lambda it: f"{it[1].lower()}_satisfies", function.name)
    arguments = (f'({", ".join(f"%a{i}" for i, _ in kinds)}'
                 f' : {", ".join(PDL_TYPES[kind] for _, kind in kinds)})')
    call = f'apply_native_{role} "pdlvm.{hook}"{arguments * bool(kinds)}'
    show = ""
    is_move = function.name == "MoveRegion"
    if function.result:
        result = f"%result : {PDL_TYPES[function.result]}"
        call = f"%result = {call} : {PDL_TYPES[function.result]}"
        show = '%shown = operation "the.result" ' + {
            "A": '{"value" = %result}', "T": f"-> ({result})", "V": f"({result})"
        }[function.result[0]]
    return "\n".join([
        "pdl.pattern : benefit(1) {", *(bind(kind, i) for i, kind in kinds),
        f'%ask = operation "ask.{name}" {parts}', call * (role == "constraint"),
        "rewrite %ask {", call * (role == "rewrite"),
        f'%answer = operation "answer.{name}" {"" if is_move else parts}', show, "erase %ask",
        # An operation may not stay without its region.
        "erase %a0" * is_move,
        "}", "}", ""])


def is_swept(function: Function) -> bool:
    """tests/lit/language has the others, which need more than a call to show anything."""
    kinds = {kind for _, kind in function.parameters} | {function.result}
    return (function.is_native and "Region" not in kinds and function.result != "Op"
            and function.name not in ("DeclareFunction", "SetOperand"))


def main() -> None:
    rules, functions = "", ""
    for function in read_library().values():
        roles = ["constraint"] * (not function.is_rewrite)
        roles += ["rewrite"] * (function.is_rewrite or function.result is not None)
        for role in roles if is_swept(function) else []:
            name = f"{function.name}_{role}"
            dice = random.Random(name)
            rules += write_pattern(function, name, role)
            cases = "".join(write_case(dice, function, name, case) for case in range(CASES))
            functions += f"func.func @{name}(%x: f32, %y: f32, %z: i8) {{\n{cases}  return\n}}\n"
            print(name)
    Path("rules.mlir").write_text(rules)
    Path("input.mlir").write_text(functions)


if __name__ == "__main__":
    main()
