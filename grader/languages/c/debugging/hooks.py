"""Copies of a student's files with hooks in them. runtime/check_hooks.c is their other end."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice

from grader.languages.base import Junk, Variant
from grader.languages.c.calls import C_SOURCES
from grader.languages.c.debugging.classes import Classes
from grader.languages.c.debugging.loops import LoopHook, loop_hooks
from grader.languages.c.debugging.source import Addition, Source
from grader.languages.c.debugging.unset import UnsetHook, end_of_main, unset_hooks

_ZEROED, _JUNK, _TRACED = range(3)
_MOST_UNSET = 400  # any more are still read as zero, but are never named


class Hooks:
    """A hook's number is its index in `unset`, or in `loops`."""

    def __init__(
        self, files: Mapping[str, str], assignments_headers: Iterable[str], *, is_cpp: bool
    ) -> None:
        self._sources = [Source(name, text, is_cpp=is_cpp) for name, text in files.items()]
        self._classes = Classes(self._sources, assignments_headers)

    @cached_property
    def unset(self) -> list[UnsetHook]:
        return [*islice(unset_hooks(self._sources, self._classes), _MOST_UNSET)]

    @cached_property
    def loops(self) -> list[LoopHook]:
        return loop_hooks(self._sources)

    @property
    def flags(self) -> list[str]:
        return ["-fno-access-control"] if any(hook.is_private for hook in self.unset) else []

    def texts(self, *, loops_alone: bool = False) -> dict[str, str]:
        additions: dict[str, list[tuple[int, Addition]]] = defaultdict(list)
        for number, unset in enumerate([] if loops_alone else self.unset):
            additions[unset.unset.place.file] += [(number, each) for each in unset.additions]
        for number, loop in enumerate(self.loops):
            additions[loop.place.file].append((number, loop.addition))
        for source in self._sources:
            additions[source.name] += [(0, each) for each in end_of_main(source)]
        top = (C_SOURCES / "check_hooks.h").read_text() + "#line 1\n"
        return {
            source.name: top + _with_additions(source.data, additions[source.name])
            for source in self._sources
            if additions[source.name]
        }


def hooks_environment(variant: Variant) -> dict[str, str]:
    """Always of one length, so that the stack lies at the same addresses in every run."""
    junk = variant if isinstance(variant, Junk) else Junk(0, 0, 0)
    mode = _JUNK if junk is variant else _TRACED if variant == "traced" else _ZEROED
    return {"GRADER_HOOKS": f"{mode} {junk.byte:03} {junk.start:07} {junk.stop:07}"}


def _with_additions(data: bytes, additions: Iterable[tuple[int, Addition]]) -> str:
    """Where several start at one place, those that enclose nothing come first, then the widest."""
    pieces = []
    for number, each in additions:
        rank = -each.end if each.after else -len(data) - 1
        pieces.append((each.start, 1, rank, each.before.replace("#ID", str(number))))
        if each.after:
            pieces.append((each.end, 0, -each.start, each.after))
    result, done = [], 0
    for position, _, _, text in sorted(pieces, key=lambda piece: piece[:3]):
        result += [data[done:position], text.encode()]
        done = position
    return b"".join([*result, data[done:]]).decode(errors="replace")
