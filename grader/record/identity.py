"""Which student of the record a hand-in is from, and whom an instructor means."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from grader.errors import UsageError
from grader.model.submission import Submission
from grader.record.rows import Student
from grader.sites.names import Directory, are_two_people
from grader.text import did_you_mean


def entry_of(download: str, submission: Submission) -> str:
    return f"{download}/{submission.student}"


def true_ids(submission: Submission) -> list[str]:
    """Without the name that stands in for an id where a roster gives none."""
    return [each for each in submission.ids if not each.startswith("name:")]


def recognised(
    arrivals: Sequence[Submission], students: Mapping[str, Student], download: str
) -> dict[str, str]:
    """The id for each arrival's `student`, where that is sure. No id is given twice."""
    holders = defaultdict(set)
    for each in students.values():
        for clue in (*each.submission.ids, *each.entries, f"/{each.label}"):
            holders[clue].add(each.id)
        if not each.submission.ids:  # one who is known from results.json alone has only this
            holders[f"#{each.submission.site_id}"].add(each.id)

    def holding(arrival: Submission, *clues: str) -> set[str]:
        held = {each for clue in clues if clue != "#" for each in holders.get(clue, ())}
        return {
            each for each in held if not are_two_people(arrival.ids, students[each].submission.ids)
        }

    found: dict[str, str] = {}
    surest_first: list[Callable[[Submission], set[str]]] = [
        lambda arrival: holding(arrival, *true_ids(arrival)),
        lambda arrival: holding(arrival, entry_of(download, arrival)),
        lambda arrival: holding(arrival, f"/{arrival.student}"),
        lambda arrival: holding(arrival, *arrival.ids, f"#{arrival.site_id}"),
    ]
    for fitting in surest_first:
        _claim(found, {a.student: fitting(a) for a in arrivals if a.student not in found}, students)
    if left := [each for each in arrivals if each.student not in found]:
        _claim(found, _by_name(left, students), students)
    return found


def _claim(
    found: dict[str, str], fits: Mapping[str, set[str]], students: Mapping[str, Student]
) -> None:
    taken = set(found.values())
    sure = {}
    for arrival, fitting in fits.items():
        free = fitting - taken
        free = {each for each in free if students[each].handed_in} or free
        if len(free) == 1:
            sure[arrival] = free.pop()
    claims = Counter(sure.values())
    found |= {arrival: student for arrival, student in sure.items() if claims[student] == 1}


def _by_name(
    arrivals: Sequence[Submission], students: Mapping[str, Student]
) -> dict[str, set[str]]:
    """Only where one side has no id, as when work comes by mail in a folder of its own."""
    directory = Directory(
        (s.id, [s.submission.site_id], [s.submission.name or s.label]) for s in students.values()
    )
    fits = {}
    for arrival in arrivals:
        named = directory.matches(arrival.name or arrival.student)
        if len(named) == 1 and not (arrival.site_id and students[min(named)].submission.site_id):
            fits[arrival.student] = named
    return fits


class Names:
    """Finds students by a `student`, an id or a name, present or former."""

    def __init__(self, students: Collection[Student]) -> None:
        self._students = {each.id: each for each in students}
        self._labels = {each.label: each.id for each in students}
        self._directory = Directory(
            (
                each.id,
                [each.submission.site_id, *_id_values(each.submission), *each.former_names],
                [each.submission.name, each.label, _without_id(each), *each.former_names],
            )
            for each in students
        )

    def matches(self, who: str) -> set[str]:
        return {self._labels[who]} if who in self._labels else self._directory.matches(who)

    def one(self, who: str, where: str) -> str:
        ids = self.matches(who)
        if not ids:
            self._refuse_team(who, where)
            everyone = (each.submission for each in self._students.values())
            known = (text for s in everyone for text in (s.name, s.site_id, s.student) if text)
            raise UsageError(
                f"{where}: `{who}` is not in this class.{did_you_mean(who, known)} Name students "
                "as grades.csv does. One who handed in nothing is known only from a roster."
            )
        if len(ids) > 1:
            labels = sorted(self._students[each].label for each in ids)
            raise UsageError(f"{where}: `{who}` could be {' or '.join(labels)}. Write which.")
        return ids.pop()

    def _refuse_team(self, who: str, where: str) -> None:
        name = re.sub(r"_\d+$", "", who)  # as Moodle's download has it
        if members := [s.label for s in self._students.values() if s.submission.team == name != ""]:
            raise UsageError(
                f"{where}: `{who}` is a team, whose members are graded one by one. Name each of "
                f"them: {', '.join(sorted(members))}."
            )

    def each(self, names: Iterable[str], where: str) -> dict[str, str]:
        """The name that was used for each id. No student may be named twice."""
        named: dict[str, str] = {}
        for who in names:
            first = named.setdefault(self.one(who, where), who)
            if first != who:
                raise UsageError(f"{where}: `{first}` and `{who}` are the same student. Keep one.")
        return named


def _without_id(student: Student) -> str:
    """Canvas's download names people only as "lastfirst_1234"."""
    return student.label.removesuffix(f"_{student.submission.site_id}")


def _id_values(submission: Submission) -> list[str]:
    return [each.partition(":")[2] for each in true_ids(submission)]
