"""Sets a roster beside the hand-ins, to show who is missing from either."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from grader.intake.layout import unique
from grader.intake.names import listed
from grader.intake.people import Person, read_people
from grader.intake.refusals import NOTHING
from grader.model.submission import Intake, Submission


def with_roster(intake: Intake, roster: Path) -> Intake:
    """Adds those who handed in nothing, and names to those who did."""
    people = read_people(roster)
    pairing = _Pairing(people, intake)
    used = {each.student for each in intake.submissions}
    absent = [_absent(person, used) for person in pairing.people.values()]
    present = [pairing.paired.get(each.student, each) for each in intake.submissions]
    groups = {
        "On the roster, but handed in nothing": [each.student for each in absent],
        "Handed in, but not on the roster": list(pairing.submissions),
        "The roster cannot tell these from a namesake; give it the site's ids": pairing.unsure,
    }
    lines = [f"Roster {roster.name}: {len(people):,} on it, {len(pairing.paired):,} handed in."]
    lines += [f"{title}: {listed(group, 20)}." for title, group in groups.items() if group]
    everyone = sorted(present + absent, key=lambda each: each.student)
    return Intake(intake.site, tuple(everyone), (*intake.understood, *lines))


class _Pairing:
    """Pairs by id, then by name. `people` and `submissions` keep those who are left over."""

    def __init__(self, people: list[Person], intake: Intake) -> None:
        self.people = dict(enumerate(people))
        self.submissions = {each.student: each for each in intake.submissions}
        self.paired: dict[str, Submission] = {}
        self.unsure: list[str] = []
        if people[0].site == intake.site:
            self._pair(lambda person: set(person.ids[:1]), lambda each: {each.site_id})
        # Once the site's own ids have matched, a namesake with another id is another person.
        settled = bool(self.paired)
        steps = [(_ids, _own_ids), (_names, _own_names)]
        if intake.site == "Moodle":  # its ids hold for one assignment, so others match by chance
            steps.reverse()
        for keys, own_keys in steps:
            self._pair(keys, own_keys, only_without_id=settled)

    def _pair(
        self,
        keys: Callable[[Person], set[str]],
        own_keys: Callable[[Submission], set[str]],
        only_without_id: bool = False,
    ) -> None:
        by_key = defaultdict(set)
        for index, person in self.people.items():
            for key in keys(person) - {""}:
                by_key[key].add(index)
        claims = defaultdict(list)
        for submission in self.submissions.values():
            if not (only_without_id and submission.site_id):
                fits = frozenset(index for key in own_keys(submission) for index in by_key[key])
                claims[fits].append(submission)
        for fits, claimants in claims.items():
            sure = len(fits) == len(claimants) == 1
            free = [index for index in sorted(fits) if index in self.people]
            for index in () if sure else free:  # a guessed id would put a grade in the wrong row
                person = self.people[index]
                self.people[index] = Person(person.name or person.ids[0], ())
            for index, each in zip(free, claimants, strict=False):
                person = self.people.pop(index)
                del self.submissions[each.student]
                site_id = each.site_id or "".join(person.ids[:1])
                name = each.name or person.name
                self.paired[each.student] = replace(each, name=name, site_id=site_id)
                self.unsure += [each.student] * (len(fits) != len(claimants))


def _absent(person: Person, used: set[str]) -> Submission:
    site_id = "".join(person.ids[:1])
    bare_number = site_id.isdigit() and person.name
    student = f"{person.name}_{site_id}" if bare_number else site_id or person.name
    return Submission(
        student=unique(student, used), name=person.name, site_id=site_id, refusal=NOTHING
    )


def _ids(person: Person) -> set[str]:
    return {key.casefold() for each in person.ids for key in (each, each.partition("@")[0])}


def _own_ids(submission: Submission) -> set[str]:
    return {submission.site_id.casefold(), submission.student.casefold()}


def _names(person: Person) -> set[str]:
    return _spellings(person.name).union(*("".join(_words(each)).split() for each in person.ids))


def _own_names(submission: Submission) -> set[str]:
    label = submission.student.removesuffix(f"_{submission.site_id}")
    return {"".join(_words(text)) for text in (submission.name, label, submission.site_id)}


def _spellings(name: str) -> set[str]:
    """Run together as Canvas does it, with the family name first or last."""
    words = _words(name)[:10]
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
