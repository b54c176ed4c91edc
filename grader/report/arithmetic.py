"""Where a result's points went. Every point that its parts lack has one cause, and only one."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from grader.model.findings import Finding
from grader.model.result import STYLE, PartScore, Points, Result, RuleResult, tidy


@dataclass
class Mistake:
    """One cause, told once however many rules it breaks."""

    finding: Finding
    rules: list[RuleResult]
    untried: list[RuleResult] = field(default_factory=list)  # it kept these from being shown

    @property
    def is_style(self) -> bool:
        return self.rules[0].part == STYLE

    @property
    def optional(self) -> bool:
        return all(rule.extra for rule in (*self.rules, *self.untried))


class Breakdown:
    """The maximum, plus the `change` of each group here, less the deductions, is the score."""

    def __init__(self, result: Result) -> None:
        self._result = result
        # A part that differs from the sum of its rules was set by the instructor.
        self.set_parts: dict[str, PartScore] = {
            name: part
            for name, part in result.parts.items()
            if part.score != tidy(sum(rule.score for rule in result.rules if rule.part == name))
        }
        self.mistakes: list[Mistake] = []
        self.untried: list[RuleResult] = []  # with no mistake to blame
        self.on_hold: list[RuleResult] = []
        self.decided: list[RuleResult] = []  # marked, set or settled by the instructor
        self.extra: list[RuleResult] = []  # extra credit that the program earned
        for rule in result.rules:
            self._file(rule)
        # What stopped the program comes first, since the rest may only follow from it.
        self.mistakes.sort(key=lambda mistake: (mistake.optional, not mistake.finding.ended_run))
        self.untried = [rule for rule in self.untried if not self._blame(rule)]

    def counts(self, rule: RuleResult) -> bool:
        """Whether the rule's own points reach the score."""
        return rule.part not in self.set_parts

    def change(self, rules: Iterable[RuleResult]) -> Points:
        """What these rules add to the maximum: a loss is negative, and extra credit positive."""
        return tidy(sum(r.score - (0 if r.extra else r.max) for r in rules if self.counts(r)))

    def waiting(self, part: str | None = None) -> Points:
        """The points on hold, in one part or in all."""
        return -self.change(rule for rule in self.on_hold if part in (None, rule.part))

    @property
    def never_run(self) -> Points:
        """The change for a program that did not build, or was not handed in."""
        parts = self._result.parts.items()
        gaps = sum(part.score - part.max for name, part in parts if name not in self.set_parts)
        return tidy(gaps - self.change(self._result.rules))

    @property
    def back_to_zero(self) -> Points:
        """How much of the deductions was dropped, since no score is negative."""
        return tidy(max(0, -self._result.balance))

    def _file(self, rule: RuleResult) -> None:
        if rule.state == "broken" and not rule.by_hand:
            self._add_mistake(rule, rule.finding or Finding(message=rule.text))
        elif not self.counts(rule) and not rule.finding:
            return
        elif rule.decided:
            self.decided.append(rule)
        elif rule.state == "unclear":
            waits = rule.by_hand or self._result.status == "review"
            (self.on_hold if waits else self.decided).append(rule)
        elif rule.state == "unshown":
            self.untried.append(rule)
        elif rule.extra:
            self.extra.append(rule)

    def _add_mistake(self, rule: RuleResult, finding: Finding) -> None:
        for mistake in self.mistakes:
            if mistake.is_style == (rule.part == STYLE) and _one_cause(mistake.finding, finding):
                shown = max(mistake.finding, finding, key=lambda each: each.ended_run)
                notes = dict.fromkeys([*mistake.finding.explained_by, *finding.explained_by])
                mistake.finding = replace(shown, explained_by=tuple(notes))
                mistake.rules.append(rule)
                return
        self.mistakes.append(Mistake(finding, [rule]))

    def _blame(self, rule: RuleResult) -> bool:
        """Adds a rule that no run could show to the mistake that kept it from being shown."""
        mistakes = [each for each in self.mistakes if not (each.is_style or each.optional)]
        suspects = (
            [each for each in mistakes if any(r.part == rule.part for r in each.rules)]
            or [each for each in mistakes if each.finding.ended_run]
            or (mistakes if len(mistakes) == 1 else [])
        )
        if suspects:
            suspects[0].untried.append(rule)
        return bool(suspects)


def _one_cause(first: Finding, second: Finding) -> bool:
    if first.place != second.place:
        return False
    if first.place:
        same_cause = (first.cause or first.message) == (second.cause or second.message)
        return same_cause or first.ended_run or second.ended_run
    if first.ended_run and second.ended_run:
        return first.message == second.message
    return replace(first, evidence=None) == replace(second, evidence=None)
