"""Rewrite MLIR and StableHLO with PDLL patterns, and hooks in Python. Start with `Rules`."""

from . import _library
from ._attributes import (ArrayAttribute, Attribute, DictionaryAttribute, FloatAttribute,
                          IntegerAttribute, StringAttribute, TypeAttribute)
from ._dense import DenseArrayAttribute, DenseAttribute
from ._errors import Diagnostic, Error, ExpiredError, Note, Position
from ._operations import Block, Op, Value, create
from ._reports import Explanation, Finding, Findings, PatternCounts, Statistics, Step, Trace
from ._rules import Rules
from ._types import Type

__version__ = _library.decode(_library.quick.pdlvmGetVersion())

__all__ = [
    "ArrayAttribute", "Attribute", "Block", "DenseArrayAttribute", "DenseAttribute", "Diagnostic",
    "DictionaryAttribute", "Error", "ExpiredError", "Explanation", "Finding", "Findings",
    "FloatAttribute", "IntegerAttribute", "Note", "Op", "PatternCounts", "Position", "Rules",
    "Statistics", "Step", "StringAttribute", "Trace", "Type", "TypeAttribute", "Value", "create",
]

for _name in __all__:
    globals()[_name].__module__ = __name__
