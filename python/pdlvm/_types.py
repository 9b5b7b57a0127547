"""MLIR's types."""

from __future__ import annotations

import ctypes
from functools import cached_property

from ._context import Context, Interned, get_current_context
from ._errors import raise_if
from ._job import collect
from ._library import c, decode, quick, read_list, string

_DYNAMIC = -1 << 63
_RANKED = c.PDLVM_TYPE_VECTOR, c.PDLVM_TYPE_RANKED_TENSOR, c.PDLVM_TYPE_MEMREF


class Type(Interned):
    """It equals its own text, as in `value.type == "i32"`."""

    @staticmethod
    def parse(text: str) -> Type:
        """Reads MLIR's syntax, such as `tensor<2x?xf32>`."""
        return to_type(get_current_context(), text)

    @cached_property
    def text(self) -> str:
        """In MLIR's syntax."""
        return decode(collect(quick.pdlvmTypePrint, self._handle))

    @property
    def is_integer(self) -> bool:
        """Whether it is an integer or `index`."""
        return quick.pdlvmTypeGetKind(self._handle) in (c.PDLVM_TYPE_INTEGER, c.PDLVM_TYPE_INDEX)

    @property
    def is_float(self) -> bool:
        """Whether it is a float of any format."""
        return bool(quick.pdlvmTypeGetKind(self._handle) == c.PDLVM_TYPE_FLOAT)

    @property
    def width(self) -> int | None:
        """The bits of an integer or a float; 64 for `index`. None for any other type."""
        is_number = self.is_integer or self.is_float
        return int(quick.pdlvmTypeGetBitWidth(self._handle)) if is_number else None

    @property
    def shape(self) -> tuple[int | None, ...] | None:
        """None stands for a dynamic size, and for the shape of a type that has no rank."""
        if quick.pdlvmTypeGetKind(self._handle) not in _RANKED:
            return None
        sizes = read_list(quick.pdlvmShapedTypeGetShape(self._handle), ctypes.c_int64)
        return tuple(None if size == _DYNAMIC else size for size in sizes)

    @property
    def element_type(self) -> Type:
        """Of a vector, a tensor, a memref or a complex number. Any other type is its own."""
        element = quick.pdlvmTypeGetElementType(self._handle)
        return wrap_type(self._context, element) if element else self


def wrap_type(context: Context, handle: int) -> Type:
    result = Type.__new__(Type)
    result._context, result._handle = context, handle
    return result


def to_type(context: Context, given: Type | str) -> Type:
    if isinstance(given, Type):
        if given._context is context:
            return given
        given = given.text
    if not isinstance(given, str):
        raise TypeError(f"expected a Type or its text, not {type(given).__name__}")
    handle = ctypes.c_void_p()
    raise_if(quick.pdlvmTypeParse(context, string(given), ctypes.byref(handle)))
    assert handle.value
    return wrap_type(context, handle.value)
