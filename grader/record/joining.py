"""Adds a download to the class. It never takes a person or a version away."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from grader.cache import digest
from grader.intake.layout import unique
from grader.model.decisions import now
from grader.model.submission import Submission
from grader.record.identity import entry_of, recognised, true_ids
from grader.record.ledger import Ledger
from grader.record.rows import Student, Version
from grader.record.store import Record
from grader.score.scoring import version_of
from grader.sites import canvas, moodle


class Joining:
    def __init__(self, record: Record, ledger: Ledger, *, has_new_roster: bool) -> None:
        self._record, self._ledger, self.has_new_roster = record, ledger, has_new_roster
        self.students = record.students.all()
        self._ids = {*self.students, *(each.student for each in ledger.all.values())}
        self._labels = {each.label for each in self.students.values()}
        self.arrived: set[str] = set()  # the ids of those whose work was in this run's downloads
        self.kept_newer: list[str] = []  # those for whom a download held only earlier work

    def add(
        self, download: str, raw: Sequence[Submission], paired: Sequence[Submission], section: str
    ) -> None:
        """`paired` is `raw` after the roster. With no `download`, the work is the record's own."""
        labels = {each.student for each in paired}
        gone = {each.student for each in raw} - labels
        teams = [self._drop(each) for each in list(self.students.values()) if each.label in gone]
        found = recognised(paired, self.students, download)
        handed_in = {each.student for each in raw} if download else set()
        came_in = {team.version: team.download for team in teams}
        namesakes = self._namesakes(download, section, [e for e in paired if e.files], found)
        members = defaultdict(list)
        for arrival in paired:
            known = None if arrival.student in namesakes else found.get(arrival.student)
            student = self.students[known] if known else self._new(arrival, download)
            if arrival.student in namesakes:
                student = replace(student, doubts=(namesakes[arrival.student],))
            version = version_of(arrival.files)
            student, arrival = _with_own_time(student, arrival, is_downloaded=bool(download))
            if arrival.student in handed_in or (
                version and (download or version != student.version)
            ):
                student = self._with_work(
                    student, arrival, download or came_in.get(version, ""), section
                )
            elif student.version == version:
                student = self._described(student, arrival)
            else:
                student = self._renamed(student, arrival)
            self.put(student)
            members[student.version].append(student.id)
        for team in teams:
            for member in members[team.version] if team.version else ():
                self._ledger.pass_on(team.id, member)
        self._fold_doubles()
        self._fold_anonymous()

    def put(self, student: Student) -> None:
        if self.students.get(student.id) != student:
            self.students[student.id] = student
            self._record.students.put(student.id, student)

    def forget_absent(self, still_listed: Sequence[Submission]) -> None:
        """Drops those who were only ever on a roster, and are on none now."""
        listed = set(recognised(still_listed, self.students, "").values())
        for each in list(self.students.values()):
            if not (each.id in listed or each.entries or each.handed_in):
                self._drop(each)

    def _drop(self, student: Student) -> Student:
        del self.students[student.id]
        self._labels.discard(student.label)
        self._record.students.delete(student.id)
        self._record.grades.delete(student.id)
        return student

    def _fold_doubles(self) -> None:
        """A better roster can show that someone who seemed missing has handed in."""
        present = {key: each for key, each in self.students.items() if each.handed_in}
        held = {each for student in present.values() for each in student.submission.ids}
        for absent in [each for each in self.students.values() if not each.handed_in]:
            if held.isdisjoint(true_ids(absent.submission)):
                continue
            for found in recognised([absent.submission], present, "").values():
                self._fold(absent, self.students[found])

    def _fold_anonymous(self) -> None:
        """Canvas's named download shows whose an anonymous hand-in was, by its files.

        Where several students have those files, one with decisions stays, since they may differ.
        """
        anonymous: dict[str, list[Student]] = defaultdict(list)
        named: dict[str, list[Student]] = defaultdict(list)
        for each in self.students.values():
            if each.version and each.submission.site == canvas.SITE:
                is_anonymous = canvas.is_anonymous(each.label, each.submission.site_id)
                (anonymous if is_anonymous else named)[each.version].append(each)
        for version, hidden in anonymous.items():
            authors = named[version]
            if len(hidden) == len(authors) == 1:
                self._fold(hidden[0], authors[0])
            elif len(hidden) <= len(authors):
                for each in hidden:
                    if not self._ledger.standing(each.id):
                        self._drop(each)

    def _fold(self, double: Student, student: Student) -> None:
        self._ledger.pass_on(self._drop(double).id, student.id)
        former = tuple(dict.fromkeys([*student.former_names, double.label]))
        self.put(replace(student, former_names=former))

    def _namesakes(
        self, download: str, section: str, with_files: Sequence[Submission], found: dict[str, str]
    ) -> dict[str, str]:
        """A download of mostly new people is another section, where a folder's name proves little.

        Gives the doubt to raise about each entry that is therefore taken for somebody new.
        """
        known = {
            e.student: self.students[found[e.student]] for e in with_files if e.student in found
        }
        known = {label: each for label, each in known.items() if each.version}
        doubts = {}
        for arrival in with_files:
            other = known.get(arrival.student)
            if not (download and other) or arrival.site_id or other.download in ("", download):
                continue
            most = len(with_files) if other.id in self.arrived else len(with_files) - 1
            is_elsewhere = 2 * len(known) <= most or _may_be_namesake(arrival, section, other)
            is_seen = entry_of(download, arrival) in other.entries
            if is_elsewhere and not is_seen and other.version != version_of(arrival.files):
                doubts[arrival.student] = (
                    "Another section has other work under the same name. They were taken to be two "
                    "students, which the instructor will check."
                )
        return doubts

    def _new(self, arrival: Submission, download: str) -> Student:
        """The id follows from who they are, so that two copies of a class agree on it."""
        label = arrival.student
        if label in self._labels:
            label = f"{label} ({download.rpartition('/')[2] or 'roster'})"
        blank = Submission(student=unique(label, self._labels), refusal=arrival.refusal)
        key = unique(digest(arrival.ids[:1] or blank.student)[:12], self._ids)
        return Student(id=key, submission=blank)

    def _with_work(
        self, student: Student, arrival: Submission, download: str, section: str
    ) -> Student:
        version, entry = version_of(arrival.files), entry_of(download, arrival)
        self.arrived.add(student.id)
        before, key = student, f"{student.id}/{version}"
        student = replace(student, entries=student.entries | {entry: version})
        arrival = replace(arrival, section=section or arrival.section)
        if version == student.version:
            return self._described(replace(student, download=student.download or download), arrival)
        is_new = self._record.versions.get(key) is None
        if version and is_new:
            self._record.versions.put(key, Version(version, arrival, download, now()))
        is_later = _is_later(arrival, student.submission)
        if student.version and not is_later:
            if is_later is False or before.entries.get(entry) == version:
                self.kept_newer.append(student.label)
                return student
            if version and not is_new and before.entries.get(entry) != student.version:
                doubt = "The latest download holds earlier work again. The newer was graded."
                return replace(student, doubts=tuple(dict.fromkeys([*student.doubts, doubt])))
        if student.version and not version:
            doubt = f"Took an earlier hand-in, as the latest cannot be graded. {arrival.refusal}"
            return replace(self._renamed(student, arrival), doubts=(doubt,))
        outgoing = f"{student.id}/{student.version}"
        if kept := self._record.versions.get(outgoing):  # a roster may have given its time since
            self._record.versions.put(outgoing, replace(kept, submission=student.submission))
        doubts = () if student.version else student.doubts
        student = replace(student, version=version, download=download, doubts=doubts)
        return self._renamed(replace(student, has_sources=True), arrival, work=arrival)

    def _described(self, student: Student, arrival: Submission) -> Student:
        """The same work again. What is known of its time is kept, unless there is newer word."""
        old = student.submission
        if not arrival.files and (student.version or (old.found and not arrival.found)):
            return self._renamed(student, arrival)
        had_time = old.submitted_at or old.unread_time
        says_nothing = arrival.submitted_at is None and (had_time or not arrival.site)
        if says_nothing or _is_later(arrival, old) is False:
            arrival = replace(
                arrival,
                submitted_at=old.submitted_at,
                late_by=old.late_by if old.submitted_at else arrival.late_by or old.late_by,
                marked_late=arrival.marked_late or old.marked_late,
                unread_time=arrival.unread_time or old.unread_time,
                extended_to=arrival.extended_to or old.extended_to,
            )
        return self._renamed(replace(student, has_sources=True), arrival, work=arrival)

    def _renamed(
        self, student: Student, arrival: Submission, work: Submission | None = None
    ) -> Student:
        """Takes what the arrival says of the person, and keeps the rest."""
        old, label = student.submission, student.label
        # A site's name for them outranks a roster's, and a roster's outranks a folder's.
        is_better = work is not None and bool(arrival.site or (arrival.found and not old.found))
        if is_better and arrival.student not in self._labels:
            self._labels ^= {label, arrival.student}
            label = arrival.student
        keeps_site = bool(old.site and old.site_id and not arrival.site)
        submission = replace(
            work or old,
            student=label,
            name=arrival.name or old.name,
            site=arrival.site or old.site,
            site_id=old.site_id if keeps_site else arrival.site_id or old.site_id,
            ids=tuple(
                dict.fromkeys([*old.ids, *arrival.ids] if keeps_site else arrival.ids + old.ids)
            ),
            section=arrival.section or old.section,
        )
        names = dict.fromkeys([*student.former_names, old.student, old.name])
        former = tuple(each for each in names if each not in ("", label, submission.name))
        return replace(student, submission=submission, former_names=former)


