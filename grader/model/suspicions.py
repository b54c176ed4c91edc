"""What a program's source suggests may be wrong with it. Only a run can prove any of it."""

from typing import Literal

from msgspec import Struct

from grader.model.build import Diagnostic
from grader.model.recording import Place

Risk = Literal[
    "likely",  # some path through the code reads it before anything is stored in it
    "possible",  # as for an array, where the code alone cannot tell
    "if input fails",  # only a read from the keyboard gives it a value
]


class Unset(Struct, frozen=True):
    """A variable, a block of memory or a function's result that starts with no value."""

    place: Place
    risk: Risk
    message: str  # for when it is found to be read; empty if no run can tell that
    hint: str
    is_slow_to_fill: bool = False  # the pattern alone may use up the program's time


class Suspicions(Struct, frozen=True):
    unset: tuple[Unset, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()  # those of the compiler's that nearly always mean a bug
    always_sanitized: bool = False  # every recording has its `faults`, with no "sanitized" build
    finds_leaks: bool = False  # whether the "sanitized" build can, on this machine
    may_overrun_unseen: bool = False  # it may leave an array where only the sanitizers would see
