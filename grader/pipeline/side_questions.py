"""Plays a failing program again with other answers to the side questions that were guessed at."""

from collections.abc import Iterator, Mapping, Sequence

from grader.languages.base import Variant
from grader.model.cases import OtherAnswers
from grader.model.findings import Judgement
from grader.model.recording import Recording
from grader.pipeline.examination import Examination
from grader.pipeline.unset_memory import Judge, is_suspected
from grader.run.conversation import prompt_of

_MOST_TRIES = 8
_OPPOSITE = {"y": "n", "n": "y", "yes": "no", "no": "yes"}


def settle_side_questions(exam: Examination, judge: Judge) -> None:
    """Leaves `exam` giving the answers under which the program does best."""
    points = {name: rule.points for name, rule in exam.spec.judged_rules.items()}
    variant: Variant = "zeroed" if is_suspected(exam) else "usual"
    best = exam.run(exam.cases, variant)
    tried: set[OtherAnswers] = set()
    while len(tried) < _MOST_TRIES:
        kept = exam.other_answers
        choice = next((each for each in _choices(best, kept) if each not in tried), None)
        if choice is None or _held(judge(best), points) == points.keys():
            return
        tried.add(choice)
        exam.other_answers = choice
        played = exam.run(exam.cases, variant)
        if _is_better(judge(played), judge(best), points):
            best = played
        else:
            exam.other_answers = kept


def _held(judgement: Judgement, points: Mapping[str, float]) -> set[str]:
    return {rule for rule in points if judgement.state(rule) == "held"}


def _is_better(after: Judgement, before: Judgement, points: Mapping[str, float]) -> bool:
    """It earns more, or it clears a lost rule and leaves at worst a question."""
    now, then = _held(after, points), _held(before, points)
    if not after.broken and any(before.state(rule) in ("broken", "unshown") for rule in now):
        return True
    earns_more = sum(points[rule] for rule in now) > sum(points[rule] for rule in then)
    # A guess must never turn a question into a lost point.
    return earns_more and (bool(before.broken) or not before.unclear or not after.broken)


def _choices(recordings: Sequence[Recording], kept: OtherAnswers) -> Iterator[OtherAnswers]:
    """A guessed question may be one of the script's own, or may have wanted the opposite answer."""
    steps = (step for recording in recordings for step in recording.steps if step.aside)
    for prompt, answer in {prompt_of(step.output): step.answer or "" for step in steps}.items():
        if prompt not in dict(kept):
            yield (*kept, (prompt, None))
            if answer.lower() in _OPPOSITE:
                yield (*kept, (prompt, _OPPOSITE[answer.lower()]))
