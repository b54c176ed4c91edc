"""The commands that have no rival, each as the words that run it."""

from collections.abc import Iterator
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "submissions"
Command = tuple[object, ...]


def on_a_class(work: Path, folder: Path) -> Iterator[Command]:
    """For a class that has just been graded into `out`."""
    rows = ["Student,ID,SIS Login ID,War (1)", "Points Possible,,,100"]
    names = sorted(student.name for student in folder.iterdir())
    rows += [f"{name},{number},{name}," for number, name in enumerate(names, 1)]
    sheet = work / f"{folder.name}.csv"
    sheet.write_text("\n".join(rows))
    yield "gradebook", work / "out", sheet
    yield "bundle", work / "out", "--out", sheet.with_suffix(".zip")


def on_an_assignment() -> Iterator[Command]:
    yield ("doctor",)
    yield "schema", "spec"
    yield "new", "fresh"
    yield from (("verify", name) for name in ("fresh", "cards", "war"))
    yield from (("export", kind, "war") for kind in ("student", "gradescope"))
    yield "replay", "higher-wins", EXAMPLES / "war/ace-high"
