"""The languages that can be graded. Each is a package behind the interface in base.py."""

from collections.abc import Iterable

from grader.languages.base import Language
from grader.languages.c import C, Cpp
from grader.languages.java import Java
from grader.languages.python import Python

LANGUAGES: tuple[Language, ...] = (C(), Cpp(), Python(), Java())


def language_of(names: Iterable[str]) -> Language | None:
    """That of the first source file among these, or else that of the first header."""
    listed = list(names)
    sources = (each for name in listed for each in LANGUAGES if name.endswith(each.suffixes))
    headers = (each for name in listed for each in LANGUAGES if name.endswith(each.header_suffixes))
    return next(sources, None) or next(headers, None)


def read_as(name: str) -> Language:
    """The language in which to read this file. Any name can be an #include, so C++ by default."""
    return language_of([name]) or LANGUAGES[1]
