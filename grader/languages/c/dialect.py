"""The flags that make every compiler on every machine read a program as gcc 12 does on x86."""

import platform
import re
import sys
from collections.abc import Sequence

from grader.languages.c.compiler import Compiler

# Other processors give 0 for a division by zero. runtime/division.c stops the program instead.
CHECKS_DIVISION = platform.machine() != "x86_64"
DIVISION_LINK_FLAGS = (
    ("-Wl,--wrap=__ubsan_handle_divrem_overflow_abort",)
    if CHECKS_DIVISION and sys.platform == "linux"
    else ()
)
DIVISION_FLAGS = (
    ("-fsanitize=integer-divide-by-zero", "-fno-sanitize-recover=integer-divide-by-zero")
    if CHECKS_DIVISION
    else ()
)

# Errors in clang, of which gcc 12 only warns.
_CLANG_ERRORS_IN_C = """
    implicit-function-declaration implicit-int int-conversion incompatible-pointer-types
    incompatible-function-pointer-types return-type return-mismatch
"""
_CLANG_ERRORS_IN_CPP = """
    c++11-narrowing register reserved-user-defined-literal non-pod-varargs enum-constexpr-conversion
    missing-template-arg-list-after-template-kw
"""
# The warnings of clang that gcc 12 gives too. Any other is no reason to fail under -Werror.
_IN_BOTH = re.compile(
    r"unused-(variable|parameter|function|label|value|comparison|local-typedef|but-set-.*)|comment"
    r"|format(-(extra-args|insufficient-args|invalid-specifier|zero-length|overflow))?|switch"
    r"|implicit-(int|function-declaration)|int-conversion|incompatible-.*pointer-types.*|main.*"
    r"|return-(type|mismatch|stack-address)|uninitialized|(logical-(op|not)-)?parentheses|multichar"
    r"|sign-compare|char-subscripts|misleading-indentation|dangling-else|empty-body|unsequenced"
    r"|declaration-after-statement|long-long|vla.*|gcc-compat|c(99|11|23|\+\+\d\d)-extensions"
    r"|pedantic|zero-length-array|gnu-(folding-constant|empty-.*|binary-literal|case-range)"
    r"|variadic-macros|overlength-strings|string-compare|pointer-(sign|integer-compare|arith)"
    r"|(pointer-to-int|int-to-pointer)-cast|compare-distinct-pointer-types|division-by-zero"
    r"|excess-initializers|missing-(braces|field-initializers)|sizeof-(array-arg|pointer-).*"
    r"|unknown-(pragmas|escape-sequence)|macro-redefined|extra-(tokens|semi)|#warnings|reorder.*"
    r"|writable-strings|c\+\+11-narrowing|register|infinite-recursion|mismatched-new-delete"
    r"|deprecated-(declarations|copy.*)|ignored-qualifiers|(integer-overflow|constant-conversion)"
    r"|delete-.*non-virtual-dtor|tautological-(compare|constant-out-of-range-compare)|trigraphs"
    r"|unicode-whitespace"
)
# The warnings that -Wall and -Wextra have gained since gcc 12.
_NEW_IN_GCC = re.compile(
    r"enum-int-mismatch|xor-used-as-pow|self-move|dangling-reference|overloaded-virtual"
    r"|calloc-transposed-args|alloc-size|unterminated-string-initialization|header-guard"
    r"|template-id-cdtor|template-body|deprecated-non-prototype|free-labels|c\+\+26-compat"
)
MADE_AN_ERROR = re.compile(r"\[-Werror(?:=|,-W)([\w+#-]+)=?\]$", re.MULTILINE)


def pinned(compiler: Compiler, flags: Sequence[str], *, is_cpp: bool) -> list[str]:
    """The assignment's own flags come last, so that what they name wins."""
    pins = ["-fsigned-char", "-ffp-contract=off"]
    if not any(flag == "-ansi" or flag.startswith(("-std=", "--std")) for flag in flags):
        pins.append("-std=gnu++17" if is_cpp else "-std=gnu17")
    if compiler.is_clang:
        pins += _for_clang(flags, is_cpp=is_cpp)
    elif is_cpp:
        # Later versions stop a program that lacks a return or reads past a vector's end, and
        # refuse a mistake in a template that is never used.
        pins.append("-D_GLIBCXX_NO_ASSERTIONS")
        pins += [] if "-Werror" in flags else ["-Wno-error=narrowing"]
        pins += ["-fno-unreachable-traps"] if compiler.version >= 13 else []
        pins += ["-Wno-template-body"] if compiler.version >= 15 else []
        pins += ["-fno-diagnostics-show-nesting"] if compiler.version >= 16 else []
    elif compiler.version >= 14:
        pins.append("-fpermissive")
    return [*pins, *flags]


def _for_clang(flags: Sequence[str], *, is_cpp: bool) -> list[str]:
    pins = ["-Qunused-arguments", "-Wno-unknown-warning-option", "-Werror=unicode-whitespace"]
    if is_cpp:
        pins += [
            "-fno-strict-return",
            "-D_GLIBCXX_NO_ASSERTIONS",
            *(["-Wsign-compare"] if "-Wall" in flags else []),
        ]
    else:
        pins.append("-Werror=gnu-folding-constant")
    if "-Werror" not in flags:
        names = _CLANG_ERRORS_IN_CPP if is_cpp else _CLANG_ERRORS_IN_C
        pins += [f"-Wno-error={name}" for name in names.split()]
    return pins


def excuses(compiler: Compiler, flags: Sequence[str], output: str) -> tuple[str, ...]:
    """The flags that switch off those of this build's errors that gcc 12 would not have given."""
    asked_for = [flag.removeprefix("-W").removeprefix("error=") for flag in flags if len(flag) > 4]
    asked_for = [name for name in asked_for if name not in ("all", "extra", "error")]
    return tuple(
        f"-Wno-{name}"
        for name in sorted(set(MADE_AN_ERROR.findall(output)))
        if (not _IN_BOTH.fullmatch(name) if compiler.is_clang else _NEW_IN_GCC.fullmatch(name))
        if not any(asked in name for asked in asked_for)
    )
