"""Picks out the compiler's warnings that nearly always mean a bug."""

import re
from collections.abc import Iterable

from grader.model.build import Diagnostic

# As gcc and clang tag them.
_TAGS = """
    format format-overflow format-extra-args format-insufficient-args fortify-source
    uninitialized maybe-uninitialized sometimes-uninitialized return-type
    empty-body misleading-indentation dangling-else unused-value unused-comparison div-by-zero
    division-by-zero address string-compare array-compare array-bounds stringop-overflow
    return-local-addr return-stack-address dangling-pointer use-after-free free-nonheap-object
    mismatched-new-delete infinite-recursion sizeof-array-argument sizeof-pointer-div
    sizeof-pointer-memaccess int-conversion overflow constant-conversion literal-conversion
    multichar bool-compare int-in-bool-context constant-logical-operand tautological-compare
    tautological-overlap-compare tautological-constant-out-of-range-compare sequence-point
    unsequenced for-loop-analysis
"""
_TELLING = re.compile(
    rf"\[-W(?:error[=,](?:-W)?)?(?:{'|'.join(_TAGS.split())})=?\]"
    r"|assignment (?:used as truth value|as a condition)|comparisons like"
    r"|between pointer and integer"
)


def telling_warnings(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(each for each in diagnostics if _TELLING.search(each.text))
