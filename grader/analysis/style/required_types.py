"""The program has the objects that the assignment asks for, of the types that it provides."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from grader.analysis.style.source import Source, declarators
from grader.model.findings import Note
from grader.model.style import Types

WORD = re.compile(r"\w+")
PLENTY = 1000  # stands for a number that only running the program would tell
NO_OBJECT = {"reference_declarator", "pointer_declarator"}


def type_problems(sources: Sequence[Source], options: Types) -> Iterator[Note]:
    short = False
    for name, needed in options.required.items():
        found = sum(_Census(source, name).count() for source in sources)
        # Objects may hide in code that could not be parsed.
        unsure = any(s.root.has_error and name.encode() in s.data for s in sources)
        if found < needed and not unsure:
            short = True
            first = sources[0]
            main = next((f.node for f in first.functions if f.name == "main"), None)
            wanted = f"a `{name}` object" if needed == 1 else f"{needed} `{name}` objects"
            yield first.note(
                main, f"The assignment asks for {wanted}, and the program uses {found or 'none'}."
            )
    if short:  # beside the required objects, a container replaces nothing
        yield from _replacements(sources, options)


def _replacements(sources: Sequence[Source], options: Types) -> Iterator[Note]:
    for source in sources:
        for node in source.all("template"):
            container = source.text(node.child_by_field_name("name"))
            held = set(WORD.findall(source.text(node.child_by_field_name("arguments"))))
            if container in options.not_replaced_by and held & set(options.holding or held):
                advice = f"Use the types that the assignment provides, not a library `{container}`."
                yield source.note(node, advice)
                break


class _Census:
    """Counts the objects of one type in a file, also those within arrays and structs."""

    def __init__(self, source: Source, name: str) -> None:
        self.source = source
        self.holds = {name: 1}  # how many one value of each type holds
        self.records: dict[Node, int] = {}  # the same, for each struct where it is defined
        self.mentions = Counter(WORD.findall(source.data.decode()))
        self.functions = {function.name for function in source.functions}
        # A type is complete before another holds it, and an inner one ends first.
        for node in sorted(source.all("record") + source.all("alias"), key=lambda n: n.end_byte):
            self._define(node)

    def count(self) -> int:
        source = self.source
        return (
            sum(map(self._declared, source.all("declaration")))
            + sum(map(self._allocated, source.all("new")))
            + sum(map(self._constructed, source.all("call")))
        )

    def _define(self, node: Node) -> None:
        if body := node.child_by_field_name("body"):
            bases = (self._in_type(n) for n in node.children if n.type == "base_class_clause")
            fields = (self._declared(n) for n in body.children if n.type == "field_declaration")
            self.records[node] = min(PLENTY, sum(bases) + sum(fields))
        if node.type == "type_definition":
            for declarator in node.children_by_field_name("declarator"):
                each = self._in_type(node.child_by_field_name("type"))
                name = self.source.declared_name(declarator)
                self.holds[name] = each * self._copies(declarators(declarator))
        elif name := self.source.text(node.child_by_field_name("name")):
            held = self._in_type(node.child_by_field_name("type") or node)
            self.holds[name] = max(held, self.holds.get(name, 0))

    def _in_type(self, node: Node | None) -> int:
        if node is None:
            return 0
        if node.child_by_field_name("body"):
            return self.records.get(node, 0)
        text = self.source.text(node)
        held = sum(self.holds.get(word, 0) for word in WORD.findall(text))
        return PLENTY if held and ("<" in text or "[" in text) else held

    def _declared(self, declaration: Node) -> int:
        each = self._in_type(declaration.child_by_field_name("type"))
        total = 0
        for declarator in declaration.children_by_field_name("declarator") if each else ():
            name = self.source.declared_name(declarator)
            if name not in self.functions and self.mentions[name] > 1:
                total += each * self._copies(declarators(declarator))
        return total

    def _allocated(self, new: Node) -> int:
        """One `new` may run many times, in a constructor or a loop."""
        return PLENTY * self._in_type(new.child_by_field_name("type"))

    def _constructed(self, call: Node) -> int:
        """`Pile()`, and `make_unique<Pile>()`."""
        function = call.child_by_field_name("function")
        if function is None or not re.search("identifier|template", function.type):
            return 0
        return self._in_type(function)

    def _copies(self, layers: list[Node]) -> int:
        copies = 1
        for layer in layers:
            if layer.type in NO_OBJECT:
                return 0
            if layer.type == "array_declarator":
                copies = min(PLENTY, copies * self._length(layer))
        return copies

    def _length(self, array: Node) -> int:
        size = self.source.text(array.child_by_field_name("size"))
        return int(size) if re.fullmatch(r"[0-9]{1,3}", size) else PLENTY
