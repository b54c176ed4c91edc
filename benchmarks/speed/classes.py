"""Writes classes of distinct submissions to time."""

import random
from itertools import cycle, islice
from pathlib import Path

TRIALS = Path(__file__).parents[2] / "tests" / "trials"


def programs(folder: Path, name: str) -> list[str]:
    """In a fixed random order, so that any first few are a fair sample."""
    files = sorted(folder.glob(f"*/{name}"))
    random.Random(0).shuffle(files)
    return [file.read_text(errors="replace") for file in files]


def write_class(folder: Path, name: str, sources: list[str], size: int) -> Path:
    """A numbered comment keeps repeats distinct, so that no cache can serve them."""
    for number, source in enumerate(islice(cycle(sources), size)):
        student = folder / f"student-{number:04}"
        student.mkdir(parents=True)
        (student / name).write_text(f"{source}\n/* submission {number} */\n")
    return folder
