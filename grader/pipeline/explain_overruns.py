"""Finds that a failure comes of going just outside an array, and charges one rule for it.

What lies beside an array differs between compilers and processors, so such a program works on one
machine and fails on the next. It is graded in the sanitized build, where arrays have spare room.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from grader.errors import MachineError
from grader.judge.endings import RUNAWAYS
from grader.model.cases import is_probe
from grader.model.findings import Judgement
from grader.model.recording import Fault, Recording
from grader.pipeline.examination import Examination
from grader.pipeline.explain_endings import traced_run
from grader.pipeline.memory_rule import OUT_OF_BOUNDS
from grader.pipeline.unset_memory import Graded, Judge, points_held, shown_case

_MOST_TRIED = 3  # cases, before all are run


class Overrun(Struct, frozen=True):
    recordings: tuple[Recording, ...]  # with spare room, for the cases that need it
    faults: dict[str, Fault]  # by the name of the case
    without_room: Judgement


def overrun(exam: Examination, graded: Graded, judge: Judge) -> Overrun | None:
    """None unless the program earns more with spare room."""
    before = judge(graded.recordings)
    if not before.broken or exam.suspicions.always_sanitized:
        return None
    suspects = [*dict.fromkeys(_suspects(exam, graded, before))][:_MOST_TRIED]
    tried = (each for index in suspects for each in exam.run([exam.cases[index]], "sanitized"))
    try:
        if not any(map(_survived, tried)):
            return None
    except MachineError:  # as under `ulimit -v`, which must not stop every wrong program's grade
        if _leaves_array(graded.zeroed):
            raise
        return None
    recordings, faults = [*graded.recordings], {}
    wanted = [index for index, case in enumerate(exam.cases) if not is_probe(case)]
    again = exam.run([exam.cases[index] for index in wanted], "sanitized")
    for index, recording in zip(wanted, again, strict=True):
        if fault := _survived(recording):
            # One array that is too short shows on many lines, and is told once.
            lines = {each.place for each in recording.faults if each.out_of_bounds}
            others = (each for each in recording.faults if each.place not in lines)
            recordings[index] = structs.replace(recording, faults=(fault, *others))
            faults[exam.cases[index].name] = fault
    if points_held(exam, judge(tuple(recordings))) <= points_held(exam, before):
        return None
    return Overrun(tuple(recordings), faults, before)


def _suspects(exam: Examination, graded: Graded, judgement: Judgement) -> Iterator[int]:
    """The cases with a sign of it. With no sign, a wrong program is not worth another build."""
    shown = set(map(shown_case, judgement.broken.values()))
    cases = [(index, case) for index, case in enumerate(exam.cases) if not is_probe(case)]
    has_traced = False
    for index, case in sorted(cases, key=lambda each: each[1].name not in shown):
        recording = graded.recordings[index]
        checked = graded.zeroed[index : index + 1]
        if recording.ending.kind in RUNAWAYS:  # as when the write lands on the loop's counter
            if not has_traced and _leaves_array(traced_run(exam, case, recording)):
                yield index
            has_traced = True
        elif (
            exam.suspicions.may_overrun_unseen
            or _leaves_array(checked)
            or (recording.ending.kind == "crashed" and not recording.ending.cause)
        ):
            yield index


def _leaves_array(recordings: Sequence[Recording]) -> bool:
    return any(fault.out_of_bounds for each in recordings for fault in each.faults)


def _survived(recording: Recording) -> Fault | None:
    """The heap is the C library's, and alike everywhere, so damage to it is no matter of luck."""
    faults = [fault for fault in recording.faults if fault.out_of_bounds]
    is_on_heap = any(fault.kind.startswith(("heap", "container")) for fault in faults)
    has_ended = recording.ending.kind in ("exited", "waiting")
    return faults[0] if faults and has_ended and not is_on_heap else None


def charged_for_overrun(exam: Examination, judgement: Judgement, found: Overrun) -> Judgement:
    """`judgement` is of the runs with spare room."""
    if any(shown_case(finding) in found.faults for finding in judgement.broken.values()):
        return judgement  # it may be the cause there too, and so has had its cost
    rules, before = exam.spec.rules, found.without_room.broken
    regained = [name for name in rules if name in before and judgement.state(name) == "held"]
    if not regained:
        return judgement
    name = min(regained, key=lambda n: (rules[n].extra or not rules[n].points, rules[n].points))
    fault = found.faults.get(shown_case(before[name])) or next(iter(found.faults.values()))
    finding = structs.replace(
        before[name],
        message=fault.text,
        hint=fault.hint,
        cause=OUT_OF_BOUNDS,
        place=fault.place,
        ended_run=False,
        explained_by=(),
    )
    return structs.replace(judgement, broken=judgement.broken | {name: finding})
