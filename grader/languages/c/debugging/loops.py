"""Finds all that can go round without end, each with a hook that counts its laps."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct
from tree_sitter import Node

from grader.languages.c.conventions import LOOPS
from grader.languages.c.debugging.source import (
    Addition,
    Source,
    around,
    keywords,
    name_of,
    text_of,
)
from grader.model.recording import Place

_EMPTY_BODY = "This loop does not end: the semicolon after its condition is its whole body."
_AT_END_OF_INPUT = (
    "Check that the loop also stops when reading fails, as at the end of the input. getchar then "
    "gives EOF, and scanf or cin reads nothing."
)
_READS = re.compile(r"\b(?:getchar|f?getc|f?scanf)\s*\(")
_READ_INTO = re.compile(
    r"(\w+)\s*(?:\[[^]]*\]\s*)?=\s*(?:getchar|f?getc)\b|scanf\s*\([^;&]*&\s*(\w+)|cin\s*>>\s*(\w+)"
)
_RECURSION = (
    "This function goes on calling itself.",
    "Check that each call comes closer to a case with no further call.",
)


class LoopHook(Struct, frozen=True):
    place: Place
    addition: Addition
    cause: str = ""
    hint: str = ""


def loop_hooks(sources: Sequence[Source]) -> list[LoopHook]:
    """Outermost first. A recursive call or a goto repeats the loops beside it, so it leads them."""
    found = [
        (sum(outer.type in LOOPS for outer in source.enclosing(node)), node.type in LOOPS, hook)
        for source in sources
        for node, hook in (*_loops(source), *_labels(source), *_recursive_calls(source))
        if "constexpr" not in keywords(source.function_around(node) or node)
    ]
    return [hook for *_, hook in sorted(found, key=lambda each: each[:2])]


def _loops(source: Source) -> Iterator[tuple[Node, LoopHook]]:
    for loop in source.all(*LOOPS):
        if (body := loop.child_by_field_name("body")) and not body.is_missing:
            # The condition is what is wrong, and a `do` has that at its end.
            head = loop.child_by_field_name("condition") if loop.type == "do_statement" else None
            addition = Addition(body.start_byte, " if (GRADER_LAP(#ID)) ; else ")
            is_empty = text_of(body) == ";" and loop.type == "while_statement"
            cause = _EMPTY_BODY if is_empty else ""
            hint = _AT_END_OF_INPUT if _waits_for_input(loop) and not is_empty else ""
            yield loop, LoopHook(source.place(head or loop), addition, cause, hint)


def _waits_for_input(loop: Node) -> bool:
    """Whether its condition reads input, or tests a variable that the loop reads."""
    condition = text_of(loop.child_by_field_name("condition"))
    read = {name for names in _READ_INTO.findall(text_of(loop)) for name in names}
    return bool(_READS.search(condition)) or not read.isdisjoint(re.findall(r"\w+", condition))


def _labels(source: Source) -> Iterator[tuple[Node, LoopHook]]:
    labels: dict[str, Node] = {}
    for node in source.all("labeled_statement", "goto_statement"):
        name = text_of(node.child_by_field_name("label"))
        if node.type == "labeled_statement":
            labels[name] = node
        elif (label := labels.get(name)) and source.function_around(
            label
        ) == source.function_around(node):
            addition = Addition(node.start_byte, "if (GRADER_LAP(#ID)) ; else ")
            yield label, LoopHook(source.place(node), addition)


def _recursive_calls(source: Source) -> Iterator[tuple[Node, LoopHook]]:
    for function in source.all("function_definition"):
        if body := function.child_by_field_name("body"):
            name = name_of(function.child_by_field_name("declarator"))
            for call in source.calls_of(name, body):
                if text_of(call.child_by_field_name("function")) == name:  # not another object's
                    addition = around(call, "((void)GRADER_LAP(#ID), ", ")")
                    yield call, LoopHook(source.place(call), addition, *_RECURSION)
