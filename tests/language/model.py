"""What a match means, by docs/language.md. A condition is True, False, or None for no answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from tests.language.graph import SHAPES, Value

T = TypeVar("T")
# The variables, and three more entries: "ops" has all operations, "matched" those that the
# pattern has reached, and "patient" is the argument of `every`.
Env = dict[str, Any]
Answer = bool | None


class NoAnswer(Exception):
    pass


class Term(NamedTuple):
    """An expression or a condition."""
    text: str
    value: Callable[[Env], Any]


class Form(NamedTuple):
    """A pattern, which gives the variables for each way in which it fits a subject."""
    text: str
    fits: Callable[[Any, Env], Iterable[Env]]
    is_range: bool = False


def ask(term: Term, env: Env) -> Any:
    try:
        return term.value(env)
    except NoAnswer:
        return None


def need(answer: T | None) -> T:
    if answer is None:
        raise NoAnswer
    return answer


def some(answers: Iterable[Answer]) -> Answer:
    seen = set(answers)
    return True if True in seen else None if None in seen else False


def every(answers: Iterable[Answer], patient: bool) -> Answer:
    """The docs leave open whether a "no" still counts after a question with no answer."""
    doubts = [answer for answer in answers if not answer]
    return False if patient and False in doubts else doubts[0] if doubts else True


def at(elements: Sequence[T], index: int) -> T:
    return need(elements[index] if -len(elements) <= index < len(elements) else None)


def shape(value: Value) -> Any:
    return SHAPES[value.type]


def fit_each(forms: Sequence[Form], subjects: Sequence[Any], env: Env) -> Iterator[Env]:
    """One range takes what the other elements leave."""
    if not forms:
        yield from [] if subjects else [env]
        return
    count = len(subjects) - len(forms) + 1 if forms[0].is_range else 1
    if 0 <= count <= len(subjects):
        for bound in forms[0].fits(subjects[:count] if forms[0].is_range else subjects[0], env):
            yield from fit_each(forms[1:], subjects[count:], bound)
