"""What each form of the review pages decides."""

import math
import os
from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace
from werkzeug.datastructures import MultiDict

from grader.errors import UsageError
from grader.model.decisions import YES, Decision, Kind
from grader.model.recording import Place
from grader.model.result import Result
from grader.record.grades import Grades
from grader.record.ledger import WHOLE_CLASS
from grader.score.overrides import check_setting
from grader.score.questions import basis_of, held_back

_LONGEST_TEXT = 10_000


class Form:
    """Its `who` fields name students with the version of their work that the page showed."""

    def __init__(
        self, fields: "MultiDict[str, str]", grades: Grades, meanings: Callable[[], list[str]]
    ) -> None:
        self.fields, self.grades, self.meanings = fields, grades, meanings

    def text(self, name: str) -> str:
        text = self.fields.get(name, "").replace("\r\n", "\n").strip()
        if len(text) > _LONGEST_TEXT:
            raise UsageError(f"A text may have {_LONGEST_TEXT:,} characters at most.")
        return text

    def points(self, name: str = "points") -> float | None:
        typed = self.text(name).replace("−", "-").replace(",", ".").replace(" ", "")
        try:
            points = float(typed or 0)
        except ValueError:
            points = math.nan
        if not abs(points) <= 1e6:
            raise UsageError(f"Expected a number such as 3 or -1.5, found {self.text(name)!r}.")
        return round(points, 2) if typed else None

    def is_changed(self, name: str) -> bool:
        return self.text(name) != self.text(f"{name}-was")

    def students(self) -> Iterator[tuple[str, Result]]:
        for who in self.fields.getlist("who"):
            key, _, version = who.rpartition(":")
            grade = self.grades.of.get(key)
            if grade is None or grade.result.version != version:
                raise UsageError("Newer work has come in since this page was made. Reload it.")
            yield key, grade.result

    def each(self, kind: Kind, **fields: Any) -> Iterator[Decision]:
        """The same decision for each student."""
        for key, result in self.students():
            decision = Decision(kind=kind, student=key, version=result.version, **fields)
            if not decision.is_blank:
                check_setting(decision, result, result.student)
            yield replace(decision, basis=basis_of(decision, result))


def answer_wording(form: Form) -> Iterator[Decision]:
    meaning = form.text("meaning") or form.text("other")
    if not meaning or meaning not in {*form.grades.proposals(), *form.meanings()}:
        raise UsageError("Choose a meaning.")
    yield Decision(kind="phrase", subject=form.fields.get("phrase", ""), text=meaning)


def settle(form: Form) -> Iterator[Decision]:
    return form.each("settle", subject=form.text("review"), text=YES)


def choose_work(form: Form) -> Iterator[Decision]:
    """These are about the hand-in, whose version stays the same whatever is chosen."""
    kind: Kind = "version" if form.text("version") else "file"
    chosen = form.text("version") or form.fields.get("origin", "")
    for each in form.each(kind, subject=form.text("file"), text=chosen):
        yield replace(each, version=form.grades.students[each.student].version)


def set_days_late(form: Form) -> Iterator[Decision]:
    days = form.points("days") if form.text("days") else form.points("other")
    if days is not None and (days < 0 or days > 1000 or days % 1):
        raise UsageError("Expected a whole number of days, from 0 up.")
    return form.each("days-late", points=days)


def answer_held_back(form: Form) -> Iterator[Decision]:
    for key, result in form.students():
        for old in held_back(form.grades.ledger.standing(key), result.version):
            yield Decision(
                kind="drop", student=key, version=result.version, subject=old.id, text=YES
            )
            if form.text("apply"):
                yield replace(old, version=result.version, basis="")


def pick(form: Form) -> Iterator[Decision]:
    """Says again one of the answers to a question, or takes it back."""
    old = form.grades.ledger.all.get(form.text("decision"))
    if old is None:
        raise UsageError("That decision is not in the record. Reload the page.")
    yield replace(old, points=None, text="") if form.text("take-back") else old


def set_score(form: Form) -> Iterator[Decision]:
    if form.text("points").startswith(("+", "-")):
        raise UsageError("This sets the whole score. To give or take points, use Give or take.")
    return form.each("score", points=form.points())


def set_rule(form: Form) -> Iterator[Decision]:
    if form.text("state") not in ("held", "broken", ""):
        raise UsageError("A rule is held or broken.")
    return form.each("rule", subject=form.text("rule"), text=form.text("state"))


def mark(form: Form) -> Iterator[Decision]:
    return form.each("mark", subject=form.text("rule"), points=form.points())


def mark_the_rest(form: Form) -> Iterator[Decision]:
    for key, result in form.students():
        blank = Decision(kind="mark", student=key, version=result.version)
        for rule in result.rules:
            if rule.by_hand and not rule.decided:
                yield replace(blank, subject=rule.id, points=0.0 if rule.extra else float(rule.max))


def adjust(form: Form) -> Iterator[Decision]:
    """A field that was left as it was decides nothing, and so can raise no conflict."""
    if form.is_changed("points"):
        yield from form.each("adjust", points=form.points() or None)
    if form.is_changed("comment"):
        yield from form.each("comment", text=form.text("comment"))


def comment_on_line(form: Form) -> Iterator[Decision]:
    file, line = form.fields.get("file", ""), form.fields.get("line", 0, type=int)
    for key, _ in form.students():
        files = form.grades.work_of(form.grades.students[key]).files
        last = sum(each.text.rstrip("\n").count("\n") + 1 for each in files if each.name == file)
        if not 1 <= line <= last:
            raise UsageError(f"{file} has lines 1 to {last}.")
    # Each comment has a subject of its own, so that a second on one line keeps the first.
    subject = form.text("subject") or os.urandom(4).hex()
    return form.each("line", subject=subject, place=Place(file, line), text=form.text("text"))


def define_remark(form: Form) -> Iterator[Decision]:
    """Makes or reprices a remark, and gives it to the form's students."""
    subject, text = form.text("remark") or os.urandom(4).hex(), " ".join(form.text("text").split())
    if not text:
        raise UsageError("A remark needs words, since the student reads it.")
    points, rule = form.points() or 0.0, form.text("rule")
    if points > 0 and not form.text("points").startswith("+"):
        raise UsageError(f"Write -{points:g} to take points, or +{points:g} to give them.")
    yield Decision(
        kind="define", student=WHOLE_CLASS, subject=subject, text=text, points=points, rule=rule
    )
    yield from form.each("remark", subject=subject, text=YES)


def apply_remark(form: Form) -> Iterator[Decision]:
    if form.text("remark") not in form.grades.ledger.remarks:
        raise UsageError("That remark is gone. Reload the page.")
    return form.each("remark", subject=form.text("remark"), text="" if form.text("off") else YES)


def undo(form: Form) -> Iterator[Decision]:
    yield Decision(kind="undo", subject=form.text("undone"), text=YES)


ACTIONS: dict[str, Callable[[Form], Iterator[Decision]]] = {
    each.__name__: each
    for each in (
        answer_wording,
        settle,
        choose_work,
        set_days_late,
        answer_held_back,
        pick,
        set_score,
        set_rule,
        mark,
        mark_the_rest,
        adjust,
        comment_on_line,
        define_remark,
        apply_remark,
        undo,
    )
}
