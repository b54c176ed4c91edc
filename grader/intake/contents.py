"""Every file of one hand-in, through its folders and archives, within the limits."""

import re
from collections import deque
from collections.abc import Iterable

from msgspec import Struct

from grader.files import decode
from grader.intake import limits, names
from grader.intake.limits import Allowance, Unreadable, megabytes
from grader.intake.tree import File, Folder, Node

_NOT_CODE = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "an RTF document",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"PK\x03\x04": "a Word document or a zip under another name",
    b"\x7fELF": "a compiled program",
    b"\xca\xfe\xba\xbe": "a compiled program",
}


class Found(Struct, frozen=True):
    path: str  # "hw2.zip/src/Maze.cpp"
    file: File

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @property
    def depth(self) -> int:
        return self.path.count("/")


class Contents:
    """Lists the shallowest files first, so that a limit cuts off the least likely ones."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self.files: list[Found] = []  # those that may be homework
        self.paths: list[str] = []  # all, clutter included
        self.unopened: list[str] = []  # sentences about archives and folders
        self.past_limit = ""  # why the listing stopped early
        self._space = megabytes(limits.ARCHIVE_BYTES, "a student's archives")
        self._members = Allowance(
            limits.ARCHIVE_MEMBERS, f"is past the limit of {limits.ARCHIVE_MEMBERS:,} members"
        )
        self._reading = megabytes(limits.ALL_SOURCE_BYTES, "all of a student's sources")
        self._texts: dict[Found, tuple[str, str]] = {}
        self._walk(nodes)

    def text(self, found: Found) -> str:
        """Empty if the file has a `fault`."""
        return self._read(found)[0]

    def fault(self, found: Found) -> str:
        """Why the file is of no use, to follow its name: "is a PDF"."""
        return self._read(found)[1]

    def is_code(self, found: Found, beside: Iterable[str] = ()) -> bool:
        """With `beside`, a file with no telling suffix must be in the language of one of those."""
        text = self.text(found)
        if names.language(found.name):
            return bool(text)
        families = [*filter(None, map(names.family, beside))] or names.FAMILIES
        return any(re.search(each.code, text, re.MULTILINE) for each in families)

    def _walk(self, nodes: Iterable[Node]) -> None:
        queue = deque((node.name, node, 0) for node in _in_order(nodes))
        count = len(queue)
        while queue:
            path, node, nesting = queue.popleft()
            if names.is_clutter(node.name):
                self.paths.append(f"{path}/" if isinstance(node, Folder) else path)
            elif isinstance(node, File) and not names.is_archive(node.name):
                self.paths.append(path)
                self.files.append(Found(path, node))
            elif count <= limits.FILES:
                inside = self._open(path, node, nesting)
                count += len(inside)
                nesting += isinstance(node, File)
                queue += ((f"{path}/{each.name}", each, nesting) for each in _in_order(inside))
        if count > limits.FILES:
            self.past_limit = f"The hand-in is past the limit of {limits.FILES:,} files."

    def _open(self, path: str, node: Node, nesting: int) -> list[Node]:
        try:
            if path.count("/") >= limits.FOLDER_DEPTH:
                raise Unreadable(f"is past the limit of {limits.FOLDER_DEPTH} nested folders")
            inside = node.children() if isinstance(node, Folder) else self._unpack(node, nesting)
        except Unreadable as why:
            self.paths.append(path)
            self.unopened.append(f"{path} {why}.")
            return []
        if any(each.name == "pyvenv.cfg" for each in inside):
            inside = []
        if not inside:
            self.paths.append(f"{path}/")
        return inside

    def _unpack(self, file: File, nesting: int) -> list[Node]:
        from grader.intake.archives import open_archive  # slow to import, and often not needed

        if nesting >= limits.ARCHIVE_NESTING:
            raise Unreadable(f"is past the limit of {limits.ARCHIVE_NESTING} nested archives")
        return open_archive(file, self._space, self._members)

    def _read(self, found: Found) -> tuple[str, str]:
        if found not in self._texts:
            try:
                one_file = megabytes(limits.SOURCE_BYTES, "a source file")
                self._texts[found] = _as_text(found.file.read(one_file, self._reading)), ""
            except Unreadable as why:
                self._texts[found] = "", str(why)
        return self._texts[found]


def _in_order(nodes: Iterable[Node]) -> list[Node]:
    return sorted(nodes, key=lambda node: node.name)


def _as_text(data: bytes) -> str:
    for magic, kind in _NOT_CODE.items():
        if data.startswith(magic):
            raise Unreadable(f"is {kind}, not source code")
    text = decode(data)
    if text is None:
        raise Unreadable("is a binary file, not source code")
    if not text.strip():
        raise Unreadable("is empty")
    return text
