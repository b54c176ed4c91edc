"""Writes classes of distinct submissions to time."""

from itertools import cycle, islice
from pathlib import Path

from grader.spec.assignment import Assignment
from grader.spec.patches import Patch
from grader.spec.yamlfile import read_yaml

# check50 waits out each hang for seconds, which would flatter us.
_HANGS = ("hang", "never", "endless", "forever", "loop", "spin")


def programs(assignment: Assignment, examples: Path) -> list[str]:
    """The examples, every correct variant, and a known bug for every two variants."""
    spec, solution = assignment.spec, assignment.solution()

    def patched(file: str) -> list[str]:
        patches = read_yaml(assignment.folder / file, dict[str, Patch])
        return [
            patch.apply(name, solution)[spec.files[0]]
            for name, patch in patches.items()
            if not any(word in name for word in _HANGS)
        ]

    variants, bugs = patched(spec.variants), patched(spec.bugs)
    mixed = [
        program
        for index, variant in enumerate(variants)
        for program in ([variant, bugs[index * len(bugs) // len(variants)]][: 1 + index % 2])
    ]
    return programs_in(examples, spec.files[0]) + mixed


def programs_in(folder: Path, name: str) -> list[str]:
    return [
        file.read_text(errors="replace")
        for file in sorted(folder.glob(f"*/{name}"))
        if not any(word in file.parent.name for word in _HANGS)
    ]


def write_class(folder: Path, name: str, sources: list[str], size: int) -> Path:
    """A numbered comment keeps repeats distinct, so that no cache can serve them."""
    for number, source in enumerate(islice(cycle(sources), size)):
        student = folder / f"student-{number:04}"
        student.mkdir(parents=True)
        (student / name).write_text(f"{source}\n/* submission {number} */\n")
    return folder
