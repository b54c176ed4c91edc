"""Every command's arguments. They import little, so that --help is instant."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

Command = Callable[..., ArgumentParser]

ASSIGNMENT = "an assignment: a shipped name, a name in config.yaml, or its folder"


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"expected a whole number from 1 up, found {text!r}")
    return int(text)


def guessed_assignment(command: ArgumentParser) -> None:
    command.add_argument(
        "--assignment", metavar="A", help=f"{ASSIGNMENT} (default: told from the files)"
    )


def own_work(command: ArgumentParser) -> None:
    command.add_argument(
        "path", nargs="?", default=".", metavar="PATH", help="your work (default: this folder)"
    )
    guessed_assignment(command)


def program_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "--args", default="", metavar="TEXT", help="the program's arguments, as you would type them"
    )


def jobs(command: ArgumentParser) -> None:
    command.add_argument(
        "--jobs", type=_count, metavar="N", help="how many at once (default: one for each core)"
    )
