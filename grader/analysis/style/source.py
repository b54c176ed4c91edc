"""One file's syntax tree, indexed once for all the style rules."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from tree_sitter import Node

from grader.languages.syntax import parse
from grader.model.findings import Note
from grader.model.recording import Place
from grader.model.submission import SourceFile

LOOPS = ("while_statement", "do_statement", "for_statement", "for_range_loop")
SIMPLE_STATEMENTS = ("expression_statement", "declaration", "return_statement", "break_statement")
GROUPS = {
    "comment": ("comment",),
    "function": ("function_definition",),
    "signature": ("function_declarator",),
    "block": ("compound_statement", "case_statement"),
    "control": (*LOOPS, "if_statement", "else_clause"),
    "statement": (*LOOPS, *SIMPLE_STATEMENTS, "if_statement", "switch_statement"),
    "break": ("break_statement",),
    "call": ("call_expression",),
    "new": ("new_expression",),
    "variable": ("declaration",),
    "field": ("field_declaration",),
    "parameter": ("parameter_declaration", "optional_parameter_declaration"),
    "record": ("struct_specifier", "class_specifier"),
    "alias": ("type_definition", "alias_declaration"),
    "template": ("template_type",),
}
GROUPS_OF = {
    kind: [group for group in GROUPS if kind in GROUPS[group]]
    for kinds in GROUPS.values()
    for kind in kinds
}
# Far deeper than a chain of 52 `else if`. The limit keeps every climb up the tree short.
MAX_DEPTH = 150

_start = attrgetter("start_byte")


class Function(NamedTuple):
    name: str
    node: Node
    body: Node


def _index(root: Node) -> dict[str, list[Node]]:
    """A query would be no quicker: it takes 7 ms to compile, and quadratic time on broken code."""
    groups = defaultdict(list)
    level = [root]
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in node.named_children]
        for node in level:
            for group in GROUPS_OF.get(node.type, ()):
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
        self._groups = _index(self.root)
        self.functions = [
            Function(self.declared_name(node), node, body)
            for node in self.all("function")
            if (body := node.child_by_field_name("body"))
        ]

    def all(self, group: str) -> list[Node]:
        """The nodes of one of `GROUPS`, in the order of the file."""
        return self._groups.get(group, [])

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
        function = call.child_by_field_name("function")
        if function is None:
            return ""
        name = declarators(function.child_by_field_name("field") or function)[-1]
        return self.text(name) if name.type.endswith("identifier") else ""

    def starts_line(self, node: Node) -> bool:
        line, column = node.start_point
        return not self.lines[line][:column].strip()

    def note(self, node: Node | None, text: str) -> Note:
        """A problem at `node`, or else at the top of the file."""
        return Note(text, "style", Place(self.name, row(node) + 1 if node else 1))
