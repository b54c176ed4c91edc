"""Builds one submission."""

import copy
import re
import shlex
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from grader.errors import MachineError
from grader.languages.base import Variant
from grader.languages.c import signatures
from grader.languages.c.compiler import install_command
from grader.languages.c.diagnostics import diagnostics, shortened
from grader.languages.c.prebuilt import LINE_NUMBERS, PRECOMPILED, Prebuilt
from grader.languages.c.variants import recipe
from grader.languages.tools import ToolRun, Tools
from grader.model.build import BuildReport, Diagnostic
from grader.model.recording import Place
from grader.model.spec import Spec
from grader.sandbox.policy import Confinement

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
        self,
        spec: Spec,
        prebuilt: Prebuilt,
        confinement: Confinement,
        folder: Path,
        files: Mapping[str, str],
    ) -> None:
        self.recipe = prebuilt.usual
        self.program = folder / PROGRAM
        self.limits = spec.limits
        self.compiler = prebuilt.compiler
        self._build = spec.build
        self._prebuilt = prebuilt
        self._folder = folder
        self._files = files
        self._sources = tuple(name for name in self.compiler.sources if name in files)
        self._tools = Tools(
            folder=folder,
            limits=spec.limits,
            confinement=confinement,
            readable=(prebuilt.folder, *self.compiler.installation),
            environment={"PATH": self.compiler.search_path},
            unnamed=(*prebuilt.include_folders, prebuilt.folder),
        )

    def build(self, header_text: str = "") -> BuildReport:
        strict = shlex.split(self._build.strict.flags) if self._build.strict else []
        # Most submissions need this one attempt, and passing it settles the strict flags too.
        run, flag = self._compile(strict, fast=True), ""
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

    def rebuilt(
        self, report: BuildReport, kind: Variant, flags: Sequence[str] = ()
    ) -> "Builder | None":
        """Builds it again, as another program, for explaining or debugging."""
        chosen = recipe(kind, calls_functions=self._prebuilt.calls_functions)
        if chosen is None:
            return None
        other = copy.copy(self)
        other.recipe, other.program = chosen, self._folder / f"{PROGRAM}-{kind}"
        flags = [*flags, *shlex.split(report.needed_flag), "-w"]
        return other if other._compile(flags, fast=not report.needed_flag).succeeded else None

    def locate(self, addresses: Sequence[int]) -> dict[int, Place]:
        """The lines of the student's files that these addresses in the program belong to."""
        addr2line = addresses and shutil.which("addr2line", path=self.compiler.search_path)
        if not addr2line:
            return {}
        printed = self._tools.run(
            [addr2line, "-ae", self.program.name, *map(hex, addresses)]
        ).output
        return {
            int(address, 16): Place(file, int(line))
            for address, file, line in _LOCATED.findall(printed)
            if file in self._files and int(line)
        }

    def _compile_patiently(self) -> tuple[ToolRun, str]:
        """Without the shortcuts, which must not decide what builds, then with each other flag."""
        plain = self._compile([], fast=False)
        if plain.succeeded or plain.hit_limit:
            return plain, ""
        retries = list(self._build.retry_with)
        if self._prebuilt.calls_functions and "undefined reference" in plain.output:
            # A call of a helper that was never written then fails only the function that makes it.
            retries.append("-Wl,--unresolved-symbols=ignore-all,--export-dynamic,-z,lazy")
        for flag in retries:
            run = self._compile(shlex.split(flag), fast=False)
            if run.succeeded:
                return run, flag
            if run.hit_limit:
                break
        return plain, ""

    def _compile(self, flags: Sequence[str], *, fast: bool) -> ToolRun:
        compiler = self.compiler
        flags = [*compiler.flags, *flags]
        if "-Werror" not in flags:
            flags.insert(0, "-Wall")
        flags += self.recipe.flags
        if fast:
            flags += compiler.fast_linker
            usual = self.recipe == self._prebuilt.usual
            if usual and self._sources and all(map(self._starts_with_precompiled, self._sources)):
                flags += ["-include", str(self._prebuilt.folder / PRECOMPILED)]
        inputs = [
            *self._prebuilt.link_flags,
            *self._prebuilt.objects(self.recipe),
            *self._sources,
            *compiler.libraries,
        ]
        if self._prebuilt.calls_functions:
            inputs.append("-lm")
        run = self._run_compiler(
            [LINE_NUMBERS, "-pipe", "-fPIE", "-pie", *flags, *inputs, "-o", self.program.name]
        )
        if run.succeeded and not self.program.is_symlink():  # an unconfined run may leave one
            self.program.chmod(0o755)  # the sandbox denies the linker its own chmod
        return run

    def _run_compiler(self, arguments: Sequence[str]) -> ToolRun:
        own_main = [_RENAME_MAIN] if self._prebuilt.calls_functions else []
        compiler = self.compiler.path
        return self._tools.run([compiler, *own_main, *self._prebuilt.include_flags(), *arguments])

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
        if not self._prebuilt.is_whole():
            raise MachineError("The cache was changed while it was in use. Run this again.")
        if self._prebuilt.proven:
            return
        name = "grader-empty.cc" if self.compiler.is_cpp else "grader-empty.c"
        header = "iostream" if self.compiler.is_cpp else "stdio.h"
        (self._folder / name).write_text(f"#include <{header}>\nint main(void) {{ return 0; }}\n")
        prebuilt = self._prebuilt
        inputs = [*prebuilt.objects(self.recipe), *self.recipe.flags, *prebuilt.link_flags]
        run = self._run_compiler([*self.compiler.flags, "-w", *inputs, name, "-o", PROGRAM])
        if not run.succeeded:
            raise MachineError(
                f"The compiler cannot build even an empty program:\n{run.output}\n"
                f"Check the build command, or install the compiler with: {install_command()}"
            )
        self._prebuilt.proven = True

    def _all(self, run: ToolRun) -> Iterator[Diagnostic]:
        return diagnostics(run.output, self._files)

    def _diagnostics(self, run: ToolRun) -> tuple[Diagnostic, ...]:
        return tuple(dict.fromkeys(self._all(run)))[:_MOST_DIAGNOSTICS]
