"""The C API through ctypes, from the declarations that the build has made of pdlvm.h."""

import ctypes
import json
import operator
from collections.abc import Iterable
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

from . import _bridge

_DECLARATIONS = json.loads(Path(__file__).with_name("_declarations.json").read_bytes())
_TYPES: dict[str, Any] = {
    "*": ctypes.c_void_p, "bool": ctypes.c_bool, "double": ctypes.c_double,
    "int64_t": ctypes.c_int64, "size_t": ctypes.c_size_t, "uint32_t": ctypes.c_uint32,
    "uint64_t": ctypes.c_uint64, "void": None,
}
for _name, _fields in _DECLARATIONS["structs"].items():
    _TYPES[_name] = type(_name, (ctypes.Structure,),
                         {"_fields_": [(field, _TYPES[kind]) for field, kind in _fields]})

# The constants and the structs.
c = SimpleNamespace(**_DECLARATIONS["constants"],
                    **{name: _TYPES[name] for name in _DECLARATIONS["structs"]})


class _Functions:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._library = library

    def __getattr__(self, name: str) -> Any:
        function = self._library[name]
        result, *parameters = _DECLARATIONS["functions"][name]
        function.restype = _TYPES[result]
        function.argtypes = [_TYPES[each] for each in parameters]
        setattr(self, name, function)
        return function


_UNLOCKED = ctypes.CDLL(_bridge.__file__)
# These release the interpreter's lock, and those keep it.
slow = _Functions(_UNLOCKED)
quick = _Functions(ctypes.PyDLL(_bridge.__file__))

# The callbacks of bridge.c.
HOOK, IS_INTERRUPTED, REPORT, REPORT_WARNING, WRITE = (
    ctypes.cast(_UNLOCKED[f"pdlvmPython{name}"], ctypes.c_void_p).value
    for name in ("Hook", "IsInterrupted", "Report", "ReportWarning", "Write"))


class Owner:
    """Destroys a handle when nothing refers to this any more. It may stand for the handle."""

    def __init__(self, destroy: Any, handle: int | None = None) -> None:
        self._destroy = destroy
        self._as_parameter_ = ctypes.c_void_p(handle)

    @property
    def out(self) -> Any:
        """For a parameter named `created`."""
        return ctypes.byref(self._as_parameter_)

    def __del__(self) -> None:
        if "_as_parameter_" in self.__dict__:
            self._destroy(self)

    def __reduce__(self) -> NoReturn:
        raise TypeError("pdlvm's objects cannot be copied in depth, or pickled")


def string(text: str | bytes) -> Any:
    """The struct keeps the bytes alive, but a copy of it within another struct does not."""
    data = text.encode(errors="surrogateescape") if isinstance(text, str) else text
    if not isinstance(data, bytes):
        raise TypeError(f"expected a string, not {type(text).__name__}")
    result = c.PdlvmString(ctypes.cast(ctypes.c_char_p(data), ctypes.c_void_p).value, len(data))
    result.owned = data
    return result


def read_bytes(given: Any) -> bytes:
    return bytes((ctypes.c_char * given.size).from_address(given.data)) if given.size else b""


def decode(given: Any) -> str:
    return (given if isinstance(given, bytes) else read_bytes(given)).decode(
        errors="surrogateescape")


def make_list(struct: Any, items: Iterable[Any], element: Any = ctypes.c_void_p) -> Any:
    kept = list(items)
    array = (element * len(kept))(*kept)
    result = struct(ctypes.addressof(array), len(kept))
    result.owned = array, kept
    return result


def strings(texts: str | Iterable[str]) -> Any:
    return make_list(c.PdlvmStrings, map(string, [texts] if isinstance(texts, str) else texts),
                     c.PdlvmString)


def read_list(given: Any, element: Any = ctypes.c_void_p) -> list[Any]:
    return list((element * given.size).from_address(given.data)) if given.size else []


def make_struct(struct: Any, **fields: Any) -> Any:
    """One that starts with its size, if it has such a field. It keeps its fields' data alive."""
    result = struct(**fields)
    if struct._fields_[0][0] == "size":
        result.size = ctypes.sizeof(struct)
    result.owned = fields
    return result


def count(number: int, name: str, least: int = 0, bits: int = 64) -> int:
    """ctypes would silently wrap a number that does not fit."""
    number = operator.index(number)
    if not least <= number < 1 << bits:
        raise ValueError(f"{name} must be from {least} to {(1 << bits) - 1}, not {number}")
    return number
