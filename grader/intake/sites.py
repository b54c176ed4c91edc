"""Reads who handed in what, and when, from the names in each course site's download."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from os.path import commonprefix

from msgspec import Struct
from msgspec.structs import replace

from grader.files import decode
from grader.intake.limits import Unreadable
from grader.intake.tree import File, Folder, Node


class Piece(Struct, frozen=True, kw_only=True):
    """What one entry of a download adds to one student's attempt."""

    student: str
    nodes: tuple[Node, ...] = ()  # under the names that the student gave them
    name: str = ""
    site_id: str = ""
    at: datetime | None = None
    late: bool = False
    instead: str = ""  # what was handed in that is no file: "a text entry"


# Given the folder's name and entries, the pieces of each entry that the site accounts for, by
# position. Empty if the download is not from that site.
Claims = dict[int, list[Piece]]
Site = Callable[[str, list[Node]], Claims]

_CANVAS = re.compile(
    r"(?:(?P<early>LATE_)?anon_(?P<anon>[^\W_]+)|(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<id>\d+))"
    r"_(?:(?:\d+_)?(?P<instead>text|link)\.html|\d+_(?P<file>.+))",
    re.DOTALL,
)
_MOODLE = re.compile(r"(.*?)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?", re.DOTALL)
_BLACKBOARD = re.compile(r"(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))", re.DOTALL)
_RECEIPT = re.compile(r"^[^:\n]{1,20}: ?(.*) \((\S+)\) *$", re.MULTILINE)
_BRIGHTSPACE = re.compile(r"(\d+)-\d+ - (.+?) - ([^-]*\b\d{4}\b[^-]*?)(?: - (.+))?", re.DOTALL)
_BRIGHTSPACE_TIME = re.compile(r"(\w{3})\w* (\d+), (\d{4}) (\d\d?)[_:]?(\d\d)\s([AP])M")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def inside(node: Node, own_name: str | None = None) -> tuple[Node, ...]:
    """A file under the student's own name for it, or what a student's folder holds."""
    if own_name:
        return (replace(node, name=own_name),)
    if isinstance(node, Folder):
        with suppress(Unreadable):  # kept whole, it is tried again and its student is told why
            return tuple(node.children())
    return (node,)


def canvas(_: str, entries: list[Node]) -> Claims:
    claims = {
        index: [_canvas_piece(match, entries[index])] for index, match in _matches(_CANVAS, entries)
    }
    # Plain names such as ann_2027_01_15.cc fit the pattern too, but share their "id".
    students = {piece.student for (piece,) in claims.values()}
    ids = {piece.site_id for (piece,) in claims.values()}
    files = sum(isinstance(entries[index], File) for index in claims)
    return claims if 2 * len(ids) > len(students) and 3 * files >= len(entries) else {}


def _canvas_piece(match: re.Match[str], entry: Node) -> Piece:
    user = match["id"] or match["anon"]
    return Piece(
        student=f"{'anon' if match['anon'] else match['name']}_{user}",
        site_id=user,
        late=bool(match["late"] or match["early"]),
        nodes=inside(entry, match["file"]) if match["file"] else (),
        instead={"text": "a text entry", "link": "a link"}.get(match["instead"], ""),
    )


def moodle(_: str, entries: list[Node]) -> Claims:
    claims = {}
    for index, match in _matches(_MOODLE, entries):
        name, participant, kind, file = match.groups()
        piece = Piece(student=f"{name}_{participant}", name=name, site_id=participant)
        if kind == "onlinetext":
            claims[index] = [replace(piece, instead="a text entry")]
        else:
            claims[index] = [replace(piece, nodes=inside(entries[index], file))]
    return claims


def blackboard(_: str, entries: list[Node]) -> Claims:
    matches = _matches(_BLACKBOARD, entries)
    receipts = {m[1]: _receipt(entries[i], m[1]) for i, m in matches if not m[3]}
    # Both the assignment's title and a username may hold underscores. A receipt tells them apart.
    titles = [prefix.removesuffix(user) for prefix, (_, user) in receipts.items() if user]
    title = _shared_start([*titles, *(match[1] for _, match in matches)], "_")
    claims = {}
    for index, match in matches:
        prefix, when, file = match.groups()
        name, user = receipts.get(prefix, ("", ""))
        user = user or prefix[len(title) :] or prefix
        nodes = inside(entries[index], file) if file else ()
        at = _time(*map(int, when.split("-")))
        instead = "" if file else "a text entry or a comment"
        claims[index] = [
            Piece(student=user, name=name, site_id=user, at=at, nodes=nodes, instead=instead)
        ]
    return claims


