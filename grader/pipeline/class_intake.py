"""Reads a run's downloads, rosters and overrides into a class's record."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from grader.errors import UsageError
from grader.intake import read_class
from grader.intake.names import listed, stem_of
from grader.intake.roster import ABSENT, with_roster
from grader.model.decisions import YES, Decision
from grader.model.late import LatePolicy
from grader.model.submission import Intake, Submission, Wanted
from grader.record.folder import neighbours, reports_within
from grader.record.grades import Grades
from grader.record.identity import Names
from grader.record.inputs import Inputs
from grader.record.joining import Joining
from grader.record.store import Record, connected
from grader.score.overrides import Override
from grader.yamlfile import read_yaml

USUAL_OVERRIDES = (Path("overrides.yaml"), Path("overrides.yml"))


def read_downloads(paths: Sequence[Path], wanted: Wanted, out: Path) -> dict[str, Intake]:
    downloads = {}
    for path in paths:
        if out.resolve() == path.resolve():
            raise UsageError(f"{out} is the class itself. Choose another folder with --out.")
        name = os.fsencode(os.path.relpath(path.resolve())).decode(errors="replace")
        downloads[name] = read_class(path, wanted, [out, *reports_within(path)])
    return downloads


def join_downloads(
    joining: Joining, downloads: dict[str, Intake], rosters: Sequence[Path], section: str
) -> Iterator[str]:
    """Gives lines to print."""

    def paired(intake: Intake) -> Intake:
        return with_roster(intake, *rosters) if rosters else intake

    earlier = tuple(each.submission for each in joining.students.values() if each.handed_in)
    if rosters and (not downloads or (earlier and joining.has_new_roster)):
        whole = paired(Intake("", earlier))
        joining.add("", earlier, whole.submissions, "")
        yield from () if downloads else whole.understood
    lines = []
    for name, raw in downloads.items():
        intake = paired(raw)
        joining.add(name, raw.submissions, intake.submissions, section)
        lines += [f"{name}: " * (len(downloads) > 1) + line for line in intake.understood]
    kept = [
        s.label for s in joining.students.values() if s.handed_in and s.id not in joining.arrived
    ]
    is_whole = len(downloads) == 1 and not kept
    yield from (line for line in lines if is_whole or ABSENT not in line)
    if kept and downloads:
        yield f"Kept from earlier runs ({len(kept):,}): {listed(sorted(kept))}."
    if joining.kept_newer:
        yield f"The record has newer work, which stays, from: {listed(joining.kept_newer)}."
    _name_sections(joining)


def _name_sections(joining: Joining) -> None:
    """Where several downloads brought students, and no roster tells, each is a section."""
    firsts, brought = {}, defaultdict(list)
    for student in joining.students.values():
        downloads = [entry.rpartition("/")[0] for entry in student.entries]
        for each in downloads:
            firsts[student.id] = downloads[0]
            brought[each].append(downloads[0])
    # A later download of one section is known by the students whom it has again.
    original = {download: Counter(each).most_common(1)[0][0] for download, each in brought.items()}
    firsts = {key: original[download] for key, download in firsts.items()}
    names = {download: stem_of(Path(download).name) for download in set(firsts.values())}
    if len(names) < 2:
        return
    for key, download in firsts.items():
        student = joining.students[key]
        if not student.submission.section:
            section = names[download] if len(set(names.values())) == len(names) else download
            joining.put(replace(student, submission=replace(student.submission, section=section)))


def roster_people(rosters: Sequence[Path]) -> Sequence[Submission]:
    return with_roster(Intake("", ()), *rosters).submissions if rosters else ()


def give_extensions(joining: Joining, names: Names, policy: LatePolicy | None) -> None:
    extensions = policy.extensions if policy else {}
    named = names.each(extensions, "late.extensions")
    for key, student in list(joining.students.items()):
        joining.put(replace(student, extension=extensions[named[key]] if key in named else None))


def set_enrolment(
    grades: Grades, names: Names, remove: Sequence[str], restore: Sequence[str], by: str
) -> None:
    for option, people, text in (("--remove", remove, YES), ("--restore", restore, "")):
        students = [grades.students[names.one(who, option)] for who in people]
        made = (
            Decision(kind="remove", student=s.id, version=s.version, text=text) for s in students
        )
        grades.ledger.act(made, by)


def refuse_unnamed_overrides(
    record: Record, inputs: Inputs, names: Names, spoken_for: Sequence[Path]
) -> None:
    """It may be another assignment's, so it is neither read unasked nor passed over in silence."""
    for path in USUAL_OVERRIDES:
        if not path.is_file() or inputs.knows(path) or path.resolve() in spoken_for:
            continue
        if any(_is_used_by(other, record, path) for other in neighbours(record.folder)):
            continue
        if any(map(names.matches, read_yaml(path, dict[str, Override]))):
            raise UsageError(
                f"{path} has entries for students of this class, but nothing names it. Give "
                f"`--overrides {path}` once to use it, or `--forget {path}` if it is for another "
                "assignment."
            )


def _is_used_by(folder: Path, record: Record, path: Path) -> bool:
    with connected(folder) as other:
        if other.is_empty or other.course.assignment == record.course.assignment:
            return False
        return Inputs([i for i in other.course.inputs if i.kind == "overrides"], folder).knows(path)
