"""Builds one program from a student's files."""

import copy
import re
from collections.abc import Mapping, Sequence

from msgspec import structs

from grader.cache import digest
from grader.languages.base import Build
from grader.languages.c import dialect, missing
from grader.languages.c.commands import RENAME_MAIN, SUPPLIED, Attempt, Commands
from grader.languages.c.habits import got_further, repaired
from grader.languages.c.layout import Layout
from grader.languages.c.prebuilt import Prebuilt
from grader.languages.c.shadowing import renaming_flags
from grader.languages.c.steps import Step, Steps
from grader.languages.c.variants import Recipe
from grader.languages.tools import ToolRun
from grader.model.recording import Place
from grader.model.spec import Spec

PROGRAM = "grader-program"

_MOST_REPAIRS = 10  # rounds; the compiler names only one absent header in each
_LOCATED = re.compile(r"^0x([0-9a-f]+)\n(?:\./)*(.+):(\d+)", re.MULTILINE)


class Builder:
    """Builds `program`, with one of the assignment's drivers or with none."""

    def __init__(
        self,
        spec: Spec,
        layout: Layout,
        prebuilt: Prebuilt,
        steps: Steps,
        files: Mapping[str, str],
        driver: str,
    ) -> None:
        self.recipe = prebuilt.flags.usual
        self.limits = spec.limits
        self.compiler = prebuilt.compiler
        self.program = steps.tools.folder / (
            f"{PROGRAM}-{digest(driver)[:8]}" if driver else PROGRAM
        )
        self.target = layout.target(driver, files)
        self.attempt = Attempt()  # the one that counts, once it is built
        self.has_support = any(source.is_shared for source in self.target.own)
        self.assignment_headers = layout.headers
        self._is_called_by_name = self.has_support or layout.calls_functions  # by code built once
        self._retries = spec.build.retry_with
        self._prebuilt = prebuilt
        self._steps = steps
        self._files = files
        self._commands = Commands(layout, prebuilt, self.target, files)

    def build(self) -> ToolRun:
        """Most submissions need only the first attempt, which settles the strict flags too."""
        self.attempt = Attempt(flags=self._prebuilt.flags.strict, quick=True)
        run = self._try(self.attempt)
        if not run.succeeded and not run.hit_limit:
            self.attempt = Attempt()
            run = self._try(self.attempt)
        run = self._repair(run)
        for flag in self._retries:
            if run.succeeded or run.hit_limit:
                break
            attempt = structs.replace(self.attempt, retry=flag)
            if (again := self._try(attempt)).succeeded or again.hit_limit:
                self.attempt, run = attempt, again
        if run.succeeded and not self._is_called_by_name:
            self._rename_library_names()
        return run

    def strict_runs(self) -> list[ToolRun]:
        """Each source as it was handed in, compiled with the strict flags, unless they are met."""
        strict = self._prebuilt.flags.strict
        if not strict or self.attempt == Attempt(flags=strict, quick=True):
            return []
        units = self._commands.units
        return [self._compile_excusing(Attempt(flags=strict), None, [unit])[0] for unit in units]

    @property
    def files(self) -> dict[str, str]:
        """The student's, as they are compiled."""
        return {**self._files, **self.attempt.repairs.edited}

    def rebuilt(
        self,
        kind: Build,
        flags: Sequence[str] = (),
        texts: Mapping[str, str] | None = None,
    ) -> "Builder | None":
        """Builds it again, for explaining or debugging. `texts` replace some of its files."""
        chosen = self._prebuilt.flags.recipe(kind)
        attempt, other = self.attempt, copy.copy(self)
        repairs = structs.replace(
            attempt.repairs, edited={**attempt.repairs.edited, **(texts or {})}
        )
        other.recipe = chosen
        other.program = self.program.with_name(f"{self.program.name}-{digest(kind, flags, texts)}")
        for quick in (True, False) if attempt.quick and not flags else (False,):
            other.attempt = Attempt(
                flags=(*attempt.flags, *flags, "-w"),
                retry=attempt.retry,
                repairs=repairs,
                quick=quick,
            )
            run = other._try(other.attempt)
            if run.succeeded or run.hit_limit:
                break
        return other if run.succeeded else None

    def locate(self, addresses: Sequence[int]) -> dict[int, Place]:
        """The lines of the student's files that these addresses in the program belong to."""
        addr2line = addresses and self.compiler.tool("addr2line")
        if not addr2line:
            return {}
        command = [addr2line, "-ae", self.program.name, *map(hex, addresses)]
        return {
            int(address, 16): Place(file, int(line))
            for address, file, line in _LOCATED.findall(self._steps.tools.run(command).output)
            if file in self._files and int(line)
        }

    def check_syntax(self, name: str, text: str) -> ToolRun:
        """Compiles a source of ours that includes the student's, and keeps nothing of it."""
        self._steps.write({name: text})
        *command, _, _ = self._commands.compile(name, self.attempt, None)
        return self._steps.tools.run([*command, RENAME_MAIN, "-fsyntax-only", "-w"])

    def _repair(self, run: ToolRun) -> ToolRun:
        """Makes up for the habits of other systems, for as long as that gets the build further."""
        for _ in range(_MOST_REPAIRS):
            if run.hit_limit:
                break
            better = repaired(self.attempt.repairs, run, self._files, self.compiler)
            if better == self.attempt.repairs:
                break
            attempt = Attempt(repairs=better)
            again = self._try(attempt)
            if not again.succeeded and (run.succeeded or not got_further(run, again)):
                if run.succeeded:
                    self._try(self.attempt)  # a link that fails takes the program with it
                break
            # Warnings are of the code as it was handed in.
            self.attempt, run = attempt, run if run.succeeded else again
        return run

    def _rename_library_names(self) -> None:
        before = self.attempt
        if renaming := renaming_flags(self.files, is_cpp=self.compiler.is_cpp):
            repairs = structs.replace(before.repairs, flags=(*before.repairs.flags, *renaming))
            self.attempt = Attempt(flags=("-w",), retry=before.retry, repairs=repairs)
            if not self._try(self.attempt).succeeded:
                self.attempt = before
                self._try(before)

    def _try(self, attempt: Attempt) -> ToolRun:
        run, compiled = self._compile_excusing(attempt, self.recipe, self._commands.units)
        if not run.succeeded and compiled and not run.hit_limit:
            run = self._link_patiently(structs.replace(attempt, quick=False), compiled)
        if run.succeeded and not self.program.is_symlink():  # an unconfined run may leave one
            self.program.chmod(0o755)  # the sandbox denies the linker its own chmod
        return run

    def _compile_excusing(
        self, attempt: Attempt, recipe: Recipe | None, units: Sequence[str]
    ) -> tuple[ToolRun, list[Step]]:
        """Tries again without the warnings that must not fail a build, or that hide its error."""
        while True:
            run, compiled = self._compile(attempt, recipe, units)
            if run.succeeded or run.hit_limit or compiled:
                return run, compiled
            flags = (*self.compiler.flags, *attempt.flags)
            is_cut_off = not re.search(r"^\S.*: (?:fatal )?error: ", run.output, re.MULTILINE)
            excuses = ("-w",) if is_cut_off else dialect.excuses(self.compiler, flags, run.output)
            if set(excuses) <= set(flags):
                if attempt.quick or not recipe or not dialect.MADE_AN_ERROR.search(run.output):
                    return run, compiled
                # Filling variables gives warnings that the course's own command does not.
                alone, _ = self._compile_excusing(attempt, None, units)
                if not alone.succeeded or "-w" in flags:
                    return (run if alone.succeeded else alone), []
                excuses = ("-w",)
            attempt = structs.replace(attempt, flags=(*attempt.flags, *excuses))

    def _compile(
        self, attempt: Attempt, recipe: Recipe | None, units: Sequence[str]
    ) -> tuple[ToolRun, list[Step]]:
        """Links too, given a recipe. Also gives the compiling steps, if all of them succeeded."""
        repairs, commands, own = attempt.repairs, self._commands, self._commands.own
        supplied = {SUPPLIED: repairs.header} if repairs.header else {}
        self._steps.write({**self._files, **repairs.edited, **supplied})
        compiling = [commands.compile(unit, attempt, recipe) for unit in units]
        linking = [commands.link(compiling, attempt, recipe, self.program.name)] if recipe else []
        # The assignment's own sources lie in the folder only while they are being compiled.
        theirs = [step for step, unit in zip(compiling, units, strict=True) if unit not in own]
        run = self._steps.run(theirs if own else [*compiling, *linking])
        if own and run.succeeded:
            try:
                self._steps.write(own)
                run = self._steps.run([*compiling, *linking])
            finally:
                self._steps.remove(list(own))
        return run, compiling if self._steps.has_succeeded(compiling) else []

    def _link_patiently(self, attempt: Attempt, compiled: list[Step]) -> ToolRun:
        """With the compiler's own linker, and then with stand-ins for missing functions."""
        commands = self._commands

        def link(steps: list[Step]) -> ToolRun:
            linking = commands.link(steps, attempt, self.recipe, self.program.name)
            return self._steps.run([*steps, linking])

        run, nm = link(compiled), self.compiler.tool("nm")
        if run.succeeded or not self.target.may_lack_functions or not nm:
            return run
        repairs = repaired(attempt.repairs, run, self._files, self.compiler)
        if repairs.habits != attempt.repairs.habits:
            return run  # what it misses is no function of the student's
        objects, texts = commands.objects(compiled), commands.known.values()
        source = missing.stand_ins(run.output, objects, texts, nm, self._steps.tools)
        if not source:
            return run
        name = f"grader-{digest(source)[:16]}.c"
        self._steps.write({name: source})
        return link([*compiled, commands.compile_ours(name)])
