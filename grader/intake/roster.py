"""Sets rosters beside the hand-ins: who is who, who is in which team, and who is missing."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from grader.errors import UsageError
from grader.intake.layout import unique
from grader.intake.names import listed
from grader.intake.refusals import NOTHING
from grader.model.submission import Intake, Submission
from grader.sites import moodle
from grader.sites.formats import read_sheet
from grader.sites.matching import Matching, lifelong
from grader.sites.names import Label, are_two_people, name_key, plain_id
from grader.sites.sheet import Person, Sheet

ABSENT = "On the roster, but handed in nothing"
DRAFT = "The site lists this as a draft, which was never submitted."
OTHER_TEAM = "The worksheet now has this student in another team than the one that was graded."


def with_roster(intake: Intake, *rosters: Path) -> Intake:
    """Adds those who handed in nothing, and what the rosters say of those who did.

    Its own answer may be given to it again, with new hand-ins. No id is lost on the way.
    """
    students, lines = list(intake.submissions), list(intake.understood)
    unlisted = {each.student for each in students if not _is_absent(each)}
    sheets = list(map(_read, rosters))
    shared_names = _shared_names(sheets)
    for path, sheet in zip(rosters, sheets, strict=True):
        enrolment = _Enrolment(sheet, students, shared_names)
        unlisted &= {each.student for each in enrolment.unlisted}
        students = enrolment.everyone()
        lines += enrolment.described(path)
    if unlisted and rosters:
        lines.append(f"Handed in, but not on the roster: {listed(sorted(unlisted), 20)}.")
    return Intake(intake.site, tuple(students), tuple(lines))


def _shared_names(sheets: Iterable[Sheet]) -> set[Label]:
    """The names that two sheets give to two people."""
    shared: set[Label] = set()
    earlier: dict[Label, list[str]] = {}
    for sheet in sheets:
        own = [(name_key(p.name), lifelong(_lasting(p.ids))) for p in sheet.people if p.name]
        shared |= {name for name, ids in own if are_two_people(ids, earlier.get(name, ()))}
        # Namesakes on one sheet are no news when a later copy of it lists them again.
        for name, ids in own:
            earlier.setdefault(name, []).extend(ids)
    return shared


def _is_absent(each: Submission) -> bool:
    return each.refusal == NOTHING and not each.site


def _read(path: Path) -> Sheet:
    sheet = read_sheet(path)
    if not sheet.people:
        raise UsageError(f"{path} names no students. Give each a row, with a name or an id.")
    # A repeated id is one person in two sections. A repeated name may be two people.
    people: dict[object, Person] = {}
    for person in sheet.people:
        key = (person.ids, name_key(person.name)) if person.ids else person.row.line
        sections = [people[key].section] if key in people else []
        section = ", ".join(dict.fromkeys(filter(None, [*sections, person.section])))
        people[key] = replace(person, section=section)
    return replace(sheet, people=_with_own_ids(list(people.values())))


def _with_own_ids(people: list[Person]) -> list[Person]:
    """Keeps the ids that only one person has. Someone who has none is known by their name."""
    named = [
        p if _lasting(p.ids) else replace(p, ids=(*p.ids, f"name:{' '.join(name_key(p.name))}"))
        for p in people
    ]
    holders = Counter(each for person in named for each in set(person.ids))
    return [replace(p, ids=tuple(each for each in p.ids if holders[each] == 1)) for p in named]


def _lasting(ids: tuple[str, ...]) -> tuple[str, ...]:
    """Short numbers in a list of one's own may only count its rows, as the next section's do."""
    parts = (each.partition(":") for each in ids)
    return tuple(
        f"{kind}:{value}"
        for kind, _, value in parts
        if value and not (kind == "id" and value.isdigit() and len(value) < 4)
    )


class _Enrolment:
    def __init__(self, sheet: Sheet, students: list[Submission], shared_names: set[Label]) -> None:
        self._sheet = sheet
        self._used = {each.student for each in students}
        self._has_times = any(person.submitted_at for person in sheet.people)
        handed_in = [each for each in students if not _is_absent(each)]
        self._matching = matching = Matching(sheet, handed_in, shared_names=shared_names)
        # Entries that a row gave rise to before. Whatever the row gives now takes their place.
        before = Matching(sheet, list(filter(_is_absent, students)), shared_names=shared_names)
        self._earlier = {person.row.line: each for person, each in before.pairs}
        self._kept = list(before.students.values())
        for people, namesakes in before.namesakes:
            lines = (person.row.line for person in reversed(people))
            self._earlier |= zip(lines, namesakes, strict=False)
            self._kept += namesakes[len(people) :]
        present = {person.row.line: self._paired(person, each) for person, each in matching.pairs}
        for person, team in matching.members:
            present[person.row.line] = self._member(person, team, present.get(person.row.line))
        self._present = list(present.values())
        self.unlisted = list(matching.students.values())
        absent = list(matching.people.values())
        for people, namesakes in matching.namesakes:
            # A guessed id would put a grade in the wrong row, so only the name is taken.
            unsure = [Person(row=each.row, name=each.name or each.site_id) for each in people]
            self._present += [replace(each, name=each.name or unsure[0].name) for each in namesakes]
            absent += unsure[len(namesakes) :]
        taken = {each for student in self._present + self.unlisted for each in student.ids}
        self._absent = [self._entry(person, taken) for person in absent]

    def everyone(self) -> list[Submission]:
        others = [*self.unlisted, *self._kept, *self._earlier.values()]
        return sorted(self._present + self._absent + others, key=lambda each: each.student)

    def described(self, path: Path) -> Iterator[str]:
        present = self._present
        yield f"Roster {path.name}: {len(self._sheet.people):,} on it, {len(present):,} handed in."
        groups = {
            "Teams, whose work goes to each member": {each.team for each in present} - {""},
            "Late, by the roster": {each.student for each in present if each.late_by},
            ABSENT: {each.student for each in self._absent if not each.doubts},
            "The roster cannot tell these from a namesake; give it the site's ids": {
                each.student for _, namesakes in self._matching.namesakes for each in namesakes
            },
        }
        yield from (f"{title}: {listed(sorted(g), 20)}." for title, g in groups.items() if g)

    def _entry(self, person: Person, taken: Collection[str] = ()) -> Submission:
        """What the row alone says. `taken` are other students' ids."""
        bare_number = person.site_id.isdigit() and person.name
        student = f"{person.name}_{person.site_id}" if bare_number else person.site_id
        earlier = self._earlier.pop(person.row.line, None)
        ids = [each for each in _lasting(person.ids) if each not in taken]
        doubts = earlier.doubts if earlier else ()
        if person.handed_in is not None:
            doubts = (moodle.NOT_DOWNLOADED,) * (person.handed_in and not person.draft)
        return Submission(
            student=earlier.student if earlier else unique(student or person.name, self._used),
            name=person.name,
            site_id=person.site_id,
            ids=_joined(ids, earlier.ids if earlier else ()),
            section=person.section,
            refusal=NOTHING,
            doubts=doubts,
        )

    def _paired(self, person: Person, each: Submission) -> Submission:
        same_site = each.site == self._sheet.site != ""
        # Another assignment's worksheet knows the person, but not their id or time in this one.
        foreign = same_site and plain_id(each.site_id) != plain_id(person.site_id)
        earlier = self._earlier.pop(person.row.line, None)
        ids = _joined(each.ids, _lasting(person.ids[1:] if foreign else person.ids))
        renamed = person.name and name_key(person.name) != name_key(each.name)
        paired = replace(
            each,
            name=person.name if renamed else each.name,
            site_id=each.site_id or person.site_id,
            ids=_joined(ids, earlier.ids if earlier else ()),
            section=person.section or each.section,
        )
        if same_site and not foreign and each.site == moodle.SITE:
            return self._as_handed_in(person, replace(paired, team=each.team or person.team))
        return paired

    def _member(self, person: Person, team: Submission, earlier: Submission | None) -> Submission:
        own = earlier or self._entry(person)
        fields = {
            key: getattr(own, key) for key in ("student", "name", "site_id", "ids", "section")
        }
        # Their id is the roster's, which need not be the site's.
        site = team.site if team.site == self._sheet.site else ""
        member = replace(team, **fields, site=site, team=person.team)
        return self._as_handed_in(person, member) if site == moodle.SITE else member

    def _as_handed_in(self, person: Person, each: Submission) -> Submission:
        """With what Moodle's worksheet says of it."""
        is_stale = person.handed_in is False or (self._has_times and not person.handed_in)
        doubts = {DRAFT: person.draft, OTHER_TEAM: person.team not in ("", each.team)}
        return replace(
            each,
            submitted_at=person.submitted_at,
            unread_time=person.unread_time or moodle.STALE_TIME * is_stale,
            marked_late=person.late_by is not None,
            late_by=person.late_by,
            extended_to=person.extended_to,
            doubts=(*(d for d in each.doubts if d not in doubts), *filter(doubts.get, doubts)),
        )


def _joined(ids: Iterable[str], more: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*ids, *more]))
