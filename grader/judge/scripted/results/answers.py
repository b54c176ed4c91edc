"""Questions about a student's words, and the instructor's answers to them."""

from collections.abc import Mapping

from grader.judge.scripted.difference import Difference, Problem
from grader.judge.scripted.numbers import numbers
from grader.judge.scripted.results.reading import Printed, Value, without_an
from grader.judge.scripted.results.wording import Words, telling, words_of
from grader.model.reviews import UnreadLine
from grader.text import clipped

IGNORE: Words = ("ignore",)  # the line is no result
WRONG: Words = ("wrong",)  # the line is a mistake wherever it is printed


class Answers:
    """The course's `phrases`. A meaning is the words of one of the model's messages."""

    def __init__(self, phrases: Mapping[str, str]) -> None:
        listed = {_joined(words_of(phrase)): meaning for phrase, meaning in phrases.items()}
        self._meanings = [
            (f" {phrase} ", listed[phrase])
            for phrase in sorted(filter(None, listed), key=len, reverse=True)
        ]

    def meaning(self, words: Words) -> Words | None:
        given = self._given(words)
        return None if given is None else telling(words_of(given))

    def stands_for(self, words: Words, wanted: Value) -> bool:
        """Whether the instructor has said that these words give this number."""
        given = self._given(words) or ""
        same_label = telling(words_of(given)) == telling(wanted.line.words)
        return same_label and numbers(given) == (wanted.text,)

    def _given(self, words: Words) -> str | None:
        """The meaning of the longest phrase among these words."""
        line = f" {_joined(words)} "
        return next((meaning for phrase, meaning in self._meanings if phrase in line), None)


def meaning_of(wanted: Value) -> str:
    """As `phrases` names one of the model's numbers: "player wins 1"."""
    return " ".join([*wanted.line.words, wanted.text])


def in_doubt(why: str) -> Difference:
    return Difference("layout", 0, doubt=why)


def _joined(words: Words) -> str:
    return " ".join(without_an(words))


def question(line: Printed, words: Words, proposal: Words) -> UnreadLine:
    return UnreadLine(clipped(line.whole.strip(), 200), " ".join(words), " ".join(proposal))


def between(
    problem: Problem,
    got: Printed | None,
    wanted: Printed | None,
    steps: int,
    asked: UnreadLine | None = None,
) -> Difference:
    """A student's line against the model's. `steps` is how many the student's run has."""
    step = got.step if got else min(wanted.step if wanted else 0, steps - 1)
    return Difference(
        problem,
        step,
        got.whole if got else "",
        wanted.whole if wanted else "",
        got.number if got else None,
        wanted.number if wanted and wanted.step == step else None,
        topic=" ".join(wanted.words if wanted else ()),
        question=asked,
    )
