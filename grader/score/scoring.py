"""Turns what was seen of a submission into its result."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import structs

from grader.cache import digest
from grader.config.weights import scaled
from grader.intake.refusals import NOTHING
from grader.model.build import BuildReport
from grader.model.findings import Finding, Judgement, StyleCheck
from grader.model.result import (
    STYLE,
    PartScore,
    Result,
    RuleResult,
    StyleScore,
    parts_of,
    retotal,
    tidy,
)
from grader.model.reviews import Review
from grader.model.spec import Spec
from grader.model.submission import SourceFile, Submission
from grader.score.building import build_deductions, build_notes, build_reviews, why_unbuilt


def version_of(files: Sequence[SourceFile]) -> str:
    return digest([(file.name, file.text) for file in files])[:8] if files else ""


class Scoring:
    """The points of one assignment in one course."""

    def __init__(self, spec: Spec, style_weight: float) -> None:
        self._spec = spec
        asked = {name: rule.points for name, rule in spec.rules.items() if not rule.extra}
        self._total = sum(asked.values())
        self._style_points = round(self._total * style_weight / 100, 2) if spec.style else 0
        if self._style_points:
            shares = scaled(list(asked.values()), self._total - self._style_points)
            asked = dict(zip(asked, shares, strict=True))
        self._points = {name: rule.points for name, rule in spec.rules.items()} | asked

    def blank(self, submission: Submission) -> Result:
        """No points yet, and all that intake found."""
        rules = self._rules(Judgement())
        parts = parts_of(rules)
        if self._style_points:
            parts[STYLE] = PartScore(0, tidy(self._style_points))
        return Result(
            student=submission.student,
            name=submission.name,
            site_id=submission.site_id,
            site=submission.site,
            ids=submission.ids,
            section=submission.section,
            team=submission.team,
            status="graded" if submission.files else "missing",
            score=0,
            max=tidy(self._total),
            parts=parts,
            rules=tuple(rule for rule in rules if rule.by_hand and submission.files),
            problem="" if submission.files else submission.refusal or NOTHING,
            reviews=tuple(map(Review, submission.doubts)),
            remarks=submission.remarks,
            files={file.name: file.origin for file in submission.files},
            found=submission.found,
            submitted_at=submission.submitted_at,
            version=version_of(submission.files),
        )

    def full(self) -> Result:
        """With every rule that a submission can have, to check the instructor's words against."""
        blank = self.blank(Submission(student=""))
        return structs.replace(blank, rules=tuple(self._rules(Judgement())))

    def result(
        self,
        submission: Submission,
        build: BuildReport,
        judgement: Judgement,
        style: Sequence[StyleCheck],
        reviews: Sequence[Review],
    ) -> Result:
        blank = self.blank(submission)
        waiting = defaultdict(list)
        for rule, review in judgement.unclear.items():
            if rule not in judgement.broken:
                waiting[review].append(rule)
        unclear = [structs.replace(review, rules=tuple(ids)) for review, ids in waiting.items()]
        notes = (*build_notes(build), *judgement.notes)
        explaining = {note for each in judgement.broken.values() for note in each.explained_by}
        result = structs.replace(
            blank,
            compiler_output=build.output,
            reviews=tuple(
                dict.fromkeys([*blank.reviews, *build_reviews(build), *unclear, *reviews])
            ),
            notes=tuple(note for note in notes if note not in explaining),
            style=_style_score(style),
        )
        if not build.built:
            return retotal(structs.replace(result, problem=why_unbuilt(build, submission)))
        rules = (*self._rules(judgement), *self._style_rules(style))
        parts = parts_of(rules)
        deductions = build_deductions(self._spec, build, parts)
        return retotal(structs.replace(result, rules=rules, parts=parts, deductions=deductions))

    def _rules(self, judgement: Judgement) -> list[RuleResult]:
        results = []
        for part, rules in self._spec.parts.items():
            for name, rule in rules.items():
                state = "unclear" if rule.by_hand else judgement.state(name)
                points = tidy(self._points[name])
                results.append(
                    RuleResult(
                        id=name,
                        part=part,
                        text=rule.text,
                        state=state,
                        score=points if state == "held" else 0,
                        max=points,
                        finding=judgement.broken[name] if state == "broken" else None,
                        by_hand=rule.by_hand,
                        extra=rule.extra,
                    )
                )
        return results

    def _style_rules(self, style: Sequence[StyleCheck]) -> Iterator[RuleResult]:
        if not self._style_points:
            return
        for check, points in zip(style, scaled([1] * len(style), self._style_points), strict=True):
            first = check.problems[0] if check.problems else None
            yield RuleResult(
                id=f"{STYLE}-{check.id}",
                part=STYLE,
                text=check.text,
                state="broken" if first else "held",
                score=0 if first else tidy(points),
                max=tidy(points),
                finding=Finding(message=first.text, place=first.place) if first else None,
            )


def _style_score(style: Sequence[StyleCheck]) -> StyleScore | None:
    met = sum(not check.problems for check in style)
    return StyleScore(met, len(style), tuple(style)) if style else None
