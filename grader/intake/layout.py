"""Works out what a path is (a site's download, a plain class, one submission) and who is in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import UsageError
from grader.intake import limits, names
from grader.intake.contents import Contents
from grader.intake.limits import Allowance, Unreadable, megabytes
from grader.intake.refusals import is_document
from grader.intake.sites import Piece, inside, recognise
from grader.intake.tree import File, Folder, Node, on_disk
from grader.model.submission import Wanted

PLAIN, ALONE = "plain folder", "one submission"
_CLASS_NAME = re.compile(r"submissions|class|students|download|hand-?ins|export", re.IGNORECASE)
_PROJECT_PART = re.compile(
    r"src|sources?|code|include|lib|build|bin|starter|main"
    r"|out|target|venv|nbproject|gradle|tests?|java|resources|dist",
    re.IGNORECASE,
)
_VERSION = re.compile(
    r"(old|new|final|backup|copy|tests?|draft|v|version"
    r"|hw|homework|lab|project|assignment)[-_ ]?\d*",
    re.IGNORECASE,
)
_COURSE_PAPER = re.compile(
    r"readme|handout|syllabus|rubric|roster|grade|notes|assignment|instructions", re.IGNORECASE
)


class Layout(Struct, frozen=True):
    site: str
    pieces: list[Piece]
    passed_over: list[str] = []
    strays: list[str] = []  # taken as students, though not named as the site names them


def existing(path: Path, skip: Collection[Path] = ()) -> Node:
    try:
        path.stat()
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}. Name a folder or a zip.") from error
    return on_disk(path, skip)


@contextmanager
def layout_of(path: Path, wanted: Wanted, skip: Collection[Path] = ()) -> Iterator[Layout]:
    """The pieces can be read for as long as the context is open."""
    root = existing(path, skip)
    if isinstance(root, File) and not names.is_archive(root.name):
        yield Layout(ALONE, [Piece(student=names.stem_of(root.name), nodes=(root,))])
        return
    try:
        with _entries(path, root) as entries:
            name = root.name if isinstance(root, Folder) else names.stem_of(root.name)
            yield _Reader(wanted, zipped=isinstance(root, File)).layout(name, entries)
    except Unreadable as why:
        raise UsageError(f"{path} {why}. Download it again, or name a folder.") from why


@contextmanager
def _entries(path: Path, root: Node) -> Iterator[list[Node]]:
    if isinstance(root, Folder):
        yield root.children()
    elif root.head(2) == b"PK":
        from grader.intake.archives import open_zip

        with path.open("rb") as file:
            yield open_zip(file)
    else:
        yield _unpack_class(root)


def _unpack_class(file: File) -> list[Node]:
    from grader.intake.archives import open_archive

    space = megabytes(limits.CLASS_TAR_BYTES, "a class that is unpacked in memory")
    return open_archive(file, space, Allowance(10 * limits.ARCHIVE_MEMBERS, "has too many files"))


class _Reader:
    def __init__(self, wanted: Wanted, zipped: bool) -> None:
        self._wanted = wanted
        self._zipped = zipped
        self._known = wanted.known

    def layout(self, name: str, nodes: list[Node]) -> Layout:
        entries = _visible(nodes)
        if found := self._site(name, entries):
            return found
        if self._is_one_submission(entries):
            return Layout(ALONE, [Piece(student=name, nodes=tuple(nodes))])
        students, others = self._sort_out(entries)
        if len(students) == 1 and (found := self._unwrapped(students[0], name, depth=3)):
            return replace(found, passed_over=others + found.passed_over)
        return Layout(PLAIN, _plain_pieces(students), others)

    def _site(self, name: str, entries: list[Node]) -> Layout | None:
        if not (found := recognise(name, entries)):
            return None
        site, pieces, rest = found
        students, others = self._sort_out(rest)
        strays = _plain_pieces(students, {piece.student for piece in pieces})
        return Layout(site, pieces + strays, others, [each.name for each in students])

    def _unwrapped(self, only: Node, outer: str, depth: int) -> Layout | None:
        """The class inside `only`, unless that is the one student of a class."""
        entries = _visible(_opened(only))
        if found := self._site(only.name, entries):
            return found
        if not depth or self._is_one_submission(entries):
            return None
        students, others = self._sort_out(entries)
        if len(students) == 1 and (found := self._unwrapped(students[0], "", depth - 1)):
            return replace(found, passed_over=others + found.passed_over)
        says_class = _CLASS_NAME.search(only.name) or (self._zipped and only.name == outer)
        enough = 1 if says_class else 2 if self._zipped else 3
        if self._count_students(students, enough) < enough:
            return None
        return Layout(PLAIN, _plain_pieces(students), others)

    def _is_one_submission(self, entries: list[Node]) -> bool:
        loose = [each.name for each in entries if isinstance(each, File)]
        stems = {names.split(name)[0].lower() for name in self._wanted.required}
        required = [name for name in loose if names.known_as(name, self._wanted.required)]
        if len(required) == 1 or any(names.split(name)[0].lower() in stems for name in required):
            return self._count_students(entries, 2) < 2
        own = [
            each
            for each in self._sort_out(entries)[0]
            if not _PROJECT_PART.fullmatch(names.stem_of(each.name))
        ]
        if any(isinstance(each, Folder) or names.is_archive(each.name) for each in own):
            return False
        if any(names.known_as(name, self._known) for name in loose):
            return len(own) <= 1 and len(required) <= 1
        return not any(self._is_source(each) for each in own) and self._holds_source(
            [each for each in entries if _PROJECT_PART.fullmatch(names.stem_of(each.name))]
        )

    def _is_source(self, node: Node) -> bool:
        """In the assignment's language, so that a stray script is nobody's hand-in."""
        return names.is_source(node.name, self._wanted.required)

    def _holds_source(self, nodes: list[Node]) -> bool:
        return any(self._is_source(found.file) for found in Contents(nodes).files)

    def _count_students(self, entries: list[Node], enough: int) -> int:
        """Entries with code in them, whose names are not those of a project's own parts."""
        stems = {names.plain_stem(name) for name in self._known}
        likely = (
            entry
            for entry in entries
            if not any(p.fullmatch(names.stem_of(entry.name)) for p in (_PROJECT_PART, _VERSION))
            if names.plain_stem(entry.name) not in stems and self._holds_source([entry])
        )
        return len(list(islice(likely, enough)))

    def _sort_out(self, entries: list[Node]) -> tuple[list[Node], list[str]]:
        """The students' entries, and the names of the others."""
        sources = {names.stem_of(each.name) for each in entries if self._is_source(each)}
        students, others = [], []
        for entry in entries:
            if self._is_student(entry, sources):
                students.append(entry)
            else:
                others.append(entry.name)
        return students, others

    def _is_student(self, entry: Node, sources: set[str]) -> bool:
        if names.is_clutter(entry.name):
            return False
        if isinstance(entry, Folder) or names.is_archive(entry.name):
            return True
        if names.known_as(entry.name, self._known) not in (None, *self._wanted.required):
            return False
        if names.language(entry.name):
            return self._is_source(entry) or names.stem_of(entry.name) in sources
        if is_document(entry.name):
            stems = map(names.plain_stem, self._wanted.required)
            return (
                not _COURSE_PAPER.search(entry.name) and names.plain_stem(entry.name) not in stems
            )
        if not names.may_be_source(entry.name, self._wanted.required) or _COURSE_PAPER.search(
            entry.name
        ):
            return False
        contents = Contents([entry])
        is_link = entry.size == 0 and contents.fault(contents.files[0]) != "is empty"
        return is_link or contents.is_code(contents.files[0], self._wanted.required)


