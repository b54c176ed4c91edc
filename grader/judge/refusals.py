"""A program that failed after the sandbox or a limit denied it something may have been sound."""

from collections.abc import Sequence

from msgspec import structs

from grader.model.cases import Case, is_probe
from grader.model.findings import Finding, Judgement
from grader.model.recording import Recording
from grader.model.reviews import Review


def with_refusals(
    judgement: Judgement, runs: Sequence[tuple[Case, Recording]], *, some_unshown: bool
) -> tuple[Judgement, list[Review]]:
    """Names the refusal in each finding that it may explain, and asks the instructor."""
    refused = {
        case.name: _without_secrets(case, recording.refusals[0])
        for case, recording in runs
        if recording.refusals and not is_probe(case)
    }
    if not refused:
        return judgement, []
    first = next(iter(refused.values()))

    def behind(finding: Finding) -> str:
        case = finding.evidence.case if finding.evidence else None
        return refused.get(case.name, "") if case else first

    broken = {
        rule: structs.replace(found, message=f"{found.message} {_sentence(behind(found))}")
        if behind(found)
        else found
        for rule, found in judgement.broken.items()
    }
    causes = [*filter(None, map(behind, judgement.broken.values())), *[first] * some_unshown]
    reviews = [
        Review(f"{_sentence(cause)} It then failed, and it may work where that is allowed.")
        for cause in causes[:1]
    ]
    return structs.replace(judgement, broken=broken), reviews


def _sentence(refusal: str) -> str:
    return f"The grader kept the program from {refusal}."


def _without_secrets(case: Case, refusal: str) -> str:
    """A file's name is the program's own text, in which a hidden case's input could stand."""
    is_hidden = getattr(case, "hidden", False)
    return "opening a file outside its folder" if is_hidden and "opening" in refusal else refusal
