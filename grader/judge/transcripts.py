"""Sets a program's dialogue beside the expected one."""

from collections.abc import Sequence
from itertools import zip_longest

from grader.model.findings import Exchange
from grader.model.recording import Step
from grader.text import screen_lines

_MOST_LINES = 200


def scripted_steps(steps: Sequence[Step]) -> list[Step]:
    """One step for each scripted answer: output before an aside joins the step after it."""
    joined, before = [], ""
    for step in steps:
        if step.aside:
            before += step.output + "\n"
        else:
            joined.append(Step(before + step.output, step.answer) if before else step)
            before = ""
    return joined


def beside(
    got: Sequence[Step],
    expected: Sequence[Step],
    *,
    step: int | None = None,
    wrong_line: int | None = None,
    expected_line: int | None = None,
) -> tuple[Exchange, ...]:
    """Both dialogues as far as `step`, where lines of `screen_lines(output)` can be marked."""
    pairs = list(zip_longest(got, expected, fillvalue=Step("")))
    exchanges = []
    for index, (theirs, ours) in enumerate(pairs if step is None else pairs[: step + 1]):
        marked = index == step
        wrong, right = (wrong_line, expected_line) if marked else (None, None)
        exchanges.append(
            Exchange(
                got=_shown(theirs, wrong),
                expected=_shown(ours, right),
                answer=None if marked else theirs.answer,
                wrong_line=wrong,
                expected_line=right,
            )
        )
    return tuple(exchanges)


def _shown(step: Step, marked: int | None) -> tuple[str, ...]:
    lines = screen_lines(step.output)
    if not lines[-1] and marked != len(lines) - 1:
        lines.pop()
    return tuple(line[:400] for line in lines[: max(_MOST_LINES, (marked or 0) + 1)])
