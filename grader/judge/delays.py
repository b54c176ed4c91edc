"""Doubts about a program that was stopped, and may only have been slow."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from grader.model.cases import Case
from grader.model.recording import Place, Recording
from grader.model.reviews import Review

if TYPE_CHECKING:
    from tree_sitter import Node

_LOOPS = ("for_statement", "while_statement", "do_statement")
_COUNTING = re.compile(rb"\+\+|--|[-+]=|\b(\w+)\s*=\s*\1\s*[-+]")
# A call other than of the clock or of arithmetic, an array, a pointer, or input or output.
_WORK = re.compile(
    rb"\b(?!(?:for|while|if|asm|__asm__|volatile|sqrt|pow|sin|cos|log|rand|time|clock)\b)\w+\s*\("
    rb"|\[|->|[=(]\s*\*|\bc(?:in|out)\b"
)
_COMMENT = re.compile(rb"//[^\n]*|/\*.*?\*/", re.DOTALL)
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
    if not any(
        recording.ending.kind in ("spinning", "flooding") and not getattr(case, "probe", False)
        for case, recording in runs
    ):
        return []
    loop = next(_delay_loops(files), None)
    if not loop and not had_slow_step:
        return []
    sign = f"line {loop.line} of {loop.file} looks like a delay" if loop else "it is slow elsewhere"
    return [
        Review(
            f"The program was stopped as endless, but it may only be slow: {sign}. To wait "
            "longer, raise cpu_seconds and total_cpu_seconds under limits in config.yaml."
        )
    ]


def _delay_loops(files: Mapping[str, str]) -> Iterator[Place]:
    from grader.languages.syntax import parse

    for name, text in files.items():
        waiting = [parse(name, text).root_node]
        while waiting:
            node = waiting.pop()
            if node.type in _LOOPS and _only_counts(node):
                yield Place(name, node.start_point[0] + 1)
            waiting += reversed(node.children)


def _only_counts(loop: "Node") -> bool:
    """Whether it counts towards its own condition, and does nothing else."""
    condition = loop.child_by_field_name("condition")
    if condition is None or loop.end_byte - loop.start_byte > _LONGEST_DELAY_LOOP:
        return False
    text = _COMMENT.sub(b"", loop.text or b"")
    if _WORK.search(text):
        return False
    tested = set(re.findall(rb"[A-Za-z_]\w*", condition.text or b""))
    steps = [piece for piece in re.split(rb"[;{}]|\)\s", text) if _COUNTING.search(piece)]
    return any(tested.intersection(re.findall(rb"\w+", step)) for step in steps)
