"""One run of some rules: a context of its own, and the IR on its way in and out."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Generic, Protocol, TypeVar, cast

from ._context import Context
from ._errors import Error, Position, make_error
from ._hooks import Hook, Import, make_hooks
from ._job import Job, collect
from ._library import IS_INTERRUPTED, Owner, c, decode, make_struct, quick, slow, string


class Module(Protocol):
    """The class `Module` of any copy of MLIR's Python bindings."""

    @property
    def operation(self) -> Any: ...

    @property
    def context(self) -> Any: ...


Ir = TypeVar("Ir", bound="str | Module")


class Run(Generic[Ir]):
    def __init__(self, ir: Ir, functions: Mapping[str, Hook], imports: Iterable[Import],
                 opt_tool: str | None) -> None:
        self._ir: Any = ir
        if isinstance(ir, str):
            text: str = ir
        elif all(hasattr(ir, name) for name in ("operation", "context", "body", "parse")):
            text = self._ir.operation.get_asm(print_generic_op_form=True, enable_debug_info=True)
            opt_tool = "none"
        else:
            raise TypeError(f"expected MLIR's text or an ir.Module, not {type(ir).__name__}")
        self._name, self._text = string("<input>"), string(text)
        self.source = make_struct(c.PdlvmSource, name=self._name, text=self._text)
        self.is_parsed = False
        self.job = Job()
        self.context = Context(text)
        self._module = Owner(slow.pdlvmModuleDestroy)
        self.hooks = make_hooks(functions, imports, self.context, self.job)
        quick.pdlvmContextSetInterruptCheck(self.context, IS_INTERRUPTED, self.job.bind())
        if opt_tool is not None:
            self.job.finish(quick.pdlvmContextSetOptTool(self.context, string(opt_tool)))

    def parse(self) -> int:
        """Gives the root. Link the patterns first, since they may define operations."""
        self.job.finish(slow.pdlvmModuleParse(self.context, self._text, self._name, 0,
                                              self._module.out))
        self.is_parsed = True
        return int(quick.pdlvmModuleGetOp(self._module))

    def print(self, generic: bool = False, debug_info: bool = False) -> Ir:
        """Gives the IR in the form that it came in."""
        is_text = isinstance(self._ir, str)
        flags = (c.PDLVM_PRINT_GENERIC * (bool(generic) or not is_text)
                 | c.PDLVM_PRINT_DEBUG_INFO * (bool(debug_info) or not is_text))
        text = decode(collect(slow.pdlvmModulePrint, self._module, flags))
        if is_text:
            return cast(Ir, text)
        try:
            return cast(Ir, type(self._ir).parse(text, context=self._ir.context))
        except Exception as refusal:
            raise _describe_refusal(refusal) from refusal


def _describe_refusal(refusal: Exception) -> Error:
    """The module's owner verifies the dialects that pdlvm does not know."""
    message = "the module's own MLIR refuses the rewritten IR"
    position = None
    for each in getattr(refusal, "error_diagnostics", [])[:1]:
        message += f": {each.message}"
        if place := re.search(r'"([^"]*)":(\d+):(\d+)', str(each.location)):
            position = Position(place[1], int(place[2]), int(place[3]))
    return make_error(message, position)
