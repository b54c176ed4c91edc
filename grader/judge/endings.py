"""Plain words for each way that a program can fail to finish."""

import signal

from grader.model.findings import Finding
from grader.model.recording import Ending, Recording
from grader.text import screen_lines

RUNAWAYS = ("spinning", "flooding", "looping-at-end-of-input")  # the endings of an endless loop
WAITS = "waits for input"

_LAST_LINES = 5
_CONDITION = "Check that something in the loop changes its condition, and in the right direction."

# What happened, the same in a few words, and what to check.
_ENDINGS = {
    "spinning": ("The program ran on without end, and was stopped.", "endless loop", _CONDITION),
    "flooding": (
        "The program printed without end, and was stopped.",
        "prints without end",
        _CONDITION,
    ),
    "looping-at-end-of-input": (
        "The program wanted more input than there was, then ran on without end, and was stopped.",
        "loops at end of input",
        "Once input has ended, every read fails. Check what should have ended the loop by then.",
    ),
    "waiting": (
        "The program was still waiting for input when it should have finished.",
        WAITS,
        "Look for a read too many, or for a loop that should have ended by now.",
    ),
    "out-of-memory": (
        "The program ran out of memory.",
        "out of memory",
        "Look for a huge array, or for a loop that keeps adding to something.",
    ),
    "unbuilt": (
        "The assignment's test program does not build with your files.",
        "does not build with the tests",
        "Check the names and types of your functions against the handout.",
    ),
    "not-run": (
        "This was not run to its end: the program had used up its time.",
        "too slow",
        "Look for a loop that does far more work than it needs to.",
    ),
}
_BAD_ADDRESS = (
    "It used memory that is not its own (a segmentation fault).",
    "Check that each index is within its array, and that each pointer has been given an address.",
)
# For a crash whose language could not tell the cause.
_SIGNALS: dict[int, tuple[str, str]] = {
    signal.SIGSEGV: _BAD_ADDRESS,
    signal.SIGBUS: _BAD_ADDRESS,
    signal.SIGABRT: (
        "It found its own memory damaged, or gave up by calling abort.",
        "Look for a write past the end of an array, or for memory that is freed wrongly.",
    ),
    signal.SIGXFSZ: (
        "A file that it wrote grew too large.",
        "Look for a loop that keeps writing to a file.",
    ),
}


def _explain(ending: Ending) -> tuple[str, str, str, str]:
    """What happened, why if the ending itself does not say, a few words, and what to check."""
    if ending.kind == "exited" and ending.code == 0:
        return "The program ended too early.", "", "ends early", "Look at what can end it here."
    if ending.kind == "exited":
        hint = "A program that has done its job ends with code 0."
        return f"The program ended with exit code {ending.code}.", "", "exit code", hint
    if ending.kind == "missing":
        hint = "Check its spelling against the header, and that it is not static."
        return f"The function {ending.function} is not defined.", "", "function missing", hint
    if ending.kind == "crashed":
        unknown = f"It was ended by signal {ending.code}." if ending.code else ""
        why, hint = ("", "") if ending.cause else _SIGNALS.get(ending.code, (unknown, ""))
        return "The program crashed.", why, "crash", hint
    what, few_words, hint = _ENDINGS[ending.kind]
    is_in_loop = ending.kind in RUNAWAYS and ending.place
    return what, "This loop does not end." if is_in_loop else "", few_words, hint


def ending_finding(recording: Recording, example: str) -> Finding:
    """The finding for a case that ended badly. `example` describes that case on one line."""
    ending = recording.ending
    what, why, few_words, hint = _explain(ending)
    shown = "".join(
        step.output + ("" if step.answer is None else f"{step.answer}\n")
        for step in recording.steps[-_LAST_LINES:]
    )
    lines = [line[:200] for line in screen_lines(shown) if line.strip()]
    return Finding(
        message=f"{what} {ending.cause or why}".strip(),
        hint=ending.hint or hint,
        cause=few_words,
        example=example,
        inputs=tuple(step.answer for step in recording.steps if step.answer is not None),
        last_lines=tuple(lines[-_LAST_LINES:]),
        place=ending.place,
        ended_run=True,
    )
