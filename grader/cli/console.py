"""The terminal that the grader itself prints on."""

import os
import shutil
import sys
from typing import TextIO

from grader.report.text import printable


def say(text: str = "", file: TextIO | None = None) -> None:
    """Prints text that may quote a student, with no escape code left in it."""
    show("\n".join(map(printable, text.split("\n"))), file)


def show(text: str, file: TextIO | None = None) -> None:
    """Prints what a report has already made safe."""
    file = file or sys.stdout
    encoding = file.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), file=file, flush=True)


def has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def width() -> int:
    return shutil.get_terminal_size((100, 24)).columns
