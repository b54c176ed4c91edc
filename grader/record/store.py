"""The record's file: SQLite tables of typed values, changed whole or not at all."""

import fcntl
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from grader.errors import MachineError, UsageError
from grader.files import writing_to
from grader.model.decisions import Decision
from grader.model.result import Marked
from grader.record.rows import Change, Course, Grade, Student, Version, Written

STATE = ".grader"
FILE = f"{STATE}/record.sqlite"
_FORMAT = 1

T = TypeVar("T")


class Table(Generic[T]):
    """Values by key, in the order that they were first put."""

    def __init__(
        self, db: sqlite3.Connection, name: str, model: type[T], *, packed: bool = False
    ) -> None:
        db.execute(f"CREATE TABLE IF NOT EXISTS {name} (key TEXT PRIMARY KEY, value BLOB NOT NULL)")
        self._db, self._name, self._packed = db, name, packed
        self._decoder = msgspec.msgpack.Decoder(model)

    def get(self, key: str) -> T | None:
        return self._select("WHERE key = ?", key).get(key)

    def all(self) -> dict[str, T]:
        return self._select("ORDER BY rowid")

    def last(self, count: int) -> list[T]:
        """The latest first."""
        return list(self._select("ORDER BY rowid DESC LIMIT ?", count).values())

    def under(self, owner: str) -> list[T]:
        """Those whose key starts with `owner` and a slash."""
        between = "WHERE key > ? AND key < ? ORDER BY rowid"
        return list(self._select(between, f"{owner}/", f"{owner}0").values())

    def put(self, key: str, value: T) -> None:
        data = msgspec.msgpack.encode(value)
        self._db.execute(
            f"INSERT INTO {self._name} VALUES (?, ?) ON CONFLICT (key) "
            "DO UPDATE SET value = excluded.value WHERE value != excluded.value",
            (key, zlib.compress(data, 1) if self._packed else data),
        )

    def delete(self, key: str) -> None:
        self._db.execute(f"DELETE FROM {self._name} WHERE key = ?", (key,))

    def _select(self, clause: str, *values: object) -> dict[str, T]:
        rows = self._db.execute(f"SELECT key, value FROM {self._name} {clause}", values)
        return {
            key: self._decoder.decode(zlib.decompress(data) if self._packed else data)
            for key, data in rows
        }


class Record:
    """Nothing that is put lasts until `commit`."""

    def __init__(self, folder: Path, db: sqlite3.Connection) -> None:
        self.folder = folder
        self.commit = db.commit
        self._course = Table(db, "course", Course)
        self.students = Table(db, "students", Student)
        self.versions = Table(db, "versions", Version, packed=True)  # by student/version
        self.decisions = Table(db, "decisions", Decision)
        self.grades = Table(db, "grades", Grade)
        self.evidence = Table(db, "evidence", Marked, packed=True)
        self.history = Table(db, "history", Change)  # by student/time
        self.pages = Table(db, "pages", bytes, packed=True)  # those that are slow to make
        self.written = Table(db, "written", Written)
        self.exports = Table(db, "exports", str)  # the names of files handed out, by digest

    @property
    def is_empty(self) -> bool:
        return self._course.get("course") is None

    @property
    def course(self) -> Course:
        course = self._course.get("course")
        if course is None:
            raise UsageError(f"{self.folder} holds no graded class. `grader grade` writes one.")
        return course

    @course.setter
    def course(self, course: Course) -> None:
        self._course.put("course", course)


@contextmanager
def locked(folder: Path) -> Iterator[Record]:
    """A second process that wants this record waits its turn."""
    with writing_to(folder):
        (folder / STATE).mkdir(parents=True, exist_ok=True)
        lock = (folder / STATE / "lock").open("w")
    with lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)
        with connected(folder) as record:
            yield record


@contextmanager
def connected(folder: Path) -> Iterator[Record]:
    """Without the lock, and so for reading alone."""
    try:
        with closing(sqlite3.connect(folder / FILE, timeout=30)) as db:
            (found,) = db.execute("PRAGMA user_version").fetchone()
            if found > _FORMAT:
                raise UsageError(f"{folder} was written by a newer grader. Upgrade this one.")
            if not found:
                db.execute("BEGIN")
                db.execute(f"PRAGMA user_version = {_FORMAT}")
            record = Record(folder, db)
            db.commit()
            yield record
    except sqlite3.OperationalError as error:
        raise MachineError(f"{folder / FILE}: {error}. The record is as it was.") from error
    except (sqlite3.DatabaseError, zlib.error, msgspec.DecodeError) as error:
        raise UsageError(
            f"{folder / FILE} is damaged ({error}). Put back a copy of it, or grade into another "
            "folder with --out."
        ) from error
