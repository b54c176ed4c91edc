"""Sorts a class into groups that share one program, and the other pairs that are most alike."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from msgspec import Struct

from grader.analysis.similarity.fingerprints import fingerprints
from grader.analysis.similarity.matches import Match, find_matches
from grader.analysis.similarity.overlaps import (
    LEAST_SHARED,
    Fingerprints,
    Overlap,
    overlaps,
    without_common,
)
from grader.analysis.similarity.rarity import Joined, Rarity
from grader.model.submission import Submission

OTHER_PAIRS = 50


class Pair(Struct, frozen=True):
    first: Submission
    second: Submission
    share: float  # of the shorter one's own code that the other has too, 0 to 1
    own: tuple[Fingerprints, Fingerprints]

    def matches(self) -> tuple[Match, ...]:
        return find_matches(self.first, self.second, set(self.own[0]).intersection(self.own[1]))


class Group(Struct, frozen=True):
    """Students whose likeness stands out."""

    members: tuple[Submission, ...]
    pairs: tuple[Pair, ...]  # the fewest that join them all, the most alike first


class Comparison(Struct, frozen=True):
    groups: tuple[Group, ...]  # the most alike first, in both
    other_pairs: tuple[Pair, ...]


def compare(
    submissions: Sequence[Submission],
    starter: Mapping[str, str],
    earlier: Sequence[Submission] = (),
) -> Comparison:
    """`earlier` work is compared with the class, but not with itself. Nor are partners."""
    ours, theirs = _hand_ins(submissions), _hand_ins(earlier)
    programs = _Programs(ours, theirs, _fingerprints_of(starter.items()))
    found = programs.identical() + list(programs.overlapping())
    found.sort(key=lambda each: (-each.share, each.first, each.second))
    rarity = Rarity(programs.own, len(programs.distinct), found)
    joined, links, others = Joined(), [], []
    for each in found:
        first, second = (programs.hand_ins[index][0] for index in (each.first, each.second))
        if first.team and first.team == second.team and each.second < len(ours):
            continue
        if not (programs.are_verbatim(each) or rarity.stands_out(each)):
            others.append(each)
        elif joined.join(each.first, each.second):
            links.append(each)
    groups = defaultdict(list)
    for each in links:
        groups[joined.root(each.first)].append(each)
    apart = [each for each in others if joined.root(each.first) != joined.root(each.second)]
    return Comparison(
        tuple(map(programs.group, groups.values())), tuple(map(programs.pair, apart[:OTHER_PAIRS]))
    )


def _hand_ins(submissions: Sequence[Submission]) -> list[list[Submission]]:
    """The members of a team share one."""
    together = defaultdict(list)
    for each in sorted(submissions, key=lambda each: each.student):
        if each.files:
            together[(each.team, each.files) if each.team else each.student].append(each)
    return list(together.values())


def _fingerprints_of(files: Iterable[tuple[str, str]]) -> set[int]:
    return set(chain.from_iterable(fingerprints(name, text) for name, text in files))


def _words(submission: Submission) -> list[str]:
    return " ".join(file.text for file in submission.files).split()


class _Programs:
    """Hand-ins with the same fingerprints count as one, so many copies do not look common."""

    def __init__(
        self, ours: list[list[Submission]], earlier: list[list[Submission]], given: set[int]
    ) -> None:
        self.hand_ins, self._in_class = ours + earlier, len(ours)
        alike = defaultdict(list)
        for index, (first, *_) in enumerate(self.hand_ins):
            own = _fingerprints_of((file.name, file.text) for file in first.files) - given
            alike[array("q", sorted(own)).tobytes()].append(index)
        self._alike = list(alike.values())
        self.distinct = without_common([array("q", each) for each in alike])
        self.own = {
            i: own for own, same in zip(self.distinct, self._alike, strict=True) for i in same
        }

    def identical(self) -> list[Overlap]:
        """Each with the first that has the very same text, or else the same fingerprints."""
        found = []
        for same in self._alike:
            by_text: dict[tuple[str, ...], int] = {}
            size = len(self.own[same[0]])
            for index in same if len(same) > 1 and size >= LEAST_SHARED else ():
                first = by_text.setdefault(tuple(_words(self.hand_ins[index][0])), index)
                first = same[0] if first == index or first >= self._in_class else first
                if first != index and first < self._in_class:
                    found.append(Overlap(first, index, size, 1.0))
        return found

    def overlapping(self) -> Iterable[Overlap]:
        searched = sum(same[0] < self._in_class for same in self._alike)
        for each in overlaps(self.distinct, searched):
            first, second = self._alike[each.first][0], self._alike[each.second][0]
            yield Overlap(first, second, each.shared, each.share)

    def are_verbatim(self, overlap: Overlap) -> bool:
        first, second = self.hand_ins[overlap.first][0], self.hand_ins[overlap.second][0]
        return overlap.share == 1 and _words(first) == _words(second)

    def pair(self, overlap: Overlap) -> Pair:
        a, b = overlap.first, overlap.second
        share = round(overlap.share, 3)
        return Pair(self.hand_ins[a][0], self.hand_ins[b][0], share, (self.own[a], self.own[b]))

    def group(self, links: list[Overlap]) -> Group:
        indexes = sorted({index for each in links for index in (each.first, each.second)})
        members = tuple(each for index in indexes for each in self.hand_ins[index])
        return Group(members, tuple(map(self.pair, links)))
