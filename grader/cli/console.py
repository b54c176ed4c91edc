"""The terminal that the grader itself prints on."""

import os
import shutil
import sys
from typing import TextIO

from grader.report.screen import Screen
from grader.text import printable

# For a terminal without Unicode, where "?" would stand for a tick and a cross alike.
_IN_ASCII = str.maketrans("✓✗○│─┼«»·→↵♣♦♥♠", "+xo|-+<>.>$CDHS") | {ord("…"): "..."}


def say(text: str = "", file: TextIO | None = None) -> None:
    """Prints text that may quote a student, with no escape code left in it."""
    show("\n".join(map(printable, text.split("\n"))), file)


def wrapped(text: str) -> None:
    screen = Screen(colour=False, width=width())
    screen.say(text)
    show(screen.text())


def show(text: str, file: TextIO | None = None, end: str = "\n") -> None:
    """Prints what a report has already made safe."""
    file = file or sys.stdout
    encoding = file.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = text.translate(_IN_ASCII)
    print(text.encode(encoding, "replace").decode(encoding), file=file, end=end, flush=True)


def has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def width() -> int:
    return shutil.get_terminal_size((100, 24)).columns
