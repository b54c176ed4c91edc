"""The compiler's command lines for one assignment."""

import shlex
import sys
from collections.abc import Sequence

from grader.languages.base import Build
from grader.languages.c import dialect
from grader.languages.c.compiler import Compiler
from grader.languages.c.variants import Recipe, recipe
from grader.model.spec import Spec


class Flags:
    def __init__(self, spec: Spec, compiler: Compiler, *, calls_functions: bool) -> None:
        self.compiler = compiler
        self.strict = tuple(shlex.split(spec.build.strict.flags)) if spec.build.strict else ()
        self._calls_functions = calls_functions
        self.usual = self.recipe("usual")

    def recipe(self, kind: Build) -> Recipe:
        return recipe(kind, calls_functions=self._calls_functions)

    def compile(self, chosen: Recipe | None, more: Sequence[str], *, is_cpp: bool) -> list[str]:
        """With no recipe, the code is only to be judged, and gets nothing that could sway that."""
        flags = dialect.pinned(self.compiler, [*self.compiler.flags, *more], is_cpp=is_cpp)
        if chosen is None:
            return flags
        fill = self._filling(chosen.fill)
        indexes = "-fsanitize=array-bounds" if self.compiler.is_clang else "-fsanitize=bounds"
        for_notes = [] if "-Werror" in flags else ["-Wall"]
        # With DWARF 5, addr2line gives lines of templates as lines of the student's file.
        return [
            "-gdwarf-4",
            "-g1",
            "-fPIE",
            *for_notes,
            *flags,
            *chosen.flags,
            *fill,
            *[indexes] * chosen.checks_indexes,
            *dialect.DIVISION_FLAGS,
        ]

    def _filling(self, fill: str) -> list[str]:
        """What makes variables start so, where the compiler can see to it."""
        is_clang, version = self.compiler.is_clang, self.compiler.version
        if not fill or version < ({"pattern": 8, "zero": 16}[fill] if is_clang else 12):
            return []
        # clang runs out of memory on the pattern for a huge array.
        most = ["-ftrivial-auto-var-init-max-size=16000000"] if is_clang and version >= 18 else []
        return [f"-ftrivial-auto-var-init={fill}", *most]

    def link(self, chosen: Recipe, inputs: Sequence[str], program: str) -> list[str]:
        compiler = self.compiler
        flags = [*compiler.flags, *chosen.flags, *chosen.link_flags, *dialect.DIVISION_LINK_FLAGS]
        flags += ["-w", "-pthread"]
        libraries = [*compiler.libraries]
        if sys.platform == "linux":
            # The runtime tells addresses as offsets, which are the file's own only in a PIE.
            flags = [*(flag for flag in flags if flag not in ("-static", "-no-pie")), "-pie"]
            flags += [f"-Wl,-rpath,{folder}" for folder in compiler.library_folders]
            flags += ["-Wl,--disable-new-dtags"]  # so that those paths serve libraries too
            libraries.append("-ldl")
        return [compiler.path, *flags, "-x", "none", *inputs, *libraries, "-o", program]
