"""Compares the files that a program leaves with the model's."""

import re
from collections.abc import Iterator

from grader.judge.scripted.comparing import ByLines, Comparison, lines_of
from grader.judge.scripted.difference import Difference, first_difference
from grader.judge.scripted.expected import Expected, spelled_out
from grader.model.recording import Recording
from grader.text import counted, printable

_BYTES_SHOWN = 12
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufffd]")


def file_differences(
    expected: Expected, recording: Recording, compare: Comparison
) -> Iterator[Difference]:
    """Text is compared line by line, and all else byte for byte."""
    theirs, ours = dict(recording.files), dict(expected.files)
    for name in expected.case.writes:
        got, wanted = theirs.get(name), ours.get(name)
        if got == wanted or (wanted is None and not got):  # opening a file leaves an empty one
            continue
        if got is None or wanted is None:
            size = f"a file of {len(got or wanted or b'')} bytes"
            yield Difference("file", 0, size if got else "", "" if got else size, file=name)
        elif is_text(wanted):
            yield from _in_text(name, got, wanted, compare)
        else:
            yield _in_bytes(name, got, wanted)


def is_text(data: bytes) -> bool:
    """A short picture may be all letters by chance, but will hardly also end as a line does."""
    return data.endswith(b"\n") and not _CONTROL.search(data.decode(errors="replace"))


def file_text(data: bytes) -> str:
    return printable(spelled_out(data).replace("\r\n", "\n"))


def _in_text(name: str, got: bytes, wanted: bytes, compare: Comparison) -> Iterator[Difference]:
    lines = ByLines(compare.tolerance, exact=compare.exact)
    found = next(lines.differences(lines_of(file_text(got)), lines_of(file_text(wanted))), None)
    if found:
        (at, line), (wanted_at, right) = (side or (None, "") for side in found)
        yield Difference("file", 0, line, right, at, wanted_at, file=name)
    elif compare.exact:
        yield _in_bytes(name, got, wanted)


def _in_bytes(name: str, got: bytes, wanted: bytes) -> Difference:
    start = first_difference(got, wanted)

    def shown(data: bytes) -> str:
        row = data[start : start + _BYTES_SHOWN]
        rest = "…" if start + _BYTES_SHOWN < len(data) else "(the end)"
        return " ".join(
            [f"after {counted(start, 'byte')}:", *(f"0x{each:02x}" for each in row), rest]
        )

    return Difference("file", 0, shown(got), shown(wanted), file=name)
