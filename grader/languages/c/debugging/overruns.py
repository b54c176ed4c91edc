"""Tells whether a program may leave an array where no check of an index would see it."""

import re
from collections.abc import Iterable, Mapping

from grader.model.build import Diagnostic

_UNBOUNDED_WRITE = re.compile(r"scanf\s*\([^;]{0,200}%[s[]|\b(?:gets|strcpy|strcat|sprintf)\s*\(")
_WARNS_OF_SIZE = re.compile(r"-W(?:format|stringop|array-bounds|fortify)")


def may_overrun_unseen(files: Mapping[str, str], warnings: Iterable[Diagnostic]) -> bool:
    """No check of an index sees through a parameter, or into the library.

    C is quick to build, so there any array is reason enough.
    """
    return (
        any(name.endswith(".c") and "[" in text for name, text in files.items())
        or any(map(_UNBOUNDED_WRITE.search, files.values()))
        or any(_WARNS_OF_SIZE.search(warning.text) for warning in warnings)
    )
