"""A block's statements line up, further in than the line that opens it.

Any width and any placing of braces will do.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from grader.analysis.style.source import Source, row
from grader.model.findings import Note

TAB_WIDTHS = (8, 4, 2, 3)  # we cannot know the editor's, so the kindest is taken
FORGIVEN = 2  # a stray line or two is not inconsistency


class Block(NamedTuple):
    opener: int | None  # the row that the statements must be further in than
    statements: list[Node]  # those that begin a line


def indentation_problems(sources: Sequence[Source]) -> Iterator[Note]:
    for source in sources:
        blocks = list(_blocks(source))
        margins = [line[: len(line) - len(line.lstrip())] for line in source.lines]
        widths = TAB_WIDTHS if b"\t" in source.data else TAB_WIDTHS[:1]
        readings = (
            list(_misplaced(blocks, [len(margin.expandtabs(width)) for margin in margins]))
            for width in widths
        )
        misplaced = min(readings, key=len)
        if len(misplaced) > FORGIVEN:
            misplaced.sort(key=lambda found: row(found[0]))
            yield from (source.note(node, advice) for node, advice in misplaced)


def _blocks(source: Source) -> Iterator[Block]:
    owned = {function.body: function.node for function in source.functions}
    for node in source.all("control"):
        body = node.child_by_field_name("body") or node.child_by_field_name("consequence")
        if node.type == "else_clause" and node.named_children:
            body = node.named_children[-1]
        if body is None or node.has_error:
            continue
        if source.is_a(body, "braces"):
            owned[body] = node
        elif (node.type, body.type) != ("else_clause", "if_statement"):
            yield Block(row(node), _leading(source, [body]))
    for node in source.all("block"):
        if not node.has_error:  # a lost brace would put the blame on lines that are right
            opener = row(owned[node]) if node in owned else None
            yield Block(opener, _leading(source, node.named_children))


def _leading(source: Source, nodes: list[Node]) -> list[Node]:
    return [
        node
        for node in nodes
        if not source.is_a(node, "comment", "braces", "freely placed") and source.starts_line(node)
    ]


def _misplaced(blocks: list[Block], margins: list[int]) -> Iterator[tuple[Node, str]]:
    for opener, statements in blocks:
        outer = -1 if opener is None else margins[opener]
        rows = [row(node) for node in statements]
        inner = Counter(margins[line] for line in rows if margins[line] > outer)
        usual = max(inner, key=inner.__getitem__, default=None)
        model = next((line for line in rows if margins[line] == usual), None)
        for node, line in zip(statements, rows, strict=True):
            if model is None and opener is not None:
                yield node, f"Indent this line further than line {opener + 1}: it belongs inside."
            elif model is not None and margins[line] != usual:
                yield node, f"Line this up with line {model + 1}: they are in the same block."
