"""The files of a reports folder. They change together, and only those that the grader wrote."""

import os
import signal
from collections.abc import Callable
from pathlib import Path

from grader.cache import digest
from grader.files import writing_to
from grader.overwrite import content_of, refuse_unless_ours
from grader.record.rows import Written
from grader.record.store import FILE, STATE, Record

INDEX, GRADES, SIMILARITY, RESULTS = "index.html", "grades.csv", "similarity.html", "results.json"
_REPORTS = {INDEX, GRADES, SIMILARITY, RESULTS, "students"}
_STOPS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


class NewFiles:
    """Every file that the folder should hold. None is in its place before `commit`."""

    def __init__(self, record: Record, *, tolerant: bool) -> None:
        """If `tolerant`, a file that somebody has edited may stay while it need not change."""
        self._record, self._tolerant = record, tolerant
        self._written = record.written.all()
        self._wanted: dict[str, Written] = {}
        self._staged: dict[str, Path] = {}
        self._staging = record.folder / STATE
        for left_over in self._staging.glob("*.partial"):
            left_over.unlink()

    def want(self, name: str, made_from: str, make: Callable[[], bytes]) -> None:
        """A second call for one name replaces the first."""
        if name not in self._wanted or self._wanted[name].made_from != made_from:
            if staged := self._staged.pop(name, None):
                staged.unlink()
            self._wanted[name] = self._stage(name, made_from, make)

    def _stage(self, name: str, made_from: str, make: Callable[[], bytes]) -> Written:
        path = self._record.folder / name
        old, there = self._written.get(name, Written("", "none")), content_of(path)
        is_edited = bool(there) and there != old.content and there not in old.before
        may_stay = there == old.content or (is_edited and self._tolerant)
        if may_stay and made_from == old.made_from:
            return old
        data = make()
        if may_stay and digest(data) == old.content:
            return Written(made_from, old.content)
        refuse_unless_ours(path, {old.content, *old.before})
        self._staged[name] = self._staging / f"{digest(name)}.partial"
        with writing_to(path):
            path.parent.mkdir(exist_ok=True)
            self._staged[name].write_bytes(data)
        return Written(made_from, digest(data), (there,) * bool(there))

    def commit(self) -> None:
        """Makes the record's changes last, and then puts the files in place.

        The old files leave before results.json changes, and the new ones come after it. So a kill
        can leave some absent, until the next command, but never two that disagree.
        """
        folder, leaving = self._record.folder, []
        for name, written in self._wanted.items():
            if written != self._written.get(name):
                self._record.written.put(name, written)
        for name in self._written.keys() - self._wanted.keys():
            old = self._written[name]
            if content_of(folder / name) in (old.content, *old.before):
                leaving.append(name)
            else:
                self._record.written.delete(name)
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
        try:
            self._record.commit()
            for name in {*leaving, *self._staged} - {RESULTS}:
                (folder / name).unlink(missing_ok=True)
            for name in sorted(self._staged, key=lambda name: name != RESULTS):
                self._staged[name].replace(folder / name)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


def holds_a_class(folder: Path) -> bool:
    return os.access(folder / STATE / "lock", os.R_OK)


def reports_within(folder: Path) -> set[Path]:
    """What earlier runs left in a class's folder, which must not be taken for students."""
    locks = [*folder.glob(f"*/{STATE}/lock"), *folder.glob(f"*/*/{STATE}/lock")]
    homes = {lock.parents[1] for lock in locks}
    ours = {home for home in homes if {each.name for each in home.glob("[!.]*")} <= _REPORTS}
    return ours | {home.parent for home in ours if set(home.parent.glob("[!.]*")) <= ours}


def neighbours(folder: Path) -> list[Path]:
    """The reports folders of the course's other assignments."""
    near = {*folder.resolve().parent.glob("*/"), *Path("reports").resolve().glob("*/")}
    return sorted(each for each in near - {folder.resolve()} if os.access(each / FILE, os.W_OK))
