"""The keyboard and screen of `grader record` and `grader play`."""

import shlex
import sys
from collections.abc import Iterator

from grader.cli.console import show
from grader.config.assignment import Assignment
from grader.errors import UsageError
from grader.model.cases import Dialogue
from grader.pipeline.model_session import converse
from grader.text import screen_lines


def use_model(assignment: Assignment, start: Dialogue) -> tuple[str, ...]:
    return converse(assignment, start, _show, _typed())


def split_arguments(text: str) -> tuple[str, ...]:
    try:
        return tuple(shlex.split(text))
    except ValueError as error:
        raise UsageError(f"--args: {str(error).lower()}.") from error


def _show(output: str) -> None:
    show("\n".join(screen_lines(output)), end="")


def _typed() -> Iterator[str]:
    for line in sys.stdin:
        answer = line.rstrip("\r\n")
        if not sys.stdin.isatty():
            _show(f"{answer}\n")
        yield answer
