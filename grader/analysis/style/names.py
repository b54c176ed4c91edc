"""Names say what they stand for. A short one is fine while its whole life is in view."""

import re
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from grader.analysis.style.source import Source, declarators
from grader.model.findings import Note

TERSE = re.compile(r"[a-z_]{1,2}\d*", re.I)
EMPTY = re.compile(
    r"(?:my|do)?_?(?:foo|baz|blah|asdf|stuff|thing|things|var|variable|func|function)_?\d*"
    r"|([a-z])\1{2,}",
    re.I,
)
# Counters, coordinates, and short words and abbreviations that every reader knows.
FAMILIAR = re.compile(
    r"[ijknxy]|ok|go|me|my|us|no|on|up|to|at|in|is|it|id|ai|pc|ch|os|ss|yn|hi|lo|fp|rc|ec|p\d", re.I
)
IN_VIEW = 15  # lines
FORGIVEN = 1  # one poor name is not a habit


def name_problems(sources: Sequence[Source]) -> Iterator[Note]:
    notes: dict[str, Note] = {}
    for source in sources:
        for function in source.functions:
            if _is_poor(function.name):
                advice = f"The name `{function.name}` does not say what this function does."
                notes.setdefault(function.name, source.note(function.node, advice))
        for node in _variables(source):
            name = source.text(node)
            if name not in notes and _is_poor(name) and _needs_a_name(source, node, name):
                advice = f"The name `{name}` does not say what it holds. Use a word or two that do."
                notes[name] = source.note(node, advice)
    if len(notes) > FORGIVEN:
        yield from notes.values()


def _is_poor(name: str) -> bool:
    return bool(EMPTY.fullmatch(name) or (TERSE.fullmatch(name) and not FAMILIAR.fullmatch(name)))


def _variables(source: Source) -> Iterator[Node]:
    for declaration in source.all("variable"):
        for declarator in source.nodes.variables(declaration):
            yield declarators(declarator)[-1]


def _needs_a_name(source: Source, node: Node, name: str) -> bool:
    if EMPTY.fullmatch(name):
        return True
    ancestors = list(source.ancestors(node))
    scope = next((a for a in ancestors if source.is_a(a, "scope", "counting loop")), None)
    if scope is None:  # a global or a member, unless it is a parameter of a prototype
        return not any(source.is_a(a, "parameters") for a in ancestors)
    if source.is_a(scope, "counting loop"):
        return False
    rest = source.data[node.start_byte : scope.end_byte].split(b"\n", IN_VIEW)[IN_VIEW:]
    code = re.sub(rb'"[^"\n]*"|//.*|#.*', b"", b"".join(rest))
    return re.search(rb"(?<![\w.'\\])%b\b" % name.encode(), code) is not None
