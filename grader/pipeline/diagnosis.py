"""Runs a program again in other builds, to say why it failed."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import structs

from grader.languages.base import Variant
from grader.model.findings import Judgement, Note
from grader.model.recording import Fault, Recording
from grader.pipeline.examination import Examination

Judge = Callable[[Sequence[Recording]], Judgement]  # of one recording for each of the cases

_MOST_SANITIZER_NOTES = 8


def diagnosed(exam: Examination, judge: Judge) -> tuple[Variant, tuple[Recording, ...], Judgement]:
    """The build that the grade rests on, its recordings, and what they show."""
    recordings = exam.run(exam.cases)
    judgement = judge(recordings)
    crashes = [
        case
        for case, recording in zip(exam.cases, recordings, strict=False)
        if recording.ending.kind == "crashed" and not getattr(case, "probe", False)
    ]
    explanation = [fault for each in exam.run(crashes[:1], "sanitized") for fault in each.faults]
    faults = [fault for recording in recordings for fault in recording.faults]
    charged = {finding.place for finding in judgement.broken.values()}
    free = [fault for fault in faults if not (fault.out_of_bounds and fault.place in charged)]
    notes = judgement.notes + _notes_on([*explanation, *free])
    return "usual", recordings, structs.replace(judgement, notes=notes)


def _notes_on(faults: Iterable[Fault]) -> tuple[Note, ...]:
    notes = {(f.kind, f.place): Note(f.text, "sanitizer", f.place) for f in reversed(list(faults))}
    return tuple(reversed(notes.values()))[:_MOST_SANITIZER_NOTES]
