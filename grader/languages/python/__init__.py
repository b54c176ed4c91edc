"""Python. Students' programs run on the interpreter that runs the grader."""

import keyword
from collections.abc import Sequence
from pathlib import Path

from grader.languages.base import Language, Toolchain
from grader.languages.python.conventions import CONVENTIONS
from grader.model.cases import Case
from grader.model.spec import Spec

_BUILT_IN = ("print", "input", "range", "len", "int", "float", "str", "open")


class Python(Language):
    name = "Python"
    suffixes = (".py",)
    conventions = CONVENTIONS
    not_compared = (
        r'#[^\n]*|\b(?:from[ \t]+[\w.]+[ \t]+)?import\b[^\n]*|""".*?(?:"""|\Z)'
        r"|'''.*?(?:'''|\Z)"
        r"""|\b[fFrRbB]{1,2}(?=["'])"""
    )
    keywords = frozenset([*keyword.kwlist, *_BUILT_IN])

    def grammar(self) -> object:
        import tree_sitter_python

        return tree_sitter_python.language()

    def toolchain(self, spec: Spec, home: Path, cases: Sequence[Case]) -> Toolchain:
        from grader.languages.python.toolchain import PythonToolchain

        return PythonToolchain(self, spec, home, cases)

    def known_good(self) -> dict[str, str]:
        return {"main.py": "print(2 * int(input()))\n"}
