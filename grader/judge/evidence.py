"""The rule of evidence: a point is lost only on something that was seen. All else is a review."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from grader.model.findings import Finding, Judgement
from grader.model.recording import Recording
from grader.model.reviews import Review
from grader.model.spec import Rule


def with_evidence(
    judgement: Judgement,
    rules: Mapping[str, Rule],
    recordings: Sequence[Recording],
    *,
    authors_checks: bool,
) -> Judgement:
    """Sends to review each rule that would lose its points with nothing to show for it.

    A finding from an author's own checks is evidence in itself.
    """
    if not recordings:
        return judgement  # it did not build, which is reason enough
    judged = {name: rule for name, rule in rules.items() if not (rule.memory or rule.by_hand)}
    broken, unclear = dict(judgement.broken), dict(judgement.unclear)
    for name, finding in judgement.broken.items():
        if name in judged and not (authors_checks or _carries_evidence(finding)):
            del broken[name]
            unclear[name] = Review(f"The grader has nothing to show for this: {finding.message}")
    # A mistake, or a program that never gets going, keeps other rules from being shown.
    if not (broken.keys() & judged.keys() or all(map(_shows_nothing, recordings))):
        for name, rule in judged.items():
            if judgement.state(name) == "unshown":
                reason = f"No run showed whether this rule holds: {rule.text or name}"
                unclear[name] = Review(reason)
    return structs.replace(
        judgement, held=judgement.held - unclear.keys(), broken=broken, unclear=unclear
    )


def _carries_evidence(finding: Finding) -> bool:
    seen = (finding.got, finding.expected, finding.last_lines, finding.place, finding.ended_run)
    return finding.withheld or finding.evidence is not None or any(seen)


def _shows_nothing(recording: Recording) -> bool:
    """Whether the program died, or gave no output of any kind."""
    if recording.ending.kind != "exited":
        return recording.ending.kind != "not-run"
    return not (recording.returned or recording.files or recording.output.strip())
