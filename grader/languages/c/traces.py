"""Reads the runtime's reports of crashes, faults and endless loops out of a recording's events."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from grader.languages.c.code import line_text
from grader.languages.c.debugging.crashes import TOO_LARGE, crash, largest_array
from grader.languages.c.debugging.faults import fault
from grader.model.build import Diagnostic
from grader.model.recording import Ending, Place, Recording

if TYPE_CHECKING:
    from grader.languages.c.debugging.loops import LoopHook

_TRACE = re.compile(r"!([\w-]+)\t([^\t]*)\t(\d{1,9})\t((?:[0-9a-f]{1,16} )*)", re.ASCII)
_CRASH = re.compile(r"(\d\d?)(?: (\w*))?", re.ASCII)
_MOST_TRACES = 20
_LAST_WORDS = 600  # characters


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


class TraceReader(Struct, frozen=True):
    """Knows what the numbers in one program's reports stand for."""

    places: Mapping[int, Place]
    files: Mapping[str, str]
    warnings: Sequence[Diagnostic]
    loops: "Callable[[], Sequence[LoopHook]]"

    def read(self, recording: Recording) -> Recording:
        """Moves those reports into `ending` and `faults`."""
        ending, faults = recording.ending, []
        for trace in _traces(recording):
            stack = [self.places[a] for a in trace.addresses if a in self.places]
            place = stack[0] if stack else None
            if trace.kind == "crash":
                ending = self._crash(trace, stack, recording)
            elif trace.kind == "memory":
                ending = Ending("out-of-memory", place=ending.place or place)
            elif trace.kind == "missing":
                ending = Ending("missing", function=trace.text)
            elif trace.kind in ("loop", "endless"):
                ending = self._in_loop(trace, ending)
            else:
                faults.append(fault(trace.kind, trace.text, trace.call, place))
        if not recording.events:
            return recording
        events = tuple(event for event in recording.events if not event.startswith("!"))
        return structs.replace(recording, ending=ending, faults=tuple(faults), events=events)

    def _crash(self, trace: _Trace, stack: Sequence[Place], recording: Recording) -> Ending:
        said = _CRASH.fullmatch(trace.text)
        if said is None:
            return recording.ending
        last_words = recording.steps[-1].output[-_LAST_WORDS:] + recording.errors[-_LAST_WORDS:]
        line = line_text(self.files.get(stack[0].file, ""), stack[0].line) if stack else ""
        ending = crash(int(said[1]), said[2] or "", stack, last_words, line, self.warnings)
        if (ending.cause, ending.hint) == TOO_LARGE and ending.place and "[" not in line:
            return structs.replace(ending, place=largest_array(ending.place, self.files))
        return ending

    def _in_loop(self, trace: _Trace, ending: Ending) -> Ending:
        """A loop that was only going round at the time is named if the run had to be stopped."""
        if trace.kind == "endless":
            ending = Ending("spinning")
        loops = self.loops()
        is_known = trace.text.isdecimal() and len(trace.text) < 9 and int(trace.text) < len(loops)
        if not is_known or ending.kind in ("exited", "crashed", "waiting"):
            return ending
        loop = loops[int(trace.text)]
        return structs.replace(ending, place=loop.place, cause=loop.cause, hint=loop.hint)
