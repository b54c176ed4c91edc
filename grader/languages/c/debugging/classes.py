"""The structs and classes of a submission, and which of their members start with no value."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from msgspec import Struct
from tree_sitter import Node

from grader.languages.c.debugging.source import (
    CLASSES,
    Source,
    keywords,
    layers,
    name_of,
    text_of,
)

BOOL = re.compile(r"\b(?:bool|_Bool)\b")

_LIBRARY = re.compile(
    r"w?string|string_view|vector|deque|list|forward_list|stack|queue|priority_queue|pair|tuple"
    r"|(?:unordered_)?(?:multi)?(?:map|set)|[io]?(?:f|string)stream|(?:unique|shared|weak)_ptr"
    r"|optional|function|thread|mutex|bitset|mt19937\w*|random_device|default_random_engine"
)
_ALIASED = r"(?:(?:struct|class)\s+)?(?:std::)?(?P<type>\w+)\s*(?:<[^;]{0,200}>)?"
_ALIASES = (
    re.compile(rf"\btypedef\s+{_ALIASED}\s*\b(?P<alias>\w+)\s*;"),
    re.compile(rf"\busing\s+(?P<alias>\w+)\s*=\s*{_ALIASED}\s*;"),
)
_HAS_CONSTRUCTOR = re.compile(r"\b(?:class|struct)\s+(\w+)[^;{]*\{(?=.*?\b\1\s*\()", re.DOTALL)


class Declared(Struct, frozen=True):
    """One name in a declaration, of a variable or of a member."""

    source: Source
    declaration: Node
    declarator: Node

    @property
    def name(self) -> str:
        return name_of(self.declarator)

    @property
    def type(self) -> Node | None:
        return self.declaration.child_by_field_name("type")

    @property
    def shape(self) -> list[str]:
        """From the name outwards: `int *rows[3]` is an array, of pointers."""
        kinds = [each.type.removesuffix("_declarator") for each in layers(self.declarator)[:-1]]
        return [kind for kind in reversed(kinds) if kind != "parenthesized"]

    @property
    def dimensions(self) -> int:
        return next(index for index, kind in enumerate([*self.shape, ""]) if kind != "array")

    @property
    def holds_pointers(self) -> bool:
        return self.shape[self.dimensions :][:1] == ["pointer"]


def without_values(source: Source, declaration: Node) -> Iterator[Declared]:
    """What it declares, gives no value, and does not have set to zero as a static is."""
    others = {"static", "extern", "thread_local", "_Thread_local", "constexpr"}
    if declaration.has_error or keywords(declaration) & others:
        return
    for declarator in declaration.children_by_field_name("declarator"):
        each, following = Declared(source, declaration, declarator), declarator.next_sibling
        is_bare = following is not None and following.type in (",", ";")
        is_object = {"init", "reference"}.isdisjoint(each.shape) and each.shape[:1] != ["function"]
        if is_bare and is_object and each.name.isidentifier():
            yield each


class Class(Struct, frozen=True):
    name: str
    source: Source
    node: Node

    @property
    def parts(self) -> list[Node]:
        body = self.node.child_by_field_name("body")
        return body.named_children if body else []

    def members(self) -> Iterator[Declared]:
        """Those with no default value."""
        for part in self.parts:
            if part.type == "field_declaration":
                yield from without_values(self.source, part)

    @property
    def has_constructor(self) -> bool:
        return any(_constructs(part, self.name) for part in self.parts)


class Classes:
    def __init__(self, sources: Sequence[Source], assignments_headers: Iterable[str]) -> None:
        self._sources = sources
        self._headers = list(assignments_headers)
        self._named: dict[str, Class] = {}
        for source in sources:
            for node in source.all(*CLASSES):
                if node.child_by_field_name("body") and node.parent:
                    found = Class(_type_name(node), source, node)
                    is_aliased = node.parent.type == "type_definition"
                    alias = node.parent.child_by_field_name("declarator") if is_aliased else None
                    for name in filter(None, (found.name, text_of(alias))):
                        self._named[name] = found

    def with_constructors(self) -> Iterator[Class]:
        for name, each in self._named.items():
            if name == each.name and each.node.type != "union_specifier" and each.has_constructor:
                yield each

    def constructors(self, of: Class) -> list[str]:
        """Their text."""
        return [text_of(node) for node in self._functions[of.name] if _constructs(node, of.name)]

    def of(self, declared: Declared) -> Class | None:
        return None if declared.holds_pointers else self._named.get(self._meant(declared.type))

    def can_be_unset(self, declared: Declared) -> bool:
        return declared.holds_pointers or self.type_can_be_unset(declared.type)

    def type_can_be_unset(self, kind: Node | None, depth: int = 0) -> bool:
        """False if constructors see to it. What a student's own leave out is sought apart."""
        name = self._meant(kind)
        if found := self._named.get(name):
            has_base = any(each.type == "base_class_clause" for each in found.node.children)
            unset = (
                each.holds_pointers or depth > 8 or self.type_can_be_unset(each.type, depth + 1)
                for each in found.members()
            )
            return not found.has_constructor and (has_base or any(unset))
        is_cpp = any(source.is_cpp for source in self._sources)
        return not (is_cpp and (_LIBRARY.fullmatch(name) or name in self._assignments_classes))

    def holds_bool(self, text: str) -> bool:
        """Whether it names bool, or a struct with such a member that nothing sets."""
        words = (self._aliases.get(word, word) for word in re.findall(r"\w+", text))
        named = filter(None, map(self._named.get, words))
        types = (text_of(member.type) for each in named for member in each.members())
        return bool(BOOL.search(text)) or any(map(BOOL.search, types))

    def _meant(self, kind: Node | None) -> str:
        name = _type_name(kind)
        return self._aliases.get(name, name)

    @cached_property
    def _functions(self) -> dict[str, list[Node]]:
        named = defaultdict(list)
        for source in self._sources:
            for node in source.all("function_definition"):
                named[name_of(node.child_by_field_name("declarator"))].append(node)
        return named

    @cached_property
    def _aliases(self) -> dict[str, str]:
        texts = [*self._headers, *(text_of(source.root) for source in self._sources)]
        found = (match for text in texts for each in _ALIASES for match in each.finditer(text))
        return {match["alias"]: match["type"] for match in found}

    @cached_property
    def _assignments_classes(self) -> set[str]:
        return {name for text in self._headers for name in _HAS_CONSTRUCTOR.findall(text)}


def _type_name(node: Node | None) -> str:
    """`vector` for `std::vector<int>`, and `point` for `struct point`."""
    while node and (inner := node.child_by_field_name("name")):
        node = inner
    return "" if node is None or node.type in CLASSES else text_of(node)


def _constructs(node: Node, name: str) -> bool:
    is_function = node.type in ("function_definition", "declaration")
    if not is_function or node.child_by_field_name("type"):
        return False
    is_written = not any(each.type.endswith("_method_clause") for each in node.named_children)
    return is_written and name_of(node.child_by_field_name("declarator")) == name
