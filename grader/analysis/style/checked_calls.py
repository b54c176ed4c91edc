"""Calls that can fail are checked: by their result, or by a test made beforehand."""

from collections.abc import Iterator, Sequence

from tree_sitter import Node

from grader.analysis.style.source import Function, Source
from grader.model.findings import Note
from grader.model.style import CheckedCalls


def unchecked_problems(sources: Sequence[Source], options: CheckedCalls) -> Iterator[Note]:
    """Reports a program that looks at no result and leaves most of its calls unguarded.

    Single calls are not reported, as many cannot fail for reasons that no syntax shows.
    """
    checks = _Checks(sources, options)
    total = 0
    unchecked = []
    for source in sources:
        for function in source.functions:
            calls = source.inside("call", function.body)
            risky = [call for call in calls if source.called_name(call) in options.calls]
            if any(map(_result_is_used, risky)):
                return
            total += len(risky)
            if risky and function.name not in checks.guarded_by_caller:
                covered_from = checks.start(source, function)
                unchecked += [(source, call) for call in risky if call.start_byte < covered_from]
    if 2 * len(unchecked) <= total:
        return
    tests = " or ".join(f"`{guard}()`" for guard in options.guards)
    advice = f"Check what it returns{f', or test {tests} first' if tests else ''}."
    firsts = {source.called_name(call): (source, call) for source, call in reversed(unchecked)}
    for name, (source, call) in firsts.items():
        yield source.note(call, f"`{name}` can fail, and this code would not notice. {advice}")


class _Checks:
    """Finds where a program calls a guard, directly or through a function of its own."""

    def __init__(self, sources: Sequence[Source], options: CheckedCalls) -> None:
        self.checkers = set(options.guards)
        for _ in range(2):  # helpers that check, then helpers that call those
            self.checkers |= {
                function.name
                for source in sources
                for function in source.functions
                if self._first(source, function.body)
            }
        self.guarded_by_caller = {
            source.called_name(call)
            for source in sources
            for node in source.all("control")
            if (test := node.child_by_field_name("condition")) and self._first(source, test)
            for call in source.between("call", test.end_byte, node.end_byte)
        }

    def start(self, source: Source, function: Function) -> int:
        """Where checking begins in a function. A check within a loop covers all of the loop."""
        check = self._first(source, function.body)
        if check is None:
            return function.body.end_byte
        loops = (node for node in source.ancestors(check) if source.is_a(node, "loop"))
        return min((loop.start_byte for loop in loops), default=check.start_byte)

    def _first(self, source: Source, node: Node) -> Node | None:
        calls = source.inside("call", node)
        return next((call for call in calls if source.called_name(call) in self.checkers), None)


def _result_is_used(call: Node) -> bool:
    parent = call.parent
    return parent is not None and parent.type not in ("expression_statement", "comma_expression")
