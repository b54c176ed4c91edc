"""What a build costs, and what is said of it."""

from collections.abc import Iterator

from grader.model.build import BuildReport
from grader.model.findings import Note
from grader.model.result import STYLE, Deduction, PartScore, tidy
from grader.model.reviews import Review
from grader.model.spec import Spec
from grader.model.submission import Submission


def why_unbuilt(build: BuildReport, submission: Submission) -> str:
    if build.hit_limit:
        return "The compiler ran out of time or memory on this code."
    if submission.unused_headers:
        return (
            "The code does not compile. It is built with the assignment's own headers, "
            "not your changed copies."
        )
    return "The code does not compile."


def build_reviews(build: BuildReport) -> list[Review]:
    names = ", ".join(build.changed)
    reason = (
        f"The code declares {names} differently from the assignment's header. The grader's calls "
        "follow that header, so they may not fit."
    )
    return [Review(reason)] if names else []


def build_notes(build: BuildReport) -> Iterator[Note]:
    """Only the first error is told, since the later ones often follow from it."""
    first = next((found for found in build.diagnostics if found.is_error), None)
    if first:
        yield Note(first.plain or first.text, "compiler", first.place)
    if not build.built:
        return
    if build.needed_flag:
        how = (
            "under an older standard" if build.needed_flag.startswith("-std") else "with more flags"
        )
        yield Note(f"This builds only {how} ({build.needed_flag}).")
    for habit in build.habits:
        yield Note(habit.plain, "compiler", habit.place)
    for found in () if first else build.diagnostics:
        yield Note(f"warning: {found.text}", "compiler", found.place)


def build_deductions(
    spec: Spec, build: BuildReport, parts: dict[str, PartScore]
) -> tuple[Deduction, ...]:
    strict = spec.build.strict
    if strict is None or not strict.deduction:
        return ()
    if build.habits:
        return (Deduction("It does not compile on Linux as it is.", tidy(strict.deduction)),)
    if build.strict_errors is None:
        return ()
    # An unfinished function has already cost its part; its unused names do not cost again.
    finished = {name for name, part in parts.items() if part.score > part.max / 2}
    excused = len(finished - {STYLE}) < len(spec.parts) and all(
        error.of_unfinished_work and error.function not in finished for error in build.strict_errors
    )
    if excused and build.strict_errors:
        return ()
    return (Deduction(f"It does not compile with {strict.flags}.", tidy(strict.deduction)),)
