"""Reads the runtime's reports of crashes and sanitizer faults out of a recording's events."""

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct, structs

from grader.model.recording import Ending, Fault, Place, Recording

_TRACE = re.compile(r"!([\w-]+)\t([^\t]*)\t(\d{1,9})\t((?:[0-9a-f]{1,16} )*)", re.ASCII)
_OUT_OF_BOUNDS = re.compile(r"buffer-(?:over|under)flow|out-of-bounds|unknown-crash|wild-")
_ADDRESS = re.compile(r"0x[0-9a-f]+")
_MOST_TRACES = 20


class _Trace(Struct, frozen=True):
    kind: str
    text: str
    call: int
    addresses: list[int]  # innermost first


def _traces(recording: Recording) -> Iterator[_Trace]:
    found = [match for event in recording.events if (match := _TRACE.fullmatch(event))]
    for match in found[:_MOST_TRACES] + found[_MOST_TRACES:][-1:]:
        yield _Trace(match[1], match[2], int(match[3]), [int(a, 16) for a in match[4].split()])


def addresses_in(recordings: Iterable[Recording]) -> list[int]:
    return sorted({a for recording in recordings for t in _traces(recording) for a in t.addresses})


def with_traces(recording: Recording, places: Mapping[int, Place]) -> Recording:
    """Moves those reports into `ending` and `faults`."""
    ending, faults = recording.ending, []
    for trace in _traces(recording):
        place = next((places[a] for a in trace.addresses if a in places), None)
        if trace.kind == "crash" and trace.text[:2].strip().isdecimal():
            ending = Ending("crashed", int(trace.text[:2]), place)
        elif trace.kind == "memory":
            ending = Ending("out-of-memory")
        elif trace.kind == "missing":
            ending = Ending("missing", function=trace.text)
        else:
            outside = bool(_OUT_OF_BOUNDS.search(trace.kind))
            faults.append(Fault(trace.kind, _in_words(trace, outside), outside, trace.call, place))
    events = tuple(event for event in recording.events if not event.startswith("!"))
    return structs.replace(recording, ending=ending, faults=tuple(faults), events=events)


def _in_words(trace: _Trace, outside: bool) -> str:
    if trace.kind.endswith("overlap"):
        return "This copies a string onto itself. It works here, but C leaves it undefined."
    if trace.text not in ("reads", "writes"):  # UBSan's own message
        return _ADDRESS.sub("(an address)", trace.text).rstrip(".") + "."
    if outside:
        return f"This {trace.text} outside an array."
    return f"This misuses memory ({trace.kind.replace('-', ' ')})."
