"""Gives each hang and crash its line and its cause, by running that case again in another build."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from grader.judge.endings import RUNAWAYS
from grader.model.cases import Case, Dialogue
from grader.model.recording import Ending, Fault, Recording
from grader.pipeline.examination import Examination
from grader.run.conversation import prompt_of

_MAY_BE_A_LOOP = (*RUNAWAYS, "out-of-memory")
_MOST_CRASHES = 4  # with different lines


class EndingExplainer:
    def __init__(self, exam: Examination, sanitized: Mapping[int, Recording]) -> None:
        """`sanitized` has the runs of that build so far, by the index of the case."""
        self._exam = exam
        self._faults = {exam.cases[index].name: each.faults for index, each in sanitized.items()}
        self._behind: dict[Ending, Fault | None] = {}

    def explained(self, case: Case, recording: Recording) -> Recording:
        """The same recording, if nothing more can be said of its ending."""
        ending = recording.ending
        if ending.kind in _MAY_BE_A_LOOP:
            if (loop := endless_loop(self._exam, case, recording)) and loop.place:
                ending = structs.replace(ending, place=loop.place, cause=loop.cause, hint=loop.hint)
        elif ending.kind == "crashed" and (fault := self._fault_behind(case, recording)):
            place = fault.place or ending.place
            ending = structs.replace(ending, place=place, cause=fault.text, hint=fault.hint)
        return (
            recording if ending is recording.ending else structs.replace(recording, ending=ending)
        )

    def _fault_behind(self, case: Case, recording: Recording) -> Fault | None:
        """Damage to memory often shows far from the line that did it."""
        exam, ending = self._exam, recording.ending
        if exam.suspicions.always_sanitized:
            last_call = len(recording.returned)
            return _misuse([each for each in recording.faults if each.call == last_call], ending)
        if case.name in self._faults or ending.cause:  # a known cause is not worth a build
            return _misuse(self._faults.get(case.name, ()), ending)
        if ending not in self._behind and len(self._behind) < _MOST_CRASHES:
            faults = [fault for again in exam.run([case], "sanitized") for fault in again.faults]
            self._behind[ending] = _misuse(faults, ending)
        return self._behind.get(ending)


def endless_loop(exam: Examination, case: Case, recording: Recording) -> Ending | None:
    """How the traced build ends, if it too runs away, and after the same answers."""
    for traced in traced_run(exam, case, recording):
        is_as_far = (len(traced.steps), len(traced.returned)) == (
            len(recording.steps),
            len(recording.returned),
        )
        if is_as_far and traced.ending.kind in _MAY_BE_A_LOOP:
            return traced.ending
    return None


def traced_run(exam: Examination, case: Case, recording: Recording) -> tuple[Recording, ...]:
    """The same run in the build that counts laps, or none if there is no such build."""
    typed = [step for step in recording.steps if step.answer is not None]
    if isinstance(case, Dialogue):
        case = structs.replace(case, probe=False, end_input=True)
        # That build may print nothing, so side questions cannot be known by their words.
        if asides := tuple((prompt_of(step.output), None) for step in typed if step.aside):
            answers = tuple(step.answer or "" for step in typed)
            case = structs.replace(case, answers=answers, other_answers=asides)
    return exam.run([case], "traced")


def _misuse(faults: Sequence[Fault], crash: Ending) -> Fault | None:
    """That at the line of the crash, or else the first if nothing else explains the crash."""
    misuses = [fault for fault in faults if is_misuse(fault)]
    at_line = [fault for fault in misuses if fault.place == crash.place]
    return next(iter(at_line if at_line or crash.cause else misuses), None)


def is_misuse(fault: Fault) -> bool:
    return fault.of_memory and fault.kind != "leak"
