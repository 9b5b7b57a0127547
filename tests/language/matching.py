"""Each pattern marks what it matches with a list. Every route must give the model's marks."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from tests.differential.dice import Dice
from tests.language.conditions import FEATURES, Generator, Scope, inner
from tests.language.graph import Graph, Op
from tests.language.hosts import HEADER, Hosts, run
from tests.language.model import ask

PATTERNS = 8
EXPECTED = [f"{feature}: {answer}" for feature in [*FEATURES, "match"] for answer in (True, False)]
EXPECTED += [f"{feature}: None" for feature in ("||", "not", "any", "all", "filter")]
EXPECTED += ["check: shadowed", "check: never-matches"]
# For an operation's id and a pattern's number, the list.
Marks = dict[tuple[int, int], str]


class Pattern:
    def __init__(self, number: int, dice: Dice, tally: Counter[str]) -> None:
        self.number = number
        self.generator = generator = Generator(dice, tally, f"P{number}")
        scope: Scope = {}
        self.root = generator.op(scope, 1, ["t.br"] if dice.chance(0.1) else None)
        self.tests = [generator.condition(scope, dice.randint(1, 3))]
        if dice.chance(0.3):
            # With none it may shadow another pattern, and several may contradict each other.
            count = dice.choice([0, 2, 3])
            self.tests = [generator.make("is", inner(scope), -1) for _ in range(count)]
        self.list = generator.numbers(scope, 1) if dice.chance(0.5) else generator.literal(0)

    def spell(self, marks: bool) -> str:
        """`check` sees no shadow if the rewrite calls a hook, so it gets a form with none."""
        name = f'"p{self.number}"'
        end = (f"not HasAttr(root, {name});\n"
               f"  rewrite root with {{ SetAttr(root, {name}, {self.list.text}); }};")
        tests = "".join(f"  {test.text};\n" for test in self.tests)
        return (f"{self.generator.functions}"
                f"Pattern P{self.number} with benefit({PATTERNS - self.number}) {{\n"
                f"  let root = {self.root.text} {{id = _: Attr}};\n{tests}"
                f"  {end if marks else 'erase root;'}\n}}\n")

    def lists(self, op: Op, graph: Graph, patient: bool) -> list[Any]:
        """For each way to match, in the order in which they are tried."""
        env = {"root": op, "ops": graph.ops, "matched": frozenset(), "patient": patient}
        return [ask(self.list, it) for it in self.root.fits(op, env)
                if all(ask(test, it) for test in self.tests)]


def read_marks(ir: str) -> Marks:
    return {(int(id), int(number)): mark.removesuffix(" : i64")
            for id, rest in re.findall(r"\{id = (\d+)([^}]*)\}", ir)
            for number, mark in re.findall(r"p(\d+) = (\[.*?\]|\d+)", rest)}


def find_faults(seed: int, hosts: Hosts, tally: Counter[str]) -> Iterator[str]:
    dice = Dice(seed)
    graph, patterns, last = Graph(dice), [], Dice(dice.random())
    for number in range(PATTERNS):
        last = dice.diverging_from(last) if dice.chance(0.5) else Dice(dice.random())
        patterns.append(Pattern(number, last, tally))
    text = graph.spell()
    ir = hosts.write("input.mlir", text)
    source = hosts.write("marks.pdll", HEADER + "".join(it.spell(True) for it in patterns))
    routes = {"source": source}
    for level, name in ("bytecode", "marks.pdlbc"), ("pdl", "pdl.mlir"), ("pdl_interp", "low.mlir"):
        routes[level] = hosts.folder / name
        run(hosts.pdlvm, "compile", source, f"--emit={level}", "-o", routes[level])
    marks = read_marks(hosts.own("apply", ir, routes.pop("source")))

    winners: dict[int, int] = {}
    for op in graph.ops:
        for pattern in patterns:
            readings = [pattern.lists(op, graph, patient) for patient in (False, True)]
            allowed = {next((str(it) for it in lists if it is not None), None)
                       for lists in readings}
            mark = marks.get((op.id, pattern.number))
            tally[f"match: {mark is not None}"] += 1
            if mark not in allowed:
                yield f"P{pattern.number} gives {mark} on id {op.id}, and the model {allowed}"
            if readings[0]:
                winners.setdefault(op.id, pattern.number)

    for route, file in routes.items():
        if read_marks(hosts.own("apply", ir, file)) != marks:
            yield f"{route} gives other marks than the source"
    chosen = [number for number in range(PATTERNS) if dice.chance(0.5)] or [0]
    enabled = "enable-patterns=" + ",".join(f"P{number}" for number in chosen)
    if read_marks(hosts.own("apply", ir, source, enabled)) != {
            key: mark for key, mark in marks.items() if key[1] in chosen}:
        yield f"{enabled} changes what those patterns match"
    if hosts.plugin and read_marks(hosts.mlir("apply", ir, source)) != marks:
        yield "the plugin gives other marks than the command"

    report = run(hosts.pdlvm, "explain", ir, "-p", routes["bytecode"], "--all").stdout
    yield from re.findall(r".*(?:asked again|conditions hold|no debug section).*", report)[:1]
    # The operations start in the order of their ids.
    lines = [i for i, line in enumerate(text.splitlines(), 1) if '"t.' in line]
    explained = {(lines.index(int(remark.split(":")[1])), int(number))
                 for remark in report.split("\n\n")
                 for number in re.findall(r"(?:matches |note: (?='\w+' matches))'P(\d+)'", remark)}
    if explained != marks.keys():
        yield f"explain differs on (id, pattern) {sorted(explained ^ marks.keys())[:3]}"

    plain = hosts.write("plain.pdll", HEADER + "".join(it.spell(False) for it in patterns))
    for warning in run(hosts.pdlvm, "check", plain).stderr.splitlines():
        if found := re.search(r"`P(\d+)`.*\[(never-matches|shadowed)\]", warning):
            tally[f"check: {found[2]}"] += 1
            applied = winners.values() if found[2] == "shadowed" else {key[1] for key in marks}
            if int(found[1]) in applied:
                yield f"the pattern applies, but: {warning}"
