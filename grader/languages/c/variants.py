"""What each build of a program adds to the assignment's own command."""

from msgspec import Struct

from grader.languages.base import Variant
from grader.model.spec import Limits

# The vptr check probes memory through a pipe, which the sandbox denies, and then cries wolf.
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize=vptr", "-fsanitize-recover=address")
_SANITIZER_OPTIONS = (
    "detect_leaks=0:halt_on_error=0:symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:"
    "disable_coredump=0:use_sigaltstack=0:allocator_may_return_null=1:"
    "quarantine_size_mb=1:malloc_context_size=0:redzone=64:print_legend=0:print_summary=0"
)


class Recipe(Struct, frozen=True):
    flags: tuple[str, ...] = ()  # for the student's files, and for linking
    runtime: tuple[str, ...] = ()  # more files of runtime/ to link, which are built without them
    sanitized: bool = False
    fill: str = ""  # "pattern" or "zero": what variables start as, where the compiler can see to it
    link_flags: tuple[str, ...] = ()

    def environment(self, limits: Limits) -> dict[str, str]:
        if self.sanitized:
            return {
                "ASAN_OPTIONS": f"{_SANITIZER_OPTIONS}:max_allocation_size_mb={limits.memory_mb}"
            }
        return {"LD_BIND_NOW": "1"}  # once in the fork server, rather than in every case


def recipe(kind: Variant, *, calls_functions: bool) -> Recipe | None:
    """None if there is no such build. Functions are always called under the sanitizers."""
    sanitized = Recipe(SANITIZERS, sanitized=True)
    if calls_functions:
        return sanitized if kind == "usual" else None
    return {"usual": Recipe(), "sanitized": sanitized}.get(kind)
