"""Which row of a sheet is which student. It serves rosters and gradebooks alike."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Sequence

from grader.model.submission import Submission
from grader.sites import moodle
from grader.sites.names import Label, are_two_people, name_key, plain_id, spellings, squashed
from grader.sites.sheet import Person, Sheet

Keys = Iterable[Label]


class Matching:
    """Pairs by the site's id, then by other ids, then by name. Nothing is guessed.

    If `must_be_own`, the sheet has to be of the same course and assignment as the work, so a
    student whom its site knows by another id is never matched in another way. Each of
    `shared_names` is the `name_key` of somebody here, and of somebody else on another sheet.
    """

    def __init__(
        self,
        sheet: Sheet,
        students: Sequence[Submission],
        must_be_own: bool = False,
        shared_names: Container[Label] = (),
    ) -> None:
        self.pairs: list[tuple[Person, Submission]] = []
        self.members: list[tuple[Person, Submission]] = []  # each with their team's hand-in
        self.by_name: list[Submission] = []  # the less certain of the pairs
        self.namesakes: list[tuple[list[Person], list[Submission]]] = []
        self.people = {person.row.line: person for person in sheet.people}  # those left over
        self.students = {each.student: each for each in students}  # the same
        self.site = sheet.site
        teams = self._take_teams()
        self._pair(lambda person: [plain_id(person.site_id)], self._site_id, self._agrees)
        self._own = must_be_own or bool(self.pairs)
        self._pair(lambda person: person.ids, self._other(lambda each: each.ids), self._agrees)
        self._pair_by_any_id()
        certain = len(self.pairs)
        self._shared_names = shared_names
        self._pair(_names, self._name, self._may_be, by_name=True)
        self.by_name = [each for _, each in self.pairs[certain:]]
        self._share_out(teams)

    def _site_id(self, each: Submission) -> Keys:
        # Results that were stored without their site have no other ids either.
        same_site = each.site == self.site or not (each.site or each.ids)
        return [plain_id(each.site_id)] if self.site and same_site and each.site_id else []

    def _name(self, each: Submission) -> Keys:
        return () if self._own and self._site_id(each) else _own_names(each)

    def _may_be(self, person: Person, each: Submission) -> bool:
        """Someone who has ids of their own is not taken for a namesake in another section."""
        if each.ids and name_key(person.name) in self._shared_names:
            return False
        return not are_two_people(lifelong(each.ids), person.ids)

    def _other(self, keys: Callable[[Submission], Keys]) -> Callable[[Submission], Keys]:
        """Once the site's own ids count, a namesake with another id is another person."""
        return lambda each: () if self._own and each.site == self.site != "" else keys(each)

    def _agrees(self, person: Person, each: Submission) -> bool:
        """A Moodle folder's number may be a group's, so its name has to bear the number out."""
        if self.site != moodle.SITE or not each.name:
            return True
        if set(person.ids[1:]) & set(each.ids) or each.team == person.team != "":
            return True
        ours = set(name_key(each.name))
        blind = any(
            squashed(cell) == squashed(each.name + each.site_id) for cell in person.row.cells
        )
        if blind or person.team:  # before Moodle 4.1 each member had a folder, "Team-Full Name"
            return blind or ours >= set(name_key(person.name)) != set()
        shared = ours & set(name_key(person.name))
        return any(len(word) > 1 for word in shared) or bool(_names(person) & _own_names(each))

    def _pair_by_any_id(self) -> None:
        """One kind of number for the whole class: one student's SIS id can be another's site id."""
        own = self._other(_own_ids)
        wanted = {key for each in self.students.values() for key in own(each)}
        ids = [each.partition(":") for person in self.people.values() for each in person.ids]
        hits = Counter(kind for kind, _, value in ids if value in wanted and "moodle" not in kind)
        best = max(hits, key=hits.__getitem__, default="")

        def keys(person: Person) -> Keys:
            for kind, _, value in (each.partition(":") for each in person.ids):
                if kind == best or not value.isdigit():
                    yield from (value, value.partition("@")[0])

        self._pair(keys, own)

    def _pair(
        self,
        keys: Callable[[Person], Keys],
        own_keys: Callable[[Submission], Keys],
        agree: Callable[[Person, Submission], bool] = lambda person, each: True,
        by_name: bool = False,
    ) -> None:
        lines = defaultdict(set)
        for line, person in self.people.items():
            for key in filter(None, keys(person)):
                lines[key].add(line)
        claims = defaultdict(list)
        for each in self.students.values():
            found = {line for key in own_keys(each) for line in lines.get(key, ())}
            claims[frozenset(n for n in found if agree(self.people[n], each))].append(each)
        claimed = Counter(line for fits in claims for line in fits)
        for fits, students in claims.items():
            people = [self.people[line] for line in sorted(fits) if line in self.people]
            is_shared = by_name and any(name_key(p.name) in self._shared_names for p in people)
            is_one = len(fits) == len(people) == len(students) == 1 and claimed[min(fits)] == 1
            if is_one and not is_shared:
                self.pairs.append((people[0], students[0]))
            elif people and by_name:
                self.namesakes.append((people, students))
            else:
                continue
            for person in people:
                del self.people[person.row.line]
            for each in students:
                del self.students[each.student]

    def _take_teams(self) -> dict[str, list[Submission]]:
        """The hand-ins that bear a team's name. A team may also be a mere class or lab group."""
        teams = {squashed(person.team) for person in self.people.values()} - {""}
        if self.site != moodle.SITE:
            teams -= {name for person in self.people.values() for name in _names(person)}
        taken = defaultdict(list)
        for each in list(self.students.values()):
            if not each.team and (team := min(teams & _labels(each), default="")):
                taken[team].append(self.students.pop(each.student))
        return taken

    def _share_out(self, teams: dict[str, list[Submission]]) -> None:
        """To each member who has no work of their own. The team's earlier work is not theirs."""
        served = [person for person, each in self.pairs if each.team and each.team == person.team]
        for person in [*self.people.values(), *served]:
            hand_ins = teams.get(squashed(person.team), [])
            if len(hand_ins) == 1 and person.handed_in is not False:
                self.members.append((person, hand_ins[0]))
                self.people.pop(person.row.line, None)
        shared = {each.student for _, each in self.members}
        left = (each for hand_ins in teams.values() for each in hand_ins)
        self.students |= {each.student: each for each in left if each.student not in shared}


def lifelong(ids: Iterable[str]) -> list[str]:
    """Moodle's numbers hold for one assignment, so they would match others only by chance."""
    return [each for each in ids if not each.startswith("moodle")]


def _own_ids(each: Submission) -> Keys:
    values = [known.partition(":")[2] for known in lifelong(each.ids)]
    # Some schools put the username before the name: "alee Ann Lee".
    username = [word for word in each.name.split()[:1] if each.site and word.islower()]
    return map(plain_id, [each.student, *(values if each.ids else [each.site_id]), *username])


def _names(person: Person) -> set[Label]:
    logins = (each.partition(":")[2] for each in person.ids)
    return spellings(person.name) | {squashed(each) for each in logins if not each.isdigit()}


def _texts(each: Submission) -> list[str]:
    label = each.student.removesuffix(f"_{each.site_id}")
    return [each.name, label, "" if each.site_id.isdigit() else each.site_id]


def _labels(each: Submission) -> set[str]:
    """Brightspace follows a group's name with that of the member who handed in."""
    return set(map(squashed, [*_texts(each), each.name.partition(" - ")[0]]))


def _own_names(each: Submission) -> set[Label]:
    return {key for text in _texts(each) for key in (squashed(text), name_key(text)) if key}
