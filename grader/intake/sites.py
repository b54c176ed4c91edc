"""Shows a download to the course sites' readers, and gives each claim its files."""

from contextlib import suppress
from functools import partial

from msgspec.structs import asdict, replace

from grader.intake.limits import Unreadable
from grader.intake.tree import File, Folder, Node
from grader.sites.download import Claim, Entry


class Piece(Claim, frozen=True, kw_only=True):
    """What one entry of a download adds to one student's attempt."""

    nodes: tuple[Node, ...] = ()  # under the names that the student gave them


def inside(node: Node, own_name: str | None = None) -> tuple[Node, ...]:
    """A file under the student's own name for it, or what a student's folder holds."""
    if own_name:
        return (replace(node, name=own_name),)
    if isinstance(node, Folder):
        with suppress(Unreadable):  # kept whole, it is tried again and its student is told why
            return tuple(node.children())
    return (node,)


def recognise(name: str, nodes: list[Node]) -> tuple[str, list[Piece], list[Node]] | None:
    """The site that this download is from, its pieces, and the nodes that are not the site's."""
    from grader.sites.formats import DOWNLOADS  # a student's own check has no use for them

    entries = list(map(_entry, nodes))
    for site, read_names in DOWNLOADS.items():
        if claims := read_names(name, entries):
            pieces = [_piece(claim, nodes[index]) for index in claims for claim in claims[index]]
            return site, pieces, [node for index, node in enumerate(nodes) if index not in claims]
    return None


def _entry(node: Node) -> Entry:
    size = node.size if isinstance(node, File) else None
    return Entry(node.name, size, partial(_head, node), lambda: [n.name for n in inside(node)])


def _head(node: Node, count: int) -> bytes:
    with suppress(Unreadable):
        return node.head(count) if isinstance(node, File) else b""
    return b""


def _piece(claim: Claim, node: Node) -> Piece:
    return Piece(**asdict(claim), nodes=() if claim.instead else inside(node, claim.own_name))
