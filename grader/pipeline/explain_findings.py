"""Sets each warning and each sanitizer's report beside the lost point that it explains."""

import re
from collections.abc import Iterable, Sequence

from msgspec import structs

from grader.judge.endings import WAITS
from grader.model.build import BuildReport, Diagnostic
from grader.model.cases import Calls, Case
from grader.model.findings import Finding, Judgement, Note
from grader.model.recording import Fault, Place, Recording
from grader.pipeline.examination import Examination
from grader.pipeline.explain_endings import endless_loop
from grader.pipeline.unset_memory import READS_UNSET
from grader.score.building import build_notes

_MOST_EXPLANATIONS = 3
_MOST_SANITIZER_NOTES = 8

Runs = Sequence[tuple[Case, Recording]]


def with_explanations(exam: Examination, judgement: Judgement, runs: Runs) -> Judgement:
    """Reports that explain nothing become notes."""
    explained: dict[int, Finding] = {}  # rules may share one finding, and must go on doing so
    for finding in judgement.broken.values():
        if id(finding) not in explained:
            explained[id(finding)] = _explained(exam, _with_loop(exam, finding, runs), runs)
    told = {note.place for each in explained.values() for note in each.explained_by}
    told |= {each.place for each in explained.values()}
    faults = (fault for _, recording in runs for fault in recording.faults)
    is_charged = any(exam.spec.rules[name].memory for name in judgement.broken)
    free = (each for each in faults if not (each.of_memory and is_charged))
    notes = _notes_on(f for f in free if not (f.place in told and (f.place or f.of_memory)))
    broken = {rule: explained[id(finding)] for rule, finding in judgement.broken.items()}
    return structs.replace(
        judgement, broken=_shared(broken), notes=judgement.notes + notes[:_MOST_SANITIZER_NOTES]
    )


def _with_loop(exam: Examination, finding: Finding, runs: Runs) -> Finding:
    """A program that asks too often may be in a loop that nothing ends."""
    case = finding.evidence.case if finding.evidence else None
    if finding.cause != WAITS or finding.place or case is None:
        return finding
    loops = (endless_loop(exam, *run) for run in runs if run[0].name == case.name)
    return structs.replace(finding, place=next((loop.place for loop in loops if loop), None))


def _explained(exam: Examination, finding: Finding, runs: Runs) -> Finding:
    case = finding.evidence.case if finding.evidence else None
    faults = [
        fault
        for each, recording in runs
        for fault in recording.faults
        if (finding.place and fault.place == finding.place)
        or (case and _is_alike(each, case) and fault.kind != "leak" and not _is_harmless(fault))
    ]
    if finding.ended_run:  # the crash has told what happened on its own line
        faults = [fault for fault in faults if fault.place != finding.place]
    # A finding that is itself such a report needs no more of them.
    is_report = any(fault.text in finding.message for _, each in runs for fault in each.faults)
    reports = () if is_report else _notes_on(faults)
    warnings = [
        each
        for each in exam.suspicions.warnings
        if _bears_on(each, finding, case) or _is_of_reading_it(exam, each, finding)
    ]
    # A missing return that a run has proved is in plain words already.
    is_proved = finding.cause == READS_UNSET or bool(finding.explained_by)
    untold = [each for each in warnings if not (each.of_unfinished_work and is_proved)]
    plain = [Note(each.plain, "compiler", each.place) for each in untold if each.plain]
    quoted = build_notes(BuildReport(built=True, diagnostics=tuple(warnings)))
    notes = [*reports, *plain[:1], *quoted]
    more = [note for note in dict.fromkeys(notes) if note not in finding.explained_by]
    return structs.replace(
        finding, explained_by=(*finding.explained_by, *more[:_MOST_EXPLANATIONS])
    )


def _is_alike(case: Case, shown: Case) -> bool:
    if isinstance(case, Calls) and isinstance(shown, Calls):
        return case.function == shown.function
    return case.name == shown.name


def _is_harmless(fault: Fault) -> bool:
    return fault.kind.endswith("overlap")


def _bears_on(warning: Diagnostic, finding: Finding, case: Case | None) -> bool:
    """A wrong result has no line, so any warning about the code that gave it may be its cause."""
    if finding.place == warning.place:
        return True
    if isinstance(case, Calls) and warning.function not in (case.function, ""):
        return False
    return finding.place is None or finding.ended_run


def _is_of_reading_it(exam: Examination, warning: Diagnostic, finding: Finding) -> bool:
    """A format that fills only part of a variable, as %d does a long, leaves the rest unset."""

    def line(place: Place) -> str:
        return "".join(exam.files.get(place.file, "").split("\n")[place.line - 1 : place.line])

    if finding.cause != READS_UNSET or not finding.place or "-Wformat" not in warning.text:
        return False
    read = re.findall(r"&\s*(\w+)", line(warning.place))
    return not set(read).isdisjoint(re.findall(r"\w+", line(finding.place)))


def _notes_on(faults: Iterable[Fault]) -> tuple[Note, ...]:
    """One for each line."""
    notes: dict[object, Note] = {}
    for fault in faults:
        notes.setdefault(fault.place or fault.kind, Note(fault.text, "sanitizer", fault.place))
    return tuple(notes.values())


def _shared(broken: dict[str, Finding]) -> dict[str, Finding]:
    """The same crash or hang is one finding, with the shortest run that may be shown."""

    def identity(finding: Finding) -> object:
        return (finding.place or finding.message) if finding.ended_run else id(finding)

    first: dict[object, Finding] = {}
    for finding in sorted(broken.values(), key=lambda each: (each.withheld, len(each.inputs))):
        first.setdefault(identity(finding), finding)
    return {rule: first[identity(finding)] for rule, finding in broken.items()}
