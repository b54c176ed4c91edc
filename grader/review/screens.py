"""The pages of `grader review`."""

import time
from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

from grader.model.decisions import Decision
from grader.model.recording import Place
from grader.model.result import RuleResult
from grader.pipeline.publish import recorded_page
from grader.record.grades import Grades
from grader.record.history import history_of
from grader.report import tally
from grader.report.highlight import highlighted
from grader.report.pages import render
from grader.report.student import MOST_SOURCE_LINES
from grader.review.desk import Desk
from grader.review.queue import Row, compared, questions
from grader.score.describing import described

_PRESENT_SECONDS = 300
_MOST_ACTIONS = 200


class Visitor(NamedTuple):
    name: str
    browser: str  # starts the id of each of their actions, so that Undo takes back their own


class Presence:
    """Who has which student open, so that two markers are not sent to the same one."""

    def __init__(self) -> None:
        self._open: dict[str, tuple[str, str, float]] = {}

    def arrive(self, visitor: Visitor, student: str) -> None:
        self._open[visitor.browser] = student, visitor.name, time.monotonic()

    def others(self, visitor: Visitor) -> dict[str, str]:
        return {
            student: name
            for browser, (student, name, since) in list(self._open.items())
            if browser != visitor.browser and time.monotonic() - since < _PRESENT_SECONDS
        }


class Action(NamedTuple):
    first: Decision
    words: str
    is_undone: bool


class Screens:
    def __init__(
        self, desk: Desk, grades: Grades, visitor: Visitor, presence: Presence, **context: str
    ) -> None:
        self._desk, self._grades, self._ledger = desk, grades, grades.ledger
        self._visitor, self._presence, self._context = visitor, presence, context
        self._rows = [Row(each.id, grades.of[each.id].result) for each in grades.graded()]
        self._rows.sort(key=lambda row: row.name.casefold())
        self._unmarked = [
            row for row in self._rows if any(r.kind == "unmarked" for r in row.result.reviews)
        ]

    def show(self, screen: str, key: str) -> str:
        if screen == "page":
            return recorded_page(self._grades.record, key, self._grades.of[key].result).decode()
        self._presence.arrive(self._visitor, key)
        actions = self._actions()
        own = (a for a in actions if a.first.action.startswith(self._visitor.browser))
        return render(
            f"review/{screen}.html",
            **self._context,
            **getattr(self, f"_{screen}")(key),
            back="" if screen == "queue" else f"{screen}/{key}".rstrip("/"),
            course=self._grades.record.course,
            desk=self._desk,
            visitor=self._visitor,
            seen=len(self._ledger.all),
            rows=self._rows,
            unmarked=self._unmarked,
            remarks={subject: each[-1] for subject, each in self._ledger.remarks.items()},
            by_hand=self._by_hand(),
            actions=actions,
            last=next((each for each in own if not each.is_undone), None),
            described=partial(described, remarks=self._ledger.remarks),
            compared=compared,
        )

    def after(self, key: str) -> str:
        """The next student who is unmarked, or else in review, and whom nobody else has open."""
        waiting = self._unmarked or [row for row in self._rows if row.result.status == "review"]
        free = {row.id for row in waiting} - {key, *self._presence.others(self._visitor)}
        ids = [row.id for row in self._rows]
        start = ids.index(key) if key in ids else 0
        return next((f"student/{each}" for each in ids[start:] + ids[:start] if each in free), "")

    def _queue(self, _: str) -> dict[str, object]:
        by_kind = defaultdict(list)
        for question in questions(self._grades, self._rows):
            by_kind[question.kind].append(question)
        return {"by_kind": by_kind}

    def _students(self, _: str) -> dict[str, object]:
        return {"summary": tally.where_points_went}

    def _log(self, _: str) -> dict[str, object]:
        return {}

    def _mistakes(self, _: str) -> dict[str, object]:
        row_of = {row.result.student: row for row in self._rows}
        return {"mistakes": tally.mistakes(self._grades.results()), "row_of": row_of}

    def _remarks(self, _: str) -> dict[str, object]:
        users = defaultdict(list)
        for row in self._rows:
            for (kind, subject), each in self._standing(row).items():
                if kind == "remark" and each.text:
                    users[subject].append(row)
        return {"users": users}

    def _student(self, key: str) -> dict[str, object]:
        at = [row.id for row in self._rows].index(key)
        row, student = self._rows[at], self._grades.students[key]
        own = self._ledger.standing_for(key, row.result.version)
        notes: dict[Place, list[object]] = defaultdict(list)
        for rule in row.result.rules:
            if rule.finding and rule.finding.place:
                notes[rule.finding.place].append(rule.finding.message)
        for each in own:
            if each.place and each.text:
                notes[each.place].append(each)
        comments = [d.text for d in own if d.kind == "comment" and d.text and not d.in_file]
        causes = Counter(cause for other in self._rows for cause in tally.causes(other.result))
        return {
            "row": row,
            "result": row.result,
            "team": [row, *(each for each in self._rows if _are_partners(row, each))],
            "position": at + 1,
            "previous": self._rows[at - 1],
            "following": self._rows[(at + 1) % len(self._rows)],
            "also_here": self._presence.others(self._visitor).get(key),
            "questions": [each for each in questions(self._grades, [row]) if each.rows],
            "standing": {k: d for k, d in self._standing(row).items() if not d.is_blank},
            "comment": "\n\n".join(dict.fromkeys(comments)),
            "listings": [
                (file, highlighted(file.name, file.text)[:MOST_SOURCE_LINES])
                for file in self._grades.work_of(student).files
            ],
            "notes": {(p.file, p.line): list(dict.fromkeys(each)) for p, each in notes.items()},
            "causes": causes,
            "history": history_of(self._grades, key),
            "versions": self._grades.record.versions.under(key),
            "has_late_policy": self._grades.policy is not None,
        }

    def _standing(self, row: Row) -> dict[tuple[str, str], Decision]:
        own = self._ledger.standing_for(row.id, row.result.version)
        return {(each.kind, each.subject): each for each in own}

    def _by_hand(self) -> list[RuleResult]:
        rules = next((row.result.rules for row in self._rows if row.result.rules), ())
        return [rule for rule in rules if rule.by_hand]

    def _actions(self) -> list[Action]:
        """The latest first."""
        made = defaultdict(list)
        for each in self._ledger.all.values():
            if each.kind != "undo":
                made[each.action].append(each)
        latest = sorted(made.values(), key=lambda each: each[0].at, reverse=True)[:_MOST_ACTIONS]
        undone = self._ledger.undone
        return [Action(d[0], self._words(d), d[0].action in undone) for d in latest]

    def _words(self, decisions: list[Decision]) -> str:
        told = decisions[:1] if decisions[0].kind == "define" else decisions
        what = dict.fromkeys(described(each, self._ledger.remarks) for each in told)
        whom = list({d.student for d in decisions} & self._grades.students.keys())
        if len(whom) == 1:
            person = self._grades.students[whom[0]].submission
            return f"{person.name or person.student}: {', '.join(what)}"
        return f"{len(whom)} students: " * bool(whom) + ", ".join(what)


def _are_partners(one: Row, other: Row) -> bool:
    ours, theirs = one.result, other.result
    is_same_work = (ours.team, ours.version) == (theirs.team, theirs.version)
    return one is not other and bool(ours.team) and is_same_work
