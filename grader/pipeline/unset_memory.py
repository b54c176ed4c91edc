"""Grades a program that reads unset memory as if that were zero, and charges one rule for it.

The usual build fills such memory with a pattern. A program that passes with it, and whose source
raises no suspicion, is never built again. For any other, the proof is a run that changes when
one variable alone is filled with junk in place of zero.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct, structs

from grader.judge.endings import RUNAWAYS
from grader.languages.base import Junk, Variant
from grader.model.cases import Case, Dialogue, is_probe
from grader.model.findings import Finding, Judgement, Note
from grader.model.recording import Recording
from grader.model.suspicions import Risk, Unset
from grader.pipeline.examination import Examination
from grader.pipeline.explain_endings import endless_loop

Judge = Callable[[Sequence[Recording]], Judgement]  # of one recording for each of the cases

# As a number, the first is very low and the second very high. The first is gcc's own pattern.
_LOW, _HIGH = 0xFE, 0x7B
READS_UNSET = "reads memory that was never set"


class UnsetRead(Struct, frozen=True):
    unset: Unset
    otherwise: tuple[Judgement, ...]  # of the runs with other values there
    changed_cases: frozenset[str]  # by name
    swayed_rules: frozenset[str] = frozenset()  # broken with zero too, by a value that it decides


class Graded(Struct, frozen=True):
    """The runs that a grade rests on."""

    variant: Variant
    recordings: tuple[Recording, ...]
    read: UnsetRead | None = None
    zeroed: tuple[Recording, ...] = ()  # if that build was run, whether or not the grade is its


class _JunkRun(Struct, frozen=True):
    junk: Junk
    recordings: tuple[Recording, ...]
    changed: list[int]  # the cases in which junk gives another run than zero does


def is_suspected(exam: Examination) -> bool:
    """Whether to run it with zero first, as the pattern could take it to the limit of its time."""
    return exam.report.built and ("likely" in _risks(exam) or _pattern_hangs_it(exam))


def _risks(exam: Examination) -> set[Risk]:
    return {each.risk for each in exam.suspicions.unset}


def _pattern_hangs_it(exam: Examination) -> bool:
    """One case of middling length is tried as a probe, which is cut short."""
    cases = [case for case in exam.cases if isinstance(case, Dialogue) and not case.probe]
    if not cases or "possible" not in _risks(exam):
        return False
    case = cases[len(cases) // 2]
    (recording,) = exam.run([structs.replace(case, probe=True)])
    return recording.ending.kind in RUNAWAYS and endless_loop(exam, case, recording) is None


def graded_runs(exam: Examination, judge: Judge) -> Graded:
    if is_suspected(exam) and (proven := _proven(exam, judge)):
        return proven
    usual = Graded("usual", exam.run(exam.cases))
    if not _may_differ_with_zero(exam, usual.recordings, judge):
        return usual
    if proven := _proven(exam, judge):
        return proven
    # With no variable to name, the student has the benefit of the doubt.
    zeroed = Graded("zeroed", exam.run(exam.cases, "zeroed"))
    choices = [each for each in (zeroed, usual) if each.recordings]
    best = max(choices, key=lambda each: points_held(exam, judge(each.recordings)))
    return structs.replace(best, zeroed=zeroed.recordings)


def _proven(exam: Examination, judge: Judge) -> Graded | None:
    """None unless what unset memory holds is seen to change a run."""
    zeroed = exam.run(exam.cases, "zeroed")
    runs = [_junk_run(exam, zeroed, byte) for byte in (_LOW, _HIGH)] if zeroed else []
    if not any(run.changed for run in runs):
        return None
    with_zero, low = judge(zeroed), runs[0]
    with_junk = tuple(judge(run.recordings) for run in runs)
    passes_with_pattern = not _has_failures(exam, with_junk[0])
    if passes_with_pattern and "likely" not in _risks(exam):
        return Graded(low.junk, low.recordings)  # as under gcc, where no more would have been run
    index, byte = _best_proof(exam, runs, with_junk, with_zero)
    unset = _culprit(exam, exam.cases[index], zeroed[index], byte)
    if not unset.message:  # it has no hook, so the run has changed by itself
        return None
    changed = frozenset(exam.cases[index].name for run in runs for index in run.changed)
    if passes_with_pattern and _has_failures(exam, with_zero):
        # Its luck is to find anything but zero there. That too costs one rule, and not all.
        return Graded(low.junk, low.recordings, UnsetRead(unset, (with_zero,), changed))
    swayed = frozenset(name for run in runs for name in _swayed(exam, judge, zeroed, run))
    return Graded("zeroed", zeroed, UnsetRead(unset, with_junk, changed, swayed), zeroed)


def _swayed(
    exam: Examination, judge: Judge, zeroed: tuple[Recording, ...], run: _JunkRun
) -> Iterator[str]:
    """The rules that zero breaks with a line that junk makes wrong in another way."""
    broken = judge(zeroed).broken
    shown = set(map(shown_case, broken.values()))
    for index in (each for each in run.changed if exam.cases[each].name in shown):
        # One case at a time, as rules that fail alike share the finding of the shortest.
        others = judge((*zeroed[:index], run.recordings[index], *zeroed[index + 1 :])).broken
        for name, finding in broken.items():
            other = others.get(name, finding)
            is_same_line = other.expected == finding.expected != ""
            if is_same_line and other.got != finding.got:
                yield name


def _has_failures(exam: Examination, judgement: Judgement) -> bool:
    states = map(judgement.state, exam.spec.judged_rules)
    return bool(judgement.broken) or any(state != "held" for state in states)


def points_held(exam: Examination, judgement: Judgement) -> float:
    rules = exam.spec.rules.items()
    return sum(rule.points for name, rule in rules if judgement.state(name) == "held")


def _may_differ_with_zero(exam: Examination, usual: Sequence[Recording], judge: Judge) -> bool:
    """An ordinary wrong program pays for one more build at most, and for a case or two."""
    risks, judgement = _risks(exam), judge(usual)
    if not risks or not _has_failures(exam, judgement):
        return False
    failures = _failures([*zip(exam.cases, usual, strict=True)], judgement)
    if risks == {"if input fails"} and not any(_may_lack_input(*each) for each in failures):
        return False
    hangs = [each for each in failures if each[1].ending.kind in RUNAWAYS]
    if hangs and any(each.is_slow_to_fill for each in exam.suspicions.unset):
        return True
    if any(endless_loop(exam, *each) is None for each in hangs):
        return True
    others = [each for each in failures if each[1].ending.kind not in RUNAWAYS]
    again = exam.run([case for case, _ in others], "zeroed")
    return any(_differ(first, second) for (_, first), second in zip(others, again, strict=False))


def _failures(
    runs: list[tuple[Case, Recording]], judgement: Judgement
) -> list[tuple[Case, Recording]]:
    """The runs that show what failed, or all of them if that cannot be told."""
    told = {(shown_case(finding), finding.message) for finding in judgement.broken.values()}
    shown = {name for name, _ in told}
    runs = [run for run in runs if run[0].name in shown or not is_probe(run[0])]
    each_has_its_own = len(told) == len(judgement.broken) > 0
    if judgement.unclear or not each_has_its_own or not shown <= {case.name for case, _ in runs}:
        return runs
    cut_short = {
        recording.ending: case.name
        for case, recording in reversed(runs)
        if recording.ending.kind not in ("exited", "waiting")
    }
    return [run for run in runs if run[0].name in {*shown, *cut_short.values()}]


def shown_case(finding: Finding) -> str:
    """The name of the case that it shows, if any."""
    return finding.evidence.case.name if finding.evidence and finding.evidence.case else ""


def _may_lack_input(case: Case, recording: Recording) -> bool:
    return recording.input_ended or getattr(case, "stdin", None) is not None


def _differ(first: Recording, second: Recording) -> bool:
    def conduct(recording: Recording) -> object:
        if recording.ending.kind in RUNAWAYS:  # how far it had got is chance
            return recording.steps[:-1], recording.returned
        moves = [each.text for each in recording.observations]  # their addresses are the build's
        return (
            structs.replace(recording, observations=(), errors="", faults=()),
            moves,
            [(fault.kind, fault.place) for fault in recording.faults],
        )

    return conduct(first) != conduct(second)


def _best_proof(
    exam: Examination,
    runs: Sequence[_JunkRun],
    with_junk: Sequence[Judgement],
    with_zero: Judgement,
) -> tuple[int, int]:
    """A case and a byte. Junk that breaks a rule matters more than junk that is only printed."""
    proofs = []
    for run, judgement in zip(runs, with_junk, strict=True):
        newly = judgement.broken.keys() - with_zero.broken.keys()
        shown = {shown_case(judgement.broken[rule]) for rule in newly}
        proofs += [(exam.cases[i].name not in shown, i, run.junk.byte) for i in run.changed]
    return min(proofs)[1:]


def _junk_run(exam: Examination, zeroed: Sequence[Recording], byte: int) -> _JunkRun:
    junk = Junk(byte, 0, len(exam.suspicions.unset))
    junked = exam.run(exam.cases, junk)
    # A read outside an array may land on a variable that is not at fault.
    in_bounds = [not any(fault.out_of_bounds for fault in each.faults) for each in zeroed]
    differing = [i for i, each in enumerate(junked) if in_bounds[i] and _differ(each, zeroed[i])]
    # A run that differs with no junk too shows only that it is long, or that it varies by itself.
    controls = exam.run([exam.cases[i] for i in differing], Junk(0, 0, 0))
    changed = [
        i
        for i, control in zip(differing, controls, strict=True)
        if not _differ(control, zeroed[i]) and junked[i].ending.kind != "not-run"
    ]
    kept = tuple(junked[i] if i in changed else each for i, each in enumerate(zeroed))
    return _JunkRun(junk, kept, changed)


def _culprit(exam: Examination, case: Case, zeroed: Recording, byte: int) -> Unset:
    """The first whose junk, with that of all before it, changes the run."""
    unset = exam.suspicions.unset

    def changes_run(last: int) -> bool:
        return _differ(exam.run([case], Junk(byte, 0, last + 1))[0], zeroed)

    return unset[bisect_left(range(len(unset) - 1), True, key=changes_run)]


def charged(exam: Examination, judgement: Judgement, read: UnsetRead) -> Judgement:
    """`judgement` is of the graded runs."""
    rules, broken = exam.spec.judged_rules, dict(judgement.broken)

    def cheapest(names: Iterable[str]) -> list[str]:
        def cost(name: str) -> tuple[bool, bool, float]:
            is_broken = any(name in each.broken for each in read.otherwise)
            return rules[name].extra or not rules[name].points, not is_broken, rules[name].points

        return sorted(names, key=cost)[:1]

    states = {name: {each.state(name) for each in read.otherwise} for name in rules}
    lost = [name for name in rules if name in broken and "held" in states[name]]
    at_risk = [
        name for name in rules if judgement.state(name) == "held" and states[name] != {"held"}
    ]
    memory_rules = [name for name, rule in exam.spec.rules.items() if rule.memory]
    # Where even zero loses a rule through it, the mistake has had its cost.
    newly_lost = memory_rules or ([] if lost or read.swayed_rules else cheapest(at_risk))
    with_junk = [
        each.broken[n] for n in cheapest(at_risk) for each in read.otherwise if n in each.broken
    ]
    # A line that is just as wrong with zero shows some other mistake.
    wrong_anyway = {(each.got, each.expected) for each in broken.values() if each.expected}
    proofs = [
        *(broken[name] for name in lost),
        *(each for each in with_junk if (each.got, each.expected) not in wrong_anyway),
    ]
    finding = _finding(read.unset, min(proofs, key=lambda each: each.withheld, default=None))
    note = Note(read.unset.message, "sanitizer", read.unset.place)
    for name, other in judgement.broken.items():
        if name in lost:
            broken[name] = finding
        elif name in memory_rules or shown_case(other) in read.changed_cases:
            notes = (note, *other.explained_by)
            broken[name] = structs.replace(other, explained_by=notes)
    broken = dict.fromkeys(newly_lost, finding) | broken
    is_told = broken != judgement.broken
    return structs.replace(
        judgement, broken=broken, notes=judgement.notes + (note,) * (not is_told)
    )


def _finding(unset: Unset, proof: Finding | None) -> Finding:
    """`proof` shows a run that went wrong with some value there."""
    proof = proof or Finding(message="")
    return structs.replace(
        proof,
        message=unset.message,
        hint=unset.hint,
        cause=READS_UNSET,
        place=unset.place,
        ended_run=False,
        explained_by=(),
    )
