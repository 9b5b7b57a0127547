"""From Python's values to attributes."""

import ctypes
import math
import sys
from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

from ._attributes import (ArrayAttribute, Attribute, FloatAttribute, IntegerAttribute,
                          parse_attribute, wrap_attribute)
from ._context import Context
from ._dense import ELEMENTS, DenseArrayAttribute, DenseAttribute, ResourceAttribute, find_dtype
from ._library import c, make_list, make_struct, quick, string
from ._types import Type, to_type

_DTYPES_OF_FORMATS = {code: dtype for dtype, (_, code, _) in ELEMENTS.items() if code} | {
    "l": "int64", "L": "uint64"}
_MAX_DEPTH = 1000


def to_attribute(context: Context, value: Any, type_: Type | None = None,
                 peers: Sequence[object] = ()) -> Attribute:
    """With no `type_`, a number or an array takes after the first of its kind among `peers`."""
    if isinstance(value, Attribute) and (type_ is None or value.type == type_):
        return value if value._context is context else _transfer(context, value)
    handle = _make(context, value, type_, peers)
    if not handle:
        raise ValueError(f"cannot make an attribute of type {type_} from a {type(value).__name__}")
    return wrap_attribute(context, handle)


def _transfer(context: Context, attribute: Attribute) -> Attribute:
    """A resource belongs to its module, so its data must come along."""
    if isinstance(attribute, ResourceAttribute) and attribute.type:
        return wrap_attribute(context, attribute._copy_to(context, attribute.type))
    if not isinstance(attribute, str) and "dense_resource<" in attribute.text:
        raise ValueError("an attribute that holds a resource cannot leave its run")
    return parse_attribute(context, attribute.text)


def _note_depth(context: Context, handle: int, parts: Iterable[int]) -> int:
    """Printing recurses, so it must have the limit that reading has."""
    depth = context.depths[handle] = 1 + max((context.depths.get(each, 0) for each in parts),
                                             default=0)
    if depth > _MAX_DEPTH:
        raise ValueError(f"attributes nest more than {_MAX_DEPTH} deep")
    return handle


def to_named_attributes(context: Context, entries: Mapping[str, object]) -> Any:
    return make_list(c.PdlvmNamedAttrs, (
        make_struct(c.PdlvmNamedAttr, name=string(name), value=to_attribute(context, each)._handle)
        for name, each in entries.items()), c.PdlvmNamedAttr)


def _make(context: Context, value: Any, type_: Type | None, peers: Sequence[object]) -> Any:
    dense = next((each for each in peers if isinstance(each, DenseAttribute)), None)
    own = None
    if hasattr(value, "dtype") and hasattr(value, "tobytes"):
        # NumPy gives a scalar for what it computes from tensors of rank 0.
        if hasattr(value, "__len__") or (type_ is None and dense and not dense.shape):
            if value.dtype.byteorder not in ("=", "|", "<" if sys.byteorder == "little" else ">"):
                raise ValueError("an array must have the machine's byte order")
            return _make_dense(context, value.tobytes(), value.dtype.name, value.shape, type_,
                               dense)
        value, own = value.item(), ELEMENTS.get(value.dtype.name, (None,))[0]
    if isinstance(value, (int, float)) and type_:
        return _make_number(context, value, type_)
    if isinstance(value, (int, float)):
        return _make_number(context, value, _choose_type(context, value, peers, own), True)
    if isinstance(value, (str, Type, Mapping, list, tuple)):
        return _make_untyped(context, value, peers) if type_ is None else None
    try:
        view = memoryview(value)
    except TypeError:
        raise TypeError(f"cannot make an attribute from a {type(value).__name__}") from None
    dtype = _DTYPES_OF_FORMATS.get(view.format.lstrip("@"), view.format)
    return _make_dense(context, view.tobytes(), dtype, view.shape or (), type_, dense)


