"""Ranks pairs of submissions in time that grows with the class, not with its square."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from msgspec import Struct

from grader.analysis.similarity.fingerprints import fingerprints
from grader.analysis.similarity.matches import Match, find_matches
from grader.model.submission import Submission

TOP = 50
LEAST_SHARED = 15  # fingerprints: a few lines, which two people can write alike by chance
_LEAST_OWN = 60  # a stub that is all idiom is not wholly a copy of whoever has those idioms
_NEVER_COMMON = 5  # holders; most of a very small class may well be one group of copies
_STRONG = 0.5
_NEIGHBOURS = 8  # compared in full with each submission
_VISITS = 6000  # holders counted in the search for them

Ranked = tuple[float, int, int]  # the share, and the index of each submission


class Pair(Struct, frozen=True):
    first: str  # a `student`
    second: str
    share: float  # of the shorter one's own code that the other has too, 0 to 1
    matches: tuple[Match, ...]


def rank_pairs(submissions: Sequence[Submission], starter: Mapping[str, str]) -> tuple[Pair, ...]:
    """The most alike first. Starter code and what over half the class shares do not count."""
    handed_in = sorted((s for s in submissions if s.files), key=lambda s: s.student)
    own = _own_fingerprints(handed_in, starter)
    pairs = []
    for share, a, b in _top(sorted(_compare(own), key=_most_alike_first)):
        matches = find_matches(handed_in[a], handed_in[b], set(own[a]).intersection(own[b]))
        pairs.append(Pair(handed_in[a].student, handed_in[b].student, round(share, 3), matches))
    return tuple(pairs)


def _most_alike_first(pair: Ranked) -> Ranked:
    return -pair[0], pair[1], pair[2]


def _all_of(texts: Iterable[str]) -> set[int]:
    return set(chain.from_iterable(map(fingerprints, texts)))


def _own_fingerprints(
    submissions: Sequence[Submission], starter: Mapping[str, str]
) -> list[Sequence[int]]:
    """Each submission's, the rarest first. Arrays take a tenth of the memory of sets."""
    given = _all_of(starter.values())
    prints = [array("q", _all_of(file.text for file in s.files) - given) for s in submissions]
    counts = Counter(chain.from_iterable(prints))
    most = max(_NEVER_COMMON, len(submissions) // 2)
    common = {each for each, count in counts.items() if count > most}
    return [array("q", sorted(set(each) - common, key=counts.__getitem__)) for each in prints]


def _compare(own: Sequence[Sequence[int]]) -> Iterator[Ranked]:
    holders = defaultdict(list)
    for index, prints in enumerate(own):
        for each in prints:
            holders[each].append(index)
    compared = set()
    for index, prints in enumerate(own):
        ours = set(prints)
        for other in _neighbours(index, map(holders.__getitem__, prints)):
            pair = min(index, other), max(index, other)
            if pair not in compared:
                compared.add(pair)
                shared = len(ours.intersection(own[other]))
                if shared >= LEAST_SHARED:
                    yield shared / max(_LEAST_OWN, min(len(ours), len(own[other]))), *pair


def _neighbours(index: int, rarest_first: Iterable[list[int]]) -> list[int]:
    """Those who hold most of this submission's rarest fingerprints."""
    visited: list[int] = []
    for holders in rarest_first:
        if len(holders) > 1:
            visited += holders
            if len(visited) > _VISITS:
                break
    votes = Counter(visited)
    del votes[index]
    return [other for other, _ in votes.most_common(_NEIGHBOURS)]


def _top(ranked: list[Ranked]) -> list[Ranked]:
    """One large group of copies would fill the list, so pairs that add a student go first."""
    strong = [pair for pair in ranked if pair[0] >= _STRONG]
    if len(strong) <= TOP:
        return ranked[:TOP]
    listed: set[int] = set()
    new: list[Ranked] = []
    repeats: list[Ranked] = []
    for pair in strong:
        (repeats if listed.issuperset(pair[1:]) else new).append(pair)
        listed.update(pair[1:])
    return sorted((new + repeats)[:TOP], key=_most_alike_first)
