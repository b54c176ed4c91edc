"""Whether two programs are more alike than chance makes them in this class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import chain
from math import log2

from grader.analysis.similarity.overlaps import STUB, Fingerprints, Overlap

_NOT_SHORT = 150  # fingerprints
_STANDS_OUT = 0.6  # a share of the code that is rare in the class
_WORTH_WEIGHING = 0.5  # a share of all code


class Rarity:
    """Independent programs share what many others have too. Copies share what nobody else has."""

    def __init__(
        self, own: Mapping[int, Fingerprints], distinct: int, found: list[Overlap]
    ) -> None:
        self._own = own
        # The more programs, the more alike two are by chance: 60% among ten, 85% among 200.
        self._beyond_chance = min(0.85, 0.4 + 0.06 * log2(max(10, distinct)))
        versions = Joined()
        for each in found:
            if self._is_one_program(each):
                versions.join(each.first, each.second)
        families = defaultdict(list)
        for index, prints in self._own.items():
            families[versions.root(index)].append(prints)
        holders = Counter(chain.from_iterable(set(chain(*each)) for each in families.values()))
        self._weight = {each: 1 / max(1, count - 1) for each, count in holders.items()}
        self._total = cache(lambda index: self._weigh(self._own[index]))

    def _weigh(self, prints: Iterable[int]) -> float:
        return sum(map(self._weight.__getitem__, prints))

    def stands_out(self, overlap: Overlap) -> bool:
        if self._is_one_program(overlap):
            return True
        if overlap.shared < STUB or overlap.share < _WORTH_WEIGHING:
            return False
        a, b = overlap.first, overlap.second
        rare = self._weigh(set(self._own[a]).intersection(self._own[b]))
        # A plain program holds next to nothing rare, and then any overlap would look large.
        return rare >= _STANDS_OUT * max(STUB, min(self._total(a), self._total(b)))

    def _is_one_program(self, overlap: Overlap) -> bool:
        return overlap.share >= self._beyond_chance and overlap.shared >= _NOT_SHORT


class Joined:
    """Disjoint sets of indexes."""

    def __init__(self) -> None:
        self._parent: dict[int, int] = {}

    def root(self, index: int) -> int:
        while (parent := self._parent.get(index, index)) != index:
            self._parent[index] = index = self._parent.get(parent, parent)
        return index

    def join(self, one: int, other: int) -> bool:
        """False if they were in one set already."""
        low, high = sorted((self.root(one), self.root(other)))
        self._parent[high] = low
        return low != high
