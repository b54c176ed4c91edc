"""How a build went."""

from msgspec import Struct

from grader.build.diagnostics import Diagnostic


class BuildReport(Struct, frozen=True, kw_only=True):
    built: bool
    output: str = ""  # the compiler's, if it failed with or without the strict flags
    hit_limit: bool = False
    diagnostics: tuple[Diagnostic, ...] = ()
    strict_errors: tuple[Diagnostic, ...] | None = None  # None if the strict flags are met
    needed_flag: str = ""  # which of `retry_with` it took
    changed: tuple[str, ...] = ()  # names declared otherwise than in the assignment's header