def _make_untyped(context: Context, value: Any, peers: Sequence[object]) -> Any:
    if isinstance(value, str):
        return quick.pdlvmStringAttrGet(context, string(value))
    if isinstance(value, Type):
        return quick.pdlvmTypeAttrGet(context, to_type(context, value)._handle)
    if isinstance(value, Mapping):
        entries = {name: to_attribute(context, each) for name, each in value.items()}
        handle = quick.pdlvmDictionaryAttrGet(context, to_named_attributes(context, entries))
        return _note_depth(context, handle, (each._handle for each in entries.values()))
    peer = next((each for each in peers if isinstance(each, (ArrayAttribute, DenseArrayAttribute))),
                ())
    if isinstance(peer, DenseArrayAttribute) and all(isinstance(each, Real) for each in value):
        element = peer.element_type
        numbers = [to_attribute(context, each, element).text.split(" : ")[0] for each in value]
        return parse_attribute(
            context, f"array<{element}{': ' if numbers else ''}{', '.join(numbers)}>")._handle
    handles = [to_attribute(context, each, peers=peer[:1])._handle for each in value]
    return _note_depth(context, quick.pdlvmArrayAttrGet(context, make_list(c.PdlvmAttrs, handles)),
                       handles)


def _choose_type(context: Context, value: int | float, peers: Sequence[object],
                 own: str | None) -> Type:
    if isinstance(value, bool):
        return to_type(context, "i1")
    is_plain_integer = isinstance(value, int) and own is None
    # As in `max(x, 0)`, a plain integer may stand for a float.
    for kind in [IntegerAttribute] * isinstance(value, int) + [FloatAttribute] * (
            is_plain_integer or isinstance(value, float)):
        for peer in peers:
            if isinstance(peer, Attribute) and isinstance(peer, kind):
                if (type_ := peer.type) and type_.width != 1:
                    return type_
    return to_type(context, own or ("i64" if isinstance(value, int) else "f64"))


def _make_number(context: Context, value: int | float, type_: Type,
                 must_read_back: bool = False) -> Any:
    """Unless it `must_read_back`, a signless integer may also be given as unsigned."""
    if type_.shape is not None:
        element = _make_number(context, value, type_.element_type)
        return element and quick.pdlvmDenseElementsAttrGet(context, type_._handle,
                                                           make_list(c.PdlvmAttrs, [element]))
    if type_.is_float:
        handle = quick.pdlvmFloatAttrGet(context, type_._handle, float(value))
        stored = quick.pdlvmFloatAttrGetValue(handle)
        if any(test(stored) != test(value) for test in (math.isnan, math.isinf)) or (
                stored * value < 0):
            raise OverflowError(f"{value} does not fit {type_}")
        return handle
    if not type_.is_integer or not isinstance(value, int):
        return None
    width = type_.width or 0
    signedness = quick.pdlvmIntegerTypeGetSignedness(type_._handle)
    half = (1 << width) >> 1
    least = 0 if signedness == c.PDLVM_UNSIGNED else -half
    is_signed = signedness == c.PDLVM_SIGNED or (
        signedness == c.PDLVM_SIGNLESS and must_read_back and width > 1)
    if not least <= value < (half if is_signed else 1 << width):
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
        if isinstance(peer, DenseArrayAttribute) and len(shape) == 1:
            return quick.pdlvmDenseArrayAttrGet(context, peer.element_type._handle, data, number)
        type_ = peer.type if peer.shape == shape else None
        container = "vector" if str(peer.type).startswith("vector") else container
    type_ = type_ or to_type(context, f"{container}<{'x'.join(map(str, (*shape, element)))}>")
    if type_.shape != shape or find_dtype(type_.element_type) != dtype:
        raise ValueError(f"an array of {dtype} and shape {shape} does not fit {type_}")
    return quick.pdlvmDenseElementsAttrGetFromRawData(context, type_._handle, data, number)
