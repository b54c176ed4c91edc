"""Reads the little that a build must know of C and C++ text, even of text that does not compile."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from grader.model.recording import Place

_COMMENT_OR_LITERAL = re.compile(
    r"//(?:\\[ \t]*\n|[^\n])*|/\*.*?(?:\*/|\Z)"
    r"""|R"(\w{0,16})\(.*?(?:\)\1"|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\[^\n][^'\n]{0,8}|[^'\\\n])'""",
    re.DOTALL,
)
INCLUDE = re.compile(r'^([ \t]*#[ \t]*include[ \t]*)([<"])([^>"\n]+)[>"]', re.MULTILINE)
_DIRECTIVE = re.compile(r"^[ \t]*#(?:\\\n|[^\n])*", re.MULTILINE)
_HEAD = re.compile(
    r"(?:(?<=>::)|(?<![\w:~]))((?:\w{1,80}::){0,4}~?\w{1,80})\s{0,80}\((?:[^(){};]|\([^(){};]*\))*\)"
    r"\s{0,200}(?:const\s*)?\{"
)
_BRACE = re.compile("[{}]")
_NOT_FUNCTIONS = frozenset(("if", "for", "while", "switch", "catch"))


class Function(Struct, frozen=True):
    name: str  # "Stack::push"
    start: int  # the offset of its name
    end: int  # of its closing brace
    first_line: int
    last_line: int


def _spaces(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


@lru_cache(maxsize=64)
def without_comments(text: str) -> str:
    return _COMMENT_OR_LITERAL.sub(lambda m: _spaces(m[0]) if m[0][0] == "/" else m[0], text)


@lru_cache(maxsize=64)
def bare(text: str) -> str:
    """With comments, directives and the insides of literals blanked. Every offset is kept."""

    def blanked(found: re.Match[str]) -> str:
        return (
            _spaces(found[0])
            if found[0][0] == "/"
            else f'"{_spaces(found[0][2:])}"'[: len(found[0])]
        )

    return _DIRECTIVE.sub(lambda m: _spaces(m[0]), _COMMENT_OR_LITERAL.sub(blanked, text))


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def line_text(text: str, line: int) -> str:
    lines = text.split("\n")
    return lines[line - 1] if 0 < line <= len(lines) else ""


def search(pattern: str, files: Mapping[str, str]) -> Place | None:
    """The first line of code that matches."""
    for name, text in files.items():
        if found := re.search(pattern, bare(text)):
            return Place(name, line_at(text, found.start()))
    return None


def base_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def includes(text: str) -> list[str]:
    """The files that it includes, as it spells them."""
    return [found[3] for found in INCLUDE.finditer(without_comments(text))]


def reached(texts: Iterable[str], files: Mapping[str, str]) -> set[str]:
    """Those of the files that these texts include, directly or through each other."""
    found: set[str] = set()
    waiting = list(texts)
    while waiting:
        new = {base_name(name) for name in includes(waiting.pop())} & files.keys() - found
        found |= new
        waiting += [files[name] for name in new]
    return found


@lru_cache(maxsize=64)
def functions(text: str) -> tuple[Function, ...]:
    """The functions that it defines. One that is never closed takes the rest of the text."""
    code, position = bare(text), 0
    found = [Function("", 0, 0, 1, 1)]
    while head := _HEAD.search(code, position):
        position = head.end()
        if head[1] not in _NOT_FUNCTIONS:
            position = _closing_brace(code, position)
            first = found[-1].last_line + code.count("\n", found[-1].end, head.start())
            last = first + code.count("\n", head.start(), position)
            found.append(Function(head[1], head.start(), position, first, last))
    return tuple(found[1:])


def _closing_brace(code: str, inside: int) -> int:
    depth = 1
    for brace in _BRACE.finditer(code, inside):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.start()
    return len(code)


def main_of(text: str) -> Function | None:
    if not re.search(r"\bmain\s*\(", text):
        return None
    return next((function for function in functions(text) if function.name == "main"), None)


def function_at(text: str, line: int) -> str:
    return next((f.name for f in functions(text) if f.first_line <= line <= f.last_line), "")
