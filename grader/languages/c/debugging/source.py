"""A student's file as a syntax tree, and additions to it that move no line."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from tree_sitter import Node

from grader.languages.syntax import parse
from grader.model.recording import Place

CLASSES = ("struct_specifier", "class_specifier", "union_specifier")

# Expressions are most of a tree and hold no statement, so passing over them saves most of the time.
_LEAVES = frozenset(
    (
        *("expression_statement", "return_statement", "condition_clause", "comment"),
        *("parenthesized_expression", "init_declarator", "function_declarator"),
        *("binary_expression", "update_expression", "assignment_expression", "preproc_include"),
    )
)
_DEEPEST = 300
_NAMES = ("identifier", "field_identifier", "type_identifier", "destructor_name", "operator_name")


class Addition(Struct, frozen=True):
    """Text to put around part of a file. `#ID` in it stands for the number of its hook."""

    start: int
    before: str
    end: int = 0
    after: str = ""


def around(node: Node, before: str, after: str) -> Addition:
    return Addition(node.start_byte, before, node.end_byte, after)


class Source:
    def __init__(self, name: str, text: str, *, is_cpp: bool) -> None:
        self.name = name
        self.is_cpp = is_cpp
        self.data = text.encode(errors="replace")
        # The compiler decides the language, whatever the file's own suffix is.
        self.root = parse(name if is_cpp != name.endswith(".c") else self._as_built, text).root_node

    @property
    def _as_built(self) -> str:
        return self.name + (".cc" if self.is_cpp else ".c")

    @cached_property
    def _outline(self) -> list[tuple[Node, tuple[Node, ...]]]:
        """Its definitions, declarations and statements in order, each with those that hold it."""
        found: list[tuple[Node, tuple[Node, ...]]] = []
        waiting: list[tuple[Node, tuple[Node, ...]]] = [(self.root, ())]
        while waiting:
            node, outer = waiting.pop()
            found.append((node, outer))
            if node.type not in _LEAVES and len(outer) < _DEEPEST:
                within = (node, *outer)
                waiting += [(child, within) for child in reversed(node.named_children)]
        return found

    @cached_property
    def _starts(self) -> list[int]:
        return [node.start_byte for node, _ in self._outline]

    def all(self, *kinds: str) -> list[Node]:
        return [node for node, _ in self._outline if node.type in kinds]

    def enclosing(self, node: Node) -> list[Node]:
        """From the inside out. The parser's own `parent` searches from the root each time."""
        last, outer = self._outline[bisect_right(self._starts, node.start_byte) - 1]
        holders = [each for each in (last, *outer) if each.end_byte >= node.end_byte]
        return holders[holders.index(node) + 1 :] if node in holders else holders

    def function_around(self, node: Node) -> Node | None:
        return next((n for n in self.enclosing(node) if n.type == "function_definition"), None)

    def place(self, node: Node) -> Place:
        return Place(self.name, node.start_point[0] + 1)

    def calls_of(self, name: str, within: Node) -> Iterator[Node]:
        wanted, position = name.encode(), within.start_byte
        while wanted and (position := self.data.find(wanted, position, within.end_byte)) >= 0:
            node = within.descendant_for_byte_range(position, position + len(wanted))
            position += len(wanted)
            if node is None or node.text != wanted:
                continue
            if node.parent and node.parent.type in ("field_expression", "qualified_identifier"):
                node = node.parent
            if (call := node.parent) and call.child_by_field_name("function") == node:
                yield call


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def near_parents(node: Node) -> Iterator[Node]:
    outer: Node | None = node
    for _ in range(4):
        if outer := outer and outer.parent:
            yield outer


def layers(declarator: Node | None) -> list[Node]:
    """A declarator from the outside in: `*rows[3]` is a pointer, an array and then the name."""
    found = []
    while declarator:
        found.append(declarator)
        if declarator.type in _NAMES:
            break
        inner = declarator.child_by_field_name("declarator")
        last = declarator.named_children[-1:]
        declarator = inner or declarator.child_by_field_name("name") or next(iter(last), None)
    return found


def name_of(declarator: Node | None) -> str:
    return text_of(next(reversed(layers(declarator)), None))


def keywords(declaration: Node) -> set[str]:
    """Such as static and const."""
    kinds = ("storage_class_specifier", "type_qualifier")
    return {text_of(child) for child in declaration.named_children if child.type in kinds}
