"""Makes each finding's proof as short and as exact as it can be. No grade depends on this."""

from collections.abc import Callable, Sequence

from msgspec import structs

from grader.languages.base import Variant
from grader.model.cases import Case, Dialogue
from grader.model.findings import Finding, Judgement
from grader.model.recording import Recording
from grader.pipeline.examination import Examination

_MOST_ROUNDS = 40

Played = Sequence[tuple[Case, Recording]]


def with_shorter_proofs(
    judgement: Judgement,
    exam: Examination,
    variant: Variant,
    judge_with: Callable[[Played], Judgement],
) -> Judgement:
    """Runs the shorter cases that the checks ask for, for as long as they ask for more."""
    latest = judgement
    more: dict[Case, Recording] = {}
    for _ in range(_MOST_ROUNDS):
        wanted = [case for case in latest.shorter if case not in more]
        # They are not worth a build of their own, as after a changed phrase.
        if not wanted or not (exam.was_built or exam.has_run(wanted, variant)):
            break
        more.update(zip(wanted, exam.run(wanted, variant), strict=True))
        latest = judge_with([*more.items()])
    better = {
        rule: structs.replace(shorter, explained_by=shorter.explained_by or finding.explained_by)
        for rule, finding in judgement.broken.items()
        if more and (shorter := latest.broken.get(rule))
    }
    return structs.replace(judgement, broken=judgement.broken | better)


def with_places(judgement: Judgement, exam: Examination, variant: Variant) -> Judgement:
    """Gives each wrong move its line, and each case the side answers that it was played with."""
    proofs = [found.evidence for found in judgement.broken.values() if found.evidence]
    callers = [each.observation.caller for each in proofs if each.observation]
    places = exam.locate(callers, variant)

    def completed(finding: Finding) -> Finding:
        proof = finding.evidence
        if proof and proof.observation and not finding.place:
            finding = structs.replace(finding, place=places.get(proof.observation.caller))
        if proof and isinstance(proof.case, Dialogue) and exam.other_answers:
            case = structs.replace(proof.case, other_answers=exam.other_answers)
            finding = structs.replace(finding, evidence=structs.replace(proof, case=case))
        return finding

    broken = {rule: completed(finding) for rule, finding in judgement.broken.items()}
    return structs.replace(judgement, broken=broken)
