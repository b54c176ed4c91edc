"""A built C or C++ program."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from grader.languages.base import Launch, Program, Variant
from grader.languages.c.builder import Builder
from grader.languages.c.traces import addresses_in, with_traces
from grader.model.build import BuildReport
from grader.model.cases import Calls, Case
from grader.model.recording import Place, Recording
from grader.sandbox.policy import Profile

# AddressSanitizer reads these as it starts.
_SANITIZED = Profile(own_process_files=("maps", "cmdline", "environ"))


class CProgram(Program):
    def __init__(
        self, builder: Builder, report: BuildReport, encode: Callable[[Calls], bytes]
    ) -> None:
        self.report = report
        self._builder = builder
        self._encode = encode

    def launch(self, case: Case) -> Launch:
        builder, recipe = self._builder, self._builder.recipe
        return Launch(
            command=(str(builder.program),),
            environment=recipe.environment(builder.limits),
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
        places = self.locate(addresses_in(recordings))
        return tuple(with_traces(recording, places) for recording in recordings)

    def variant(self, kind: Variant) -> Program | None:
        builder = self._builder.rebuilt(self.report, kind)
        return CProgram(builder, self.report, self._encode) if builder else None

    def locate(self, addresses: Sequence[int]) -> dict[int, Place]:
        return self._builder.locate(addresses)

    def leave_for_debugger(self, case: Case, folder: Path, sources: Path) -> str:
        flags = ["-g3", f"-fdebug-prefix-map={self._builder.program.parent}={sources}"]
        builder = self._builder.rebuilt(self.report, "usual", flags) or self._builder
        shutil.copy(builder.program, folder / "program")
        start = case.function if isinstance(case, Calls) else "main"
        return f"gdb -ex 'break {start}' -ex 'run < input.txt' ./program"
