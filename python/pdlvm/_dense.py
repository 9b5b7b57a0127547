"""Dense constants, and how their element types are named by buffers and by NumPy."""

from __future__ import annotations

import ctypes
import importlib
import math
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from ._attributes import READERS, Attribute, wrap_attribute
from ._bridge import Buffer
from ._context import Context
from ._job import collect
from ._library import c, quick, read_bytes, string
from ._types import Type, to_type, wrap_type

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
    """`dense<...>`, or `dense_resource<...>`. `numpy.asarray` gives a read-only view of it."""

    @cached_property
    def _data(self) -> Any:
        return quick.pdlvmDenseElementsAttrGetRawData(self._handle)

    @cached_property
    def _dense(self) -> int:
        """The handle of the same elements as a `dense<...>`."""
        return self._handle

    @cached_property
    def element_type(self) -> Type:
        """The type of each element."""
        assert self.type
        return self.type.element_type

    @cached_property
    def shape(self) -> tuple[int, ...]:
        """Its sizes."""
        assert self.type
        return tuple(size or 0 for size in self.type.shape or ())

    @property
    def is_splat(self) -> bool:
        """Whether one element stands for all."""
        return bool(quick.pdlvmDenseElementsAttrIsSplat(self._handle))

    def __iter__(self) -> Iterator[Any]:
        """Gives the elements in row-major order, whatever their type."""
        return map(self._get_element, range(math.prod(self.shape)))

    def _get_element(self, index: int) -> Attribute:
        element = quick.pdlvmDenseElementsAttrGetElement(self._context, self._dense, index)
        return wrap_attribute(self._context, element)

    def _copy_to(self, context: Context, type_: Type | str) -> int:
        size = self._data.size // max(1, math.prod(self.shape))
        element = self.element_type
        parts = 1 if element.width else 2
        if self._data.size != math.prod(self.shape) * size or (
                size and size != parts * (((element.element_type.width or 0) + 7) // 8)):
            raise ValueError(f"the data of {self.text} does not fit its type")
        handle = quick.pdlvmDenseElementsAttrGetFromRawData(
            context, to_type(context, type_)._handle, self._data.data, math.prod(self.shape))
        if not handle:
            raise ValueError(f"the elements of {self.text} cannot be read")
        return int(handle)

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


class DenseArrayAttribute(DenseAttribute, Sequence[Any]):
    """`array<...>`. It is also a sequence, which equals a list or a tuple of the same numbers."""

    @cached_property
    def _data(self) -> Any:
        return quick.pdlvmDenseArrayAttrGetRawData(self._handle)

    @cached_property
    def _dense(self) -> int:
        return self._copy_to(self._context, f"tensor<{len(self)}x{self.element_type}>")

    @cached_property
    def element_type(self) -> Type:
        """The type of each element."""
        return wrap_type(self._context, quick.pdlvmDenseArrayAttrGetElementType(self._handle))

    @cached_property
    def shape(self) -> tuple[int, ...]:
        """It has one dimension."""
        return (self._data.size // max(1, ((self.element_type.width or 0) + 7) // 8),)

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, index: Any) -> Any:
        chosen = range(len(self))[index]
        return self._get_element(chosen) if isinstance(chosen, int) else [
            self._get_element(each) for each in chosen]

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, (list, tuple)) else super().__eq__(
            other)

    def __hash__(self) -> int:
        return hash(tuple(self))


class ResourceAttribute(DenseAttribute):
    """Its data stands at the end of the module's text: four bytes of alignment, then the rest."""

    @cached_property
    def _data(self) -> Any:
        name = re.escape(self.text[len("dense_resource<"):self.text.rindex("> :")])
        source = self._context.source
        blob = re.compile(rf'[\s{{,]{name}\s*:\s*"0x[0-9a-fA-F]{{8}}([0-9a-fA-F]*)"').search(
            source, max(0, source.rfind("{-#")))
        if blob is None:
            raise ValueError(f"the IR has no data for {self.text}")
        return string(bytes.fromhex(blob[1]))

    @cached_property
    def _dense(self) -> int:
        assert self.type
        return self._copy_to(self._context, self.type)

    def _export(self, is_contiguous: bool) -> tuple[Any, ...]:
        layout = super()._export(is_contiguous)
        if layout[1] != self._data.size:
            raise ValueError(f"the data of {self.text} does not fit its type")
        return layout


def _read_other(context: Context, handle: int) -> Attribute:
    is_resource = collect(quick.pdlvmAttrPrint, handle).startswith(b"dense_resource<")
    kind = ResourceAttribute if is_resource else Attribute
    return kind.__new__(kind)


READERS[c.PDLVM_ATTR_DENSE_ARRAY] = lambda *_: DenseArrayAttribute.__new__(DenseArrayAttribute)
READERS[c.PDLVM_ATTR_DENSE_ELEMENTS] = lambda *_: DenseAttribute.__new__(DenseAttribute)
READERS[c.PDLVM_ATTR_OTHER] = _read_other
