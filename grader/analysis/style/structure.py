"""The work is split into functions, and the main loop ends by its own condition."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from grader.analysis.style.source import Source
from grader.model.findings import Note
from grader.model.style import Functions

# A main loop, with the functions that it calls, is this much of the program or more.
# A loop that checks input or searches is far less.
MAIN_LOOP_SHARE = 0.3
MAIN_LOOP_STATEMENTS = 15


def function_problems(sources: Sequence[Source], options: Functions) -> Iterator[Note]:
    long = [
        source.note(
            function.node,
            f"`{function.name}` has {size} statements. Move some of its steps into functions of "
            f"their own, so that none has more than {options.max_statements}.",
        )
        for source in sources
        for function in source.functions
        if (size := len(source.inside("statement", function.body))) > options.max_statements
    ]
    yield from long
    count = sum(len(source.functions) for source in sources)
    if count < options.at_least and not long:
        first = sources[0]
        yield first.note(
            first.functions[0].node if first.functions else None,
            f"The program has {count} function{'' if count == 1 else 's'}. Give each task a "
            f"function of its own: this assignment needs at least {options.at_least}.",
        )


def break_problems(sources: Sequence[Source]) -> Iterator[Note]:
    program = _Program(sources)
    for source in sources:
        is_main: dict[Node, bool] = {}
        for node in source.all("break"):
            exits = (a for a in source.ancestors(node) if source.is_a(a, "loop", "switch"))
            loop = next(exits, None)
            if loop is None or not source.is_a(loop, "loop"):
                continue
            if loop not in is_main:
                is_main[loop] = program.is_main_loop(source, loop)
            if is_main[loop]:
                yield source.note(
                    node,
                    "This `break` jumps out of the main loop. Set a flag (a true-or-false "
                    "variable) here instead, and test it in the loop's condition.",
                )


class _Program:
    """How large each function is, and which others it calls."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.sizes: dict[str, int] = defaultdict(int)
        self.calls: dict[str, set[str]] = defaultdict(set)
        for source in sources:
            for function in source.functions:
                self.sizes[function.name] += len(source.inside("statement", function.body))
                self.calls[function.name] |= _names_called(source, function.body)
        self.enough = max(MAIN_LOOP_STATEMENTS, MAIN_LOOP_SHARE * sum(self.sizes.values()))

    def is_main_loop(self, source: Source, loop: Node) -> bool:
        size = len(source.inside("statement", loop))
        seen = _names_called(source, loop)
        waiting = list(seen)
        while waiting and size < self.enough:
            name = waiting.pop()
            size += self.sizes[name]
            waiting += self.calls[name] - seen
            seen |= self.calls[name]
        return size >= self.enough


def _names_called(source: Source, node: Node) -> set[str]:
    return {source.called_name(call) for call in source.inside("call", node)}
