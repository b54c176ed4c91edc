"""Each function has a comment, with its pre and post conditions if those are asked for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from grader.analysis.style.source import Function, Source, declarators, row
from grader.model.findings import Note
from grader.model.style import FunctionComments

PRE = re.compile(r"\b(?:pre(?:[-_ ]?cond\w*)?|requires?|assum\w+|expects)\b|\bbefore:", re.I)
POST = re.compile(r"\b(?:post(?:[-_ ]?cond\w*)?|ensures|effects|returns?)\b|\bafter:", re.I)
NO_PARAMETERS = (b"()", b"(void)", b"(self)")


def comment_problems(sources: Sequence[Source], options: FunctionComments) -> Iterator[Note]:
    on_prototypes = _prototype_comments(sources)
    for source in sources:
        for function in source.functions:
            if function.name == "main" or _is_small_member(source, function):
                continue
            comment = _own_comment(source, function) + on_prototypes[function.name]
            if advice := _advice(function, comment, options):
                yield source.note(function.node, f"`{function.name}` {advice}")


def _advice(function: Function, comment: str, options: FunctionComments) -> str:
    if not comment:
        conditions = ", with its pre and post conditions" if options.conditions else ""
        return f"has no comment. Say above it what it does{conditions}."
    missing = []
    if not PRE.search(comment) and _takes_arguments(function):
        missing.append("a precondition (Pre: what must be true before it is called)")
    if not POST.search(comment):
        missing.append("a postcondition (Post: what is true once it has run)")
    return f"needs {' and '.join(missing)}." if options.conditions and missing else ""


def _takes_arguments(function: Function) -> bool:
    """Textbooks leave out "Pre: none", so a function that is given nothing may too."""
    lists = (layer.child_by_field_name("parameters") for layer in declarators(function.node))
    return any(found.text not in NO_PARAMETERS for found in lists if found)


def _is_small_member(source: Source, function: Function) -> bool:
    """A getter or a constructor written in a line or so, inside its class."""
    owners = (a for a in source.ancestors(function.node) if source.is_a(a, "class body", "scope"))
    in_class = source.is_a(next(owners, None), "class body")
    on_one_line = row(function.node) == function.node.end_point[0]
    return in_class and (on_one_line or function.body.named_child_count <= 1)


def _own_comment(source: Source, function: Function) -> str:
    """It may stand above the function, between its heading and its body, or first in the body."""
    code = (
        node.start_byte for node in function.body.named_children if not source.is_a(node, "comment")
    )
    below = source.between("comment", function.node.start_byte, next(code, function.body.end_byte))
    below += filter(None, [source.nodes.docstring(function.body)])
    return _above(source, function.node) + "".join(source.text(node) + "\n" for node in below)


def _prototype_comments(sources: Sequence[Source]) -> dict[str, str]:
    found: dict[str, str] = defaultdict(str)
    for source in sources:
        for signature in source.all("signature"):
            owners = (a for a in source.ancestors(signature) if "declarator" not in a.type)
            prototype = next(owners, None)
            if prototype and source.is_a(prototype, "prototype"):
                name = source.declared_name(signature)
                found[name] += _above(source, prototype) + _below(source, prototype)
    return found


def _above(source: Source, node: Node) -> str:
    parent = node.parent
    start = (parent if parent and source.is_a(parent, "wrapper") else node).start_byte
    texts = []
    for comment in reversed(source.between("comment", 0, start)):
        if source.data[comment.end_byte : start].strip() or not source.starts_line(comment):
            break
        texts.append(source.text(comment) + "\n")
        start = comment.start_byte
    return "".join(texts)


def _below(source: Source, node: Node) -> str:
    """The comments that follow with no empty line between."""
    texts = []
    for comment in source.between("comment", node.end_byte, len(source.data)):
        gap = source.data[node.end_byte : comment.start_byte]
        if gap.strip() or row(comment) > node.end_point[0] + 1:
            break
        texts.append(source.text(comment) + "\n")
        node = comment
    return "".join(texts)
