"""Learns what a program's lines mean from when it prints them, whatever their language.

A line is reduced to a template and the values in its slots: "You have 5 lives." becomes
"you have {number} lives ." and 5. The grader chose the situations, so it can then see which
template appears in exactly which of them, and which slot follows which value.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from operator import eq
from typing import Any, Generic, NamedTuple, TypeVar

Situation = TypeVar("Situation", bound=Hashable)

NUMBER = r"(?:(?<![\w.-])-)?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?"
_TOKEN = re.compile(r"\w+|\S")
_REMEMBERED_LINES = 1 << 15


class Slot(NamedTuple):
    """A part of a line that can vary."""

    kind: str
    text: str  # as printed
    start: int
    end: int


class Line(NamedTuple):
    text: str
    template: str  # the same for lines that differ only in slots, letter case and spacing
    slots: tuple[Slot, ...]


class Field(NamedTuple):
    """One slot of one template. A template may be printed several times in one situation."""

    template: str
    slot: int
    repeat: int = 0  # 0 the first time that it is printed there, 1 the second


class LineReader:
    """Reduces lines to templates. `kinds` gives a pattern for each kind of slot, tried in order."""

    def __init__(self, kinds: Mapping[str, str] | None = None) -> None:
        patterns = {"number": NUMBER} if kinds is None else kinds
        either = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in patterns.items())
        self._slot = re.compile(either or "(?!)")
        self.read = lru_cache(maxsize=_REMEMBERED_LINES)(self._read)

    def lines(self, texts: Iterable[str]) -> list[Line]:
        """Blank lines are left out."""
        return [self.read(text) for text in texts if text and not text.isspace()]

    def _read(self, text: str) -> Line:
        found = self._slot.finditer(text)
        return with_slots(text, [Slot(m.lastgroup or "", m[0], *m.span()) for m in found if m[0]])


def with_slots(text: str, slots: Sequence[Slot]) -> Line:
    """The line that has these slots, which are in order and do not overlap."""
    parts, start = [], 0
    for slot in slots:
        parts += [*_tokens(text[start : slot.start]), f"{{{slot.kind}}}"]
        start = slot.end
    return Line(text, " ".join([*parts, *_tokens(text[start:])]), tuple(slots))


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFC", text).casefold())


class Sightings(Generic[Situation]):
    """The lines that one program printed in each situation: a run, a step or a round."""

    def __init__(self, printed: Mapping[Situation, Sequence[Line]]) -> None:
        self.situations = frozenset(printed)
        self._fields: dict[str, dict[Field, dict[Situation, str]]] = {}
        self._seen: dict[str, dict[Situation, list[Line]]] = defaultdict(dict)
        for situation, lines in printed.items():
            for line in lines:
                self._seen[line.template].setdefault(situation, []).append(line)

    @property
    def templates(self) -> Collection[str]:
        """In the order in which they were first printed."""
        return self._seen.keys()

    def where(self, template: str) -> Mapping[Situation, Sequence[Line]]:
        """The situations that show this template, each with its lines."""
        return self._seen.get(template, {})

    def exactly_in(self, situations: Collection[Situation]) -> list[str]:
        """The templates that appear in all these situations and in no other."""
        wanted = frozenset(situations)
        return [template for template, seen in self._seen.items() if seen.keys() == wanted]

    def only_in(self, situations: Collection[Situation]) -> list[str]:
        """The templates that appear in no other situation, such as one of several cheers."""
        wanted = frozenset(situations)
        return [template for template, seen in self._seen.items() if seen.keys() <= wanted]

    def fields(self, kind: str = "number") -> dict[Field, dict[Situation, str]]:
        """What each slot of this kind held, in each situation that shows it."""
        if kind not in self._fields:
            self._fields[kind] = self._find_fields(kind)
        return self._fields[kind]

    def _find_fields(self, kind: str) -> dict[Field, dict[Situation, str]]:
        found: dict[Field, dict[Situation, str]] = defaultdict(dict)
        for template, seen in self._seen.items():
            for situation, lines in seen.items():
                for repeat, line in enumerate(lines):
                    for index, slot in enumerate(line.slots):
                        if slot.kind == kind:
                            found[Field(template, index, repeat)][situation] = slot.text
        return dict(found)

    def following(
        self,
        values: Mapping[Situation, Any],
        kind: str = "number",
        same: Callable[[str, Any], bool] = eq,
    ) -> dict[Field, frozenset[Situation]]:
        """The fields that hold the value wherever they appear, with the situations that show them.

        `same` gets a slot's text and the value. Situations that have no value are passed over.
        """
        found = {}
        for field, texts in self.fields(kind).items():
            shown = frozenset(texts.keys() & values.keys())
            if shown and all(same(texts[situation], values[situation]) for situation in shown):
                found[field] = shown
        return found
