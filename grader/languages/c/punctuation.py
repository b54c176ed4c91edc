"""Finds the line that lacks a bracket or a semicolon. Compilers notice only further down."""

import re
from itertools import pairwise

from msgspec import Struct

from grader.languages.c.code import bare, line_at

_OPENS_BLOCK = re.compile(r"(?:\} *)?(?:if|else|for|while|do|switch|struct|class)\b|\w.*\)$")
_LABEL = re.compile(r"(?:case\b.*|\w+ *):(?!:)")
_MAY_STAND_OUT = re.compile(rf"{_LABEL.pattern}|[{{}}]")
_PROTOTYPE = re.compile(r"\w[\w *]*[ *]\w+ *\([^()]*\)")
_TAB = 4


class Mistake(Struct, frozen=True):
    line: int
    plain: str


class _Line(Struct, frozen=True):
    number: int
    indent: int
    text: str


def _lines(text: str) -> list[_Line]:
    found = []
    for number, (line, written) in enumerate(
        zip(bare(text).split("\n"), text.split("\n"), strict=True), 1
    ):
        if line.strip():
            spaced = written.expandtabs(_TAB)
            found.append(_Line(number, len(spaced) - len(spaced.lstrip()), line.strip()))
    return found


def parenthesis_mistake(text: str) -> Mistake | None:
    opened: list[int] = []
    for found in re.finditer("[()]", bare(text)):
        if found[0] == "(":
            opened.append(found.start())
        elif opened:
            opened.pop()
        else:
            return Mistake(line_at(text, found.start()), "This line has a ) with no ( before it.")
    plain = "A ) is missing: a ( on this line is never closed."
    return Mistake(line_at(text, opened[0]), plain) if opened else None


def brace_mistake(text: str) -> Mistake | None:
    """Where the braces do not pair up, the indentation shows what was meant."""
    surplus = bare(text).count("{") - bare(text).count("}")
    if not surplus:
        return None
    lines = _lines(text)
    opened: list[tuple[_Line, bool]] = []  # each statement, and whether its body is indented
    statement, parentheses = lines[0], 0
    for index, line in enumerate(lines):
        if opened:
            opener, is_indented = opened[-1]
            stands_out = line.indent <= opener.indent and not _MAY_STAND_OUT.match(line.text)
            closes = line.text[0] == "}"
            if surplus > 0 and (
                line.indent < opener.indent if closes else stands_out and is_indented
            ):
                return _never_closed(opener, line)
            if surplus < 0 and closes and line.indent > opener.indent and is_indented:
                return _never_opened(lines[:index], line)
        if parentheses <= 0 and (line.text[0] != "{" or line.indent != statement.indent):
            statement, parentheses = line, 0
        parentheses += line.text.count("(") - line.text.count(")")
        for brace in re.findall("[{}]", line.text):
            if brace == "{":
                opened.append(
                    (
                        statement,
                        any(n.indent > statement.indent for n in lines[index + 1 : index + 3]),
                    )
                )
            elif opened:
                opened.pop()
            elif surplus < 0:
                return _never_opened(lines[:index], line)
    return _never_closed(opened[-1][0], lines[-1]) if opened else None


def _never_closed(opener: _Line, noticed: _Line) -> Mistake:
    plain = (
        "The block that starts on this line is never closed: a } is missing, "
        f"probably near line {noticed.number}."
    )
    return Mistake(opener.number, plain)


def _never_opened(before: list[_Line], closer: _Line) -> Mistake:
    statements = (line for line in reversed(before) if not _LABEL.match(line.text))
    level = next((line for line in statements if line.indent <= closer.indent), None)
    if (
        level
        and level.indent == closer.indent
        and _OPENS_BLOCK.match(level.text)
        and level.text[-1] not in ";{}"
    ):
        plain = (
            f"A {{ is missing at the end of this line, to go with the }} on line {closer.number}."
        )
        return Mistake(level.number, plain)
    plain = "This } has no { to go with it. Take it out, or add the { that is missing above it."
    return Mistake(closer.number, plain)


def line_without_semicolon(text: str, reported: int, next_token: str) -> int | None:
    """The compiler reports either the line that lacks it or the next line of code."""
    lines = [line for line in _lines(text) if line.number <= reported]
    if not lines:
        return None
    here, before = lines[-1], lines[-2] if len(lines) > 1 else None
    if before and here.number == reported and next_token and here.text.startswith(next_token):
        is_head = re.match(r"(?:\} *)?(?:if|else|for|do|switch)\b(?!.*[^)e]$)|while\b", before.text)
        ends_list = before.text[-1] == "}" and ("=" in before.text or before.text == "}")
        if not is_head and before.text[-1] not in ";{},:":
            return before.number
        if ends_list and here.text[-1] in ";{)}":
            return before.number
    return here.number if here.text[-1] not in ";{" else None


def prototype_without_semicolon(text: str, reported: int) -> int | None:
    """C takes what follows such a line for old-style parameters, and stumbles much later."""
    depth = 0
    for line, after in pairwise(_lines(text)):
        is_head = depth == 0 and _PROTOTYPE.fullmatch(line.text) and line.number < reported
        if (
            is_head
            and after.indent <= line.indent
            and after.text[0] not in "{:"
            and "(" in after.text
        ):
            return line.number
        depth += line.text.count("{") - line.text.count("}")
    return None
