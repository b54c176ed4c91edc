"""Builds one submission."""

import re
import shlex
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from grader.build import signatures
from grader.build.diagnostics import Diagnostic, diagnostics, shortened
from grader.build.kit import LINE_NUMBERS, PRECOMPILED, Kit
from grader.build.report import BuildReport
from grader.build.toolchain import SANITIZERS, install_command
from grader.build.tools import ToolRun, Tools
from grader.errors import MachineError
from grader.run.recording import Place
from grader.sandbox.policy import Confinement
from grader.spec.spec import Spec

PROGRAM = "grader-program"
_MOST_DIAGNOSTICS = 20
_LEAST_FREE_BYTES = 16 << 20
_RENAME_MAIN = "-Dmain=students_own_main"
_LEADING = re.compile(
    r'\s+|//(?:\\[ \t]*\n|[^\n])*|/\*.*?\*/|#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]', re.DOTALL
)
_LOCATED = re.compile(r"^0x([0-9a-f]+)\n(?:\./)?(.+):(\d+)", re.MULTILINE)


class Builder:
    """Builds a student's files in a scratch folder, as `program`."""

    def __init__(
        self, spec: Spec, kit: Kit, confinement: Confinement, folder: Path, files: Mapping[str, str]
    ) -> None:
        self.program = folder / PROGRAM
        self._build = spec.build
        self._kit = kit
        self._toolchain = kit.toolchain
        self._folder = folder
        self._files = files
        self._sources = tuple(name for name in kit.toolchain.sources if name in files)
        self._tools = Tools(kit, spec.limits, confinement, folder)
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")

    def build(self, header_text: str = "") -> BuildReport:
        strict = shlex.split(self._build.strict.flags) if self._build.strict else []
        sanitized = self._kit.calls_functions
        # Most submissions need this one attempt, and passing it settles the strict flags too.
        run, flag = self._compile(strict, fast=True, sanitized=sanitized), ""
        strict_run = None
        if not run.succeeded and not run.hit_limit:
            run, flag = self._compile_patiently()
            if run.succeeded and strict:
                strict_run = self._run_compiler([*strict, "-c", *self._sources])
        if not run.succeeded:
            self._blame_machine()
            return BuildReport(
                built=False,
                output=shortened(run.output),
                hit_limit=run.hit_limit,
                diagnostics=self._diagnostics(run),
                changed=signatures.conflicts(run.output, header_text),
            )
        failed = strict_run if strict_run and not strict_run.succeeded else None
        return BuildReport(
            built=True,
            output=shortened(failed.output) if failed else "",
            diagnostics=self._diagnostics(failed or run),
            strict_errors=tuple(d for d in self._all(failed) if d.is_error) if failed else None,
            needed_flag=flag,
            changed=self._changed_names(header_text),
        )

    def rebuild(self, report: BuildReport, flags: Sequence[str], *, sanitized: bool) -> bool:
        """Builds it again for explaining or debugging."""
        flags = [*flags, *shlex.split(report.needed_flag), "-w"]
        return self._compile(flags, fast=not report.needed_flag, sanitized=sanitized).succeeded

    def locate(self, addresses: Sequence[str]) -> dict[str, Place]:
        """The lines of the student's files that these addresses in the program belong to."""
        addr2line = shutil.which("addr2line", path=self._toolchain.search_path)
        if not addresses or not addr2line:
            return {}
        printed = self._tools.run([addr2line, "-a", "-e", PROGRAM, *addresses]).output
        by_number = {int(address, 16): address for address in addresses}
        return {
            by_number[int(address, 16)]: Place(file, int(line))
            for address, file, line in _LOCATED.findall(printed)
            if file in self._files and int(line) and int(address, 16) in by_number
        }

    def _compile_patiently(self) -> tuple[ToolRun, str]:
        """Without the shortcuts, which must not decide what builds, then with each other flag."""
        sanitized = self._kit.calls_functions
        plain = self._compile([], fast=False, sanitized=sanitized)
        if plain.succeeded or plain.hit_limit:
            return plain, ""
        retries = list(self._build.retry_with)
        if sanitized and "undefined reference" in plain.output:
            # A call of a helper that was never written then fails only the function that makes it.
            retries.append("-Wl,--unresolved-symbols=ignore-all,--export-dynamic,-z,lazy")
        for flag in retries:
            run = self._compile(shlex.split(flag), fast=False, sanitized=sanitized)
            if run.succeeded:
                return run, flag
            if run.hit_limit:
                break
        return plain, ""

    def _compile(self, flags: Sequence[str], *, fast: bool, sanitized: bool) -> ToolRun:
        toolchain = self._toolchain
        flags = [*toolchain.flags, *flags]
        if "-Werror" not in flags:
            flags.insert(0, "-Wall")
        if sanitized:
            flags += SANITIZERS
        if fast:
            flags += toolchain.fast_linker
            if self._sources and all(map(self._starts_with_precompiled, self._sources)):
                flags += ["-include", str(self._kit.folder / PRECOMPILED)]
        inputs = [*self._kit.objects(sanitized=sanitized), *self._sources, *toolchain.libraries]
        if self._kit.calls_functions:
            inputs.append("-lm")
        run = self._run_compiler(
            [LINE_NUMBERS, "-pipe", "-fPIE", "-pie", *flags, *inputs, "-o", PROGRAM]
        )
        if run.succeeded and not self.program.is_symlink():  # an unconfined run may leave one
            self.program.chmod(0o755)  # the sandbox denies the linker its own chmod
        return run

    def _run_compiler(self, arguments: Sequence[str]) -> ToolRun:
        own_main = [_RENAME_MAIN] if self._kit.calls_functions else []
        compiler = self._toolchain.compiler
        return self._tools.run([compiler, *own_main, *self._kit.include_flags(), *arguments])

    def _starts_with_precompiled(self, source: str) -> bool:
        """Whether it includes that header before any code or macro of its own could affect it."""
        text, position = self._files[source], 0
        while found := _LEADING.match(text, position):
            if found[2] in self._files:
                return False
            if found[2] in self._build.precompile:
                return True
            position = found.end()
        return False

    def _changed_names(self, header_text: str) -> tuple[str, ...]:
        header = self._build.header
        included = re.compile(rf'^#include "{re.escape(header)}"', re.MULTILINE)
        if not header_text or (
            self._files.get(header, header_text) == header_text
            and all(included.search(self._files[name]) for name in self._sources)
        ):
            return ()
        probe = signatures.probe_source(self._sources, header_text)
        (self._folder / signatures.PROBE).write_text(probe, encoding="utf-8")
        run = self._run_compiler(["-fsyntax-only", "-w", signatures.PROBE])
        return signatures.conflicts(run.output, header_text)

    def _blame_machine(self) -> None:
        """A failure is the student's only if this machine can build an empty program."""
        if shutil.disk_usage(self._folder).free < _LEAST_FREE_BYTES:
            raise MachineError(f"The disk that holds {self._folder.parent.parent} is full.")
        if not self._kit.is_whole():
            raise MachineError("The cache was changed while it was in use. Run this again.")
        if self._kit.proven:
            return
        name = "grader-empty.cc" if self._toolchain.is_cpp else "grader-empty.c"
        header = "iostream" if self._toolchain.is_cpp else "stdio.h"
        (self._folder / name).write_text(f"#include <{header}>\nint main(void) {{ return 0; }}\n")
        sanitized = self._kit.calls_functions
        inputs = [*self._kit.objects(sanitized=sanitized), *(SANITIZERS if sanitized else ())]
        run = self._run_compiler([*self._toolchain.flags, "-w", *inputs, name, "-o", PROGRAM])
        if not run.succeeded:
            raise MachineError(
                f"The compiler cannot build even an empty program:\n{run.output}\n"
                f"Check the build command, or install the compiler with: {install_command()}"
            )
        self._kit.proven = True

    def _all(self, run: ToolRun) -> Iterator[Diagnostic]:
        return diagnostics(run.output, self._files)

    def _diagnostics(self, run: ToolRun) -> tuple[Diagnostic, ...]:
        return tuple(dict.fromkeys(self._all(run)))[:_MOST_DIAGNOSTICS]
