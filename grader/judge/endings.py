"""Plain words for each way that a program can fail to finish."""

import signal

from grader.model.findings import Finding
from grader.model.recording import Ending, Recording
from grader.text import screen_lines

_LAST_LINES = 5
_UNDEFINED_CALL = 127  # the dynamic linker's exit code

# What happened, the same in a few words, and the likely cause.
_ENDINGS = {
    "spinning": (
        "The code ran on without end, and was stopped.",
        "endless loop",
        "Look for a loop whose condition never changes.",
    ),
    "flooding": (
        "The program printed without end, and was stopped.",
        "prints without end",
        "Look for a loop around the repeated lines whose condition never changes.",
    ),
    "looping-at-end-of-input": (
        "The program wanted more input than there was, then looped, and was stopped.",
        "loops at end of input",
        "It asks a question that it should not, and once input has ended every read fails.",
    ),
    "waiting": (
        "The program was still waiting for input when it should have finished.",
        "waits for input",
        "Look for a read too many, or for a loop that should have ended by now.",
    ),
    "out-of-memory": (
        "The program ran out of memory.",
        "out of memory",
        "Look for a huge array, or for a loop that keeps adding to something.",
    ),
    "not-run": (
        "This was not run to its end: the program had used up its time.",
        "too slow",
        "Look for a loop that does far more work than it needs to.",
    ),
}
_CRASHES: dict[int, tuple[str, str]] = {
    signal.SIGSEGV: (
        "a segmentation fault",
        "It used memory that is not its own: an index out of range, a bad pointer, "
        "or recursion that never ends.",
    ),
    signal.SIGBUS: ("a bus error", "It used a pointer that points at nothing usable."),
    signal.SIGFPE: ("an arithmetic error", "It divided by zero, or took a remainder by zero."),
    signal.SIGABRT: ("an abort", "An assertion failed, or an exception was never caught."),
    signal.SIGILL: ("an illegal instruction", "A function may end without returning its value."),
    signal.SIGTRAP: ("a trap", "A function may end without returning its value."),
    signal.SIGXFSZ: ("a file that grew too large", "Look for a loop that keeps writing to a file."),
}


def _explain(ending: Ending) -> tuple[str, str, str]:
    if ending.kind == "exited":
        if ending.code == 0:
            return "The program ended too early.", "ends early", "Look at what can end it here."
        hint = "A program that has done its job ends with code 0."
        if ending.code == _UNDEFINED_CALL:
            hint = "This code usually means a call of a function that is misspelt or never defined."
        return f"The program ended with exit code {ending.code}.", "exit code", hint
    if ending.kind == "missing":
        return (
            f"The function {ending.function} is not defined.",
            "function missing",
            "Check its spelling against the header, and that it is not static.",
        )
    if ending.kind != "crashed":
        return _ENDINGS[ending.kind]
    what, hint = _CRASHES.get(ending.code, (f"signal {ending.code}", ""))
    where = f" at line {ending.place.line} of {ending.place.file}" if ending.place else ""
    return f"The program crashed with {what}{where}.", "crash", hint


def ending_finding(recording: Recording, example: str) -> Finding:
    """The finding for a case that ended badly. `example` describes that case on one line."""
    message, cause, hint = _explain(recording.ending)
    shown = "".join(
        step.output + ("" if step.answer is None else f"{step.answer}\n")
        for step in recording.steps[-_LAST_LINES:]
    )
    lines = [line[:200] for line in screen_lines(shown) if line.strip()]
    return Finding(
        message=message,
        hint=hint,
        cause=cause,
        example=example,
        inputs=tuple(step.answer for step in recording.steps if step.answer is not None),
        last_lines=tuple(lines[-_LAST_LINES:]),
        place=recording.ending.place,
    )
