"""Finds functions and types that a student declared otherwise than the assignment's header."""

import re

PROBE = "grader-signatures.c"

_COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
_DEFINITION = re.compile(r"^[ \t]*#[ \t]*define[ \t]+\w+[ \t]+\S.*$", re.MULTILINE)
_DIRECTIVE = re.compile(r"^[ \t]*#.*$", re.MULTILINE)
_WITH_BODY = re.compile(r"[^;{}]*\{(?:[^{}]|\{[^{}]*\})*\}[^;]*;")
_CONFLICT = re.compile(r"error: (?:conflicting types for|typedef redefinition.*?) '(\w+)'")


def probe_source(sources: tuple[str, ...], header_text: str) -> str:
    """The student's code, then the header's declarations again: C11 allows that if they agree."""
    header = _COMMENT.sub(" ", header_text)
    declarations = _WITH_BODY.sub("", _DIRECTIVE.sub("", header))
    includes = [f'#include "{name}"' for name in sources]
    return "\n".join([*includes, *_DEFINITION.findall(header), declarations, ""])


def conflicts(compiler_output: str, header_text: str) -> tuple[str, ...]:
    """The header's names that the compiler found declared in two ways."""
    declared = set(re.findall(r"\w+", _COMMENT.sub(" ", header_text)))
    return tuple(sorted(declared.intersection(_CONFLICT.findall(compiler_output))))
