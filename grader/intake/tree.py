"""Folders on disk and in archives, as one kind of tree that is read only where it is looked at."""

import os
from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path
from typing import IO, NoReturn

from msgspec import Struct

from grader.files import as_saved
from grader.intake import limits
from grader.intake.limits import Allowance, Unreadable

LINK = "is a link, and links are not followed"
SPECIAL = "is a device or a pipe, not a file"


class File(Struct, frozen=True):
    name: str
    size: int
    head: Callable[[int], bytes]  # at most that many bytes; raises Unreadable

    def read(self, *allowances: Allowance) -> bytes:
        for allowance in allowances:
            allowance.spend(self.size)
        return self.head(self.size)


class Folder(Struct, frozen=True):
    name: str
    children: Callable[[], list["File | Folder"]]  # raises Unreadable


Node = File | Folder


def unreadable(name: str, why: str) -> File:
    def refuse(_: int) -> NoReturn:
        raise Unreadable(why)

    return File(name, 0, refuse)


def on_disk(path: Path, skip: Collection[Path] = ()) -> Node:
    """The user named `path`, so it alone may be a link."""
    real = path.resolve()
    name = _as_text(real.name if path.name in ("", "..") else path.name)
    if real.is_dir():
        return Folder(name, partial(_list, str(real), {str(each.resolve()) for each in skip}))
    if real.is_file():
        return File(name, real.stat().st_size, partial(_head, str(real)))
    return unreadable(name, SPECIAL)


def _as_text(name: str) -> str:
    return str(as_saved(name.encode(errors="surrogateescape")))


def _list(folder: str, skip: set[str]) -> list[Node]:
    try:
        with os.scandir(folder) as entries:
            return [_node(entry, skip) for entry in entries if entry.path not in skip]
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror})") from error


def _node(entry: "os.DirEntry[str]", skip: set[str]) -> Node:
    name = _as_text(entry.name)
    if entry.is_symlink():
        return unreadable(name, LINK)
    if entry.is_dir():
        return Folder(name, partial(_list, entry.path, skip))
    if entry.is_file():
        return File(name, entry.stat().st_size, partial(_head, entry.path))
    return unreadable(name, SPECIAL)


def _head(path: str, count: int) -> bytes:
    try:
        with _open_plain(path) as file:
            return file.read(count)
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror})") from error


def _open_plain(path: str) -> IO[bytes]:
    """Safe even if the file has been swapped for a link or a pipe since it was listed."""
    return os.fdopen(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb")


def from_members(members: Iterable[tuple[str, File | None]]) -> list[Node]:
    """The tree of an archive's paths; None stands for a folder. ".." leads nowhere."""
    return _level([(path.replace("\\", "/"), file) for path, file in members])


def _level(members: list[tuple[str, File | None]]) -> list[Node]:
    nodes: list[Node] = []
    folders: dict[str, list[tuple[str, File | None]]] = {}
    for path, file in members:
        parts = [part for part in path.split("/", limits.FOLDER_DEPTH * 2) if part.strip(".")]
        if not parts:
            continue
        name = _as_text(parts[0][-255:])  # as long as a name on disk can be
        if file and len(parts) == 1 and not path.endswith("/"):
            nodes.append(File(name, file.size, file.head))
        else:
            folders.setdefault(name, []).append((path.partition(parts[0])[2], file))
    return nodes + [Folder(name, partial(_level, below)) for name, below in folders.items()]
