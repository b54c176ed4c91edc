"""What a build costs, and what is said of it."""

import re
from collections.abc import Iterator

from grader.model.build import BuildReport
from grader.model.findings import Note
from grader.model.result import STYLE, Deduction, PartScore, tidy
from grader.model.reviews import Review
from grader.model.spec import Spec
from grader.model.submission import Submission

_LEFT_BY_UNFINISHED_WORK = ("-Werror=unused", "-Werror=return-type")
_ABSENT_HEADER = re.compile(r"(.+): No such file or directory")


def why_unbuilt(build: BuildReport, submission: Submission) -> str:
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


def build_reviews(build: BuildReport) -> list[Review]:
    names = ", ".join(build.changed)
    reason = (
        f"The code declares {names} differently from the assignment's header. The grader's calls "
        "follow that header, so they may not fit."
    )
    return [Review(reason)] if names else []


def build_notes(build: BuildReport) -> Iterator[Note]:
    if build.needed_flag.startswith("-std"):
        yield Note(f"This builds only under an older standard ({build.needed_flag}).")
    for found in build.diagnostics:
        yield Note(
            f"{'error' if found.is_error else 'warning'}: {found.text}", "compiler", found.place
        )


def build_deductions(
    spec: Spec, build: BuildReport, parts: dict[str, PartScore]
) -> tuple[Deduction, ...]:
    strict = spec.build.strict
    if strict is None or build.strict_errors is None or not strict.deduction:
        return ()
    # An unfinished function has already cost its part; its unused names do not cost again.
    finished = {name for name, part in parts.items() if part.score > part.max / 2}
    excused = len(finished - {STYLE}) < len(spec.parts) and all(
        error.function not in finished and any(w in error.text for w in _LEFT_BY_UNFINISHED_WORK)
        for error in build.strict_errors
    )
    if excused and build.strict_errors:
        return ()
    return (Deduction(f"It does not compile with {strict.flags}.", tidy(strict.deduction)),)
