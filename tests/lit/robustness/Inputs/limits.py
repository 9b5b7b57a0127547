"""Checks limits of docs/limits.md from both sides, with 1 GB of memory and 10 s of CPU time."""

import resource
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# Its name, its files, pdlvm's arguments, and a part of the error if there is to be one.
Case = tuple[str, dict[str, str], list[str], str]

ERASE = "Pattern => erase op<t.none>;"
HUGE = 1_000_000


def on_ir(name: str, text: str, error: str = "", rules: str = ERASE, *options: str) -> Case:
    return (name, {"input.mlir": text, "rules.pdll": rules},
            ["apply", "input.mlir", "-p", "rules.pdll", *options], error)


def on_rules(name: str, rules: str, error: str = "") -> Case:
    return on_ir(name, '"t.root"() : () -> ()', error, rules)


def with_attribute(text: str) -> str:
    return f'"t.a"() {{k = {text}}} : () -> ()'


def nest(opening: str, core: str, closing: str, depth: int) -> str:
    return opening * depth + core + closing * depth


def nesting() -> Iterator[Case]:
    for depth, error in (1990, ""), (HUGE, "at most 2000 deep"):
        yield on_ir("regions", nest('"t.a"() ({', "", "}) : () -> ()", depth), error)
        yield on_ir("custom regions", nest("module {", "", "}", depth), error)
    for depth, error in (490, ""), (HUGE, "at most 1000 deep"):
        yield on_ir("types", with_attribute(nest("tuple<", "i1", ">", 2 * depth)), error)
        yield on_ir("functions", with_attribute(nest("() -> (", "i1", ")", depth)), error)
        yield on_ir("arrays", with_attribute(nest("[", "1", "]", 2 * depth)), error)
        yield on_ir("dictionaries", with_attribute(nest("{k = ", "1", "}", depth)), error)
        yield on_ir("locations", with_attribute(f"loc({nest('fused[', 'unknown', ']', depth)})"),
                    error)
        aliases = "".join(f"#a{i + 1} = [#a{i}]\n" for i in range(depth))
        yield on_ir("aliases", f"#a0 = 1\n{aliases}{with_attribute(f'#a{depth}')}", error)
    for depth, error in (990, ""), (HUGE, "1000"):
        expression = nest("(", "d0", ")", depth)
        yield on_ir("affine", with_attribute(f"affine_map<(d0) -> ({expression})>"), error)
    for depth, error in (90, ""), (HUGE, "nest more than 200 deep"):
        yield on_rules("expressions", f"Pattern => erase {nest('op<t.a>(', '', ')', depth)};",
                       error)
        yield on_rules("operators", '#include "pdlvm/std.pdll"\nPattern { let a: Attr; '
                       f"{' + '.join(['a'] * depth)} > 0; erase op<t.a> {{k = a}}; }}", error)
    for depth, error in (99, ""), (101, "nest more than 100 deep"):
        files = {f"{i}.pdll": f'#include "{i + 1}.pdll"' for i in range(depth)}
        yield ("includes", files | {f"{depth}.pdll": ERASE}, ["compile", "0.pdll", "-o", "out"],
               error)
        files = {f"{i}.td": f'include "{i + 1}.td"' for i in range(depth)}
        yield (".td includes", files | {f"{depth}.td": "", "input.mlir": ""},
               ["opt", "input.mlir", "--dialect=0.td"], error)
    for depth, error in (16, ""), (17, "nested more than 16 deep"):
        calls = "".join(f"Constraint C{i + 1}(o: Op) {{ not C{i}(o); }}" for i in range(depth))
        yield on_rules("not", f"Constraint C0(o: Op) {{ op<t.b>(o); }}{calls}"
                       f"Pattern {{ let o = op<t.a>; C{depth}(o); erase o; }}", error)
    for depth, error in (200, ""), (5000, "nests more than 500 deep"):
        calls = "".join(f"Constraint C{i + 1}(o: Op) {{ C{i}(o); }}" for i in range(depth))
        yield on_rules("calls", f"Constraint C0(o: Op) {{}}{calls}"
                       f"Pattern {{ let o = op<t.a>; C{depth}(o); erase o; }}", error)


def expansion() -> Iterator[Case]:
    for depth, error in (20, ""), (60, "expand to more than"):
        aliases = "".join(f"#a{i + 1} = [#a{i}, #a{i}]\n" for i in range(depth))
        yield on_ir("aliases", f"#a0 = 1\n{aliases}{with_attribute(f'#a{depth}')}", error)
    for count, error in (10, ""), (5000, "expand to more than"):
        numbers = ", ".join(f"{i} : i16777215" for i in range(count))
        yield on_ir("wide integers", with_attribute(f"[{numbers}]"))
        splats = ", ".join(f"dense<{i}> : tensor<2xi16777215>" for i in range(count))
        yield on_ir("wide splats", with_attribute(f"[{splats}]"), error)
    for width, error in (1024, ""), (16777215, "expand to more than"):
        rules = "".join(f'Pattern => erase op<t.a> {{k = attr<"dense<{i}> : tensor<2xi{width}>">}};'
                        for i in range(5000))
        yield on_rules("wide constants", rules, error)
    splat = f"tensor<{HUGE}x{HUGE}x{HUGE}xi32>"
    yield on_ir("splats", f"%0 = arith.constant dense<3> : {splat}\n"
                f'%1 = arith.muli %0, %0 : {splat}\n"t.use"(%1) : ({splat}) -> ()', "", ERASE,
                "--fold")

    for depth, patterns, error in ((12, 1, ""), (60, 1, "more than 200000 expressions"),
                                   (14, 1000, "expressions in all")):
        calls = "".join(f"Rewrite F{i + 1}() {{ F{i}(); F{i}(); }}" for i in range(depth))
        pattern = f"Pattern => rewrite op<t.none> with {{ F{depth}(); }};"
        yield on_rules("calls", f"Rewrite F0() {{ op<t.a> -> (); }}{calls}{pattern * patterns}",
                       error)
    files = {f"{i}.pdll": f'#include "{i + 1}.pdll"\n' * 2 for i in range(60)}
    yield ("includes", files | {"60.pdll": ""}, ["compile", "0.pdll", "-o", "out"],
           "more than 10000 files")
    files = {f"{i}.td": f'include "{i + 1}.td"\n' * 2 for i in range(60)}
    yield (".td includes", files | {"60.td": "", "input.mlir": ""},
           ["opt", "input.mlir", "--dialect=0.td"], "more than 10000 files")


