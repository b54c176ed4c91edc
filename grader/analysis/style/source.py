"""One file's syntax tree, indexed once for all the style rules."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from tree_sitter import Node

from grader.languages import read_as
from grader.languages.conventions import Nodes
from grader.languages.syntax import parse
from grader.model.findings import Note
from grader.model.recording import Place
from grader.model.submission import SourceFile

# Far deeper than a chain of 52 `else if`. The limit keeps every climb up the tree short.
MAX_DEPTH = 150

_start = attrgetter("start_byte")


class Function(NamedTuple):
    name: str
    node: Node
    body: Node


@cache
def _groups_by_kind(nodes: Nodes) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for group, kinds in nodes.groups.items():
        for kind in kinds:
            groups[kind].append(group)
    return dict(groups)


def _index(root: Node, groups_of: dict[str, list[str]]) -> dict[str, list[Node]]:
    """A query would be no quicker: it takes 7 ms to compile, and quadratic time on broken code."""
    groups = defaultdict(list)
    level = [root]
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in node.named_children]
        for node in level:
            for group in groups_of.get(node.type, ()):
                groups[group].append(node)
    return {group: sorted(nodes, key=_start) for group, nodes in groups.items()}


def row(node: Node) -> int:
    return node.start_point[0]


def declarators(node: Node | None) -> list[Node]:
    """The layers of a declarator, outermost first: for `*hands[2]`, pointer, array and name."""
    layers = []
    while node is not None:
        layers.append(node)
        if node.type in ("reference_declarator", "parenthesized_declarator"):
            node = node.named_children[-1] if node.named_children else None
        else:
            node = node.child_by_field_name("declarator") or node.child_by_field_name("name")
    return layers


class Source:
    def __init__(self, file: SourceFile) -> None:
        self.name = file.name
        self.data = file.text.encode(errors="replace")
        self.lines = self.data.split(b"\n")
        self.root = parse(file.name, file.text).root_node
        self.language = read_as(file.name)
        self.nodes = self.language.conventions.nodes
        self._groups = _index(self.root, _groups_by_kind(self.nodes))
        self.functions = [
            Function(self.declared_name(node), node, body)
            for node in self.all("function")
            if (body := node.child_by_field_name("body"))
        ]

    def all(self, group: str) -> list[Node]:
        """The nodes of one of the language's groups, in the order of the file."""
        return self._groups.get(group, [])

    def is_a(self, node: Node | None, *groups: str) -> bool:
        kinds = self.nodes.groups
        return node is not None and any(node.type in kinds.get(group, ()) for group in groups)

    def between(self, group: str, start: int, end: int) -> list[Node]:
        nodes = self.all(group)
        return nodes[bisect_left(nodes, start, key=_start) : bisect_left(nodes, end, key=_start)]

    def inside(self, group: str, node: Node) -> list[Node]:
        return self.between(group, node.start_byte, node.end_byte)

    def ancestors(self, node: Node) -> Iterator[Node]:
        """Nearest first. `Node.parent` would search down from the root at every step."""
        path = []
        step: Node | None = self.root
        while step is not None and step != node:
            path.append(step)
            step = step.child_with_descendant(node)
        return reversed(path)

    def text(self, node: Node | None) -> str:
        return self.data[node.start_byte : node.end_byte].decode(errors="replace") if node else ""

    def declared_name(self, node: Node) -> str:
        """The name that a declarator or a function introduces, without its class."""
        return self.text(declarators(node)[-1])

    def called_name(self, call: Node) -> str:
        """`pop` for `pop()`, `pile.pop()` and `Stack::pop()`."""
        for field in self.nodes.callee:
            call = call.child_by_field_name(field) or call
        name = declarators(call)[-1]
        return self.text(name) if name.type.endswith("identifier") else ""

    def starts_line(self, node: Node) -> bool:
        line, column = node.start_point
        return not self.lines[line][:column].strip()

    def note(self, node: Node | None, text: str) -> Note:
        """A problem at `node`, or else at the top of the file."""
        return Note(text, "style", Place(self.name, row(node) + 1 if node else 1))
