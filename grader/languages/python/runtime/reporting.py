"""Writes the reports that grader/languages/reports.py reads."""

import os
import sys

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


def own_frames(error: BaseException) -> list[str]:
    """The student's lines that it passed through, innermost first."""
    frames, trace = [], error.__traceback__
    while trace:
        if (file := trace.tb_frame.f_code.co_filename).startswith(f"{FOLDER}/"):
            frames.append(f"{file.removeprefix(f'{FOLDER}/')}:{trace.tb_lineno}")
        trace = trace.tb_next
    return frames[::-1]


def report_raised(error: BaseException) -> None:
    try:
        message = str(error)
    except Exception:  # the student's own class of exception may be faulty too
        message = ""
    report("raised", type(error).__name__, message, own_frames(error))
