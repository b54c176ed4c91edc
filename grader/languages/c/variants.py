"""What each build of a program adds to the assignment's own command."""

import sys

from msgspec import Struct

from grader.languages.base import Build
from grader.model.spec import Limits

# The vptr check probes memory through a pipe, which the sandbox denies, and then cries wolf.
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize=vptr", "-fsanitize-recover=address")
_AS_WRITTEN = ("-O0", "-fno-omit-frame-pointer")  # an optimiser drops both leaks and live pointers
WATCHES_HEAP = sys.platform == "linux"  # it takes a linker that has --wrap

_SANITIZER_OPTIONS = (
    "detect_leaks=0:halt_on_error=0:symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:"
    "disable_coredump=0:use_sigaltstack=0:allocator_may_return_null=1:"
    "quarantine_size_mb=1:malloc_context_size=0:redzone=64:print_legend=0:print_summary=0:"
    "check_malloc_usable_size=0:detect_stack_use_after_return=0"
)
# check_leaks.c matches frees to allocations itself. To detect use after return, variables are put
# in fresh memory, so that what lies just outside an array is zero and not the machine's luck.
_WITH_LEAK_CHECK = (
    ":alloc_dealloc_mismatch=0:detect_stack_use_after_return=1:max_uar_stack_size_log=18"
)
_WRAPPED = {
    "check_heap.c": ("malloc", "realloc", "_Znwm", "_Znam"),
    "check_leaks.c": (
        *("calloc", "strdup", "strndup", "exit"),
        *("free", "_ZdlPv", "_ZdlPvm", "_ZdaPv", "_ZdaPvm"),
    ),
}


class Recipe(Struct, frozen=True):
    flags: tuple[str, ...] = ()  # for the student's files, and for linking
    runtime: tuple[str, ...] = ()  # more files of runtime/ to link, which are built without them
    sanitized: bool = False
    fill: str = ""  # "pattern" or "zero": what variables start as, where the compiler can see to it
    link_flags: tuple[str, ...] = ()
    checks_indexes: bool = False  # of arrays whose size is in sight, with no sanitizer's library

    def environment(self, limits: Limits) -> dict[str, str]:
        if not self.sanitized:
            return {"LD_BIND_NOW": "1"}  # once in the fork server, rather than in every case
        options = f"{_SANITIZER_OPTIONS}:max_allocation_size_mb={limits.memory_mb}"
        return {"ASAN_OPTIONS": options + _WITH_LEAK_CHECK * ("check_leaks.c" in self.runtime)}


def recipe(kind: Build, *, calls_functions: bool) -> Recipe:
    """Functions are always called under the sanitizers. "zeroed" and "traced" are one build."""
    sanitized = calls_functions or kind == "sanitized"
    heap = ["check_heap.c", *["check_leaks.c"] * (kind == "sanitized")] if WATCHES_HEAP else []
    return Recipe(
        flags=(*SANITIZERS, *_AS_WRITTEN * (kind == "sanitized")) if sanitized else (),
        runtime=(*heap, *["check_hooks.c"] * (kind != "usual")),
        sanitized=sanitized,
        fill="pattern" if kind == "usual" else "zero",
        checks_indexes=kind != "usual" and not sanitized,
        link_flags=tuple(f"-Wl,--wrap={name}" for file in heap for name in _WRAPPED[file]),
    )
