"""Loads the student's modules, and fixes the standard ones that hold chance or the clock."""

from __future__ import annotations

import sys
from importlib.machinery import PathFinder, SourceFileLoader

from . import stand_ins
from .reporting import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType


class Importer:
    def __init__(self, *, traced: bool, seeming_folder: str = FOLDER) -> None:
        """A module's `__file__` is in `seeming_folder`, where programs look for their data."""
        self._traced = traced
        self._seeming_folder = seeming_folder
        sys.path.remove("")  # the working folder, which -c puts first
        stand_ins.install()
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def code(self, path: str) -> CodeType:
        # As text, since it is in UTF-8 by now, whatever its first line says.
        with open(path, encoding="utf-8") as file:
            text = file.read()
        if self._traced and path.startswith(f"{FOLDER}/"):
            from .loops import watched

            return watched(text, path)
        return compile(text, path, "exec", dont_inherit=True)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if spec and spec.origin and spec.origin.startswith(f"{FOLDER}/"):
            spec.loader = _OwnLoader(self, name, spec.origin)
            spec.origin = self._seeming_folder + spec.origin.removeprefix(FOLDER)
        elif spec and spec.origin and name in stand_ins.AFTER_IMPORT:
            spec.loader = _FixingLoader(name, spec.origin)
        return spec


class _OwnLoader(SourceFileLoader):
    def __init__(self, importer: Importer, name: str, path: str) -> None:
        super().__init__(name, path)
        self._importer = importer

    def get_code(self, fullname: str) -> CodeType:
        return self._importer.code(self.path)


class _FixingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        stand_ins.AFTER_IMPORT[self.name](module)
