"""Writes the C main that calls a student's functions, and encodes calls for it."""

import struct
from collections.abc import Iterable, Sequence
from pathlib import Path

from grader.errors import UsageError
from grader.model.cases import Argument, Calls, Case

C_SOURCES = Path(__file__).with_name("runtime")

_MOST_ARGUMENTS = 16  # as in caller.c
_FIELDS = {"q": "whole", "d": "real", "s": "array"}
_STATEMENTS = {
    "int": "grader_put_whole({});",
    "float": "grader_put_real({});",
    "string": "grader_put_string({});",
    "void": "{}; grader_put_nothing();",
}

Signature = tuple[str, str, str]  # the function, what it returns, a letter for each argument


def _kind(case: Calls, passed: Sequence[Argument]) -> str:
    """How one parameter is passed, given its value in every call. 1 may stand among floats."""
    types = set(map(type, passed))
    for kind, allowed in (("s", bytes), ("q", int), ("d", (int, float))):
        if all(issubclass(each, allowed) for each in types):
            return kind
    found = " and ".join(sorted(each.__name__ for each in types))
    raise UsageError(
        f"The case {case.name}: expected each argument to be always a number or always bytes, "
        f'found {found}. Write a string as b"text\\0", and pack an array with struct.pack.'
    )


def _signature(case: Calls) -> Signature:
    if case.returns not in _STATEMENTS:
        raise UsageError(f"The case {case.name}: returns: expected {', '.join(_STATEMENTS)}.")
    counts = {len(call) if isinstance(call, tuple | list) else -1 for call in case.arguments}
    if len(counts) > 1 or not 0 <= max(counts) <= _MOST_ARGUMENTS:
        raise UsageError(
            f"The case {case.name}: arguments: expected a tuple for each call, all of one length, "
            f"up to {_MOST_ARGUMENTS}. For one argument write ((1,), (2,))."
        )
    kinds = (_kind(case, passed) for passed in zip(*case.arguments, strict=True))
    return case.function, case.returns, "".join(kinds)


def signatures(cases: Iterable[Case]) -> list[Signature]:
    return sorted({_signature(c) for c in cases if isinstance(c, Calls) and c.arguments})


def caller_source(header: str, known: Sequence[Signature]) -> str:
    """That main, with a `grader_call` that is compiled against the assignment's own header."""
    lines = [(C_SOURCES / "caller.c").read_text(), f'#include "{header}"']
    lines.append("static void grader_call(uint32_t function, struct grader_argument *argument) {")
    for index, (function, returns, kinds) in enumerate(known):
        arguments = ", ".join(f"argument[{i}].{_FIELDS[kind]}" for i, kind in enumerate(kinds))
        statement = _STATEMENTS[returns].format(f"{function}({arguments})")
        lines.append(f"if (function == {index}) {{ {statement} }}")
    return "\n".join([*lines, "}", ""])


def encode_calls(case: Calls, known: Sequence[Signature]) -> bytes:
    if not case.arguments:
        return bytes(8)
    signature = _signature(case)
    pieces = [struct.pack("=II", known.index(signature), len(case.arguments))]
    for arguments in case.arguments:
        pieces.append(struct.pack("=I", len(arguments)))
        for kind, argument in zip(signature[2], arguments, strict=True):
            if isinstance(argument, bytes):
                pieces.append(struct.pack("=cI", b"s", len(argument)) + argument)
            else:
                pieces.append(struct.pack(f"=c{kind}", kind.encode(), argument))
    return b"".join(pieces)
