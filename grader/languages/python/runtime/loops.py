"""Names the loop that a program never leaves, by counting turns, so that time plays no part.

Whenever the count of all turns has doubled, it reports the innermost loop that has been turning
since the count was half that. The last report stands when the program is stopped.
"""

import ast
import builtins
import io
import sys
from types import CodeType

from .reporting import FOLDER, report


class Loop:
    turns = 0
    next_report = 4
    running: "list[Loop]" = []  # noqa: RUF012
    reported: "Loop | None" = None

    def __init__(self, place: str) -> None:
        self.place = place
        self.entered = self.turned = Loop.turns

    def __enter__(self) -> "Loop":
        Loop.running.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        Loop.running.remove(self)
        if Loop.reported is self:
            _report(None)

    def turn(self) -> None:
        self.turned = Loop.turns = Loop.turns + 1
        if Loop.turns >= Loop.next_report:
            half, Loop.next_report = Loop.turns // 2, 2 * Loop.turns
            lasting = [loop for loop in Loop.running if loop.entered <= half]
            _report(next((loop for loop in lasting[::-1] if loop.is_live(half)), None))

    def is_live(self, half: int) -> bool:
        """False for the loop of a generator that was left waiting."""
        return self.turned > half


def _report(loop: Loop | None) -> None:
    Loop.reported = loop
    report("loop", frames=[loop.place] if loop else [])


class _Silence(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


class _Watcher(ast.NodeTransformer):
    def __init__(self, file: str) -> None:
        self._file = file

    def visit(self, loop: ast.AST) -> ast.AST:
        self.generic_visit(loop)
        if not isinstance(loop, ast.While | ast.For):
            return loop
        name, place = f"__loop{loop.lineno}__", f"{self._file}:{loop.lineno}"
        wrapper = ast.parse(f"with __Loop__({place!r}) as {name}: {name}.turn()").body[0]
        assert isinstance(wrapper, ast.With)
        for node in ast.walk(wrapper):
            ast.copy_location(node, loop)
        loop.body[:0] = wrapper.body
        wrapper.body = [loop]
        return wrapper


def watched(text: str, path: str) -> CodeType:
    vars(builtins)["__Loop__"] = Loop
    sys.stderr = _Silence()  # or the program's own lines could push the last report out
    tree = _Watcher(path.removeprefix(f"{FOLDER}/")).visit(ast.parse(text, path))
    assert isinstance(tree, ast.Module)
    code: CodeType = compile(tree, path, "exec", dont_inherit=True)
    return code
