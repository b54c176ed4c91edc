"""Lets a person use the model solution on their own terminal."""

from collections.abc import Callable, Iterator

from msgspec import structs

from grader.config.assignment import Assignment
from grader.errors import UsageError
from grader.judge.scripted.expected import Expected
from grader.model.cases import Dialogue
from grader.model.spec import ONE_ANSWER, fits_on_a_line
from grader.pipeline.model_solution import built_model
from grader.pipeline.model_transcripts import own_executor


def converse(
    assignment: Assignment, start: Dialogue, show: Callable[[str], None], typed: Iterator[str]
) -> tuple[str, ...]:
    """The answers given until the program ends, or `typed` does.

    Each answer plays the script again from its start, so a person sees exactly what grading will.
    """
    answers: tuple[str, ...] = ()
    start = structs.replace(start, separate_errors=False)  # a person sees both streams
    with built_model(own_executor(assignment), assignment.solution()) as model:

        def play(*, end_input: bool) -> tuple[str, bool]:
            case = structs.replace(start, answers=answers, end_input=end_input)
            (seen,) = model.all_answered([Expected("", case)])
            return seen.steps[-1].output, seen.exit_code is None

        while True:
            output, asks = play(end_input=start.stdin is not None)
            show(output)
            answer = next(typed, None) if asks else None
            if answer is None:
                break
            if not fits_on_a_line(answer):
                raise UsageError(f"A script takes {ONE_ANSWER}, so not {answer[:60]!r}.")
            answers += (answer,)
        if asks and start.end_input:
            show(play(end_input=True)[0].removeprefix(output))
    return answers
