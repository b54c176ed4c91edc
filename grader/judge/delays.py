"""Doubts about a program that was stopped, and may only have been slow."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from grader.model.cases import Case, is_probe
from grader.model.recording import Place, Recording
from grader.model.reviews import Review

if TYPE_CHECKING:
    from tree_sitter import Node

_COUNTED = re.compile(rb"(\w+)\s*(?:\+\+|--|[-+]=|=\s*\1\s*[-+])|(?:\+\+|--)\s*(\w+)")
# A call other than of the clock or of arithmetic, an array, a pointer, or input or output.
_WORK = re.compile(
    rb"\b(?!(?:for|while|if|asm|__asm__|volatile|sqrt|pow|sin|cos|log|rand|time|clock|range)\b)\w+\s*\("
    rb"|\[|->|[=(]\s*\*|\bc(?:in|out)\b"
)
_LARGE = re.compile(rb"\d[\d_']{3}|\de\d|\*\*|<<|\b[A-Z_]{3}")  # or a named constant
_RANGE = re.compile(rb"for\s+\w+\s+in\s+range\b")
_LONGEST_DELAY_LOOP = 600  # bytes


def time_doubts(
    runs: Sequence[tuple[Case, Recording]], files: Mapping[str, str], *, had_slow_step: bool
) -> list[Review]:
    """`had_slow_step`: it was seen to work for a long time, and then to go on."""
    kinds = [recording.ending.kind for _, recording in runs]
    if left := kinds.count("not-run"):
        return [
            Review(
                f"The program used up its time with {left} of {len(kinds)} cases still to run. "
                "To run them all, raise total_cpu_seconds under limits in config.yaml."
            )
        ]
    stopped_at = {
        recording.ending.place
        for case, recording in runs
        if recording.ending.kind in ("spinning", "flooding") and not is_probe(case)
    }
    if not stopped_at:
        return []
    # Where the loop at fault is known, another is a delay only if it counts a long way.
    loops = _counting_loops(files)
    loop = next((at for at, is_long in loops if is_long or stopped_at & {at, None}), None)
    if not loop and not had_slow_step:
        return []
    sign = f"line {loop.line} of {loop.file} looks like a delay" if loop else "it is slow elsewhere"
    return [
        Review(
            f"The program was stopped as endless, but it may only be slow: {sign}. To wait "
            "longer, raise cpu_seconds and total_cpu_seconds under limits in config.yaml."
        )
    ]


def _counting_loops(files: Mapping[str, str]) -> Iterator[tuple[Place, bool]]:
    """Each with whether it names a large number."""
    from grader.languages import language_of
    from grader.languages.syntax import parse

    for name, text in files.items():
        language = language_of([name])
        if language is None:
            continue
        groups = language.conventions.nodes.groups
        waiting = [parse(name, text).root_node]
        while waiting:
            node = waiting.pop()
            if node.type in groups["loop"] and _only_counts(node, groups):
                yield Place(name, node.start_point[0] + 1), bool(_LARGE.search(node.text or b""))
            waiting += reversed(node.children)


def _only_counts(loop: "Node", groups: Mapping[str, Sequence[str]]) -> bool:
    """Whether it counts towards its own condition, or through a range, and does nothing else."""
    if loop.end_byte - loop.start_byte > _LONGEST_DELAY_LOOP:
        return False
    text = _without_comments(loop, groups["comment"])
    if _WORK.search(text):
        return False
    condition = loop.child_by_field_name("condition")
    if condition is None:
        return bool(_RANGE.match(text))
    tested = set(re.findall(rb"[A-Za-z_]\w*", condition.text or b""))
    return any(tested.intersection(names) for names in _COUNTED.findall(text))


def _without_comments(node: "Node", comments: Sequence[str]) -> bytes:
    text, waiting = bytearray(node.text or b""), [node]
    while waiting:
        inner = waiting.pop()
        waiting += inner.children
        if inner.type in comments:
            start, end = inner.start_byte - node.start_byte, inner.end_byte - node.start_byte
            text[start:end] = b" " * (end - start)
    return bytes(text)
