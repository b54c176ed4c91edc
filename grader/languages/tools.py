"""Runs a build tool, confined, on a student's files."""

import os
import re
import select
import signal
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct

from grader.errors import MachineError
from grader.model.spec import Limits
from grader.sandbox.policy import Confinement, Policy, Profile
from grader.sandbox.process import Confined

_PROCESSES = 64
_OWN_FILES = 512
_FILE_KB = 64 << 10
_OUTPUT_BYTES = 256 << 10
_SIGNS_OF_LIMITS = (
    "signal terminated program",
    "terminated with signal",
    "out of memory allocating",
    "virtual memory exhausted",
    "limit exceeded",
)


_QUIET_MILLISECONDS = 4  # by then a tool has started its processes, and needs nothing of us

_warm_ups: list[Callable[[], object]] = []


def warm_up_meanwhile(job: Callable[[], object]) -> None:
    """Has it done while a tool keeps this process waiting. It may never be done at all."""
    _warm_ups.append(job)


class ToolRun(Struct, frozen=True):
    succeeded: bool
    output: str
    hit_limit: bool = False


class Tools(Struct, frozen=True, kw_only=True):
    """Runs tools in one submission's folder."""

    folder: Path
    limits: Limits
    confinement: Confinement
    readable: tuple[Path, ...] = ()
    environment: dict[str, str] = {}
    profile: Profile = Profile(is_compiler=True)
    unnamed: tuple[Path, ...] = ()  # folders whose paths are taken out of the output

    def run(self, command: Sequence[str]) -> ToolRun:
        policy = Policy(
            scratch=self.folder,
            readable=self.readable,
            profile=self.profile,
            cpu_seconds=self.limits.compile_cpu_seconds,
            address_space_mb=self.limits.compile_memory_mb,
            file_kb=_FILE_KB,
            files=_OWN_FILES + sum(1 for _ in self.folder.rglob("*")),
        )
        reader, writer = os.pipe()
        with os.fdopen(reader, "rb", buffering=0):
            with os.fdopen(writer, "wb"):
                descriptors = (None, writer, writer)
                tool = Confined(command, policy, self.confinement, descriptors, self.environment)
            try:
                printed, finished = self._collect(tool, reader)
            finally:
                code = tool.end()
        text = printed.decode(errors="replace")
        for folder in (*self.unnamed, self.folder):
            text = text.replace(f"{folder}/", "")
        if code and finished and (trouble := machine_trouble(code, text)):
            raise MachineError(f"The machine could not build it: {trouble}")
        stopped = not finished or code < 0 or any(sign in text for sign in _SIGNS_OF_LIMITS)
        return ToolRun(code == 0, text, hit_limit=code != 0 and stopped)

    def _collect(self, tool: Confined, reader: int) -> tuple[bytes, bool]:
        """What the tool printed, and whether it finished in time."""
        printed = bytearray()
        deadline = time.monotonic() + 10 * self.limits.wall_seconds
        watch = select.poll()
        watch.register(reader, select.POLLIN)
        if tool.gate:
            tool.gate.begin(processes=_PROCESSES)
            watch.register(tool.gate.listener, select.POLLIN)
        while (left := deadline - time.monotonic()) > 0:
            ready = watch.poll(_QUIET_MILLISECONDS if _warm_ups else left * 1000)
            if _warm_ups and not ready:
                _warm_ups.pop()()
            for descriptor, event in ready:
                if descriptor == reader:
                    chunk = os.read(reader, 1 << 16)
                    if not chunk:
                        tool.wait()
                        return bytes(printed), True
                    printed += chunk[: _OUTPUT_BYTES - len(printed)]
                elif tool.gate and event & select.POLLIN:
                    tool.gate.serve()
                else:  # the listener hangs up a moment before the pipe, and would keep waking us
                    watch.unregister(descriptor)
        return bytes(printed), False


_TROUBLE = re.compile(
    r"No space left on device|Disk quota exceeded|Input/output error|Too many open files in system"
    r"|Resource temporarily unavailable|Killed signal terminated|terminated with signal 9\b"
)


_QUOTED = re.compile(r"^ *\d* \| |#(?:error|warning|pragma)")


def machine_trouble(exit_code: int, output: str) -> str:
    """Why a failed build says nothing about the code. Empty if it does."""
    if exit_code == -signal.SIGKILL:
        return "The compiler was killed."
    lines = (line for line in output.split("\n") if not _QUOTED.search(line))
    return next(filter(_TROUBLE.search, lines), "")
