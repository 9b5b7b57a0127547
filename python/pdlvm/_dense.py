"""Dense constants, and how their element types are named by buffers and by NumPy."""

from __future__ import annotations

import ctypes
import importlib
import math
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ._attributes import READERS, Attribute, wrap_attribute
from ._bridge import Buffer
from ._library import c, quick, read_bytes
from ._types import Type, wrap_type

# For NumPy's name of an element type: MLIR's, and the format and the size of an item in a buffer.
ELEMENTS = {
    "bool": ("i1", "?", 1),
    "int8": ("i8", "b", 1), "int16": ("i16", "h", 2), "int32": ("i32", "i", 4),
    "int64": ("i64", "q", 8),
    "uint8": ("ui8", "B", 1), "uint16": ("ui16", "H", 2), "uint32": ("ui32", "I", 4),
    "uint64": ("ui64", "Q", 8),
    "float16": ("f16", "e", 2), "float32": ("f32", "f", 4), "float64": ("f64", "d", 8),
    "complex64": ("complex<f32>", "Zf", 8), "complex128": ("complex<f64>", "Zd", 16),
    # These come from the package ml_dtypes, and no buffer has a format for them.
    "bfloat16": ("bf16", "", 2),
    **{f"float8_{name.lower()}": (f"f8{name}", "", 1) for name in (
        "E3M4", "E4M3", "E4M3B11FNUZ", "E4M3FN", "E4M3FNUZ", "E5M2", "E5M2FNUZ", "E8M0FNU")},
}
_DTYPES = {text: dtype for dtype, (text, _, _) in ELEMENTS.items()} | {"index": "int64"}


def find_dtype(element: Type) -> str | None:
    return _DTYPES.get(re.sub("^si", "i", element.text) if element != "si1" else "")


class DenseAttribute(Attribute, Buffer):
    """`dense<...>` or `array<...>`. `numpy.asarray` gives a read-only view of it, with no copy."""

    @cached_property
    def _is_array(self) -> bool:
        return bool(quick.pdlvmAttrGetKind(self._handle) == c.PDLVM_ATTR_DENSE_ARRAY)

    @cached_property
    def _data(self) -> Any:
        return (quick.pdlvmDenseArrayAttrGetRawData if self._is_array
                else quick.pdlvmDenseElementsAttrGetRawData)(self._handle)

    @cached_property
    def element_type(self) -> Type:
        """The type of each element."""
        if self._is_array:
            return wrap_type(self._context, quick.pdlvmDenseArrayAttrGetElementType(self._handle))
        assert self.type
        return self.type.element_type

    @cached_property
    def shape(self) -> tuple[int, ...]:
        """An `array<...>` has one dimension."""
        if self._is_array:
            return (self._data.size // max(1, ((self.element_type.width or 0) + 7) // 8),)
        assert self.type
        return tuple(size or 0 for size in self.type.shape or ())

    @property
    def is_splat(self) -> bool:
        """Whether one element stands for all."""
        return bool(quick.pdlvmDenseElementsAttrIsSplat(self._handle))

    def __iter__(self) -> Iterator[Any]:
        """Gives the elements in row-major order, whatever their type."""
        if self._is_array:
            yield from memoryview(self)  # type: ignore[arg-type]
            return
        for index in range(math.prod(self.shape)):
            element = quick.pdlvmDenseElementsAttrGetElement(self._context, self._handle, index)
            yield wrap_attribute(self._context, element)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        """NumPy calls this for an element type that no buffer can have."""
        name = find_dtype(self.element_type)
        if name is None:
            raise TypeError(f"NumPy has no type for {self.element_type}; iterate instead")
        numpy = importlib.import_module("numpy")
        element = name if ELEMENTS[name][1] else getattr(importlib.import_module("ml_dtypes"), name)
        flat = numpy.frombuffer(read_bytes(self._data), element)
        array = numpy.broadcast_to(flat[0], self.shape) if self.is_splat else flat.reshape(
            self.shape)
        return numpy.array(array, dtype) if copy else numpy.asarray(array, dtype)

    def _export(self, is_contiguous: bool) -> tuple[Any, ...]:
        """For bridge.c. NumPy keeps no view, so all that one points to must last as `self` does."""
        _, code, size = ELEMENTS.get(find_dtype(self.element_type) or "", ("", "", 0))
        if not code:
            raise BufferError(f"a buffer has no format for {self.element_type}")
        shape, number = self.shape, math.prod(self.shape)
        data = self._data.data or 0
        strides = [size * math.prod(shape[i + 1:]) for i in range(len(shape))]
        if self.is_splat and number > 1 and is_contiguous:
            data = ctypes.cast(self._keep("copy", lambda: read_bytes(self._data) * number),
                               ctypes.c_void_p).value
        elif self.is_splat and number > 1:
            strides = [0] * len(shape)
        sizes = ctypes.c_ssize_t * len(shape)
        return (data, number * size, size, self._keep("format", code.encode), len(shape),
                ctypes.addressof(self._keep("shape", lambda: sizes(*shape))),
                ctypes.addressof(self._keep(f"strides {strides}", lambda: sizes(*strides))))

    def _keep(self, key: str, make: Any) -> Any:
        # Of two threads, the first wins.
        kept = self.__dict__.setdefault("_kept", {})
        return kept[key] if key in kept else kept.setdefault(key, make())


for _kind in c.PDLVM_ATTR_DENSE_ARRAY, c.PDLVM_ATTR_DENSE_ELEMENTS:
    READERS[_kind] = lambda *_: DenseAttribute.__new__(DenseAttribute)