def searches() -> Iterator[Case]:
    # Each order of each addition fits, and only the last test fails.
    for depth, error in (12, ""), (32, "more than 32000000 steps"), (33, "32 commutative"):
        rules = "".join(f"let v{i + 1} = commutative op<t.add>(v{i}, _: Value);"
                        for i in range(depth))
        ladder = "".join(f'%{side}{i + 1} = "t.add"(%a{i}, %b{i}) : (i1, i1) -> i1\n'
                         for i in range(depth) for side in "ab")
        yield on_ir("commutative", f'%a0, %b0 = "t.in"() : () -> (i1, i1)\n{ladder}', error,
                    f"Pattern {{ let v0: Value = op<t.none>; {rules} erase v{depth}; }}")
    for roots, error in (2, ""), (8, "more than 32000000 steps"), (40, "the limit is 32"):
        uses = '"t.use"(%0) : (i1) -> ()\n' * 300
        others = "".join(f"let u{i} = op<t.use>(x) {{k = k}};" if i == roots - 1 else
                         f"let u{i} = op<t.use>(x);" for i in range(roots))
        erases = "".join(f"erase u{i};" for i in range(roots))
        yield on_ir("roots", f'%0 = "t.in"() : () -> i1\n"t.root"(%0) : (i1) -> ()\n{uses}', error,
                    f"Pattern {{ let x: Value; let k: Attr; {others}"
                    f"rewrite op<t.root>(x) with {{ {erases} }}; }}")
    for steps, error in (96, ""), (97, "more than 96 steps up to a user"):
        users = "".join(f"op<t.use{i}>(x);" for i in range(steps))
        yield on_rules("users under not", f"Constraint IsBusy(x: Value) {{ {users} }}"
                       "Pattern { let root = op<t.a>(x: Value); not IsBusy(x); erase root; }",
                       error)
    siblings = "".join(f"Pattern {{ let x: Value; let u = op<t.other{i}>(x); "
                       "rewrite op<t.root>(x) with { erase u; }; }" for i in range(40))
    yield on_ir("users", '%0 = "t.in"() : () -> i1\n"t.root"(%0) : (i1) -> ()\n' +
                '"t.use"(%0) : (i1) -> ()\n' * HUGE, "", siblings)


def chains() -> Iterator[Case]:
    """No limit is in the way of these, and none may overflow the stack."""
    def function(name: str, last: int) -> str:
        links = "".join(f'%{i + 1} = "{name}"(%{i}, %0) : (i1, i1) -> i1\n' for i in range(HUGE))
        return f"func.func @f(%0: i1) -> i1 {{\n{links}return %{last} : i1\n}}"

    rename = "Pattern => replace op<t.a>(x: Value, y: Value) with op<t.b>(x, y);"
    yield on_ir("dead chain", function("arith.addi", 0))
    live = function("t.a", HUGE)
    yield on_ir("rewritten chain", live, "", rename, "--generic")
    absorb = "Pattern => replace op<t.a>(op<t.b>, y: Value) with op<t.b>(y, y);"
    yield on_ir("chain of locations", live.replace('"t.a"', '"t.b"', 1),
                "", absorb, "--generic")
    yield ("converted chain", {"input.mlir": live, "rules.pdll": rename},
           ["convert", "input.mlir", "-p", "rules.pdll", "--illegal=t.a", "--legal=t.b"], "")
    yield "cse", {"input.mlir": function("arith.addi", HUGE)}, [
        "opt", "input.mlir", "--pass-pipeline=builtin.module(cse)", "--generic"], ""
    blocks = "".join(f"cf.br ^bb{i + 1}\n^bb{i + 1}:\n" for i in range(HUGE))
    yield on_ir("blocks", f"func.func @f() {{\n{blocks}return\n}}")


def counts() -> Iterator[Case]:
    """A few bytes of a file cannot ask for much memory. tests/bytecode has counts that lie."""
    matcher = "module { pdl_interp.func @matcher(%op : !pdl.operation) { pdl_interp.finalize } }"
    for units, error in (10_000, ""), (10_001, "more than 10000 units"):
        yield ("units", {"input.mlir": "", "rules.mlir": matcher * units},
               ["apply", "input.mlir", "-p", "rules.mlir"], error)


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def passes(case: Case) -> bool:
    name, files, arguments, error = case
    for path, text in files.items():
        Path(path).write_text(text)
    done = subprocess.run(["pdlvm", *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                          text=True, preexec_fn=cap)
    if done.returncode == (1 if error else 0) and error in done.stderr.partition("\n")[0]:
        return True
    print(f"{name}: expected {error or 'success'!r}, got {done.returncode}: {done.stderr[:300]}")
    return False


if __name__ == "__main__":
    groups = nesting, expansion, searches, counts, chains
    sys.exit(not all([passes(case) for group in groups for case in group()]))
