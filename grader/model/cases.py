"""What to do with a program: hold a dialogue with it, or call its functions."""

from typing import Literal

from msgspec import Struct


class Aside(Struct, frozen=True, forbid_unknown_fields=True):
    """A question outside the script, such as "Press Enter", and the answer to give it."""

    prompt: str  # a regular expression, sought in the last line printed, ignoring case
    answer: str = ""
    opening: bool = False  # only before the script's first answer


OtherAnswers = tuple[tuple[str, str | None], ...]
"""Prompts that get another answer than `asides` gives them. None stands for the script's next."""


class Dialogue(Struct, frozen=True, tag=True):
    """One run of a program on a terminal. After the last answer its input ends."""

    name: str
    answers: tuple[str, ...]
    setup: str = ""  # what `grader_setup()` gives the assignment's own C or C++ code
    seed: int = 0  # fixes `rand` and the clock; the program's own `srand` is ignored
    probe: bool = False  # many sound programs loop on this input, so cut a loop short
    end_input: bool = True  # if not, a read past the last answer stops it, as "waiting"
    args: tuple[str, ...] = ()
    stdin: bytes | None = None  # piped byte for byte, in place of answers on the terminal
    writes: tuple[str, ...] = ()  # files to read back into the recording's `files`
    driver: str = ""  # the assignment's own main or tests, by its path from spec.yaml
    separate_errors: bool = False  # standard error goes to the recording's `errors`
    hidden: bool = False  # nothing of its input or output may be shown
    other_answers: OtherAnswers = ()


Argument = int | float | bytes
"""A number is passed by value. Bytes are passed as a pointer to an array of exactly that size."""


class Calls(Struct, frozen=True, tag=True):
    """Calls of one C function, made in order in one fresh process."""

    name: str
    function: str
    arguments: tuple[tuple[Argument, ...], ...]  # one tuple for each call
    returns: Literal["int", "float", "string", "void"] = "int"
    seed: int = 0  # seeds `rand` before the first call, and fixes the clock


Case = Dialogue | Calls


def is_probe(case: Case) -> bool:
    return isinstance(case, Dialogue) and case.probe
