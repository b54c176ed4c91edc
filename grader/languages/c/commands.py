"""The commands that compile and link one program of one submission."""

import contextlib
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from grader.cache import digest
from grader.errors import MachineError, UsageError
from grader.languages.c.habits import Repairs
from grader.languages.c.layout import Layout, Target
from grader.languages.c.prebuilt import Prebuilt
from grader.languages.c.precompiled import leading_headers
from grader.languages.c.steps import Step
from grader.languages.c.variants import Recipe
from grader.sandbox.user import lending

SUPPLIED = "grader-supplied.h"
RENAME_MAIN = "-Dmain=students_own_main"


class Attempt(Struct, frozen=True, kw_only=True):
    """One way to build a program."""

    flags: tuple[str, ...] = ()  # beyond the command's own
    retry: str = ""  # one of the spec's `retry_with`
    repairs: Repairs = Repairs()
    quick: bool = False  # with the shortcuts, whose failure decides nothing


class Commands:
    def __init__(
        self, layout: Layout, prebuilt: Prebuilt, target: Target, files: Mapping[str, str]
    ) -> None:
        unshared = [source for source in target.own if not source.is_shared]
        self.units = [*target.sources, *(source.name for source in unshared)]
        self.own = {name: text for source in unshared for name, text in source.texts.items()}
        self.known = {**layout.provided, **files, **self.own}
        self._prebuilt = prebuilt
        self._compiler = prebuilt.compiler
        self._target = target
        self._precompiled_for: dict[str, Path | None] = {}
        # Only then, since a student's own time.h must not hide the system's.
        in_brackets = any(f"<{n}>" in t for n in layout.handed_in for t in self.known.values())
        folders = [*prebuilt.include_folders, prebuilt.folder]
        self._search = ["-I." if in_brackets else "-iquote.", *(f"-I{each}" for each in folders)]

    def compile(self, unit: str, attempt: Attempt, recipe: Recipe | None) -> Step:
        """Its last word names the object, after all that goes into it."""
        is_cpp = self._compiler.reads_as_cpp(unit)
        more = [*attempt.flags, *shlex.split(attempt.retry), *attempt.repairs.flags]
        if unit in self.own:  # the course's -Werror is for the student's code
            more.insert(0, "-Wno-error")
        if unit in self._target.leftover_mains:  # under another name, it would need a return
            more += [RENAME_MAIN] if attempt.flags else [RENAME_MAIN, "-Wno-error=return-type"]
        flags = [*self._prebuilt.flags.compile(recipe, more, is_cpp=is_cpp), *self._search]
        if attempt.repairs.header:
            flags += ["-include", SUPPLIED]
        elif attempt.quick and recipe and is_cpp == self._compiler.is_cpp:
            flags += self._precompiled(unit, recipe)
        command = (self._compiler.path, "-pipe", *flags, "-c", unit)
        made = digest(command, attempt.repairs, self.own if unit in self.own else "")
        return (*command, "-o", f"grader-{made[:16]}.o")

    def compile_ours(self, source: str) -> Step:
        return (self._compiler.path, "-w", "-fPIE", "-x", "c", "-c", source, "-o", f"{source}.o")

    def link(self, compiled: Sequence[Step], attempt: Attempt, recipe: Recipe, name: str) -> Step:
        prebuilt, usual = self._prebuilt, self._prebuilt.flags.usual
        inputs = [*prebuilt.objects(recipe, self._target.own), *self.objects(compiled)]
        links_as_usual = (recipe.flags, recipe.link_flags) == (usual.flags, usual.link_flags)
        if attempt.quick and links_as_usual and prebuilt.quick_link:
            inputs += ["-lm"] if any("math" in text for text in self.known.values()) else []
            fields = {"{inputs}": inputs, "{program}": [name]}
            return tuple(each for word in prebuilt.quick_link for each in fields.get(word, [word]))
        inputs += [*shlex.split(attempt.retry), "-lm"]  # which a Mac and Windows do not need
        return tuple(prebuilt.flags.link(recipe, inputs, name))

    def objects(self, compiled: Sequence[Step]) -> list[str]:
        """Those that may call the student's functions."""
        return [*self._prebuilt.caller_objects, *(step[-1] for step in compiled)]

    def _precompiled(self, unit: str, recipe: Recipe) -> list[str]:
        """gcc minds few of the flags that a header was precompiled with, and clang minds most."""
        usual, precompiled = self._prebuilt.flags.usual, self._prebuilt.precompiled
        if recipe.sanitized != usual.sanitized or (self._compiler.is_clang and recipe != usual):
            return []
        if unit not in self._precompiled_for:
            headers = leading_headers(self.known[unit], self.known)
            # After a failure, the build only takes longer.
            with contextlib.suppress(UsageError, MachineError, OSError), lending():
                self._prebuilt.add_later(precompiled.worth_making(headers))
            self._precompiled_for[unit] = precompiled.best(headers)
        best = self._precompiled_for[unit]
        return ["-include", str(best)] if best else []
