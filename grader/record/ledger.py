"""Every decision ever made about a class, and which of them stand.

Decisions are only ever added, and each names those that it replaces. So two copies merge by
taking all of both, and two answers that stand side by side are a conflict.
"""

import os
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from grader.model.decisions import YES, Decision, now
from grader.record.store import Record

WHOLE_CLASS = ""


class Ledger:
    def __init__(self, record: Record) -> None:
        self._table = record.decisions
        self.all: dict[str, Decision] = {}
        self.undone: set[str] = set()
        self._about: dict[str, list[Decision]] = defaultdict(list)
        for decision in self._table.all().values():
            self._hold(decision)

    def about(self, student: str) -> list[Decision]:
        return sorted(self._about.get(student, ()), key=lambda each: (each.at, each.id))

    def standing(self, student: str) -> list[Decision]:
        """Neither undone nor replaced. The latest comes last."""
        done = [each for each in self.about(student) if each.action not in self.undone]
        replaced = {earlier for each in done for earlier in each.replaces}
        return [each for each in done if each.id not in replaced]

    def standing_for(self, student: str, version: str) -> list[Decision]:
        return [each for each in self.standing(student) if each.version == version]

    @cached_property
    def remarks(self) -> dict[str, list[Decision]]:
        """The reusable remarks, in the order that they were made, which gives them their keys."""
        made = (each.subject for each in self.about(WHOLE_CLASS) if each.kind == "define")
        remarks: dict[str, list[Decision]] = {subject: [] for subject in made}
        for each in self.standing(WHOLE_CLASS):
            if each.kind == "define":
                remarks[each.subject].append(each)
        return {subject: each for subject, each in remarks.items() if each}

    @cached_property
    def phrases(self) -> dict[str, str]:
        """The meaning of each. One that two people read differently is a question again."""
        meanings = defaultdict(set)
        for each in self.standing(WHOLE_CLASS):
            if each.kind == "phrase":
                meanings[each.subject].add(each.text)
        return {phrase: min(said) for phrase, said in meanings.items() if len(said) == 1}

    def act(
        self, decisions: Iterable[Decision], by: str, *, seen: int | None = None, tag: str = ""
    ) -> None:
        """One action, whose id starts with `tag`.

        It replaces the answers among the first `seen` decisions, which its maker was shown.
        """
        action, at = tag + os.urandom(6).hex(), now()
        unseen = set(list(self.all)[seen:]) if seen is not None else set()
        for number, decision in enumerate(decisions):
            replaces = tuple(
                each.id
                for each in self._about[decision.student]
                if each.question == decision.question and each.id not in unseen
            )
            key = f"{action}-{number:05}"
            signed = replace(decision, id=key, action=action, by=by, at=at, in_file=False)
            self.add(replace(signed, replaces=replaces))

    def undo(self, action: str, by: str) -> None:
        self.act([Decision(kind="undo", subject=action, text=YES)], by)

    def pass_on(self, giver: str, taker: str) -> None:
        """For when an entry turns out to be another student's, or a team's."""
        for each in self.standing(giver):
            if not each.in_file:  # the overrides are read again
                subject = f"{each.subject}>{taker}" if each.kind == "drop" else each.subject
                self.add(replace(each, id=f"{each.id}>{taker}", student=taker, subject=subject))

    def add(self, decision: Decision) -> None:
        if decision.id not in self.all:
            self._table.put(decision.id, decision)
            self._hold(decision)

    def _hold(self, decision: Decision) -> None:
        self.all[decision.id] = decision
        if decision.student == WHOLE_CLASS:
            for stale in ("remarks", "phrases"):
                vars(self).pop(stale, None)
        if decision.kind == "undo":
            self.undone.add(decision.subject)
        else:
            self._about[decision.student].append(decision)
