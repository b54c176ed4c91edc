"""Reads what the compiler printed."""

import re
import signal
from collections.abc import Collection, Iterator

from msgspec import Struct

from grader.run.recording import Place

_SHOWN_CHARACTERS = 6000
_LINE = re.compile(
    r"^(?P<file>[^\s:]+):(?: In function '(?P<function>\w+)':| At top level:"
    r"|(?P<line>\d{1,9}):(?:\d+:)? (?:fatal )?(?P<level>error|warning): (?P<text>.*))",
    re.MULTILINE,
)
_TROUBLE = re.compile(
    r"No space left on device|Disk quota exceeded|Input/output error|Too many open files in system"
    r"|Resource temporarily unavailable|Killed signal terminated|terminated with signal 9\b"
)
# The student's own text: a quoted line, or the words of an #error, #warning or #pragma.
_QUOTED = re.compile(r"^ *\d* \| |#(?:error|warning|pragma)")


class Diagnostic(Struct, frozen=True):
    is_error: bool
    text: str
    place: Place
    function: str  # the C function that it is in, if any


def diagnostics(output: str, files: Collection[str]) -> Iterator[Diagnostic]:
    """The errors and warnings that are about the student's own files."""
    function = ""
    for found in _LINE.finditer(output):
        file = found["file"].removeprefix("./")
        if not found["line"]:
            function = found["function"] or ""
        elif file in files:
            place = Place(file, int(found["line"]))
            yield Diagnostic(found["level"] == "error", found["text"][:300], place, function)


def machine_trouble(exit_code: int, output: str) -> str:
    """Why a failed build says nothing about the code. Empty if it does."""
    if exit_code == -signal.SIGKILL:
        return "The compiler was killed."
    lines = (line for line in output.split("\n") if not _QUOTED.search(line))
    return next(filter(_TROUBLE.search, lines), "")


def shortened(output: str) -> str:
    """Without the names of temporary files, which differ from run to run."""
    text = re.sub(r"\bcc\w{6}\.[os]\b", "program.o", output)
    if len(text) <= _SHOWN_CHARACTERS:
        return text
    return text[:_SHOWN_CHARACTERS].rpartition("\n")[0] + "\n[more follows; mend the first first]\n"
