"""From Python's values to attributes."""

import ctypes
import math
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from ._attributes import (Attribute, FloatAttribute, IntegerAttribute, parse_attribute,
                          wrap_attribute)
from ._context import Context
from ._dense import ELEMENTS, DenseAttribute, find_dtype
from ._library import c, make_list, make_struct, quick, string
from ._types import Type, to_type

_DTYPES_OF_FORMATS = {code: dtype for dtype, (_, code, _) in ELEMENTS.items() if code} | {
    "l": "int64", "L": "uint64"}


def to_attribute(context: Context, value: Any, type_: Type | None = None,
                 peers: Sequence[object] = ()) -> Attribute:
    """With no `type_`, a number or an array takes after the first of its kind among `peers`."""
    if isinstance(value, Attribute) and (type_ is None or value.type == type_):
        return value if value._context is context else parse_attribute(context, value.text)
    handle = _make(context, value, type_, peers)
    if not handle:
        raise ValueError(f"cannot make an attribute of type {type_} from a {type(value).__name__}")
    return wrap_attribute(context, handle)


def to_named_attributes(context: Context, entries: Mapping[str, object]) -> Any:
    return make_list(c.PdlvmNamedAttrs, (
        make_struct(c.PdlvmNamedAttr, name=string(name), value=to_attribute(context, each)._handle)
        for name, each in entries.items()), c.PdlvmNamedAttr)


def _make(context: Context, value: Any, type_: Type | None, peers: Sequence[object]) -> Any:
    dense = next((each for each in peers if isinstance(each, DenseAttribute)), None)
    if hasattr(value, "dtype") and hasattr(value, "tobytes"):
        # NumPy gives a scalar for what it computes from tensors of rank 0.
        is_dense = type_.shape is not None if type_ else value.shape or (dense and not dense.shape)
        if is_dense or hasattr(value, "__len__"):
            if value.dtype.byteorder not in ("=", "|", "<" if sys.byteorder == "little" else ">"):
                raise ValueError("an array must have the machine's byte order")
            return _make_dense(context, value.tobytes(), value.dtype.name, value.shape, type_,
                               dense)
        value = value.item()
    if isinstance(value, (int, float)):
        return _make_number(context, value, type_ or _choose_type(context, value, peers))
    if isinstance(value, (str, Type, Mapping, list, tuple)):
        return _make_untyped(context, value, dense) if type_ is None else None
    try:
        view = memoryview(value)
    except TypeError:
        raise TypeError(f"cannot make an attribute from a {type(value).__name__}") from None
    dtype = _DTYPES_OF_FORMATS.get(view.format.lstrip("@"), view.format)
    return _make_dense(context, view.tobytes(), dtype, view.shape or (), type_, dense)


def _make_untyped(context: Context, value: Any, dense: DenseAttribute | None) -> Any:
    if isinstance(value, str):
        return quick.pdlvmStringAttrGet(context, string(value))
    if isinstance(value, Type):
        return quick.pdlvmTypeAttrGet(context, to_type(context, value)._handle)
    if isinstance(value, Mapping):
        return quick.pdlvmDictionaryAttrGet(context, to_named_attributes(context, value))
    if dense and dense._is_array and all(isinstance(each, (int, float)) for each in value):
        element = dense.element_type
        numbers = [to_attribute(context, each, element).text.split(" : ")[0] for each in value]
        return parse_attribute(
            context, f"array<{element}{': ' if numbers else ''}{', '.join(numbers)}>")._handle
    return quick.pdlvmArrayAttrGet(context, make_list(
        c.PdlvmAttrs, (to_attribute(context, each)._handle for each in value)))


def _choose_type(context: Context, value: int | float, peers: Sequence[object]) -> Type:
    if isinstance(value, bool):
        return to_type(context, "i1")
    kind = IntegerAttribute if isinstance(value, int) else FloatAttribute
    for peer in peers:
        if isinstance(peer, kind) and isinstance(peer, Attribute):
            type_ = peer.type
            if type_ and type_.width != 1:
                return type_
    return to_type(context, "i64" if isinstance(value, int) else "f64")


def _make_number(context: Context, value: int | float, type_: Type) -> Any:
    if type_.shape is not None:
        element = _make_number(context, value, type_.element_type)
        return element and quick.pdlvmDenseElementsAttrGet(context, type_._handle,
                                                           make_list(c.PdlvmAttrs, [element]))
    if type_.is_float:
        return quick.pdlvmFloatAttrGet(context, type_._handle, float(value))
    if not type_.is_integer or not isinstance(value, int):
        return None
    width = type_.width or 0
    signedness = quick.pdlvmIntegerTypeGetSignedness(type_._handle)
    half = (1 << width) >> 1
    least = 0 if signedness == c.PDLVM_UNSIGNED else -half
    if not least <= value < (half if signedness == c.PDLVM_SIGNED else 1 << width):
        raise OverflowError(f"{value} does not fit {type_}")
    size = max(1, (width + 63) // 64)
    words = (ctypes.c_int64 * size).from_buffer_copy(
        int.to_bytes(int(value) % (1 << width), 8 * size, "little"))
    return quick.pdlvmIntegerAttrGetFromWords(context, type_._handle,
                                              c.PdlvmInts(ctypes.addressof(words), size))


def _make_dense(context: Context, data: bytes, dtype: str, shape: Sequence[int],
                type_: Type | None, peer: DenseAttribute | None) -> Any:
    if dtype not in ELEMENTS:
        raise TypeError(f"cannot make an attribute from an array of {dtype}")
    element, _, size = ELEMENTS[dtype]
    shape = tuple(map(int, shape))
    number = math.prod(shape)
    if type(data) is not bytes or len(data) != number * size:
        raise ValueError("the array's data does not fit its shape")
    container = "tensor"
    if type_ is None and peer and find_dtype(peer.element_type) == dtype:
        element = peer.element_type.text
        if peer._is_array and len(shape) == 1:
            return quick.pdlvmDenseArrayAttrGet(context, peer.element_type._handle, data, number)
        container = "vector" if str(peer.type).startswith("vector") else container
    type_ = type_ or to_type(context, f"{container}<{'x'.join(map(str, (*shape, element)))}>")
    if type_.shape != shape or find_dtype(type_.element_type) != dtype:
        raise ValueError(f"an array of {dtype} and shape {shape} does not fit {type_}")
    return quick.pdlvmDenseElementsAttrGetFromRawData(context, type_._handle, data, number)
