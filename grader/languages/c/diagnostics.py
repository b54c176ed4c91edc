"""Reads what gcc, clang and the linker printed."""

import re
from collections.abc import Collection, Iterator

from msgspec import Struct

from grader.languages.c.layout import OWN
from grader.languages.c.missing import UNDEFINED
from grader.model.build import Diagnostic
from grader.model.recording import Place

VOID_MAIN = "Main_"  # what a `void main` is renamed, to be called by a proper one

_SHOWN_CHARACTERS = 6000
_LONGEST_LINE = 2000
_FILE = r"(?:\./)*(?P<file>[^\s:][^:]*):(?P<line>\d{1,9})"
_MESSAGE = re.compile(rf"{_FILE}:(?:\d+:)? (?:fatal )?(?P<level>error|warning|note): (?P<text>.*)")
_INCLUDED = re.compile(rf"(?:In file included| +) from {_FILE}")
_REQUIRED = re.compile(rf"{_FILE}:(?:\d+:)?   ")
_HEADING = re.compile(r"\S[^:]*: (?:In|At) |\S+: \S+: in function ")
_QUOTED = re.compile(r" *\d* \|")
_TWICE = re.compile(r"multiple definition of [`']([^']+)'|^duplicate symbol '_?([^']+)'")
_LINKED = re.compile(r"(?:\S*ld[.\w]*: )?(?:\./)*(?P<file>[^\s:][^:]*):(?P<line>\d{1,9}):")


class Message(Struct):
    """One error or warning, with the lines that lead up to it and the notes that follow it."""

    is_error: bool
    text: str
    place: Place | None
    lines: list[str]
    causes: list[Place]  # where a template was used, or a name declared
    includers: list[Place]
    symbol: str = ""  # the name that a linker's error is about

    def place_in(self, files: Collection[str]) -> Place | None:
        """Its own place, or else the nearest one that led to it."""
        places = (self.place, *self.causes, *self.includers)
        return next((place for place in places if place and place.file in files), None)


def _place(found: re.Match[str] | None) -> Place | None:
    return Place(found["file"], int(found["line"])) if found else None


def messages(output: str) -> list[Message]:
    found: list[Message] = []
    ahead = Message(False, "", None, [], [], [])  # gathers what leads up to the next one
    for whole in output.split("\n"):
        line = whole[:_LONGEST_LINE]
        said = None if _QUOTED.match(line) else _MESSAGE.match(line)
        is_link = not _QUOTED.match(line) and (UNDEFINED.search(line) or _TWICE.search(line))
        if is_link and not (said and "#" in line):
            ahead.is_error, ahead.text = True, line[is_link.start() :]
            ahead.symbol = "".join(filter(None, is_link.groups()))
            ahead.place = _place(_LINKED.match(line))
        elif said and said["level"] != "note":
            ahead.is_error, ahead.text = said["level"] == "error", said["text"]
            ahead.place = _place(said)
        elif said and found:
            found[-1].lines += [*ahead.lines, line]
            found[-1].causes += [*ahead.causes, *filter(None, [_place(said)])]
            ahead = Message(False, "", None, [], [], [])
            continue
        elif place := _place(_INCLUDED.match(line)):
            ahead.includers.append(place)
        elif not _QUOTED.match(line) and (place := _place(_REQUIRED.match(line))):
            ahead.causes.append(place)
        elif found and not ahead.lines and not _HEADING.match(line):
            found[-1].lines.append(line)
            continue
        ahead.lines.append(line)
        if ahead.text:
            found.append(ahead)
            ahead = Message(False, "", None, [], [], [])
    return found


def diagnostics(output: str, files: Collection[str]) -> Iterator[Diagnostic]:
    """The errors and warnings that are in the student's own files, in the compiler's words."""
    for message in messages(output):
        if message.place and message.place.file in files:
            yield Diagnostic(message.is_error, message.text[:300], message.place)


def shortened(output: str) -> str:
    """The errors alone, with no names of temporary files and no lines of the assignment's code."""
    errors = [line for each in messages(output) if each.is_error for line in each.lines]
    lines, is_own = [], False
    errors = [line for line in errors if not line.endswith(" generated.")]
    for line in errors or output.split("\n"):
        is_quoted = line.startswith(" ") and not _INCLUDED.match(line)
        is_own = is_own if is_quoted else line.removeprefix("./").startswith(OWN)
        if not (is_quoted and is_own):
            lines.append(line.replace(OWN, "").replace(VOID_MAIN, "main"))
    text = re.sub(r"\b(?:cc\w{6}|grader-[0-9a-f]{16})\.[os]\b", "program.o", "\n".join(lines))
    text = text.rstrip("\n") + "\n" if text else ""
    if len(text) <= _SHOWN_CHARACTERS:
        return text
    return text[:_SHOWN_CHARACTERS].rpartition("\n")[0] + "\n[more follows; mend the first first]\n"
