"""Python's functions as the hooks that a program imports."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ._attributes import wrap_attribute
from ._context import Call, Context, running
from ._conversion import to_attribute
from ._job import Job
from ._library import HOOK, REPORT, Owner, c, decode, make_list, quick, read_list, string
from ._operations import Op, Value, unwrap
from ._types import to_type, wrap_type

Hook = Callable[..., object]

# From a handle to an object, and back. The latter also gets the hook's arguments.
_WRAP: dict[str, Callable[[Call, int], object]] = {
    "Op": Op._wrap,
    "Value": Value._wrap,
    "Type": lambda call, handle: wrap_type(call.context, handle),
    "Attr": lambda call, handle: wrap_attribute(call.context, handle),
}
_UNWRAP: dict[str, Callable[[Call, Any, list[object]], int]] = {
    "Op": lambda call, given, _: unwrap(call, Op, given),
    "Value": lambda call, given, _: unwrap(call, Value, given),
    "Type": lambda call, given, _: to_type(call.context, given)._handle,
    "Attr": lambda call, given, peers: to_attribute(call.context, given, peers=peers)._handle,
}


@dataclass(frozen=True)
class Import:
    name: str
    signature: str
    is_rewrite: bool


def list_imports(program: Owner) -> list[Import]:
    imports = []

    def add(address: int) -> None:
        each = c.PdlvmImport.from_address(address)
        imports.append(Import(decode(each.name), decode(each.signature), each.isRewrite))

    job = Job()
    job.finish(quick.pdlvmProgramVisitImports(program, REPORT, job.bind(add)))
    return imports


def _make_getter(kind: str, index: int) -> Callable[[Call], object]:
    element = kind.removesuffix("Range")
    wrap = _WRAP[element]
    if element != kind:
        get_range = getattr(quick, f"pdlvmCallGet{element}s")
        return lambda call: [wrap(call, each) for each in read_list(get_range(call.handle, index))]
    get = getattr(quick, f"pdlvmCallGet{kind}")
    # An optional attribute may be absent.
    return lambda call: wrap(call, handle) if (handle := get(call.handle, index)) else None


def _set_result(call: Call, index: int, kind: str, given: Any, arguments: list[object]) -> None:
    element = kind.removesuffix("Range")
    if element == kind:
        handle = _UNWRAP[kind](call, given, arguments)
        getattr(quick, f"pdlvmCallSet{kind}")(call.handle, index, handle)
        return
    if isinstance(given, Op) and element == "Value":
        given = given.results
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise TypeError(f"expected a list for a {kind}, not {type(given).__name__}")
    handles = [_UNWRAP[element](call, each, arguments) for each in list(given)]
    getattr(quick, f"pdlvmCallSet{element}s")(
        call.handle, index, make_list(getattr(c, f"Pdlvm{element}s"), handles))


def _adapt(function: Hook, wanted: Import, context: Context) -> Callable[[int], bool]:
    before, _, after = wanted.signature.partition("->")
    getters = [_make_getter(kind, index) for index, kind in enumerate(re.findall(r"\w+", before))]
    kinds = re.findall(r"\w+", after)
    is_rewrite = wanted.is_rewrite

    def finish(call: Call, result: Any, arguments: list[object]) -> bool:
        if result is None or (result is False and kinds != ["Attr"]):
            return False
        results = [result] if len(kinds) == 1 else result
        try:
            if not isinstance(results, (list, tuple)) or len(results) != len(kinds):
                raise TypeError(f"expected a tuple of {len(kinds)} results")
            for index, (kind, each) in enumerate(zip(kinds, results)):
                _set_result(call, index, kind, each, arguments)
        except (TypeError, ValueError, OverflowError) as error:
            error.args = (f"the result of the hook {wanted.name}{wanted.signature}: {error}",)
            raise
        return True

    def run(handle: int) -> bool:
        call = Call(context, handle, is_rewrite)
        outer = running.call
        try:
            running.call = call
            arguments = [get(call) for get in getters]
            result = function(*arguments)
            if call.failure:
                raise call.failure
            if kinds:
                return finish(call, result, arguments)
            return result is not False if is_rewrite else bool(result)
        finally:
            call.thread = None
            running.call = outer

    return run


def make_hooks(functions: Mapping[str, Hook], imports: Iterable[Import], context: Context,
               job: Job) -> Owner:
    hooks = Owner(quick.pdlvmHooksDestroy, quick.pdlvmHooksCreate())
    for each in imports:
        if each.name in functions:
            add = quick.pdlvmHooksAddRewrite if each.is_rewrite else quick.pdlvmHooksAddConstraint
            run = job.bind(_adapt(functions[each.name], each, context))
            job.finish(add(hooks, string(each.name), string(each.signature), HOOK, run, None))
    return hooks
