"""Random conditions, each with its text and its meaning."""

import operator
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from tests.language.graph import NAMES, Op
from tests.language.model import Env, Form, Term, ask, at, every, fit_each, need, shape, some

# The variables of each kind. A form adds those that it defines.
Scope = dict[str, list[str]]
COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, ">=": operator.ge}
FEATURES = ["&&", "||", "not", "any", "all", "is", "Parent", "list pattern", "user", "function",
            "comparison", "names", "commutative", "body", "open body", "successors", "filter"]


def variable(name: str) -> Term:
    return Term(name, lambda env: env[name])


def call(text: str, function: Callable[..., Any], *terms: Term) -> Term:
    return Term(text.format(*(term.text for term in terms)),
                lambda env: function(*(term.value(env) for term in terms)))


def inner(scope: Scope) -> Scope:
    return {kind: names[:] for kind, names in scope.items()}


def listed(forms: list[Form]) -> str:
    return ", ".join(form.text for form in forms)


class Generator:
    def __init__(self, dice: Random, tally: Counter[str], prefix: str) -> None:
        self.dice, self.tally, self.prefix = dice, tally, prefix
        self.names = 0
        self.functions = ""

    def chance(self, probability: float) -> bool:
        return self.dice.random() < probability

    def fresh(self, scope: Scope, kind: str) -> str:
        self.names += 1
        scope.setdefault(kind, []).append(f"{kind.lower()}{self.names}")
        return scope[kind][-1]

    def note(self, feature: str, answer: Any) -> Any:
        self.tally[f"{feature}: {answer}"] += 1
        return answer

    def bind(self, scope: Scope, kind: str) -> Form:
        name = self.fresh(scope, kind)
        return Form(f"{name}: {kind}", lambda it, env: [{**env, name: it}], kind == "ValueRange")

    def reuse(self, scope: Scope, kind: str) -> Form:
        if not scope.get(kind) or self.chance(0.8 if kind == "Value" else 0.4):
            return self.bind(scope, kind)
        name = self.dice.choice(scope[kind])
        return Form(name, lambda it, env: [env] if env[name] is it else [])

    def operand(self, scope: Scope, depth: int) -> Form:
        if depth <= 0 or self.chance(0.7):
            return self.reuse(scope, "Value")
        return self.definer(scope, depth - 1)

    def definer(self, scope: Scope, depth: int) -> Form:
        op = self.op(scope, depth)
        return Form(op.text, lambda value, env: op.fits(value.owner, env) if value.owner else [])

    def body(self, scope: Scope, is_open: bool) -> Form:
        arguments = [self.bind(scope, "Value") for _ in range(self.dice.randint(0, 2))]
        arguments += [self.bind(scope, "ValueRange")] if self.chance(0.5) else []
        is_any = not arguments and self.chance(0.7)
        last = self.op(scope, 1, ["t.yield"])

        def fits(op: Op, env: Env) -> Iterator[Env]:
            for block in op.blocks if len(op.blocks) == 1 else []:
                for bound in [env] if is_any else fit_each(arguments, block.arguments, env):
                    for found in last.fits(block.ops[-1], bound):
                        if is_open or found["matched"].issuperset(block.ops):
                            yield found
        head = "" if is_any else f"({listed(arguments)})"
        return Form(f"^{head} {{ {'...; ' * is_open}{last.text}; }}", fits)

    def op(self, scope: Scope, depth: int, names: list[str] | None = None,
           uses: str = "", encloses: bool = False) -> Form:
        """`uses` is an operand. If it `encloses` matched operations, its body is left open."""
        dice, features = self.dice, []
        is_branch = names == ["t.br"]
        if names is None:
            names = dice.sample(NAMES + ["t.yield"], dice.choice([0, 0, 1, 2, 3]))
        count = dice.choice([0, 0, 1, 1, 2, 2, 3])
        place = dice.randint(0, max(count - 1, 0)) if uses else -1
        operands = [Form(uses, lambda it, env: [env] if env[uses] is it else []) if i == place
                    else self.operand(scope, depth) for i in range(max(count, place + 1))]
        swaps = len(operands) > 1 and self.chance(0.5)
        operands += [self.bind(scope, "ValueRange")] if self.chance(0.85) else []
        targets = [self.reuse(scope, "Block") for _ in range(dice.randint(1, 3) * is_branch)]
        body = None
        if depth > 0 and not is_branch and names != ["t.yield"] and self.chance(0.3):
            is_open = encloses or self.chance(0.4)
            body = self.body(inner(scope), is_open)
            features.append("open body" if is_open else "body")
        features += ["names"] * (len(names) > 1) + ["successors"] * is_branch
        features += ["commutative"] * (swaps and len(operands) > 2)

        def search(op: Op, env: Env) -> Iterator[Env]:
            if names and op.name not in names:
                return
            env = {**env, "matched": env["matched"] | {op}}
            for order in [op.operands, op.operands[1::-1] + op.operands[2:]][:1 + swaps]:
                for bound in fit_each(operands, order, env):
                    for found in fit_each(targets, op.successors if targets else [], bound):
                        yield from body.fits(op, found) if body else [found]

        def fits(op: Op, env: Env) -> list[Env]:
            found = list(search(op, env))
            for feature in features:
                self.note(feature, bool(found))
            return found
        brackets = body.text if body else listed(targets)
        return Form(f"{'commutative ' * swaps}op<{' | '.join(names)}>({listed(operands)})"
                    f"{brackets and f' [{brackets}]'}", fits)

    def literal(self, *choices: int) -> Term:
        number = self.dice.choice(choices)
        return Term(str(number), lambda env: number)

    def pick(self, scope: Scope, kind: str) -> Term:
        return variable(self.dice.choice(scope[kind][-3:]))

    def value(self, scope: Scope) -> Term:
        if scope.get("Value") and self.chance(0.85):
            return self.pick(scope, "Value")
        use_index = scope.get("Index") and self.chance(0.5)
        index = self.pick(scope, "Index") if use_index else self.literal(0, 0, 1, -1)
        return call("{}[{}]", at, self.values(scope, 0), index)

    def values(self, scope: Scope, depth: int) -> Term:
        if depth > 0 and self.chance(0.25):
            return self.comprehension(scope, depth - 1, lambda it: variable(it["Value"][-1]))
        if scope.get("Value") and self.chance(0.15):
            return call("[{}, {}]", lambda *both: list(both), self.value(scope), self.value(scope))
        if scope.get("ValueRange") and self.chance(0.5):
            return self.pick(scope, "ValueRange")
        return call("Operands({})", lambda op: op.operands, variable("root"))

    def number(self, scope: Scope, depth: int) -> Term:
        kind = self.dice.choice(["Dim", "Dim", "Rank", "NumValues"] + ["Sum", "[]"] * (depth > 0))
        if scope.get("Index") and self.chance(0.2):
            return self.pick(scope, "Index")
        if kind == "Dim":
            return call("Dim(TypeOf({}), {})", lambda value, i: at(shape(value), i),
                        self.value(scope), self.literal(0, 0, -1, 1))
        if kind == "Rank":
            return call("Rank(TypeOf({}))", lambda value: len(shape(value)), self.value(scope))
        if kind == "NumValues":
            return call("NumValues({})", len, self.values(scope, depth))
        numbers = self.numbers(scope, depth - 1)
        if kind == "Sum":
            return call("Sum({})", sum, Term(numbers.text[1:-1], numbers.value))
        return call("{}[{}]", at, numbers, self.literal(0, -1, 1))

    def numbers(self, scope: Scope, depth: int) -> Term:
        return self.comprehension(scope, depth, lambda scope: self.number(scope, depth))

    def rounds(self, scope: Scope, depth: int) -> Term:
        """A `for`, whose value is the variables of each round."""
        values, name = self.values(scope, depth), self.fresh(scope, "Value")
        index = self.fresh(scope, "Index") if self.chance(0.4) else ""
        return Term(f"for {name}{index and ', '}{index} in {values.text}", lambda env: [
            {**env, name: value, index: i} for i, value in enumerate(values.value(env))])

    def comprehension(self, scope: Scope, depth: int, make: Callable[[Scope], Term]) -> Term:
        scope = inner(scope)
        rounds, element = self.rounds(scope, depth), make(scope)
        test = self.condition(scope, depth) if self.chance(0.6) else None
        return Term(f"[{element.text} {rounds.text}{f' if {test.text}' if test else ''}]",
                    lambda env: [element.value(it) for it in rounds.value(env)
                                 if not test or need(self.note("filter", ask(test, it)))])

    def condition(self, scope: Scope, depth: int) -> Term:
        kinds = ["comparison"] * 3 + ["is", "Parent", "list pattern"]
        kinds += ["user"] * bool(scope.get("Value"))
        kinds += ["&&", "||", "||", "not", "not", "any", "all", "function"] * 2 * (depth > 0)
        kind = self.dice.choice(kinds)
        term = self.make(kind, inner(scope), depth - 1)
        return Term(term.text, lambda env: self.note(kind, ask(term, env)))

    def make(self, kind: str, scope: Scope, depth: int) -> Term:
        if kind in ("&&", "||"):
            parts = [self.condition(scope, depth) for _ in range(self.dice.choice([2, 2, 3]))]
            return Term(f"({f' {kind} '.join(part.text for part in parts)})", lambda env: some(
                ask(part, env) for part in parts) if kind == "||" else every(
                (ask(part, env) for part in parts), env["patient"]))
        if kind == "not":
            return call("not ({})", lambda answer: not need(answer), self.condition(scope, depth))
        if kind in ("any", "all"):
            rounds, test = self.rounds(scope, depth), self.condition(scope, depth)
            return Term(f"{kind}({test.text} {rounds.text})", lambda env: some(
                ask(test, it) for it in rounds.value(env)) if kind == "any" else every(
                (ask(test, it) for it in rounds.value(env)), env["patient"]))
        if kind == "function":
            argument = self.value(scope)
            own: Scope = {}
            name = self.fresh(own, "Value")
            test, title = self.condition(own, depth), f"{self.prefix}_{name}"
            self.functions += f"Constraint {title}(root: Op, {name}: Value) {{ {test.text}; }}\n"
            return Term(f"not {title}(root, {argument.text})",
                        lambda env: not need(ask(test, {**env, name: argument.value(env)})))
        if kind == "comparison":
            if self.chance(0.2):
                return call("{} != {}", operator.ne, self.value(scope), self.value(scope))
            sign = self.dice.choice(list(COMPARISONS))
            return call(f"{{}} {sign} {{}}", COMPARISONS[sign], self.number(scope, depth + 1),
                        self.literal(1, 2, 2, 3))
        return self.search(kind, scope, depth)

    def search(self, kind: str, scope: Scope, depth: int) -> Term:
        """A form, and perhaps a condition on the variables that it defines."""
        if kind == "user":
            subject = Term("", lambda env: env["ops"])
            form = self.op(scope, 1, uses=self.pick(scope, "Value").text, encloses=True)
        elif kind == "Parent":
            subject = variable("root")
            for _ in range(self.dice.choice([1, 1, 2])):
                subject = call("Parent({})", lambda op: need(op.parent), subject)
            form = self.op(scope, 1, encloses=True)
        elif kind == "is":
            subject, form = self.value(scope), self.definer(scope, 1)
        else:
            subject, count = self.values(scope, depth + 1), self.dice.randint(1, 2)
            place = self.dice.randint(0, count + 1)
            forms = [self.bind(scope, "ValueRange") if i == place else self.operand(scope, 1)
                     for i in range(count + 1)]
            form = Form(f"[{listed(forms)}]", lambda it, env: fit_each(forms, it, env))
        test = self.condition(scope, depth) if depth >= 0 and self.chance(0.6) else None

        def answer(env: Env) -> Any:
            if test and env["patient"] and ask(subject, env) is None:
                # As in `every`, the test may be asked first, and say no.
                return False
            subjects = subject.value(env) if kind == "user" else [subject.value(env)]
            return some(ask(test, found) if test else True
                        for it in subjects for found in form.fits(it, env))
        text = form.text if kind == "user" else f"{subject.text} is {form.text}"
        term = Term(f"({text} && {test.text})" if test else text, answer)
        return call("not ({})", lambda it: not need(it), term) if kind == "user" else term
