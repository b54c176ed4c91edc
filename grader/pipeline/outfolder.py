"""The folder that reports go to. Only what the grader wrote there is ever replaced or removed."""

import fcntl
import os
import re
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

import msgspec

from grader.cache import digest
from grader.errors import UsageError
from grader.files import write_whole, writing_to
from grader.model.result import ClassResults
from grader.score.stored import read_results

INDEX, GRADES, SIMILARITY, RESULTS = "index.html", "grades.csv", "similarity.html", "results.json"
_STATE = ".grader"
_REPORTS = {INDEX, GRADES, SIMILARITY, RESULTS, "students"}
_JOURNAL_LINE = re.compile(r"^([0-9a-f]{32}) ((?:students/)?\w[\w.-]*)$", re.MULTILINE)


class OutFolder:
    """Use it in a `with` block. A journal names each file and its digest before it is written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._state = path / _STATE
        self._ours: dict[str, set[str]] = defaultdict(set)
        self._written: dict[str, str] = {}

    def __enter__(self) -> "OutFolder":
        with writing_to(self.path):
            self._state.mkdir(parents=True, exist_ok=True)
            self._lock = (self._state / "lock").open("w")
        fcntl.lockf(self._lock, fcntl.LOCK_EX)  # a second run on this folder waits its turn
        self._journal = (self._state / "written").open("a+b", buffering=0)
        self._journal.seek(0)
        for content, name in _JOURNAL_LINE.findall(self._journal.read().decode(errors="replace")):
            self._ours[name].add(content)
        for partial in self._state.glob("*.partial"):
            partial.unlink()
        return self

    def __exit__(self, *_: object) -> None:
        self._journal.close()
        self._lock.close()

    def claim(self, names: Iterable[str]) -> None:
        """Stops before any work if one of these files is there and is not as we wrote it."""
        for name in names:
            if os.path.lexists(self.path / name) and not self._is_ours(name):
                raise UsageError(
                    f"{self.path / name} was not written by the grader, or has been changed since, "
                    "so it will not be overwritten. Move it, or choose another folder with --out."
                )

    def previous(self, assignment: str) -> ClassResults | None:
        if not (self.path / RESULTS).exists():
            return None
        results = read_results(self.path / RESULTS)
        if results.assignment != assignment:
            raise UsageError(
                f"{self.path} holds the results of {results.assignment}, which grading "
                f"{assignment} there would replace. Choose another folder with --out."
            )
        return results

    def seed(self, configured: int | None) -> int:
        """The configured seed, or else the one drawn on the first run here."""
        kept = self._state / "seed"
        if configured is not None:
            return configured
        if not kept.exists():
            # Under 2**53, so that every reader of JSON keeps it whole.
            write_whole(kept, b"%d\n" % secrets.randbits(52))
        try:
            return msgspec.json.decode(kept.read_bytes(), type=int)
        except msgspec.DecodeError as error:
            raise UsageError(f"{kept}: expected a whole number. Delete it to draw anew.") from error

    def write(self, name: str, data: bytes) -> None:
        self._written[name] = content = digest(data)
        if content in self._ours[name] and self._content(name) == content:
            return
        self.claim([name])
        self._journal.write(f"\n{content} {name}\n".encode())
        (self.path / name).parent.mkdir(exist_ok=True)
        write_whole(self.path / name, data, staging=self._state)

    def finish(self) -> None:
        """Removes what earlier runs wrote and this one did not."""
        for name in self._ours.keys() - self._written.keys():
            if self._is_ours(name):
                (self.path / name).unlink()
        lines = [f"{content} {name}\n" for name, content in sorted(self._written.items())]
        write_whole(self._state / "written", "".join(lines).encode())

    def _is_ours(self, name: str) -> bool:
        return self._content(name) in self._ours.get(name, ())

    def _content(self, name: str) -> str | None:
        path = self.path / name
        return digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else None


def reports_within(folder: Path) -> set[Path]:
    """What earlier runs left in a class's folder, which must not be taken for students."""
    locks = [*folder.glob(f"*/{_STATE}/lock"), *folder.glob(f"*/*/{_STATE}/lock")]
    homes = {lock.parents[1] for lock in locks}
    ours = {home for home in homes if {each.name for each in home.glob("[!.]*")} <= _REPORTS}
    return ours | {home.parent for home in ours if set(home.parent.glob("[!.]*")) <= ours}


def page_names(students: Collection[str]) -> dict[str, str]:
    """A file name for each student that is safe in any shell, link and file system."""
    stems = {s: re.sub(r"[^A-Za-z0-9_-]+", "-", s).strip("-")[:80] for s in students}
    taken: dict[str, int] = defaultdict(int)
    for stem in stems.values():
        taken[stem.lower()] += 1
    return {
        student: f"students/{stem}.html"
        if stem and taken[stem.lower()] == 1
        else f"students/{stem or 'student'}-{digest(student)[:8]}.html"
        for student, stem in stems.items()
    }
