"""Numbers in printed text, and when two of them are the same."""

import re
from decimal import Decimal
from math import isclose

from grader.judge.templates import NUMBER

TOLERANCE = 1e-6

_NUMBER = re.compile(NUMBER, re.ASCII)
_WITH_DECIMALS = re.compile(r"(-?[0-9]+\.[0-9]+(?:[eE][-+]?[0-9]+)?)")
_FLOAT_ERROR = 2e-7
_LONGEST = 400  # digits; longer numbers are compared as text


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def numbers(line: str) -> tuple[str, ...]:
    return tuple(_NUMBER.findall(line))


def masked(line: str) -> str:
    return _NUMBER.sub("#", line)


def same_number(got: str, expected: str, tolerance: float) -> bool:
    """Whole numbers must be equal. Zeros in front, as in 12:05 or 0011, must be kept."""
    if got == expected:
        return True
    if max(len(got), len(expected)) > _LONGEST or re.match(r"0[0-9]", expected):
        return False
    if got.lstrip("-").isdigit() and expected.lstrip("-").isdigit():
        return int(got) == int(expected)
    if not tolerance:  # then the count of decimals is a result too
        return got.lstrip("-") == expected.lstrip("-") and float(got) == float(expected)
    # The margin keeps 0.000001 and 0.000002 within 1e-6 of each other, whatever binary makes of it.
    most = tolerance * (1 + 1e-6)
    if expected.lstrip("-").isdigit():
        return isclose(float(got), float(expected), rel_tol=0, abs_tol=most)
    return isclose(float(got), float(expected), rel_tol=most, abs_tol=most)


def rounds_to(got: str, expected: str) -> bool:
    """Whether it has more decimals than the expected number, and rounds to that."""
    if not (_WITH_DECIMALS.fullmatch(expected) and "e" not in (got + expected).lower()):
        return False
    decimals = len(expected.partition(".")[2])
    return abs(Decimal(got) - Decimal(expected)) <= Decimal(f"5e-{decimals + 1}")


def repeats(printed: str, given: str) -> bool:
    """Whether it is the input again, if perhaps with more or fewer decimals."""
    return printed == given or (
        is_number(printed) and is_number(given) and rounds_to(given, printed)
    )


def nudged(text: str, direction: int) -> str:
    """With each number that has decimals off by as much as keeping it in a `float` can make it."""
    factor = 1 + direction * _FLOAT_ERROR
    return _WITH_DECIMALS.sub(lambda number: f"{float(number[0]) * factor:.12f}", text)


def same_text(got: str, expected: str, tolerance: float) -> bool:
    """Equal but for numbers with decimals, which need only be close."""
    if got == expected:
        return True
    theirs, ours = _WITH_DECIMALS.split(got), _WITH_DECIMALS.split(expected)
    return theirs[::2] == ours[::2] and all(
        same_number(one, other, tolerance)
        for one, other in zip(theirs[1::2], ours[1::2], strict=True)
    )