def _receipt(entry: Node, prefix: str) -> tuple[str, str]:
    """The full name and the username."""
    with suppress(Unreadable):
        text = decode(entry.head(1000)) if isinstance(entry, File) else None
        match = _RECEIPT.search(text or "")
        if match and prefix.endswith(f"_{match[2]}"):
            return match[1], match[2]
    return "", ""


def brightspace(_: str, entries: list[Node]) -> Claims:
    claims: Claims = {}
    for index, match in _matches(_BRIGHTSPACE, entries):
        user, name, when, file = match.groups()
        nodes, at = inside(entries[index], file), _brightspace_time(when)
        claims[index] = [
            Piece(student=f"{name}_{user}", name=name, site_id=user, at=at, nodes=nodes)
        ]
    if claims:
        claims |= {index: [] for index, each in enumerate(entries) if each.name == "index.html"}
    return claims


def _brightspace_time(when: str) -> datetime | None:
    match = _BRIGHTSPACE_TIME.fullmatch(when)
    if not match or match[1] not in _MONTHS:
        return None
    day, year, hour, minute = map(int, match.group(2, 3, 4, 5))
    return _time(year, _MONTHS.index(match[1]) + 1, day, hour % 12 + 12 * (match[6] == "P"), minute)


def gradescope(_: str, entries: list[Node]) -> Claims:
    folders = _matches(re.compile(r"submission_\d+"), entries)
    for position, entry in enumerate(entries):
        if folders and isinstance(entry, File) and entry.name == "submission_metadata.yml":
            from grader.intake.gradescope import read_metadata  # imports YAML

            pieces = read_metadata(entry)
            return {position: []} | {
                index: [replace(piece, nodes=inside(entries[index])) for piece in pieces[match[0]]]
                for index, match in folders
                if match[0] in pieces
            }
    return {}


def github_classroom(folder: str, entries: list[Node]) -> Claims:
    """The folder's name stays the student's: a plain folder can look just like this."""
    clones = {
        index: entry
        for index, entry in enumerate(entries)
        if isinstance(entry, Folder) and "-" in entry.name
    }
    slug = folder.removesuffix("submissions")
    if not folder.endswith("-submissions") or not any(
        entry.name.startswith(slug) for entry in clones.values()
    ):
        slug = _shared_start([entry.name for entry in clones.values()], "-")
        if not (slug and len(clones) > 1 and all(map(_holds_git, clones.values()))):
            return {}
    return {
        index: [Piece(student=entry.name, site_id=entry.name[len(slug) :], nodes=inside(entry))]
        for index, entry in clones.items()
        if entry.name.startswith(slug)
    }


def _shared_start(texts: list[str], separator: str) -> str:
    shared = commonprefix(texts)  # noqa: RUF071 (these are not paths)
    return shared[: shared.rfind(separator) + 1]


def _holds_git(folder: Node) -> bool:
    return any(node.name == ".git" for node in inside(folder))


def _matches(pattern: re.Pattern[str], entries: list[Node]) -> list[tuple[int, re.Match[str]]]:
    tried = ((index, pattern.fullmatch(each.name)) for index, each in enumerate(entries))
    return [(index, match) for index, match in tried if match]


def _time(*fields: int) -> datetime | None:
    year, month, day, hour, minute, second = (*fields, 0)[:6]
    try:
        return datetime(year, month, day, hour, minute, second)
    except (ValueError, OverflowError):
        return None


# The loosest patterns come last.
SITES: dict[str, Site] = {
    "Moodle": moodle,
    "Blackboard": blackboard,
    "Brightspace": brightspace,
    "Gradescope": gradescope,
    "Canvas": canvas,
    "GitHub Classroom": github_classroom,
}
