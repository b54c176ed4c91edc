"""Reads a class, or one student's folder."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from grader.errors import UsageError
from grader.intake import names
from grader.intake.choose import choose
from grader.intake.contents import Contents
from grader.intake.includes import needed_beside
from grader.intake.layout import Layout, existing, layout_of
from grader.intake.refusals import NOTHING
from grader.intake.sites import Piece, inside
from grader.intake.tree import File, Folder
from grader.model.submission import Intake, Submission, Wanted
from grader.text import counted

Attempt = list[Piece]


def read_class(path: Path, wanted: Wanted, skip: Collection[Path] = ()) -> Intake:
    """Each student's latest hand-in. The folders in `skip` are passed over."""
    with layout_of(path, wanted, skip) as layout:
        attempts = attempts_by_student(layout)
        latest = (_latest(attempts[student], wanted) for student in sorted(attempts))
        submissions = tuple(replace(each, site=layout.site if each.ids else "") for each in latest)
    if not submissions:
        has = f"only {names.listed(layout.passed_over)}" if layout.passed_over else "nothing"
        raise UsageError(
            f"{path} holds no submissions: it has {has}. Name a course site's download, "
            "or a folder with a folder, an archive or a source file for each student."
        )
    understood = tuple(_understood(layout, attempts, submissions))
    if not any(each.files for each in submissions):
        asked_for = names.listed(wanted.required)
        understood += (f"Nobody handed in {asked_for}. Is this the right assignment?",)
    return Intake(layout.site, submissions, understood)


def read_submission(path: Path, wanted: Wanted) -> Submission:
    """One folder, file or archive, which may be where its student works."""
    root = existing(path)
    if isinstance(root, Folder):
        return choose(root.name, Contents(inside(root)), wanted, at_work=True)
    is_source = names.is_source(root.name, wanted.required)
    beside = list(inside(existing(path.parent))) if is_source else []
    headers = (node for node in beside if names.language(node.name) == names.HEADER)
    needed = needed_beside(root, beside) if isinstance(root, File) else []
    contents = Contents(dict.fromkeys([root, *headers, *needed]))
    return choose(names.stem_of(root.name), contents, wanted)


def attempts_by_student(layout: Layout) -> dict[str, list[Attempt]]:
    """Latest first. Attempts that cannot be put in order are one, so differences raise a doubt."""
    pieces = defaultdict(list)
    for piece in layout.pieces:
        pieces[piece.student].append(piece)
    return {student: _attempts(own) for student, own in pieces.items()}


def _attempts(pieces: list[Piece]) -> list[Attempt]:
    by_time: dict[datetime, Attempt] = defaultdict(list)
    for piece in pieces:
        if piece.at is None:
            return [pieces]
        by_time[piece.at].append(piece)
    return [by_time[at] for at in sorted(by_time, reverse=True)]


def _latest(attempts: list[Attempt], wanted: Wanted) -> Submission:
    latest = _read(attempts[0], wanted)
    if len(attempts) == 1:
        return latest
    if latest.files and set(wanted.optional) <= {file.name for file in latest.files}:
        return _with_count(latest, attempts)
    # Students send a forgotten file as an attempt of its own, and the sites allow it.
    for count in range(2, len(attempts) + 1):
        earlier = _read(attempts[count - 1], wanted)
        if latest.files and (lost := _left_out(earlier, latest, wanted)):
            remark = f"Only an earlier attempt has {names.listed(lost)}. It was not used."
            return _with_count(replace(latest, remarks=(*latest.remarks, remark)), attempts)
        if earlier.files and not latest.files:
            doubt = f"Took an earlier attempt, as the latest cannot be graded. {latest.refusal}"
            joined = _read([p for attempt in attempts[count - 1 :: -1] for p in attempt], wanted)
            taken = joined if joined.files else earlier
            return replace(taken, doubts=(doubt, *taken.doubts))
    return _with_count(latest, attempts)


def _left_out(earlier: Submission, latest: Submission, wanted: Wanted) -> list[str]:
    kept = {file.name for file in latest.files}
    sent = (names.known_as(path.rpartition("/")[2], wanted.optional) for path in earlier.found)
    return sorted({name for name in sent if name and name not in kept})


def _with_count(latest: Submission, attempts: list[Attempt]) -> Submission:
    return replace(
        latest, remarks=(f"Took the latest of {len(attempts)} attempts.", *latest.remarks)
    )


def _read(attempt: Attempt, wanted: Wanted) -> Submission:
    first = attempt[0]
    contents = Contents(node for piece in attempt for node in piece.nodes)
    submission = choose(first.student, contents, wanted)
    instead = next((piece.instead for piece in attempt if piece.instead), "")
    if instead and submission.refusal == NOTHING:
        submission = replace(submission, refusal=f"No file was handed in, only {instead}.")
    return replace(
        submission,
        name=first.name,
        site_id=first.site_id,
        ids=first.ids,
        team=first.team,
        unread_time=max(piece.unread_time for piece in attempt),
        submitted_at=first.at if all(piece.at for piece in attempt) else None,
        marked_late=any(piece.late for piece in attempt),
    )


def _understood(
    layout: Layout, attempts: dict[str, list[Attempt]], submissions: tuple[Submission, ...]
) -> Iterator[str]:
    yield f"Read as {layout.site}: {counted(len(submissions), 'student')}."
    groups = {
        "Several attempts": [student for student in sorted(attempts) if len(attempts[student]) > 1],
        "Marked late": [each.student for each in submissions if each.marked_late],
        "Nothing to grade": [each.student for each in submissions if not each.files],
        f"Not named as {layout.site} names them, but taken as students": layout.strays,
        "Passed over, as no student's work": layout.passed_over,
    }
    yield from (f"{title}: {names.listed(group)}." for title, group in groups.items() if group)
