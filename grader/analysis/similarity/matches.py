"""Where two submissions have the same code."""

from collections import defaultdict
from collections.abc import Iterator, Set

from msgspec import Struct

from grader.analysis.similarity.fingerprints import RUN, fingerprints, token_lines
from grader.model.submission import Submission

_PLACES_TRIED = 32  # bounds the work on code that repeats itself
_MARKED_CHARACTERS = 60_000  # of a file: about as much as the page shows


class Span(Struct, frozen=True):
    file: str
    first_line: int
    last_line: int


class Match(Struct, frozen=True):
    first: Span
    second: Span
    lines: tuple[tuple[int, int], ...]  # a line of the first, and its counterpart


class _Place(Struct, frozen=True):
    fingerprint: int
    span: Span


def find_matches(first: Submission, second: Submission, shared: Set[int]) -> tuple[Match, ...]:
    ours, theirs = _places(first), _places(second)
    return tuple(
        _match(ours[start : end + 1], theirs[start + shift : end + shift + 1])
        for start, end, shift in _runs(ours, theirs, shared)
    )


def _match(ours: list[_Place], theirs: list[_Place]) -> Match:
    spans = [(one.span, other.span) for one, other in zip(ours, theirs, strict=True)]
    lines = {(one.first_line, other.first_line) for one, other in spans}
    lines |= {(one.last_line, other.last_line) for one, other in spans}
    return Match(_join(ours[0], ours[-1]), _join(theirs[0], theirs[-1]), tuple(sorted(lines)))


def _places(submission: Submission) -> list[_Place]:
    places = []
    for file in submission.files:
        text = file.text[:_MARKED_CHARACTERS]
        lines = list(token_lines(file.name, text))
        for index, fingerprint in enumerate(fingerprints(file.name, text)):
            places.append(
                _Place(fingerprint, Span(file.name, lines[index], lines[index + RUN - 1]))
            )
    return places


def _join(start: _Place, end: _Place) -> Span:
    return Span(start.span.file, start.span.first_line, end.span.last_line)


def _runs(
    ours: list[_Place], theirs: list[_Place], shared: Set[int]
) -> Iterator[tuple[int, int, int]]:
    """The first and last index in `ours` of each stretch, and its shift to `theirs`."""
    where = defaultdict(list)
    for index, place in enumerate(theirs):
        if place.fingerprint in shared:
            where[place.fingerprint].append(index)

    def agrees(index: int, shift: int) -> bool:
        inside = index < len(ours) and index + shift < len(theirs)
        return inside and ours[index].fingerprint == theirs[index + shift].fingerprint

    def extent(start: int, shift: int) -> int:
        end, index = start, start + 1
        files = ours[start].span.file, theirs[start + shift].span.file
        while index - end <= RUN:
            if agrees(index, shift) and ours[index].fingerprint in shared:
                if (ours[index].span.file, theirs[index + shift].span.file) != files:
                    break
                end = index
            index += 1
        return end

    start = 0
    while start < len(ours):
        shifts = [index - start for index in where.get(ours[start].fingerprint, [])[:_PLACES_TRIED]]
        if shifts:
            end, shift = max((extent(start, shift), shift) for shift in shifts)
            yield start, end, shift
            start = end + RUN - 1
        start += 1
