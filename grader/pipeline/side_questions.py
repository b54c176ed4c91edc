"""Plays a failing program again with other answers to the side questions that were guessed at."""

from collections.abc import Callable, Iterator, Sequence

from grader.languages.base import Variant
from grader.model.cases import OtherAnswers
from grader.model.recording import Recording
from grader.pipeline.examination import Examination
from grader.pipeline.unset_memory import is_suspected
from grader.run.conversation import prompt_of

_MOST_TRIES = 8
_OPPOSITE = {"y": "n", "n": "y", "yes": "no", "no": "yes"}


def settle_side_questions(
    exam: Examination, points_missed: Callable[[Sequence[Recording]], float]
) -> None:
    """Leaves `exam` giving the answers under which the program does best."""
    variant: Variant = "zeroed" if is_suspected(exam) else "usual"
    best = exam.run(exam.cases, variant)
    tried: set[OtherAnswers] = set()
    while len(tried) < _MOST_TRIES:
        kept = exam.other_answers
        choices = (each for each in _choices(best, kept) if each not in tried)
        if (choice := next(choices, None)) is None or not (to_beat := points_missed(best)):
            return
        tried.add(choice)
        exam.other_answers = choice
        if points_missed(played := exam.run(exam.cases, variant)) < to_beat:
            best = played
        else:
            exam.other_answers = kept


def _choices(recordings: Sequence[Recording], kept: OtherAnswers) -> Iterator[OtherAnswers]:
    """A guessed question may be one of the script's own, or may have wanted the opposite answer."""
    steps = (step for recording in recordings for step in recording.steps if step.aside)
    for prompt, answer in {prompt_of(step.output): step.answer or "" for step in steps}.items():
        if prompt not in dict(kept):
            yield (*kept, (prompt, None))
            if answer.lower() in _OPPOSITE:
                yield (*kept, (prompt, _OPPOSITE[answer.lower()]))
