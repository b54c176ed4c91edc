"""Applies what people decided to what the grader found."""

from collections.abc import Sequence

from msgspec.structs import replace

from grader.model.decisions import Decision, Kind
from grader.model.findings import Finding
from grader.model.late import LatePolicy
from grader.model.result import (
    Deduction,
    LineComment,
    PartScore,
    Result,
    RuleResult,
    parts_of,
    retotal,
    tidy,
)
from grader.score import questions
from grader.score.describing import Remarks, described
from grader.score.late import charge_days
from grader.score.overrides import most_for
from grader.score.questions import asking, settling
from grader.sites.moodle import NOT_DOWNLOADED

SCORE_SET = "Score set by your instructor"  # the deduction that leads from the parts to that score
ADJUSTED = "Adjusted by your instructor"


def decide(
    result: Result,
    decisions: Sequence[Decision] = (),
    remarks: Remarks | None = None,
    policy: LatePolicy | None = None,
) -> Result:
    """Comes after `apply_late`. `decisions` are one student's that stand, the latest last."""
    return _Deciding(result, decisions, remarks or {}, policy).decided()


class _Deciding:
    """Each step replaces `result`."""

    def __init__(
        self,
        result: Result,
        decisions: Sequence[Decision],
        remarks: Remarks,
        policy: LatePolicy | None,
    ) -> None:
        # A remark whose making was undone is on nobody.
        decisions = [each for each in decisions if each.kind != "remark" or each.subject in remarks]
        self.result = asking(result)
        self.remarks, self.policy = remarks, policy
        self.held = questions.held_back(decisions, result.version)
        self.own = [each for each in decisions if each.version == result.version]
        self.latest = {(each.kind, each.subject): each for each in self.own}
        self.applied = [remarks[d.subject] for d in self.of("remark")]

    def of(self, kind: Kind) -> list[Decision]:
        return [each for each in self.latest.values() if each.kind == kind and not each.is_blank]

    def decided(self) -> Result:
        self.set_rules()
        self.set_parts()
        self.set_days_late()
        self.result = asking(
            self.result,
            *questions.unmarked(self.result),
            *questions.about_held_back(self.held, self.result.version, self.remarks),
        )
        self.set_score()
        self.move_score()
        self.add_words()
        self.settle()
        is_open = self.result.reviews and self.result.status == "missing"
        return retotal(replace(self.result, status="review") if is_open else self.result)

    def refuse(self, decision: Decision, why: str) -> None:
        self.result = asking(self.result, questions.unfit(decision, why))

    def set_rules(self) -> None:
        rules = {rule.id: rule for rule in self.result.rules}
        marks = {}
        for decision in (*self.of("rule"), *self.of("mark")):
            rule = rules.get(decision.subject)
            if rule is None:
                self.refuse(decision, "that rule was not tried. Set a part or the score")
            elif decision.kind == "rule":
                rules[rule.id] = _set_rule(rule, is_held=decision.text == "held")
                marks[rule.id] = float(rules[rule.id].score)
            elif rule.by_hand and (decision.points or 0) <= rule.max:
                marks[rule.id] = decision.points or 0
            else:
                self.refuse(decision, "that rule has changed")
        for rule in list(rules.values()):
            said = [each[-1] for each in self.applied if each[-1].rule == rule.id]
            if rule.by_hand and (said or rule.id in marks):
                rules[rule.id] = _marked(rule, marks.get(rule.id), said)
        changed = tuple(rules.values())
        if changed != self.result.rules:
            sums = parts_of(changed)
            parts = {
                name: PartScore(sums[name].score, part.max) if name in sums else part
                for name, part in self.result.parts.items()
            }
            self.result = replace(self.result, rules=changed, parts=parts)

    def set_parts(self) -> None:
        parts = {}
        for decision in self.of("part"):
            name, points = decision.subject, decision.points or 0
            if name in self.result.parts and points <= most_for(self.result, name):
                self.result = asking(self.result, *questions.outdated(decision, self.result))
                parts[name] = PartScore(tidy(points), self.result.parts[name].max)
            else:
                self.refuse(decision, "that part has changed")
        result = self.result
        if parts:
            # After the grader's own fault, the parts that were not set are unknown, not 0.
            unknown = result.status == "error" and len(parts) < len(result.parts)
            result = replace(
                result,
                rules=tuple(_ended(rule) if rule.part in parts else rule for rule in result.rules),
                parts=result.parts | parts,
                status="error" if unknown else "graded",
            )
        ended = {rule.id for rule in result.rules if rule.decided}
        self.result = settling(result, lambda each: bool(each.rules) and ended >= set(each.rules))

    def set_days_late(self) -> None:
        for decision in self.of("days-late"):
            days = int(decision.points or 0)
            if days and not self.policy:
                self.refuse(decision, "no late policy gives the cost of a day")
                continue
            kept = tuple(each for each in self.result.deductions if each.kind != "late")
            result = settling(replace(self.result, deductions=kept), lambda r: r.kind == "late")
            if days and self.policy:
                self.result = charge_days(result, days, self.policy, "set by your instructor")
            else:
                self.result = replace(result, decided=("Your instructor counts this as on time.",))

    def set_score(self) -> None:
        for decision in self.of("score"):
            # A score is for the work that was seen, and says nothing of work that was not.
            result = settling(self.result, lambda review: review.reason != NOT_DOWNLOADED)
            gap = tidy(result.balance - (decision.points or 0))
            to_score = (Deduction(SCORE_SET, gap, "instructor"),) if gap else ()
            self.result = replace(
                asking(result, *questions.outdated(decision, result)),
                status="graded",
                rules=tuple(map(_ended, result.rules)),
                deductions=(*result.deductions, *to_score),
            )

    def move_score(self) -> None:
        by_hand = {rule.id: rule for rule in self.result.rules if rule.by_hand}
        moves = []
        for *_, remark in self.applied:
            if remark.rule not in by_hand:
                moves.append((remark.text, remark.points))
            elif not by_hand[remark.rule].finding:  # which would have told of it
                moves.append((remark.text, 0))
        moves += [(ADJUSTED, each.points) for each in self.of("adjust") if each.points]
        debt = -self.result.balance
        if debt > 0 and any((points or 0) > 0 for _, points in moves):  # it would swallow them
            moves.insert(0, ("Deductions stop at 0", debt))
        more = (Deduction(why, tidy(-(points or 0)), "instructor") for why, points in moves)
        self.result = replace(self.result, deductions=(*self.result.deductions, *more))

    def add_words(self) -> None:
        comments = (each.text for each in self.own if each.kind == "comment" and each.text)
        on_lines = (
            LineComment(each.place, each.text) for each in self.own if each.place and each.text
        )
        listed = [d for d in self.latest.values() if not d.is_blank and d.kind != "drop"]
        # A comment is listed only when it is all that was decided.
        listed = [d for d in listed if d.kind not in ("comment", "line")] or listed
        self.result = replace(
            self.result,
            comment="\n\n".join(dict.fromkeys(comments)),
            line_comments=tuple(dict.fromkeys(on_lines)),
            overrides=tuple(dict.fromkeys(described(each, self.remarks) for each in listed)),
        )

    def settle(self) -> None:
        rivals = questions.conflicts([*self.own, *(d for each in self.applied for d in each)])
        result = asking(self.result, *(questions.about_conflict(r, self.remarks) for r in rivals))
        ids = {each for decision in self.of("settle") for each in decision.basis.split()}
        doubts = questions.EVERY_DOUBT in ids
        self.result = settling(result, lambda r: r.id in ids or (doubts and r.kind == "doubt"))


def _set_rule(rule: RuleResult, *, is_held: bool) -> RuleResult:
    if is_held:
        return replace(rule, state="held", score=rule.max, finding=None, decided=True)
    finding = rule.finding or Finding(message="Your instructor found this rule broken.")
    return replace(rule, state="broken", score=0, finding=finding, decided=True)


def _marked(rule: RuleResult, mark: float | None, remarks: Sequence[Decision]) -> RuleResult:
    """With no mark, remarks count down from full marks, or up from 0 for extra credit."""
    start = mark if mark is not None else 0 if rule.extra else rule.max
    score = tidy(min(rule.max, max(0, start + sum(each.points or 0 for each in remarks))))
    said = [f"{each.text} ({tidy(each.points or 0):+})" for each in remarks]
    message = "; ".join(said) or f"Your instructor gave this {score} of {rule.max}."
    if score == rule.max:
        return _set_rule(rule, is_held=True)
    return replace(
        rule, state="broken", score=score, finding=Finding(message=message), decided=True
    )


def _ended(rule: RuleResult) -> RuleResult:
    return replace(rule, decided=True) if rule.state == "unclear" else rule
