"""A built C or C++ program."""

import copy
import shutil
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from grader.languages.base import Build, Junk, Launch, Program, Variant
from grader.languages.c.builder import Builder
from grader.languages.c.debugging.overruns import may_overrun_unseen
from grader.languages.c.debugging.warnings import telling_warnings
from grader.languages.c.traces import TraceReader, addresses_in
from grader.languages.c.variants import WATCHES_HEAP
from grader.model.build import BuildReport
from grader.model.cases import Calls, Case
from grader.model.recording import Place, Recording
from grader.model.suspicions import Suspicions
from grader.sandbox.policy import Profile

if TYPE_CHECKING:
    from grader.languages.c.debugging.hooks import Hooks

# AddressSanitizer reads these as it starts.
_SANITIZED = Profile(own_process_files=("maps", "cmdline", "environ"))


class CProgram(Program):
    def __init__(
        self, builder: Builder, report: BuildReport, encode: Callable[[Calls], bytes]
    ) -> None:
        self.report = report
        self._builder = builder
        self._encode = encode
        self._files = builder.files  # a variant's builder has the copies with hooks
        self._environment: dict[str, str] = {}
        self._hooked: dict[Build, Builder | None] = {}

    def launch(self, case: Case) -> Launch:
        builder, recipe = self._builder, self._builder.recipe
        return Launch(
            command=(str(builder.program),),
            environment=recipe.environment(builder.limits) | self._environment,
            readable=(builder.program, *builder.compiler.runtime_libraries),
            profile=_SANITIZED if recipe.sanitized else Profile(),
            limit_addresses=not recipe.sanitized,
            fork_server=True,
            # Debug prints cost nothing, and thousands of calls would drown a terminal in them.
            silenced=isinstance(case, Calls),
        )

    def setup(self, case: Case) -> bytes:
        return self._encode(case) if isinstance(case, Calls) else case.setup.encode()

    def read_failures(self, recordings: Sequence[Recording]) -> tuple[Recording, ...]:
        places, warnings = self.locate(addresses_in(recordings)), self.report.diagnostics
        reader = TraceReader(places, self._files, warnings, lambda: self._hooks.loops)
        return tuple(map(reader.read, recordings))

    def suspicions(self) -> Suspicions:
        warnings = telling_warnings(self.report.diagnostics)
        return Suspicions(
            tuple(hook.unset for hook in self._hooks.unset),
            warnings,
            always_sanitized=self._builder.recipe.sanitized,
            finds_leaks=WATCHES_HEAP,
            may_overrun_unseen=may_overrun_unseen(self._files, warnings),
        )

    def variant(self, kind: Variant) -> Program | None:
        from grader.languages.c.debugging.hooks import hooks_environment

        if kind == "usual":
            return self
        builder = self._with_hooks("sanitized" if kind == "sanitized" else "zeroed")
        # The hooks rest on a parser that sees through no macro, so they must not decide a grade.
        if builder is None and not isinstance(kind, Junk):
            texts = self._hooks.texts(loops_alone=True) if kind == "traced" else None
            builder = self._builder.rebuilt(kind, (), texts)
        if builder is None:
            return None
        other = copy.copy(self)
        other._builder, other._environment = builder, hooks_environment(kind)
        return other

    def locate(self, addresses: Sequence[int]) -> dict[int, Place]:
        return self._builder.locate(addresses)

    def leave_for_debugger(self, case: Case, folder: Path, sources: Path) -> str:
        flags = ["-g3", f"-fdebug-prefix-map={self._builder.program.parent}={sources}"]
        builder = self._builder.rebuilt("usual", flags) or self._builder
        shutil.copy(builder.program, folder / "program")
        start = case.function if isinstance(case, Calls) else "main"
        return f"gdb -ex 'break {start}' -ex 'run < input.txt' ./program"

    def _with_hooks(self, kind: Build) -> Builder | None:
        if kind not in self._hooked:
            flags = self._hooks.flags
            # Code that was built without this check would set it off by mistake.
            if kind == "sanitized" and not self._builder.has_support:
                flags.append("-D_GLIBCXX_SANITIZE_VECTOR")
            self._hooked[kind] = self._builder.rebuilt(kind, flags, self._hooks.texts())
        return self._hooked[kind]

    @cached_property
    def _hooks(self) -> "Hooks":
        from grader.languages.c.debugging.hooks import Hooks

        builder = self._builder
        headers = (path.read_text(errors="replace") for path in builder.assignment_headers)
        return Hooks(self._files, headers, is_cpp=builder.compiler.is_cpp)
