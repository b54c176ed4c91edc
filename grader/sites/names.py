"""When two names or ids are the same, and which student an instructor means."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Label = str | tuple[str, ...]


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def squashed(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(_words(text))


def name_key(name: str) -> tuple[str, ...]:
    """The same for "Last, First" and "first last"."""
    return tuple(sorted(_words(name)))


def spellings(name: str) -> set[Label]:
    """Its key, and its words run together as Canvas does it, with the family name first or last."""
    words = _words(name)[:10]
    joined: set[Label] = {"".join(words[n:] + words[:n]) for n in range(len(words))}
    return joined | {name_key(name)} if words else set()


def plain_id(value: str) -> str:
    """Spreadsheets drop the zeros in front of a number."""
    return value.lstrip("0") if value.isdigit() else value.casefold()


def lasting_ids(**by_kind: str | None) -> tuple[str, ...]:
    """For `Submission.ids`. An address is of one kind, whichever column it stood in."""
    return tuple(
        f"{'email' if '@' in plain else kind}:{plain}"
        for kind, value in by_kind.items()
        if (plain := plain_id(value or ""))
    )


def are_two_people(ids: Iterable[str], others: Iterable[str]) -> bool:
    """By the first kind of lasting id that both have. The site's is first."""
    ours, theirs = _by_kind(ids), _by_kind(others)
    shared = [kind for kind in ours if kind in theirs and kind != "name"]
    return bool(shared) and ours[shared[0]].isdisjoint(theirs[shared[0]])


def _by_kind(ids: Iterable[str]) -> dict[str, set[str]]:
    kinds = defaultdict(set)
    for each in ids:
        kinds[each.partition(":")[0]].add(each)
    return kinds


class Directory(Generic[Key]):
    """Finds whom a person means by an id or a name. One key may have several entries."""

    def __init__(self, entries: Iterable[tuple[Key, Iterable[str], Iterable[str]]]) -> None:
        """Each entry is a key, its ids and its names."""
        self._keys: dict[tuple[str, Label], set[Key]] = defaultdict(set)
        for key, ids, names in entries:
            for each in filter(None, ids):
                self._keys["exact", each].add(key)
                self._keys["id", plain_id(each)].add(key)
            for name in names:
                for spelling in spellings(name):
                    self._keys["name", spelling].add(key)

    def matches(self, who: str) -> set[Key]:
        """Those that fit in the most exact way that any does."""
        ways: list[tuple[str, Label]] = [("exact", who), ("id", plain_id(who))]
        ways += [("name", name_key(who)), ("name", squashed(who))]
        if exact := next((self._keys[way] for way in ways if way in self._keys), None):
            return set(exact)
        return {key for each in spellings(who) for key in self._keys.get(("name", each), ())}