def _may_be_namesake(arrival: Submission, section: str, other: Student) -> bool:
    sections = {section, other.submission.section} - {""}
    is_twice_on_rosters = bool(arrival.name) and not (arrival.site or arrival.ids)
    return len(sections) == 2 or is_twice_on_rosters


def _with_own_time(
    student: Student, arrival: Submission, *, is_downloaded: bool
) -> tuple[Student, Submission]:
    """Moodle gives work and times in two files, and either can be the older.

    So a time belongs to the version that it first came with.
    """
    if arrival.site != moodle.SITE or arrival.submitted_at is None:
        return student, arrival
    time, version = arrival.submitted_at.isoformat(), version_of(arrival.files)
    doubts = tuple(each for each in student.doubts if each != moodle.NOT_DOWNLOADED)
    is_for_other_work = student.times.get(time, version) != version
    if not (is_downloaded or is_for_other_work) and _is_later(arrival, student.submission):
        student = replace(student, doubts=(*doubts, moodle.NOT_DOWNLOADED))
    elif not is_for_other_work:
        doubts = doubts if is_downloaded else student.doubts
        return replace(student, times=student.times | {time: version}, doubts=doubts), arrival
    untimed = replace(arrival, submitted_at=None, late_by=None, marked_late=False)
    return student, replace(untimed, unread_time=moodle.STALE_TIME)


def _is_later(one: Submission, other: Submission) -> bool | None:
    """None if the site's times do not tell."""
    if one.submitted_at is None or other.submitted_at is None:
        return None
    ours, theirs = one.submitted_at.timestamp(), other.submitted_at.timestamp()
    return None if ours == theirs else ours > theirs
