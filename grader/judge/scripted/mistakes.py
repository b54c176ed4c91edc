"""Decides which rules one submission's differences cost, and tells each mistake once."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from msgspec import structs

from grader.judge.scripted.cases import described
from grader.judge.scripted.comparing import ByResults, ByValues, lines_of, shapes
from grader.judge.scripted.cosmetic import CosmeticDifferences
from grader.judge.scripted.difference import Difference
from grader.judge.scripted.findings import finding, with_remark
from grader.judge.scripted.results.comparer import ResultsComparer
from grader.judge.scripted.results.model import ModelOutput
from grader.judge.scripted.runs import ComparedRun, Kind
from grader.judge.scripted.shrinking import Failure
from grader.model.findings import Finding, Judgement, Note
from grader.model.recording import Step
from grader.model.reviews import Review, UnreadLine
from grader.text import clipped, screen_lines

_ONCE = "This is the same wherever it comes up, so it costs this one rule and no other."
_OTHER_WORDS = (
    "The program says something in words of its own, and the grader cannot tell whether they "
    "mean what the assignment asks for."
)
_FOR_STUDENT = (
    "Your program says something in words of its own. Your instructor will look at whether they "
    "mean what the assignment asks for."
)
_IN_DOUBT = (
    "Your program arranges its output in a way of its own. Your instructor will look at whether "
    "the assignment allows that."
)
_MARK = re.compile(r"\\x[0-9a-f]{2}|\W")
_MOST_NOTES = 5
_MOST_QUESTIONS = 8
_CONTEXT_LINES = 12


class Comparer:
    """Finds each run's differences, in the way that its rule asks for."""

    def __init__(
        self,
        runs: Sequence[ComparedRun],
        model: Callable[[], ModelOutput],
        sources: Sequence[str],
        phrases: Mapping[str, str],
    ) -> None:
        self._runs = runs
        self._model = model
        self._sources = sources
        self._phrases = phrases

    def differences(self, run: ComparedRun) -> list[Difference]:
        if not isinstance(run.compare, ByResults):
            return run.differences(run.text_differences())
        plainly_right = run.prints_the_same and any(step.output for step in run.steps)
        if run.expected.source == "tests" or (plainly_right and not run.expected.exit_code):
            return run.differences([])
        return run.differences(self._results.differences(run))

    @cached_property
    def _results(self) -> ResultsComparer:
        runs = [
            run
            for run in self._runs
            if run.expected.source != "tests" and run.recording.ending.kind != "not-run"
        ]
        return ResultsComparer(self._model(), self._sources, self._phrases, runs)


def identity(run: ComparedRun, difference: Difference) -> object:
    """The same for differences that look like one mistake."""
    case, ending = run.expected.case, run.recording.ending
    if difference.ending:
        own_test = case.driver if run.expected.source == "tests" or not ending.place else ""
        return (
            difference.ending,
            ending.place,
            ending.function,
            own_test,
            ending.kind == "exited" and run.expected.exit_code == 0,
        )
    if difference.problem == "line":
        return _changed_marks(difference) or run.kind(difference), case.driver
    if difference.problem == "message" and difference.got and difference.expected:
        return "the wrong one", case.driver  # two that are swapped are one mistake
    return difference.problem, difference.topic, case.driver


def _changed_marks(difference: Difference) -> frozenset[str]:
    """The blanks and marks that one line has more of, if that is all that tells two apart."""
    theirs, ours = (Counter(_MARK.findall(e)) for e in (difference.got, difference.expected))
    alike = _MARK.sub("", difference.got) == _MARK.sub("", difference.expected)
    return frozenset((theirs - ours) + (ours - theirs) if alike else ())


