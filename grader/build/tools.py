"""Runs a build tool, confined, on a student's files."""

import os
import select
import time
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from grader.build.diagnostics import machine_trouble
from grader.build.kit import Kit
from grader.errors import MachineError
from grader.sandbox.policy import Confinement, Policy
from grader.sandbox.process import Confined
from grader.spec.spec import Limits

_PROCESSES = 64
_OWN_FILES = 64
_FILE_KB = 64 << 10
_OUTPUT_BYTES = 256 << 10
_SIGNS_OF_LIMITS = (
    "signal terminated program",
    "terminated with signal",
    "out of memory allocating",
    "virtual memory exhausted",
    "limit exceeded",
)


class ToolRun(Struct, frozen=True):
    succeeded: bool
    output: str
    hit_limit: bool = False


class Tools:
    def __init__(self, kit: Kit, limits: Limits, confinement: Confinement, folder: Path) -> None:
        self._kit = kit
        self._limits = limits
        self._confinement = confinement
        self._folder = folder

    def run(self, command: Sequence[str]) -> ToolRun:
        policy = Policy(
            scratch=self._folder,
            readable=(self._kit.folder, *self._kit.toolchain.installation),
            is_compiler=True,
            cpu_seconds=self._limits.compile_cpu_seconds,
            address_space_mb=self._limits.compile_memory_mb,
            file_kb=_FILE_KB,
            files=_OWN_FILES + sum(1 for _ in self._folder.iterdir()),
        )
        reader, writer = os.pipe()
        with os.fdopen(reader, "rb", buffering=0):
            with os.fdopen(writer, "wb"):
                path = {"PATH": self._kit.toolchain.search_path}
                tool = Confined(command, policy, self._confinement, (None, writer, writer), path)
            try:
                printed, finished = self._collect(tool, reader)
            finally:
                code = tool.end()
        text = printed.decode(errors="replace")
        for folder in (*self._kit.include_folders, self._kit.folder, self._folder):
            text = text.replace(f"{folder}/", "")
        if code and finished and (trouble := machine_trouble(code, text)):
            raise MachineError(f"The machine could not build it: {trouble}")
        stopped = not finished or code < 0 or any(sign in text for sign in _SIGNS_OF_LIMITS)
        return ToolRun(code == 0, text, hit_limit=code != 0 and stopped)

    def _collect(self, tool: Confined, reader: int) -> tuple[bytes, bool]:
        """What the tool printed, and whether it finished in time."""
        printed = bytearray()
        deadline = time.monotonic() + 10 * self._limits.wall_seconds
        watch = select.poll()
        watch.register(reader, select.POLLIN)
        if tool.gate:
            tool.gate.allow_processes(_PROCESSES)
            watch.register(tool.gate.listener, select.POLLIN)
        while ready := watch.poll(max(0, deadline - time.monotonic()) * 1000):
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
