"""The languages that can be graded. Each is a package behind the interface in base.py."""

from collections.abc import Iterable

from grader.languages.base import Language
from grader.languages.c import C, Cpp

LANGUAGES: tuple[Language, ...] = (C(), Cpp())


def language_of(names: Iterable[str]) -> Language | None:
    """That of the first source file among these, or else that of the first header."""
    listed = list(names)
    sources = (each for name in listed for each in LANGUAGES if name.endswith(each.suffixes))
    headers = (each for name in listed for each in LANGUAGES if name.endswith(each.header_suffixes))
    return next(sources, None) or next(headers, None)
