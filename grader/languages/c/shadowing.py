"""Finds a student's own strcmp, round and the like, which would be taken for the library's."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from grader.languages.c import code
from grader.languages.c.calls import C_SOURCES
from grader.languages.c.tables import header_for

_CALL = re.compile(r"\b([a-z]\w*)\(")
_DEFINITION = re.compile(r"^\w[^(\n]*\b(\w+)\(", re.MULTILINE)
_COMPILERS_OWN = ("memcpy", "memset", "memcmp", "strlen")  # it calls these unasked
_BRACKETS = re.compile(r"\([^(){}]*\)|\{[^{}]*\}")
_VARIABLE = re.compile(r"(?<=[\s,*])(?<!struct\s)(\w+)\s*(?=[,;=[])")
_DECLARED_ELSEWHERE = re.compile(r"\b(?:extern|using)\b[^;]*;|=[^,;]*")
_DEEPEST = 50


@cache
def _called_by_runtime() -> frozenset[str]:
    names = set(_COMPILERS_OWN)
    for path in C_SOURCES.glob("*.c"):
        text = code.bare(path.read_text())
        names |= set(_CALL.findall(text)) - set(_DEFINITION.findall(text))
    return frozenset(names - {"main"})


def renaming_flags(files: Mapping[str, str], *, is_cpp: bool) -> tuple[str, ...]:
    """They keep such a name for the student's own code, and leave the library's to the runtime."""
    names = {name for text in files.values() for name in _global_names(text, is_cpp=is_cpp)}
    taken = [name for name in sorted(names) if name in _called_by_runtime() or _is_of_maths(name)]
    return tuple(f"-D{name}=students_{name}" for name in taken)


def _is_of_maths(name: str) -> bool:
    """Some compilers put an instruction in place of such a call, whoever wrote the function."""
    return header_for(name, f"{name}(", is_cpp=False) == "math.h"


def _global_names(text: str, *, is_cpp: bool) -> Iterator[str]:
    if not is_cpp:  # whose functions have other names in the program
        yield from (function.name for function in code.functions(text))
    outside = code.bare(text)
    for _ in range(_DEEPEST):
        outside, count = _BRACKETS.subn("@", outside)
        if not count:
            break
    yield from _VARIABLE.findall(_DECLARED_ELSEWHERE.sub("=", outside))
