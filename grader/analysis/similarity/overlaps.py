"""Finds the programs that share most code, in time that grows with the class, not its square."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import chain

from msgspec import Struct

LEAST_SHARED = 15  # fingerprints: a few lines, which two people can write alike by chance
STUB = 60  # a shorter program is all idiom, and not wholly a copy of a long one with those idioms
_NEVER_COMMON = 5  # holders; a very small class may well be one group of copies
_COMMON = 0.75  # of the class: code that more than this hold was given to them
_NEIGHBOURS = 12  # compared in full with each program
_VISITS = 8000  # holders counted in the search for them

Fingerprints = Sequence[int]


class Overlap(Struct, frozen=True):
    first: int  # each an index of a program
    second: int
    shared: int  # fingerprints
    share: float  # of the shorter program


def without_common(programs: Sequence[Fingerprints]) -> list[Fingerprints]:
    """With the rarest first. Arrays take a tenth of the memory of sets."""
    counts = Counter(chain.from_iterable(programs))
    most = max(_NEVER_COMMON, _COMMON * len(programs))
    common = {each for each, count in counts.items() if count > most}
    return [array("q", sorted(set(each) - common, key=counts.__getitem__)) for each in programs]


def overlaps(programs: Sequence[Fingerprints], searched: int) -> Iterator[Overlap]:
    """Those of the first `searched` programs, each with the ones that are most like it."""
    holders = defaultdict(list)
    for index, prints in enumerate(programs):
        for each in prints:
            holders[each].append(index)
    sizes = list(map(len, programs))
    compared = set()
    for index, prints in enumerate(programs[:searched]):
        ours = set(prints)
        for other in _neighbours(index, map(holders.__getitem__, prints), sizes):
            pair = min(index, other), max(index, other)
            if pair not in compared:
                compared.add(pair)
                shared = len(ours.intersection(programs[other]))
                if shared >= LEAST_SHARED:
                    yield Overlap(*pair, shared, shared / _measure(sizes[index], sizes[other]))


def _measure(one: int, other: int) -> int:
    """What a share is a share of."""
    return max(min(one, other), min(STUB, max(one, other)))


def _neighbours(index: int, rarest_first: Iterable[list[int]], sizes: list[int]) -> list[int]:
    """Those who hold most of this program's rarest fingerprints, for their size."""
    visited: list[int] = []
    for holders in rarest_first:
        if len(holders) > 1:
            visited += holders
            if len(visited) > _VISITS:
                break
    votes = Counter(visited)
    del votes[index]
    likely = votes.most_common(5 * _NEIGHBOURS)
    shares = [(count / _measure(sizes[index], sizes[other]), -other) for other, count in likely]
    return [-other for _, other in nlargest(_NEIGHBOURS, shares)]
