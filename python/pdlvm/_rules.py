"""A compiled set of patterns, and all that can be done with one."""

from __future__ import annotations

import ctypes
import inspect
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from ._errors import Diagnostic, Error, read_diagnostic
from ._hooks import Hook, list_imports
from ._job import Job, collect
from ._library import (IS_INTERRUPTED, REPORT, REPORT_WARNING, WRITE, Owner, c, count, decode,
                       make_struct, quick, slow, string, strings)
from ._reports import Explanation, Finding, Findings, PatternCounts, Statistics, Trace, read_step
from ._run import Ir, Module, Run

FilePath = str | os.PathLike[str]
Names = str | Iterable[str]


def _choose(name: str, value: object, choices: Mapping[Any, Any]) -> Any:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return choices[value]


class Rules:
    """Patterns that are ready to run. They never change, and threads may share them.

    Each method takes IR as text, or as an `ir.Module` of any copy of MLIR's Python classes, and
    leaves that as it is.
    """

    def __init__(self, sources: Mapping[str, str | bytes], *,
                 hooks: Mapping[str, Hook] | None = None,
                 include_dirs: FilePath | Iterable[FilePath] = (),
                 disable: Names = (), enable: Names = (),
                 tablegen: FilePath | None = None, opt_tool: FilePath | None = None) -> None:
        """Compiles `sources`, which maps the names of files to their contents.

        `hooks` maps the names of native constraints and rewrites to functions. The other options
        are the command's `-I`, `--disable-patterns`, `--enable-patterns`, `--tablegen` and
        `--opt-tool`.
        """
        self._hooks = dict(hooks or {})
        for name, function in self._hooks.items():
            # The result of either would always count as true.
            is_lazy = inspect.iscoroutinefunction(function) or inspect.isgeneratorfunction(function)
            if is_lazy or not callable(function):
                raise TypeError(f"the hook {name!r} must be a plain function")
        self._sources = [make_struct(c.PdlvmSource, name=string(name), text=string(text))
                         for name, text in sources.items()]
        if isinstance(include_dirs, (str, os.PathLike)):
            include_dirs = [include_dirs]
        self._opt_tool = None if opt_tool is None else os.fspath(opt_tool)
        self._paths = {"includeDirectories": strings(os.fspath(each) for each in include_dirs),
                       "tablegen": string(os.fspath(tablegen or "")),
                       "optTool": string(self._opt_tool or "")}

        job = Job()
        found: list[Diagnostic] = []
        options = make_struct(c.PdlvmCompileOptions, **self._paths, onWarning=REPORT,
                              userData=job.bind(lambda each: found.append(read_diagnostic(each))))
        program = Owner(quick.pdlvmProgramDestroy)
        job.finish(slow.pdlvmCompile(*self._list_sources(), ctypes.byref(options), program.out))
        disabled, enabled = strings(disable), strings(enable)
        if disabled.size or enabled.size:
            whole, program = program, Owner(quick.pdlvmProgramDestroy)
            job.finish(slow.pdlvmProgramSelect(whole, disabled, enabled, program.out))
        self._program = program
        self._imports = list_imports(program)
        for each in found:
            warnings.warn(str(each), stacklevel=3)

    @classmethod
    def from_source(cls, text: str | bytes, hooks: Mapping[str, Hook] | None = None, *,
                    name: str = "<rules>", **options: Any) -> Rules:
        """Compiles PDLL, DRR or pdl, or loads bytecode. The options are the constructor's."""
        return cls({name: text}, hooks=hooks, **options)

    @classmethod
    def load(cls, *paths: FilePath, hooks: Mapping[str, Hook] | None = None,
             **options: Any) -> Rules:
        """Reads files of any of those kinds as one set. The options are the constructor's."""
        return cls({os.fspath(path): Path(path).read_bytes() for path in paths}, hooks=hooks,
                   **options)

    def to_bytes(self) -> bytes:
        """The contents of a `.pdlbc` file. Hooks are not part of it."""
        return collect(slow.pdlvmProgramSave, self._program)

    def save(self, path: FilePath) -> None:
        """Writes a `.pdlbc` file, all at once."""
        if "\0" in os.fspath(path):
            raise ValueError("embedded null byte")
        Job().finish(slow.pdlvmProgramSaveFile(self._program, string(os.fspath(path))))

    def __repr__(self) -> str:
        return f"<Rules from {', '.join(decode(each.name) for each in self._sources)}>"

    def apply(self, ir: Ir, *, driver: Literal["greedy", "walk"] = "greedy", top_down: bool = False,
              fold: bool = False, max_iterations: int | None = None,
              max_rewrites: int | None = None, verify_each: bool = False, generic: bool = False,
              debug_info: bool = False) -> Ir:
        """Gives the rewritten IR: text for text, and a new module in the same context for a module.

        The options are those of `pdlvm apply`. `generic` and `debug_info` are for text.
        """
        return self._drive(
            self._start(ir), {}, driver=driver, top_down=top_down, fold=fold,
            max_iterations=max_iterations, max_rewrites=max_rewrites, verify_each=verify_each,
            generic=generic, debug_info=debug_info)

    def trace(self, ir: Ir, **options: Any) -> Trace[Ir]:
        """As `apply`, but gives each step. The IR is its `result`."""
        run = self._start(ir)
        pieces: list[bytes] = []
        outcome = self._observe(run, options, {
            "trace": WRITE, "userData": run.job.bind(pieces.append), "input": run.source})
        steps = [decode(each) for each in pieces]
        return Trace(map(read_step, steps), "".join(steps), outcome)

    def statistics(self, ir: Ir, **options: Any) -> Statistics[Ir]:
        """As `apply`, but gives what became of each pattern. The IR is its `result`."""
        run = self._start(ir)
        pieces: list[bytes] = []
        rows: list[PatternCounts] = []

        def add(given: bytes | int) -> None:
            if isinstance(given, bytes):
                pieces.append(given)
            else:
                row = c.PdlvmPatternCounts.from_address(given)
                rows.append(PatternCounts(decode(row.name), row.rewrites, row.lost, row.failed))

        outcome = self._observe(run, options, {
            "statistics": WRITE, "onCounts": REPORT, "userData": run.job.bind(add)})
        return Statistics(rows, decode(b"".join(pieces)), outcome)

    def convert(self, ir: Ir, *, legal: Names = (), illegal: Names = (),
                recursively_legal: Names = (), unknown: Literal["legal", "illegal", None] = None,
                types: Mapping[str, str | Sequence[str]] | None = None,
                mode: Literal["partial", "full"] = "partial",
                folding: Literal["before", "after", "never"] = "before", generic: bool = False,
                debug_info: bool = False) -> Ir:
        """Rewrites the IR until it is legal. The options are those of `pdlvm convert`.

        `types` maps the text of a type to that of any number of others.
        """
        rules = make_struct(
            c.PdlvmConversionRules, legal=strings(legal), illegal=strings(illegal),
            recursivelyLegal=strings(recursively_legal),
            types=strings(f"{old}={new if isinstance(new, str) else ','.join(new)}"
                          for old, new in (types or {}).items()),
            mode=_choose("mode", mode,
                         {"partial": c.PDLVM_MODE_PARTIAL, "full": c.PDLVM_MODE_FULL}),
            unknown=_choose("unknown", unknown, {
                None: c.PDLVM_UNKNOWN_NEITHER, "legal": c.PDLVM_UNKNOWN_LEGAL,
                "illegal": c.PDLVM_UNKNOWN_ILLEGAL}),
            flags=_choose("folding", folding, {"before": 0, "after": c.PDLVM_CONVERT_FOLD_AFTER,
                                               "never": c.PDLVM_CONVERT_FOLD_NEVER}))
        run = self._start(ir)
        conversion = Owner(quick.pdlvmConversionDestroy)
        run.job.finish(slow.pdlvmConversionCreate(run.context, self._program, run.hooks,
                                                  ctypes.byref(rules), conversion.out))
        run.job.finish(slow.pdlvmConversionRun(conversion, run.parse(), None, None, None))
        return run.print(generic, debug_info)

    def explain(self, ir: str | Module, *, pattern: str | None = None, line: int | None = None,
                all: bool = False) -> Explanation:
        """Says why each pattern does or does not match. The options are `pdlvm explain`'s."""
        run = self._start(ir)
        remarks: list[Diagnostic] = []
        pieces: list[bytes] = []

        def add(given: bytes | int) -> None:
            if isinstance(given, bytes):
                pieces.append(given)
            else:
                remarks.append(read_diagnostic(given))

        sources, number = self._list_sources()
        options = make_struct(
            c.PdlvmExplainOptions, flags=c.PDLVM_EXPLAIN_ALL if all else 0,
            line=0 if line is None else count(line, "line", 1, bits=32),
            pattern=string(pattern or ""), input=run.source, sources=ctypes.addressof(sources),
            numSources=number, onRemark=REPORT)
        run.job.finish(slow.pdlvmContextAddDefinitions(run.context, self._program))
        run.job.finish(slow.pdlvmExplain(run.parse(), self._program, run.hooks,
                                         ctypes.byref(options), WRITE, run.job.bind(add)))
        text = "".join(f"{each.text}\n" for each in remarks) + decode(b"".join(pieces))
        return Explanation(remarks, text)

    def check(self, *, disable: Names = ()) -> Findings:
        """Finds what is probably a mistake in the sources, apart from the kinds in `disable`."""
        job = Job()
        parts: list[Any] = []
        options = make_struct(c.PdlvmCompileOptions, **self._paths, isInterrupted=IS_INTERRUPTED,
                              userData=job.bind())
        add = job.bind(lambda given: parts.append(
            decode(given) if isinstance(given, bytes) else read_diagnostic(given)))
        job.finish(slow.pdlvmCheck(*self._list_sources(), ctypes.byref(options), strings(disable),
                                   REPORT_WARNING, add))
        findings = [Finding(**vars(warning), kind=kind, example=example)
                    for warning, kind, example in zip(parts[::3], parts[1::3], parts[2::3])]
        return Findings(findings, "".join(each.text for each in findings) or "No warnings.")

    def _list_sources(self) -> tuple[Any, int]:
        return (c.PdlvmSource * len(self._sources))(*self._sources), len(self._sources)

    def _start(self, ir: Ir) -> Run[Ir]:
        return Run(ir, self._hooks, self._imports, self._opt_tool)

    def _observe(self, run: Run[Ir], options: dict[str, Any], fields: dict[str, Any]) -> Ir | Error:
        """The steps before an error are what explains it, so they must not be lost with it."""
        try:
            return self._drive(run, fields, **options)
        except Error as error:
            if not run.is_parsed or run.job.has_raised:
                raise
            return error

    def _drive(self, run: Run[Ir], fields: dict[str, Any], *, driver: str = "greedy",
               top_down: bool = False, fold: bool = False, max_iterations: int | None = None,
               max_rewrites: int | None = None, verify_each: bool = False, generic: bool = False,
               debug_info: bool = False) -> Ir:
        drive = _choose("driver", driver, {"greedy": slow.pdlvmApplyPatternsGreedily,
                                           "walk": slow.pdlvmWalkAndApplyPatterns})
        flags = {c.PDLVM_APPLY_TOP_DOWN: top_down, c.PDLVM_APPLY_FOLD: fold,
                 c.PDLVM_APPLY_VERIFY_EACH: verify_each, c.PDLVM_APPLY_TRACE_GENERIC: generic}
        for field, name, limit in [("maxIterations", "max_iterations", max_iterations),
                                   ("maxRewrites", "max_rewrites", max_rewrites)]:
            if limit is not None:
                fields[field] = count(limit, name, 1)
        options = make_struct(c.PdlvmApplyOptions, **fields,
                              flags=sum(flag for flag, is_set in flags.items() if is_set))
        patterns = Owner(quick.pdlvmPatternSetRelease, quick.pdlvmPatternSetCreate(run.context))
        run.job.finish(slow.pdlvmPatternSetAddProgram(patterns, self._program, run.hooks))
        run.job.finish(drive(run.parse(), patterns, ctypes.byref(options)))
        return run.print(generic, debug_info)
