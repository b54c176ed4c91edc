"""The memory rule: leaks and misuse of memory, in any rule's cases, are charged there alone."""

from collections.abc import Sequence

from msgspec import structs

from grader.judge.endings import RUNAWAYS
from grader.judge.scripted.cases import described
from grader.model.cases import Case, Dialogue, is_probe
from grader.model.findings import Evidence, Finding, Judgement, Note
from grader.model.recording import Fault, Recording
from grader.model.reviews import Review
from grader.pipeline.examination import Examination
from grader.pipeline.explain_endings import is_misuse

OUT_OF_BOUNDS = "access out of bounds"

_UNCHECKED = Review(
    "The program could not be checked for leaks here. That takes C or C++, on Linux, with the "
    "compiler's sanitizers installed."
)


def sanitized_runs(exam: Examination, graded: Sequence[Recording]) -> dict[int, Recording]:
    """By the index of the case. None are made unless the assignment asks for them."""
    if exam.suspicions.always_sanitized:
        return dict(enumerate(graded))
    has_rule = any(rule.memory for rule in exam.spec.rules.values())
    if not has_rule and "-fsanitize" not in exam.spec.build.command:
        return {}
    skipped = (*RUNAWAYS, "out-of-memory", "not-run", "unbuilt")
    wanted = [
        index
        for index, (case, recording) in enumerate(zip(exam.cases, graded, strict=True))
        if recording.ending.kind not in skipped and not is_probe(case)
    ]
    # A loop can be endless through its misuse of memory, so one of those is tried too.
    wanted += [i for i, each in enumerate(graded) if each.ending.kind in RUNAWAYS][:1]
    again = exam.run([exam.cases[index] for index in wanted], "sanitized")
    runs = zip(wanted, again, strict=False)
    return {index: recording for index, recording in runs if recording.ending.kind != "unbuilt"}


def forgiven(graded: Sequence[Recording], sanitized: dict[int, Recording]) -> tuple[Recording, ...]:
    """With each run that misused memory as it went in the build where that harms nothing."""
    return tuple(
        again
        if (again := sanitized.get(index)) and any(map(is_misuse, again.faults))
        else recording
        for index, recording in enumerate(graded)
    )


def with_memory_rules(
    exam: Examination, judgement: Judgement, sanitized: dict[int, Recording]
) -> Judgement:
    rules = [name for name, rule in exam.spec.rules.items() if rule.memory]
    if not rules:
        return judgement
    runs = [(exam.cases[index], recording) for index, recording in sanitized.items()]
    found = [(*run, fault) for run in runs for fault in run[1].faults if fault.of_memory]
    if found:
        # A leak often follows from misuse, and never the other way round.
        found.sort(key=lambda each: (not is_misuse(each[2]), getattr(each[0], "hidden", False)))
        finding = _finding(*found[0], others=[fault for *_, fault in found])
        return structs.replace(judgement, broken=judgement.broken | dict.fromkeys(rules, finding))
    suspicions = exam.suspicions
    if not (suspicions.always_sanitized or (suspicions.finds_leaks and runs)):
        return structs.replace(
            judgement, unclear=dict.fromkeys(rules, _UNCHECKED) | judgement.unclear
        )
    # Otherwise an empty program would earn it.
    earns_any = any(judgement.state(name) == "held" for name in judgement.held)
    has_worked = earns_any or any(_did_something(recording) for _, recording in runs)
    return structs.replace(judgement, held=judgement.held.union(rules if has_worked else ()))


def _did_something(recording: Recording) -> bool:
    gave = recording.output.strip() or recording.files or recording.returned
    return recording.ending.kind in ("exited", "waiting") and bool(gave)


def _finding(case: Case, recording: Recording, fault: Fault, others: Sequence[Fault]) -> Finding:
    # One mistake often shows on many lines, so each other kind is told once.
    kinds = {each.hint: each for each in reversed(others) if each.hint != fault.hint}
    notes = [Note(each.text, "sanitizer", each.place) for each in kinds.values() if is_misuse(each)]
    misuse = "misuse of memory" if is_misuse(fault) else "memory leak"
    finding = Finding(
        message=fault.text,
        hint=fault.hint,
        cause=OUT_OF_BOUNDS if fault.out_of_bounds else misuse,
        place=fault.place,
        explained_by=tuple(notes),
    )
    if not isinstance(case, Dialogue):
        call = structs.replace(case, arguments=case.arguments[fault.call :][:1])
        return structs.replace(
            finding, example=f"a call of {case.function}", evidence=Evidence(case=call)
        )
    if case.hidden:
        return structs.replace(finding, withheld=True)
    typed = tuple(step.answer for step in recording.steps if step.answer is not None)
    return structs.replace(
        finding, example=described(case), inputs=typed, evidence=Evidence(case=case)
    )
