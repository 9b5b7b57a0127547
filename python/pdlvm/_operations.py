"""The operations, blocks and values that a hook sees."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from ._attributes import Attribute, DictionaryAttribute, wrap_attribute
from ._context import Call, Opaque, running
from ._conversion import to_attribute, to_named_attributes
from ._errors import ExpiredError, Position, make_error, read_position, take_error
from ._job import collect
from ._library import c, decode, make_list, make_struct, quick, string
from ._types import Type, to_type, wrap_type

_Part = TypeVar("_Part", bound="Borrowed")


class Borrowed(Opaque):
    """A part of the IR, for one call of a hook."""

    __slots__ = "_call", "_handle"
    _call: Call
    _handle: int

    @classmethod
    def _wrap(cls: type[_Part], call: Call, handle: int) -> _Part:
        result = cls.__new__(cls)
        result._call, result._handle = call, handle
        return result

    def _is_erased(self) -> bool:
        raise NotImplementedError

    def _get(self) -> int:
        call = self._call
        call.check()
        if call.is_rewrite and self._is_erased():
            raise ExpiredError(f"this {type(self).__name__} has been erased")
        return self._handle

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Borrowed):
            return NotImplemented
        return type(self) is type(other) and self._get() == other._get()

    def __hash__(self) -> int:
        return hash(self._get())

    def _describe(self) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        try:
            return f"<{type(self).__name__} {self._describe()}>"
        except ExpiredError:
            return f"<expired {type(self).__name__}>"


def unwrap(call: Call, kind: type[Borrowed], given: object) -> int:
    """Where a value is wanted, an operation with one result stands for that."""
    if kind is Value and isinstance(given, Op):
        given = given.result
    if not isinstance(given, kind):
        raise TypeError(f"expected a {kind.__name__}, not {type(given).__name__}")
    if given._call is not call:
        raise ExpiredError(f"this {kind.__name__} was given to another call of a hook")
    return given._get()


def _follow(first: int | None, get_next: Any) -> Iterator[int]:
    while first:
        yield first
        first = get_next(first)


class Value(Borrowed):
    """A result of an operation, or an argument of a block."""

    __slots__ = ()

    def _is_erased(self) -> bool:
        return bool(quick.pdlvmValueIsErased(self._handle))

    def _describe(self) -> str:
        op = self.defining_op
        return f"{op.name if op else 'argument'} #{self.index} : {self.type}"

    @property
    def type(self) -> Type:
        """Its type."""
        return wrap_type(self._call.context, quick.pdlvmValueGetType(self._get()))

    @property
    def defining_op(self) -> Op | None:
        """None for an argument."""
        handle = quick.pdlvmValueGetDefiningOp(self._get())
        return Op._wrap(self._call, handle) if handle else None

    @property
    def index(self) -> int:
        """Its place among the results or the arguments."""
        return int(quick.pdlvmValueGetIndex(self._get()))

    @property
    def users(self) -> list[Op]:
        """An operation for each use."""
        uses = _follow(quick.pdlvmValueGetFirstUse(self._get()), quick.pdlvmUseGetNext)
        return [Op._wrap(self._call, quick.pdlvmUseGetOwner(use)) for use in uses]

    @property
    def constant(self) -> Attribute | None:
        """The attribute of the constant operation that defines it, or None."""
        op = self.defining_op
        if op is None or not quick.pdlvmOpHasTrait(op._get(), c.PDLVM_TRAIT_CONSTANT_LIKE):
            return None
        if (value := op.get("value")) is not None:
            return value
        own = op._read_dictionary(quick.pdlvmOpGetProperties)
        return next(iter(own.values())) if len(own) == 1 else None


class Block(Borrowed):
    """A list of operations, within another."""

    __slots__ = ()

    def _is_erased(self) -> bool:
        return bool(quick.pdlvmBlockIsErased(self._handle))

    def _describe(self) -> str:
        return f"of {len(self.ops)} operation(s)"

    @property
    def arguments(self) -> list[Value]:
        """The values that it is entered with."""
        return [Value._wrap(self._call, quick.pdlvmBlockGetArgument(self._get(), index))
                for index in range(quick.pdlvmBlockGetNumArguments(self._get()))]

    @property
    def ops(self) -> list[Op]:
        """Its operations, in order."""
        handles = _follow(quick.pdlvmBlockGetFirstOp(self._get()), quick.pdlvmOpGetNext)
        return [Op._wrap(self._call, handle) for handle in handles]


class Op(Borrowed):
    """An operation. `op["name"]` is one of its attributes, and `str(op)` its text."""

    __slots__ = ()
    __iter__ = None

    def _is_erased(self) -> bool:
        return bool(quick.pdlvmOpIsErased(self._handle))

    def _describe(self) -> str:
        position = self.position
        return f"{self.name} at {position}" if position else self.name

    def __str__(self) -> str:
        return decode(collect(quick.pdlvmOpPrint, self._get(), 0)).rstrip("\n")

    @property
    def name(self) -> str:
        """Such as `arith.addi`."""
        return decode(quick.pdlvmOpGetName(self._get()))

    @property
    def position(self) -> Position | None:
        """The first place in a file that its location mentions."""
        location = quick.pdlvmOpGetLoc(self._get())
        return read_position(quick.pdlvmLocGetPosition(self._call.context, location))

    @property
    def operands(self) -> list[Value]:
        """Those of all its groups, in order."""
        return self._list_values(quick.pdlvmOpGetNumOperands, quick.pdlvmOpGetOperand)

    @property
    def results(self) -> list[Value]:
        """Those of all its groups, in order."""
        return self._list_values(quick.pdlvmOpGetNumResults, quick.pdlvmOpGetResult)

    @property
    def result(self) -> Value:
        """Its only result."""
        results = self.results
        if len(results) != 1:
            raise ValueError(f"{self.name} has {len(results)} results")
        return results[0]

    @property
    def attributes(self) -> dict[str, Attribute]:
        """A new dictionary of its properties and its other attributes."""
        return (self._read_dictionary(quick.pdlvmOpGetDiscardableAttrs)
                | self._read_dictionary(quick.pdlvmOpGetProperties))

    def get(self, name: str) -> Attribute | None:
        """The attribute of that name, or None."""
        key = string(name)
        handle = quick.pdlvmOpGetAttr(self._get(), key)
        return wrap_attribute(self._call.context, handle) if handle else None

    def __getitem__(self, name: str) -> Attribute:
        if (attribute := self.get(name)) is None:
            raise KeyError(name)
        return attribute

    def __contains__(self, name: str) -> bool:
        return self.get(name) is not None

    @property
    def regions(self) -> list[list[Block]]:
        """The blocks of each."""
        regions = [quick.pdlvmOpGetRegion(self._get(), index)
                   for index in range(quick.pdlvmOpGetNumRegions(self._get()))]
        return [[Block._wrap(self._call, handle) for handle in
                 _follow(quick.pdlvmRegionGetFirstBlock(region), quick.pdlvmBlockGetNext)]
                for region in regions]

    @property
    def parent(self) -> Op | None:
        """The operation that holds it."""
        handle = quick.pdlvmOpGetParentOp(self._get())
        return Op._wrap(self._call, handle) if handle else None

    def __setitem__(self, name: str, value: object) -> None:
        """In a rewrite, sets an attribute. A number keeps the type of the one it replaces."""
        attribute = to_attribute(self._call.context, value, peers=[self.get(name)])
        _change(self._call, quick.pdlvmRewriterSetAttr, self._get(), string(name),
                attribute._handle)

    def __delitem__(self, name: str) -> None:
        _change(self._call, quick.pdlvmRewriterSetAttr, self._get(), string(name), None)

    def replace_with(self, values: Op | Value | Iterable[Op | Value]) -> None:
        """In a rewrite, replaces all uses of its results, and erases it."""
        if isinstance(values, Borrowed):
            values = values.results if isinstance(values, Op) else [values]
        handles = _unwrap_values(self._call, values)
        _change(self._call, quick.pdlvmRewriterReplaceOp, self._get(), handles)

    def erase(self) -> None:
        """In a rewrite, erases it. It must be unused."""
        _change(self._call, quick.pdlvmRewriterEraseOp, self._get())

    def _list_values(self, count: Any, get: Any) -> list[Value]:
        op = self._get()
        handles = [get(op, index) for index in range(count(op))]
        return [Value._wrap(self._call, handle) for handle in handles]

    def _read_dictionary(self, get: Any) -> dict[str, Attribute]:
        handle = get(self._get())
        found = wrap_attribute(self._call.context, handle) if handle else None
        return dict(found) if isinstance(found, DictionaryAttribute) else {}


def _unwrap_values(call: Call, values: Iterable[Op | Value]) -> Any:
    return make_list(c.PdlvmValues, [unwrap(call, Value, each) for each in list(values)])


def _change(call: Call | None, function: Any, *arguments: Any) -> Any:
    if call is None or not call.is_rewrite or call is not running.call:
        raise RuntimeError("only the hook of a Rewrite can change the IR, while it runs")
    rewriter = quick.pdlvmCallGetRewriter(call.handle)
    place = quick.pdlvmOpGetLoc(quick.pdlvmRewriterGetInsertionPoint(rewriter))
    result = function(rewriter, *arguments)
    if not result:
        message = re.sub(r"a call: pdlvm\w+", "a call",
                         take_error(quick.pdlvmRewriterTakeError(rewriter)).message)
        position = read_position(quick.pdlvmLocGetPosition(call.context, place))
        call.failure = make_error(message, position)
        raise call.failure
    return result


def create(name: str, operands: Iterable[Op | Value] = (),
           attributes: Mapping[str, object] | None = None,
           types: Iterable[Type | str] | None = None) -> Op:
    """In a rewrite, makes an operation before the pattern's root, and with its location.

    If the result `types` are left out, they are inferred.
    """
    call = running.call
    if call is None or not call.is_rewrite:
        raise RuntimeError("only the hook of a Rewrite can create an operation")
    if isinstance(types, (str, Type)):
        types = [types]
    state = make_struct(
        c.PdlvmOpState, name=string(name),
        attributes=to_named_attributes(call.context, attributes or {}),
        resultTypes=make_list(c.PdlvmTypes,
                              [to_type(call.context, each)._handle for each in types or ()]),
        operands=_unwrap_values(call, operands),
        flags=c.PDLVM_OP_INFER_RESULT_TYPES if types is None else 0)
    root = quick.pdlvmRewriterGetInsertionPoint(quick.pdlvmCallGetRewriter(call.handle))
    state.loc = quick.pdlvmOpGetLoc(root)
    return Op._wrap(call, _change(call, quick.pdlvmRewriterBuildOp, ctypes.byref(state)))
