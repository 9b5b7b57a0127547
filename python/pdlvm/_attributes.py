"""MLIR's attributes. Those that hold a number, a string or a collection behave as one."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

from ._context import Context, Interned, get_current_context
from ._errors import raise_if
from ._job import collect
from ._library import c, decode, quick, read_bytes, read_list, string
from ._types import Type, to_type, wrap_type


class Attribute(Interned):
    """Any attribute. One of a dialect's can be compared, and read as `text`."""

    @staticmethod
    def parse(text: str) -> Attribute:
        """Reads MLIR's syntax, such as `array<i64: 1, 0>`."""
        return parse_attribute(get_current_context(), text)

    @staticmethod
    def get(value: object, type: Type | str | None = None) -> Attribute:
        """Converts a value as a hook's result is. A number or an array can be given a `type`."""
        # That module builds on all the classes of attributes.
        from ._conversion import to_attribute

        context = get_current_context()
        return to_attribute(context, value, None if type is None else to_type(context, type))

    @cached_property
    def text(self) -> str:
        """In MLIR's syntax."""
        return decode(collect(quick.pdlvmAttrPrint, self._handle))

    @property
    def type(self) -> Type | None:
        """None unless the attribute has one."""
        handle = quick.pdlvmAttrGetType(self._handle)
        return wrap_type(self._context, handle) if handle else None


class IntegerAttribute(int, Attribute):
    """An `int`. A signless one reads as signed, apart from `i1`, which is 0 or 1."""

    __repr__ = __str__ = int.__repr__


class FloatAttribute(float, Attribute):
    """A `float`, rounded if its type is wider than `f64`."""

    __repr__ = __str__ = float.__repr__


class StringAttribute(str, Attribute):
    """A `str`."""


class ArrayAttribute(tuple[Attribute, ...], Attribute):
    """A `tuple` of attributes."""


class DictionaryAttribute(Attribute, Mapping[str, Attribute]):
    """A mapping from names to attributes."""

    def __getitem__(self, name: str) -> Attribute:
        handle = quick.pdlvmDictionaryAttrLookup(self._handle, string(name))
        if not handle:
            raise KeyError(name)
        return wrap_attribute(self._context, handle)

    def __len__(self) -> int:
        return int(quick.pdlvmDictionaryAttrGetSize(self._handle))

    def __iter__(self) -> Iterator[str]:
        for index in range(len(self)):
            yield decode(quick.pdlvmDictionaryAttrGetEntry(self._handle, index).name)

    get = Mapping.get  # type: ignore[assignment]


class TypeAttribute(Attribute):
    """A type, as an attribute."""

    @property
    def value(self) -> Type:
        """The type that it holds."""
        return wrap_type(self._context, quick.pdlvmTypeAttrGetValue(self._handle))


def _read_integer(context: Context, handle: int) -> Attribute:
    type_ = quick.pdlvmAttrGetType(handle)
    width = quick.pdlvmTypeGetBitWidth(type_)
    words = quick.pdlvmIntegerAttrGetWords(handle)
    bits = int.from_bytes(read_bytes(c.PdlvmString(words.data, 8 * words.size)), "little")
    bits &= (1 << width) - 1
    if width and bits >> (width - 1):
        signedness = quick.pdlvmIntegerTypeGetSignedness(type_)
        if signedness == c.PDLVM_SIGNED or (signedness == c.PDLVM_SIGNLESS and width > 1):
            bits -= 1 << width
    return int.__new__(IntegerAttribute, bits)


def _read_array(context: Context, handle: int) -> Attribute:
    elements = read_list(quick.pdlvmArrayAttrGetValue(handle))
    return tuple.__new__(ArrayAttribute, [wrap_attribute(context, each) for each in elements])


# For each kind, what makes its object.
READERS: dict[int, Callable[[Context, int], Any]] = {
    c.PDLVM_ATTR_INTEGER: _read_integer,
    c.PDLVM_ATTR_FLOAT:
        lambda _, handle: float.__new__(FloatAttribute, quick.pdlvmFloatAttrGetValue(handle)),
    c.PDLVM_ATTR_STRING: lambda _, handle: str.__new__(
        StringAttribute, decode(quick.pdlvmStringAttrGetValue(handle))),
    c.PDLVM_ATTR_ARRAY: _read_array,
    c.PDLVM_ATTR_DICTIONARY: lambda *_: object.__new__(DictionaryAttribute),
    c.PDLVM_ATTR_TYPE: lambda *_: object.__new__(TypeAttribute),
}


def wrap_attribute(context: Context, handle: int) -> Attribute:
    reader = READERS.get(quick.pdlvmAttrGetKind(handle))
    result: Attribute = reader(context, handle) if reader else object.__new__(Attribute)
    result._context, result._handle = context, handle
    return result


def parse_attribute(context: Context, text: str) -> Attribute:
    handle = ctypes.c_void_p()
    raise_if(quick.pdlvmAttrParse(context, string(text), ctypes.byref(handle)))
    assert handle.value
    return wrap_attribute(context, handle.value)
