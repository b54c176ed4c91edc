"""How a build went."""

from msgspec import Struct

from grader.model.recording import Place


class Diagnostic(Struct, frozen=True):
    is_error: bool
    text: str  # the compiler's own words
    place: Place
    function: str = ""  # the function that it is in, if any
    plain: str = ""  # the same for a beginner, if it is one of the usual errors
    of_unfinished_work: bool = False  # such as an unused name, which an empty function leaves


class BuildReport(Struct, frozen=True, kw_only=True):
    built: bool
    output: str = ""  # the compiler's, if it failed with or without the strict flags
    hit_limit: bool = False
    diagnostics: tuple[Diagnostic, ...] = ()  # the error to mend first comes first
    strict_errors: tuple[Diagnostic, ...] | None = None  # None if the strict flags are met
    habits: tuple[Diagnostic, ...] = ()  # of other systems, which would not build on Linux
    needed_flag: str = ""  # which of `retry_with` it took
    changed: tuple[str, ...] = ()  # names declared otherwise than in the assignment's header
