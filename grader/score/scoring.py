"""Turns what was seen of a submission into its result."""

import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from grader.build.report import BuildReport
from grader.cache import digest
from grader.intake.submission import Submission
from grader.judge.findings import Finding, Judgement, Note, Review, StyleCheck
from grader.score.result import (
    Deduction,
    PartScore,
    Result,
    RuleResult,
    StyleScore,
    parts_of,
    retotal,
    tidy,
)
from grader.score.weights import scaled
from grader.spec.spec import Spec

STYLE = "style"

_LEFT_BY_UNFINISHED_WORK = ("-Werror=unused", "-Werror=return-type")
_ABSENT_HEADER = re.compile(r"(.+): No such file or directory")


class Scoring:
    """The points of one assignment in one course."""

    def __init__(self, spec: Spec, style_weight: float) -> None:
        self._spec = spec
        points = [rule.points for part in spec.parts.values() for rule in part.values()]
        self._total = sum(points)
        self._style_points = round(self._total * style_weight / 100, 2) if spec.style else 0
        if self._style_points:
            points = scaled(points, self._total - self._style_points)
        self._points = points

    def blank(self, submission: Submission) -> Result:
        """No points yet, and all that intake found."""
        parts = parts_of(self._rules(Judgement()))
        if self._style_points:
            parts[STYLE] = PartScore(0, tidy(self._style_points))
        sources = [(file.name, file.text) for file in submission.files]
        return Result(
            student=submission.student,
            name=submission.name,
            site_id=submission.site_id,
            status="graded" if sources else "missing",
            score=0,
            max=tidy(self._total),
            parts=parts,
            problem="" if sources else submission.refusal or "Nothing was handed in.",
            reviews=tuple(map(Review, submission.doubts)),
            remarks=submission.remarks,
            files={file.name: file.origin for file in submission.files},
            found=submission.found,
            submitted_at=submission.submitted_at,
            version=digest(sources)[:8] if sources else "",
        )

    def result(
        self,
        submission: Submission,
        build: BuildReport,
        judgement: Judgement,
        style: Sequence[StyleCheck],
        reviews: Sequence[Review],
    ) -> Result:
        blank = self.blank(submission)
        unclear = [r for rule, r in judgement.unclear.items() if rule not in judgement.broken]
        result = structs.replace(
            blank,
            compiler_output=build.output,
            reviews=tuple(dict.fromkeys([*blank.reviews, *_changed(build), *unclear, *reviews])),
            notes=(*_compiler_notes(build), *judgement.notes),
            style=_style_score(style),
        )
        if not build.built:
            return retotal(structs.replace(result, problem=_why_unbuilt(build, submission)))
        rules = (*self._rules(judgement), *self._style_rules(style))
        parts = parts_of(rules)
        deductions = self._strict_deduction(build, parts)
        return retotal(structs.replace(result, rules=rules, parts=parts, deductions=deductions))

    def _rules(self, judgement: Judgement) -> list[RuleResult]:
        listed = [
            (part, *rule) for part, rules in self._spec.parts.items() for rule in rules.items()
        ]
        return [
            RuleResult(
                id=name,
                part=part,
                text=rule.text,
                state=judgement.state(name),
                score=tidy(points) if judgement.state(name) == "held" else 0,
                max=tidy(points),
                finding=judgement.broken.get(name),
            )
            for (part, name, rule), points in zip(listed, self._points, strict=True)
        ]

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

    def _strict_deduction(
        self, build: BuildReport, parts: dict[str, PartScore]
    ) -> tuple[Deduction, ...]:
        strict = self._spec.build.strict
        if strict is None or build.strict_errors is None or not strict.deduction:
            return ()
        # An unfinished function has already cost its part; its unused names do not cost again.
        finished = {name for name, part in parts.items() if part.score > part.max / 2}
        excused = len(finished - {STYLE}) < len(self._spec.parts) and all(
            error.function not in finished
            and any(w in error.text for w in _LEFT_BY_UNFINISHED_WORK)
            for error in build.strict_errors
        )
        if excused and build.strict_errors:
            return ()
        return (Deduction(f"It does not compile with {strict.flags}.", tidy(strict.deduction)),)


def _why_unbuilt(build: BuildReport, submission: Submission) -> str:
    """With the usual reasons that code builds on its student's machine and not here."""
    if build.hit_limit:
        return "The compiler ran out of time or memory on this code."
    sentences = ["The code does not compile."]
    for found in build.diagnostics:
        if absent := _ABSENT_HEADER.fullmatch(found.text):
            sentences.append(
                f"It includes {absent[1]}, which was not handed in and is not a standard header."
            )
    if submission.unused_headers and len(sentences) == 1:
        sentences.append("It is built with the assignment's own headers, not your changed copies.")
    return " ".join(sentences)


def _changed(build: BuildReport) -> list[Review]:
    names = ", ".join(build.changed)
    reason = (
        f"The code declares {names} differently from the assignment's header. The grader's calls "
        "follow that header, so they may not fit."
    )
    return [Review(reason)] if names else []


def _compiler_notes(build: BuildReport) -> Iterator[Note]:
    if build.needed_flag.startswith("-std"):
        yield Note(f"This builds only under an older standard ({build.needed_flag}).")
    for found in build.diagnostics:
        yield Note(
            f"{'error' if found.is_error else 'warning'}: {found.text}", "compiler", found.place
        )


def _style_score(style: Sequence[StyleCheck]) -> StyleScore | None:
    met = sum(not check.problems for check in style)
    return StyleScore(met, len(style), tuple(style)) if style else None
