"""One submission: its programs, one for each driver, and the report on how they built."""

import re
import shutil
from collections.abc import Iterable, Mapping, Sequence

from grader.errors import MachineError
from grader.languages.c import signatures
from grader.languages.c.builder import PROGRAM, Builder
from grader.languages.c.compiler import install_command
from grader.languages.c.diagnostics import shortened
from grader.languages.c.explaining import explained, first_error, is_from_renaming, strict_errors
from grader.languages.c.layout import Layout
from grader.languages.c.prebuilt import Prebuilt
from grader.languages.c.steps import Steps
from grader.languages.tools import ToolRun, Tools
from grader.model.build import BuildReport, Diagnostic
from grader.model.recording import Ending
from grader.model.spec import Spec

_MOST_DIAGNOSTICS = 20
_LEAST_FREE_BYTES = 16 << 20


class SubmissionBuild:
    def __init__(
        self, spec: Spec, layout: Layout, prebuilt: Prebuilt, tools: Tools, files: Mapping[str, str]
    ) -> None:
        self._spec = spec
        self._layout = layout
        self._prebuilt = prebuilt
        self._files = files
        self._steps = Steps(tools, files)
        # The starter's copy serves for an optional file that was not handed in.
        absent = [name for name in layout.handed_in if name not in files]
        self._steps.write(
            {name: layout.provided[name] for name in absent if name in layout.provided}
        )
        self._built: dict[str, tuple[Builder, ToolRun]] = {}

    def builder(self, driver: str) -> Builder | Ending:
        builder, run = self._build(driver)
        if run.succeeded:
            return builder
        if run.hit_limit:
            return Ending("unbuilt", cause="The compiler ran out of time or memory on this code.")
        cause, place = first_error(run.output, self._files)
        return Ending("unbuilt", place=place, cause=cause)

    def report(self) -> BuildReport:
        """It counts as built if any of its programs is, or if they fail for different reasons."""
        tried = [self._build(driver) for driver in self._layout.drivers]
        built = [(builder, run) for builder, run in tried if run.succeeded]
        failures = [run for _, run in tried if not run.succeeded]
        header = self._layout.provided.get(self._spec.build.header, "")
        if not built and len({first_error(run.output, self._files) for run in failures}) == 1:
            run = failures[0]
            return BuildReport(
                built=False,
                output=shortened(run.output),
                hit_limit=run.hit_limit,
                diagnostics=_few(explained(run.output, self._files)),
                changed=signatures.conflicts(run.output, header),
            )
        builders = [builder for builder, _ in built]
        habits = _few(habit for builder in builders for habit in builder.attempt.repairs.habits)
        refused = {} if habits else self._strict_failures(builders)
        errors = _few(error for each in refused.values() for error in each)
        warnings = [
            each
            for builder, run in built
            for each in explained(run.output, self._files)
            if not (builder.target.leftover_mains and is_from_renaming(each))
        ]
        return BuildReport(
            built=True,
            output=shortened("".join(refused)),
            hit_limit=any(run.hit_limit for run in failures),
            diagnostics=_few([*errors, *(each for each in warnings if not each.is_error)]),
            strict_errors=errors or None,
            habits=habits,
            needed_flag=next(filter(None, (builder.attempt.retry for builder in builders)), ""),
            changed=self._changed_names(builders[0], header) if builders and header else (),
        )

    def _build(self, driver: str) -> tuple[Builder, ToolRun]:
        if driver not in self._built:
            builder = Builder(
                self._spec, self._layout, self._prebuilt, self._steps, self._files, driver
            )
            self._built[driver] = builder, builder.build()
            if not self._built[driver][1].succeeded:
                self._blame_machine()
        return self._built[driver]

    def _strict_failures(self, builders: Sequence[Builder]) -> dict[str, list[Diagnostic]]:
        """The errors in the student's own files, by the compiler's output that holds them."""
        outputs = {
            run.output: None for b in builders for run in b.strict_runs() if not run.succeeded
        }
        renamed = any(builder.target.leftover_mains for builder in builders)
        found = {text: strict_errors(text, self._files, spare_main=renamed) for text in outputs}
        return {text: errors for text, errors in found.items() if errors}

    def _changed_names(self, builder: Builder, header_text: str) -> tuple[str, ...]:
        header, sources = self._spec.build.header, builder.target.sources
        included = re.compile(rf'^#include "{re.escape(header)}"', re.MULTILINE)
        if self._files.get(header, header_text) == header_text and all(
            included.search(self._files[name]) for name in sources
        ):
            return ()
        run = builder.check_syntax(signatures.PROBE, signatures.probe_source(sources, header_text))
        return signatures.conflicts(run.output, header_text)

    def _blame_machine(self) -> None:
        """A failure is the student's only if this machine can build an empty program."""
        prebuilt, flags, folder = self._prebuilt, self._prebuilt.flags, self._steps.tools.folder
        if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
            raise MachineError(f"The disk that holds {folder.parent.parent} is full.")
        if not prebuilt.is_whole():
            raise MachineError("The cache was changed while it was in use. Run this again.")
        if prebuilt.proven:
            return
        is_cpp = prebuilt.compiler.is_cpp
        name, header = ("grader-empty.cc", "cstdio") if is_cpp else ("grader-empty.c", "stdio.h")
        self._steps.write({name: f"#include <{header}>\nint main(void) {{ return 0; }}\n"})
        compiling = [
            *flags.compile(flags.usual, ["-w"], is_cpp=is_cpp),
            "-c",
            name,
            "-o",
            f"{name}.o",
        ]
        inputs = [*prebuilt.objects(flags.usual), f"{name}.o"]
        linking = flags.link(flags.usual, inputs, f"{PROGRAM}-empty")
        run = self._steps.run([(prebuilt.compiler.path, *compiling), tuple(linking)])
        if not run.succeeded:
            raise MachineError(
                f"The compiler cannot build even an empty program:\n{run.output}\n"
                f"Check the build command, or install the compiler with: {install_command()}"
            )
        prebuilt.proven = True


def _few(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(dict.fromkeys(diagnostics))[:_MOST_DIAGNOSTICS]
