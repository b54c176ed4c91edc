"""Builds one program from a student's files."""

import contextlib
import copy
import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct, structs

from grader.cache import digest
from grader.errors import UsageError
from grader.languages.base import Build
from grader.languages.c import dialect, missing
from grader.languages.c.habits import Repairs, got_further, repaired
from grader.languages.c.layout import Layout
from grader.languages.c.prebuilt import Prebuilt
from grader.languages.c.precompiled import leading_headers
from grader.languages.c.steps import Step, Steps
from grader.languages.c.variants import Recipe
from grader.languages.tools import ToolRun
from grader.model.build import BuildReport
from grader.model.recording import Place
from grader.model.spec import Spec

PROGRAM = "grader-program"
RENAMED_MAIN = "students_own_main"

_SUPPLIED = "grader-supplied.h"
_MOST_REPAIRS = 10  # rounds; the compiler names only one absent header in each
_LOCATED = re.compile(r"^0x([0-9a-f]+)\n(?:\./)*(.+):(\d+)", re.MULTILINE)


class Attempt(Struct, frozen=True, kw_only=True):
    """One way to build a program."""

    flags: tuple[str, ...] = ()  # beyond the command's own
    retry: str = ""  # one of the spec's `retry_with`
    repairs: Repairs = Repairs()
    quick: bool = False  # with the shortcuts, whose failure decides nothing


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
        self._precompiled_for: dict[str, Path | None] = {}
        self._retries = spec.build.retry_with
        self._prebuilt = prebuilt
        self._steps = steps
        self._files = files
        self._own = {n: t for s in self.target.own if not s.is_shared for n, t in s.texts.items()}
        self._known = {**layout.provided, **files, **self._own}
        # Only then, since a student's own time.h must not hide the system's.
        in_brackets = any(f"<{n}>" in t for n in layout.handed_in for t in self._known.values())
        self._search = ["-I." if in_brackets else "-iquote."]
        self._search += [f"-I{folder}" for folder in prebuilt.include_folders]
        self._search += [f"-I{prebuilt.folder}"] if self._own else []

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
        return run

    def strict_runs(self) -> list[ToolRun]:
        """Each source as it was handed in, compiled with the strict flags, unless they are met."""
        strict = self._prebuilt.flags.strict
        if not strict or self.attempt == Attempt(flags=strict, quick=True):
            return []
        units = self._units()
        return [self._compile_excusing(Attempt(flags=strict), None, [unit])[0] for unit in units]

    @property
    def files(self) -> dict[str, str]:
        """The student's, as they are compiled."""
        return {**self._files, **self.attempt.repairs.edited}

    def rebuilt(
        self,
        report: BuildReport,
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
        *command, _, _ = self._compile_step(name, self.attempt, None)
        return self._steps.tools.run([*command, f"-Dmain={RENAMED_MAIN}", "-fsyntax-only", "-w"])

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

    def _units(self) -> list[str]:
        return [*self.target.sources, *(s.name for s in self.target.own if not s.is_shared)]

    def _try(self, attempt: Attempt) -> ToolRun:
        run, objects = self._compile_excusing(attempt, self.recipe, self._units(), link=True)
        if not run.succeeded and objects and not run.hit_limit:
            run = self._link_patiently(attempt, objects)
        if run.succeeded and not self.program.is_symlink():  # an unconfined run may leave one
            self.program.chmod(0o755)  # the sandbox denies the linker its own chmod
        return run

    def _compile_excusing(
        self, attempt: Attempt, chosen: Recipe | None, units: Sequence[str], *, link: bool = False
    ) -> tuple[ToolRun, list[Step]]:
        """Also gives the compiling steps, if all of them succeeded."""
        while True:
            run, compiled = self._compile(attempt, chosen, units, link=link)
            flags = (*self.compiler.flags, *attempt.flags)
            more = [f for f in dialect.excuses(self.compiler, flags, run.output) if f not in flags]
            if run.succeeded or not more:
                return run, compiled
            attempt = structs.replace(attempt, flags=(*attempt.flags, *more))

    def _compile(
        self, attempt: Attempt, chosen: Recipe | None, units: Sequence[str], *, link: bool
    ) -> tuple[ToolRun, list[Step]]:
        repairs = attempt.repairs
        supplied = {_SUPPLIED: repairs.header} if repairs.header else {}
        self._steps.write({**self._files, **repairs.edited, **supplied})
        compiling = [self._compile_step(unit, attempt, chosen) for unit in units]
        steps = compiling + (
            [self._link_step(attempt, compiling, quick=attempt.quick)] if link else []
        )
        # The assignment's own sources lie in the folder only while they are being compiled.
        theirs = [step for step, unit in zip(compiling, units, strict=True) if unit in self._files]
        run = self._steps.run(theirs if self._own else steps)
        if self._own and run.succeeded:
            try:
                self._steps.write(self._own)
                run = self._steps.run(steps)
            finally:
                self._steps.remove(list(self._own))
        if not run.succeeded and "error" not in run.output and "-w" not in attempt.flags:
            # A flood of warnings has pushed the error out of the output that is kept.
            quiet = structs.replace(attempt, flags=(*attempt.flags, "-w"))
            if not run.hit_limit and not self._steps.has_succeeded(compiling):
                return self._compile(quiet, chosen, units, link=link)
        return run, compiling if self._steps.has_succeeded(compiling) else []

    def _compile_step(self, unit: str, attempt: Attempt, chosen: Recipe | None) -> Step:
        is_cpp = self.compiler.reads_as_cpp(unit)
        more = [*attempt.flags, *shlex.split(attempt.retry), *attempt.repairs.flags]
        if unit in self._own:  # the course's -Werror is for the student's code
            more.insert(0, "-Wno-error")
        if unit in self.target.leftover_mains:  # any other function must end in a return
            more += [
                f"-Dmain={RENAMED_MAIN}",
                *(["-Wno-error=return-type"] if not attempt.flags else []),
            ]
        flags = [*self._prebuilt.flags.compile(chosen, more, is_cpp=is_cpp), *self._search]
        if attempt.repairs.header:
            flags += ["-include", _SUPPLIED]
        elif attempt.quick and chosen and self._can_use_precompiled(chosen, is_cpp=is_cpp):
            flags += self._precompiled(unit)
        command = (self.compiler.path, "-pipe", *flags, "-c", unit)
        made = digest(command, attempt.repairs, self._own if unit in self._own else "")
        return (*command, "-o", f"grader-{made[:16]}.o")

    def _can_use_precompiled(self, chosen: Recipe, *, is_cpp: bool) -> bool:
        """gcc minds few of the flags that a header was precompiled with, and clang minds most."""
        if (
            is_cpp != self.compiler.is_cpp
            or chosen.sanitized != self._prebuilt.flags.usual.sanitized
        ):
            return False
        return chosen == self._prebuilt.flags.usual or not self.compiler.is_clang

    def _precompiled(self, unit: str) -> list[str]:
        if unit not in self._precompiled_for:
            precompiled = self._prebuilt.precompiled
            headers = leading_headers(self._known[unit], self._known)
            with contextlib.suppress(UsageError, OSError):  # the build then only takes longer
                self._prebuilt.add_later(precompiled.worth_making(headers))
            self._precompiled_for[unit] = precompiled.best(headers)
        best = self._precompiled_for[unit]
        return ["-include", str(best)] if best else []

    def _link_step(
        self, attempt: Attempt, compiling: Sequence[Step], *, quick: bool, more: Sequence[str] = ()
    ) -> Step:
        prebuilt, name = self._prebuilt, self.program.name
        inputs = [*prebuilt.objects(self.recipe, self.target.own), *prebuilt.caller_objects]
        inputs += [*(step[-1] for step in compiling), *more]
        usual = prebuilt.flags.usual
        is_alike = (self.recipe.flags, self.recipe.link_flags) == (usual.flags, usual.link_flags)
        if quick and is_alike and prebuilt.quick_link:
            inputs += ["-lm"] if any("math" in text for text in self._known.values()) else []
            fields = {"{inputs}": inputs, "{program}": [name]}
            return tuple(each for word in prebuilt.quick_link for each in fields.get(word, [word]))
        # A Mac and Windows need no -lm.
        inputs += [*shlex.split(attempt.retry), "-lm"]
        return tuple(prebuilt.flags.link(self.recipe, inputs, name))

    def _link_patiently(self, attempt: Attempt, compiling: list[Step]) -> ToolRun:
        """With the compiler's own linker, and then with stand-ins for missing functions."""
        run = self._steps.run([*compiling, self._link_step(attempt, compiling, quick=False)])
        nm = self.compiler.tool("nm")
        if run.succeeded or not self.target.may_lack_functions or not nm:
            return run
        if (
            repaired(attempt.repairs, run, self._files, self.compiler).habits
            != attempt.repairs.habits
        ):
            return run  # what it misses is no function of the student's
        objects = [*self._prebuilt.caller_objects, *(step[-1] for step in compiling)]
        texts = self._known.values()
        source = missing.stand_ins(run.output, objects, texts, nm, self._steps.tools)
        if not source:
            return run
        name = f"grader-{digest(source)[:16]}"
        self._steps.write({f"{name}.c": source})
        making = (
            self.compiler.path,
            "-w",
            "-fPIE",
            "-x",
            "c",
            "-c",
            f"{name}.c",
            "-o",
            f"{name}.o",
        )
        link = self._link_step(attempt, compiling, quick=False, more=[f"{name}.o"])
        return self._steps.run([*compiling, making, link])