def _visible(nodes: Collection[Node]) -> list[Node]:
    return sorted((each for each in nodes if not names.is_litter(each.name)), key=lambda n: n.name)


def _opened(node: Node) -> Collection[Node]:
    if isinstance(node, Folder):
        return inside(node)
    if names.is_archive(node.name):
        with suppress(Unreadable):  # then it is a student's, whose refusal says why
            return _unpack_class(node)
    return ()


def _plain_pieces(entries: list[Node], taken: Collection[str] = ()) -> list[Piece]:
    """A header goes with the source of its name. Other entries that share a name stay apart."""
    headers = defaultdict(list)
    owners = []
    for entry in entries:
        if isinstance(entry, File) and names.language(entry.name) == names.HEADER:
            headers[names.stem_of(entry.name)].append(entry)
        else:
            owners.append(entry)
    stems = [each.name if isinstance(each, Folder) else names.stem_of(each.name) for each in owners]
    counts, used = Counter(stems), set(taken)
    pieces = []
    for entry, stem in zip(owners, stems, strict=True):
        student = unique(stem if counts[stem] == 1 else entry.name, used)
        beside = headers[stem] if names.is_source(entry.name) else []
        pieces.append(Piece(student=student, nodes=(*inside(entry), *beside)))
    return pieces


def unique(student: str, used: set[str]) -> str:
    """Adds its answer to `used`."""
    name, number = student, 1
    while name in used:
        number += 1
        name = f"{student} ({number})"
    used.add(name)
    return name
