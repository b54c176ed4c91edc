"""Source as highlighted lines of HTML.

Tokens are told apart by their kind in the syntax tree. For 250 lines that takes a quarter of the
time of Pygments' lexer, and it spares the 30 ms that compiling tree-sitter's own query takes.
"""

from collections.abc import Iterator, Mapping
from html import escape

from markupsafe import Markup
from tree_sitter import Tree

from grader.languages import read_as
from grader.languages.syntax import parse
from grader.text import printable


def highlighted(name: str, text: str) -> list[Markup]:
    """One for each line, numbered as the compiler numbers them."""
    text = printable(text)
    source, done, pieces = text.encode(), 0, []
    for start, end, kind in _tokens(parse(name, text), read_as(name).conventions.nodes.colours):
        opening = f'<span class="{kind}">'
        token = _html(source[start:end]).replace("\n", f"</span>\n{opening}")
        pieces += [_html(source[done:start]), opening, token, "</span>"]
        done = end
    pieces.append(_html(source[done:]))
    return [Markup(line) for line in "".join(pieces).removesuffix("\n").split("\n")]


def _html(source: bytes) -> str:
    return escape(source.decode(errors="replace"), quote=False)


def _tokens(tree: Tree, colours: Mapping[str, str]) -> Iterator[tuple[int, int, str]]:
    """The byte range and CSS class of each token that has one, in order."""
    cursor = tree.walk()
    while node := cursor.node:
        is_keyword = not node.is_named and node.type.lstrip("#").isidentifier()
        if kind := colours.get(node.type, "k" if is_keyword else ""):
            yield node.start_byte, node.end_byte, kind
        elif cursor.goto_first_child():
            continue
        while not cursor.goto_next_sibling():
            if not cursor.goto_parent():
                return
