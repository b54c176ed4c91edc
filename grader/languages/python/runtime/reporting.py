"""Writes the reports that grader/languages/reports.py reads."""

import os
import sys
from types import FrameType

_FOLDERS = sys.argv[1:3]
FOLDER = "".join(_FOLDERS[:1])  # of the student's files
_MOST_FRAMES = 100
_LONGEST = 600
_write = os.write


def report(kind: str, name: str = "", message: str = "", frames: list[str] | None = None) -> None:
    # Folders have chance names, and a report is the same on every run.
    for folder in (os.environ.get("HOME"), *_FOLDERS):
        message = message.replace(f"{folder}/", "")
    fields = [kind, name, " ".join(message.split())[:_LONGEST], *(frames or [])[:_MOST_FRAMES]]
    _write(2, ("\x1e" + "\x1f".join(fields) + "\n").encode(errors="replace"))


def report_read(caller: FrameType) -> None:
    """Before each read of the terminal, since the program may be stopped in it."""
    if os.isatty(0):
        report("read", frames=_own(caller, caller.f_lineno))


def _own(frame: FrameType, line: int) -> list[str]:
    file = frame.f_code.co_filename
    return [f"{file.removeprefix(f'{FOLDER}/')}:{line}"] if file.startswith(f"{FOLDER}/") else []


def own_frames(error: BaseException) -> list[str]:
    """The student's lines that it passed through, innermost first."""
    frames, trace = [], error.__traceback__
    while trace:
        frames += _own(trace.tb_frame, trace.tb_lineno)
        trace = trace.tb_next
    return frames[::-1]


def report_raised(error: BaseException) -> None:
    try:
        message = str(error)
    except Exception:  # the student's own class of exception may be faulty too
        message = ""
    report("raised", type(error).__name__, message, own_frames(error))
