"""Runs the steps of builds in one submission's folder, and never the same step twice."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence

from grader.languages.tools import ToolRun, Tools
from grader.sandbox.user import lending

Step = tuple[str, ...]

_MOST_AT_ONCE = 12  # the sandbox lets a tool start only so many processes
_KILLED = 128  # and above, as a shell tells of a signal


class Steps:
    def __init__(self, tools: Tools, files: Mapping[str, str]) -> None:
        self.tools = tools
        self._written = dict(files)
        self._makers: dict[str, Step] = {}
        self._done: dict[Step, ToolRun] = {}

    def write(self, texts: Mapping[str, str]) -> None:
        for name, text in texts.items():
            if self._written.get(name) != text:
                self.remove([name])  # an unconfined program may have left a link there
                with lending(), (self.tools.folder / name).open("x", encoding="utf-8") as file:
                    file.write(text)
                self._written[name] = text

    def remove(self, names: Sequence[str]) -> None:
        for name in names:
            (self.tools.folder / name).unlink(missing_ok=True)
            self._written.pop(name, None)

    def has_succeeded(self, steps: Sequence[Step]) -> bool:
        return all(step in self._done and self._done[step].succeeded for step in steps)

    def run(self, steps: Sequence[Step]) -> ToolRun:
        """Stops at the first that fails. Gives its output, or else that of them all."""
        for step in steps:
            made = step[step.index("-o") + 1]
            if self._makers.setdefault(made, step) != step:  # which has overwritten what it made
                self._done.pop(step, None)
                self._makers[made] = step
        for index, step in enumerate(steps):
            if step not in self._done:
                self._run_together(
                    [s for s in steps[index:] if s not in self._done][:_MOST_AT_ONCE]
                )
            if step not in self._done:
                self._done[step] = self.tools.run(step)
            if not self._done[step].succeeded:
                return self._done[step]
        return ToolRun(True, "".join(self._done[step].output for step in steps))

    def _run_together(self, steps: Sequence[Step]) -> None:
        """In one sandbox, since making one costs as much as a link. Leaves out what is in doubt."""
        if len(steps) == 1:
            return
        mark = os.urandom(8).hex()
        tell = f'status=$?; echo "{mark}$status"; [ $status = 0 ] || exit 1'
        run = self.tools.run(
            ["/bin/sh", "-c", "\n".join(f"{shlex.join(s)}; {tell}" for s in steps)]
        )
        *pieces, rest = re.split(rf"{mark}(\d+)\n", run.output)
        for step, output, status in zip(steps, pieces[::2], map(int, pieces[1::2]), strict=False):
            if status < _KILLED:
                self._done[step] = ToolRun(not status, output, bool(status) and run.hit_limit)
        for step in steps if run.succeeded else ():  # their marks were lost in a flood of warnings
            self._done.setdefault(step, ToolRun(True, rest))
            rest = ""
