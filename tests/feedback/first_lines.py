"""Measures how often the first FILE:LINE of `grader check` is in the statement or loop at fault.

The programs under beginners/ are model-written, from the handouts alone. Run this file to check
them all; the tests check a sample.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

PROGRAMS = Path(__file__).parent / "beginners"
EXAMPLES = Path(__file__).parents[2] / "examples"
LABELS = yaml.safe_load((PROGRAMS / "labels.yaml").read_text(encoding="utf-8"))
PLACE = re.compile(r"([\w.-]+\.(?:c|cc|cpp|h|py|java)):(\d+)")


def grader(folder, *words):
    command = [sys.executable, "-m", "grader", *map(str, words)]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)


def checked(program, scratch):
    """What `grader check` prints for it."""
    assignment = program.partition("/")[0]
    if (EXAMPLES / assignment).is_dir():
        assignment = EXAMPLES / assignment
    elif assignment.startswith("scores-") and not Path(scratch, assignment).exists():
        grader(scratch, "new", assignment, "--language", assignment.removeprefix("scores-"))
    done = grader(scratch, "check", PROGRAMS / program, "--assignment", assignment)
    return done.stdout + done.stderr


def points_at_the_fault(program, text):
    label, place = LABELS[program], PLACE.search(text)
    first, last = label["lines"]
    return bool(place) and place[1] == label["file"] and first <= int(place[2]) <= last


def main(programs):
    hits = 0
    with tempfile.TemporaryDirectory() as scratch:
        for program in programs:
            text = checked(program, scratch)
            hit = points_at_the_fault(program, text)
            hits += hit
            print("hit " if hit else "MISS", program, LABELS[program]["lines"], text, sep="  ")
    print(f"{hits} of {len(programs)} first lines are in the statement or loop at fault.")


if __name__ == "__main__":
    main(sys.argv[1:] or list(LABELS))
