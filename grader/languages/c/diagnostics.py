"""Reads what the compiler printed."""

import re
from collections.abc import Collection, Iterator

from grader.model.build import Diagnostic
from grader.model.recording import Place

_SHOWN_CHARACTERS = 6000
_LINE = re.compile(
    r"^(?P<file>[^\s:]+):(?: In function '(?P<function>\w+)':| At top level:"
    r"|(?P<line>\d{1,9}):(?:\d+:)? (?:fatal )?(?P<level>error|warning): (?P<text>.*))",
    re.MULTILINE,
)
# The student's own text: a quoted line, or the words of an #error, #warning or #pragma.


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


def shortened(output: str) -> str:
    """Without the names of temporary files, which differ from run to run."""
    text = re.sub(r"\bcc\w{6}\.[os]\b", "program.o", output)
    if len(text) <= _SHOWN_CHARACTERS:
        return text
    return text[:_SHOWN_CHARACTERS].rpartition("\n")[0] + "\n[more follows; mend the first first]\n"