class Mistakes:
    def __init__(
        self, runs: Sequence[ComparedRun], comparer: Comparer, points: Mapping[str, float]
    ) -> None:
        self._points = points
        self._all = runs
        self._not_run = {r.expected.rule for r in runs if r.recording.ending.kind == "not-run"}
        found = {r: comparer.differences(r) for r in runs if r.recording.ending.kind != "not-run"}
        self._questions = {run: [each for each in found[run] if each.is_open] for run in found}
        wrong = {run: [each for each in found[run] if not each.is_open] for run in found}
        cosmetic = CosmeticDifferences(wrong)
        self._cosmetic = {run: cosmetic.of(run) for run in wrong}
        firsts = {}
        for run, differences in wrong.items():
            excused = set(self._cosmetic[run])
            if first := next((each for each in differences if each not in excused), None):
                firsts[run] = first
        self._unclear: dict[str, Review] = {}
        self._failures: list[Failure] = []
        for run, difference in _counted(list(wrong), firsts):
            if review := _outside_the_patterns(run, difference):
                self._unclear.setdefault(run.expected.rule, review)
            else:
                self._failures.append((run, difference))
        self._by_rule: dict[str, object] = {}
        for run, difference in self._failures:
            self._by_rule.setdefault(run.expected.rule, identity(run, difference))

    def generated(self) -> dict[object, Failure]:
        """For each mistake that is told, the smallest generated case that shows it."""
        found: dict[object, Failure] = {}
        for run, difference in self._failures:
            if run.expected.role == "generated" and not run.expected.case.hidden:
                found.setdefault(identity(run, difference), (run, difference))
        return {key: failure for key, failure in found.items() if key in self._by_rule.values()}

    def judgement(self, shrunk: Mapping[object, Failure]) -> Judgement:
        proofs: dict[object, Failure] = {}
        for failure in sorted([*shrunk.values(), *self._failures], key=_bulk):
            proofs.setdefault(identity(*failure), failure)
        findings = {mistake: finding(*proofs[mistake]) for mistake in set(self._by_rule.values())}
        broken = {rule: findings[mistake] for rule, mistake in self._by_rule.items()}
        notes = self._charge_once(broken)
        held = frozenset({run.expected.rule for run in self._all} - self._not_run)
        return Judgement(
            held=held, broken=broken, unclear=self._asked() | self._unclear, notes=notes
        )

    def _asked(self) -> dict[str, Review]:
        """One review holds all the questions, and each rule that waits for one shares it."""
        lines: dict[str, UnreadLine] = {}
        for run in sorted(self._questions, key=lambda each: each.expected.case.hidden):
            # Of two questions on one line, that on its message settles both.
            for each in sorted(self._questions[run], key=lambda each: each.problem != "message"):
                if each.question and each.question.phrase not in lines:
                    lines[each.question.phrase] = _in_context(each.question, run, each.step)
        review = Review(
            _OTHER_WORDS, tuple(lines.values())[:_MOST_QUESTIONS], for_student=_FOR_STUDENT
        )
        opened = [(run.expected.rule, e) for run, found in self._questions.items() for e in found]
        asked = {rule: review for rule, each in opened if each.question}
        return asked | {
            rule: Review(each.doubt, for_student=_IN_DOUBT) for rule, each in opened if each.doubt
        }

    def _charge_once(self, broken: dict[str, Finding]) -> tuple[Note, ...]:
        """A cosmetic difference costs its shortest case's rule, or is noted if that is lost."""
        shown: dict[Kind, list[Failure]] = defaultdict(list)
        for run, differences in self._cosmetic.items():
            for each in differences if run.expected.role != "twin" else ():
                shown[run.kind(each)].append((run, each))

        def cost(failure: Failure) -> tuple[bool, int, float]:
            expected = failure[0].expected
            return expected.case.hidden, len(expected.steps), self._points[expected.rule]

        notes = []
        for places in shown.values():
            run, difference = min(places, key=cost)
            found = finding(run, difference)
            if run.expected.rule not in broken:
                spread = len({each.expected.rule for each, _ in places}) > 1
                broken[run.expected.rule] = with_remark(found, _ONCE) if spread else found
            elif not found.withheld and identity(run, difference) not in self._by_rule.values():
                notes.append(_note(found))
        return tuple(dict.fromkeys(notes))[:_MOST_NOTES]


def _bulk(failure: Failure) -> tuple[bool, bool, int, int]:
    """A proof is better if it may be shown, comes sooner and has less input."""
    expected, difference = failure[0].expected, failure[1]
    case = expected.case
    given = (*case.args, *case.answers[: difference.step])
    size = sum(len(each) + 1 for each in given) + len(case.stdin or b"")
    return case.hidden, expected.role == "twin", difference.step, size


def _counted(runs: list[ComparedRun], firsts: dict[ComparedRun, Difference]) -> list[Failure]:
    """The failures, best proofs first. Twins count only where all of a case's twins fail.

    A twin may stray into another rule's mistake, so one failing twin proves nothing here.
    """
    own = [(run, each) for run, each in firsts.items() if run.expected.role != "twin"]
    charged = {identity(*failure) for failure in own}
    listed = {run.expected.case.name: run.expected for run in runs}
    twins = defaultdict(list)
    for run in runs:
        if run.expected.role == "twin" and run.expected.origin in listed:
            twins[run.expected.origin].append(run)

    def tells(twin: ComparedRun) -> bool:
        return twin in firsts and (
            identity(twin, firsts[twin]) not in charged
            or shapes(twin.expected.steps) == shapes(listed[twin.expected.origin].steps)
        )

    telling = [(each[0], firsts[each[0]]) for each in twins.values() if all(map(tells, each))]
    return sorted(own + telling, key=_bulk)


def _in_context(asked: UnreadLine, run: ComparedRun, step: int) -> UnreadLine:
    if run.expected.case.hidden:  # the phrase holds only words from the student's own source
        return structs.replace(asked, text=asked.phrase)
    shown = "".join(f"{s.output}{s.answer or ''}\n" for s in run.steps[max(0, step - 1) : step + 1])
    lines = [clipped(line, 200) for line in screen_lines(shown) if line.strip()]
    at = next((index for index, line in enumerate(lines) if asked.text[:100] in line), 0)
    near = lines[max(0, at + 3 - _CONTEXT_LINES) : at + 3]
    how = described(run.expected.case)
    return structs.replace(asked, context=(f"({how})", *near) if how else tuple(near))


def _outside_the_patterns(run: ComparedRun, difference: Difference) -> Review | None:
    """A value that seems missing may be there, in words that the spec's patterns do not know."""
    compare = run.compare
    missing = difference.problem == "line" and not difference.got
    if not isinstance(compare, ByValues) or not missing:
        return None
    known = set(shapes(run.expected.steps))
    lines = lines_of(run.steps[difference.step].output)
    if difference.step < len(run.steps) - 1 or run.recording.ending.kind != "exited":
        lines.pop()  # the prompt
    for line in lines:
        if line.strip() and not compare.marks(line) and shapes([Step(line)])[0] not in known:
            what = f"{line.strip()[:100]!r} where {difference.expected.strip()!r} is expected"
            return Review(
                f"The program prints {'other words' if run.expected.case.hidden else what}. "
                "If they mean the same, widen `values` in the assignment's spec.",
                for_student=_FOR_STUDENT,
            )
    return None


def _note(found: Finding) -> Note:
    sides = [("Yours", found.got), ("Expected", found.expected)]
    return Note(" ".join([found.message, *(f"{side}: {line!r}" for side, line in sides if line)]))
