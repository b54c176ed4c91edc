"""Tells from the files handed in which assignment they are for."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from grader.errors import UsageError
from grader.intake import names
from grader.intake.contents import Contents
from grader.intake.includes import needed_names
from grader.intake.layout import existing, layout_of
from grader.intake.names import Likeness
from grader.intake.read import attempts_by_student
from grader.intake.sites import inside
from grader.model.submission import Wanted

_SAMPLE = 100


def guess_assignment(path: Path, choices: Mapping[str, Wanted]) -> str:
    """Each student has a vote. The language alone is no evidence: a course keeps to one."""
    on_top = {node.name for node in inside(existing(path))}
    plainly = [name for name, wanted in choices.items() if on_top.issuperset(wanted.required)]
    if len(plainly) == 1:
        return plainly[0]
    votes = Counter(filter(None, (_vote(each, choices) for each in _sample(path, choices))))
    for name, count in votes.most_common(1):
        if 3 * count > 2 * votes.total():
            return name
    fitting = plainly or sorted(votes)
    asks = "; ".join(
        f"{name} asks for {', '.join(choices[name].required)}" for name in fitting or choices
    )
    place = "this folder" if path == Path() else path
    if fitting:
        raise UsageError(
            f"The files in {place} fit more than one assignment ({asks}). "
            "Name one with --assignment."
        )
    raise UsageError(
        f"Cannot tell the assignment from the files in {place} ({asks}). "
        "Check the path, or name it with --assignment."
    )


def _sample(path: Path, choices: Mapping[str, Wanted]) -> Iterator[Contents]:
    any_of_them = Wanted(
        required=tuple(name for wanted in choices.values() for name in wanted.required),
        provided={name: "" for wanted in choices.values() for name in wanted.provided},
    )
    with layout_of(path, any_of_them) as layout:
        students = list(attempts_by_student(layout).values())
        for attempts in students[:: len(students) // _SAMPLE + 1]:
            yield Contents(node for piece in attempts[0] for node in piece.nodes)


def _vote(contents: Contents, choices: Mapping[str, Wanted]) -> str | None:
    for evidence in (_by_name, _by_include):
        ranks = {name: min(evidence(contents, w), default=None) for name, w in choices.items()}
        best = min((rank for rank in ranks.values() if rank is not None), default=None)
        if best is not None:
            winners = [name for name, rank in ranks.items() if rank == best]
            return winners[0] if len(winners) == 1 else None
    return None


def _by_name(contents: Contents, wanted: Wanted) -> Iterator[tuple[int, ...]]:
    for found in contents.files:
        near = min(names.likeness(found.name, name) for name in wanted.required)
        if near is Likeness.EXACT or (near < Likeness.NONE and names.language(found.name)):
            yield found.depth, near is Likeness.MENTIONS


def _by_include(contents: Contents, wanted: Wanted) -> Iterator[tuple[int, ...]]:
    given = {name.lower() for name in (*wanted.provided, *wanted.optional)}
    for found in contents.files:
        if not names.may_be_source(found.name, wanted.required):
            continue
        if given & needed_names(wanted.required[0], contents.text(found)):
            yield (found.depth,)
