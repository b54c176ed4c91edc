"""Reads what the grader's code inside a Python or Java program reports on standard error.

A report is a line: the byte 1E, then its kind, a name, a message and any number of FILE:LINE,
innermost first, parted by the byte 1F. A program could write one itself, so none is trusted to be
well formed.
"""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, structs

from grader.model.recording import Ending, Place, Recording
from grader.text import clipped

_REPORT = re.compile(r"\x1e([a-z]+)\x1f([^\x1f\n]*)\x1f([^\x1f\n]*)([^\n]*)\n")
_FRAME = re.compile(r"\x1f([^\x1f]+):([0-9]{1,9})(?![^\x1f])")
_IN_A_LOOP = ("spinning", "flooding", "looping-at-end-of-input")
_RECURRING = 20  # times that one line is on the stack


class Report(NamedTuple):
    kind: str  # "raised", "loop" or "read"; from pytest also "failed" or "passed"
    name: str
    message: str
    place: Place | None


class Exceptions(Struct, frozen=True, kw_only=True):
    """What a language's uncaught exceptions mean. Each pattern is sought in "Name: message"."""

    plain: Mapping[str, str]  # what happened, and in any further sentence what to check
    out_of_memory: str
    end_of_input: str
    pause: str  # a line of code that reads input and drops it
    refused: Mapping[str, str]  # what the sandbox or a limit denied it

    def crash(self, report: Report) -> Ending:
        if not report.name:
            return Ending("crashed", cause=f"{report.message}.")
        said = _said(report)
        words = plain_words(self.plain, said) or "An exception was never caught"
        cause, _, hint = words.partition(". ")
        cause = f"{cause} ({clipped(said)})."
        return Ending("crashed", place=report.place, cause=cause, hint=hint and f"{hint}.")


def last_report(recording: Recording, files: Mapping[str, str], *kinds: str) -> Report | None:
    """Its place is in one of `files`, the student's own."""
    found = [fields for fields in _REPORT.findall(recording.errors) if fields[0] in kinds]
    if not found:
        return None
    kind, name, message, frames = found[-1]
    places = [Place(file, int(line)) for file, line in _FRAME.findall(frames) if file in files]
    # Where endless recursion stops is chance, so it is pinned to the call that repeats.
    recurring = [place for place, count in Counter(places).items() if count >= _RECURRING]
    recurring.sort(key=lambda place: (place.file, place.line))
    return Report(kind, name, message, next(iter(recurring or places), None))


def with_report(recording: Recording, files: Mapping[str, str], meanings: Exceptions) -> Recording:
    """With an uncaught exception, or the line at which it was stopped, moved into its ending."""
    ending, refusals = recording.ending, recording.refusals
    if ending.kind in _IN_A_LOOP and (report := last_report(recording, files, "loop")):
        ending = structs.replace(ending, place=report.place)
    elif ending.kind == "waiting" and recording.input_ended:
        report = last_report(recording, files, "read")
        ending = structs.replace(ending, place=report.place if report else None)
    elif ending.kind == "exited" and (report := last_report(recording, files, "raised")):
        said = _said(report)
        refusals += tuple(filter(None, [plain_words(meanings.refused, said)]))
        if re.search(meanings.out_of_memory, said):
            ending = Ending("out-of-memory")
        elif re.search(meanings.end_of_input, said) and _is_pause(report.place, files, meanings):
            ending = Ending("exited")  # "Press Enter to close", when the input was piped
        else:
            ending = meanings.crash(report)
    errors = _REPORT.sub("", recording.errors)
    return structs.replace(recording, ending=ending, errors=errors, refusals=refusals)


def without_refusal(recording: Recording, refusal: str) -> Recording:
    """For what an interpreter tries by itself, and not for the student."""
    refusals = tuple(each for each in recording.refusals if each != refusal)
    return structs.replace(recording, refusals=refusals)


def _said(report: Report) -> str:
    return f"{report.name}: {report.message}" if report.message else report.name


def plain_words(sentences: Mapping[str, str], said: str) -> str:
    """The sentence of the first pattern that is found, which may use its groups. Else nothing."""
    matches = ((re.search(pattern, said), sentence) for pattern, sentence in sentences.items())
    return next((match.expand(sentence) for match, sentence in matches if match), "")


def _is_pause(place: Place | None, files: Mapping[str, str], meanings: Exceptions) -> bool:
    lines = files[place.file].split("\n")[place.line - 1 : place.line] if place else []
    return any(re.fullmatch(meanings.pause, line.strip()) for line in lines)
