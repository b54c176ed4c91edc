"""A confined process that runs cases, and all the channels to it.

The process is either the program's own fork server or the supervisor of a plain process. It gets
orders, of one byte each, on descriptor 3, and sends the replies of sandbox/supervisor.py on
descriptor 4. Descriptor 5 is the case's memory. A fork server forks at each order, and has the
pipe for standard error on 6 and the file of piped input on 7, for the cases that want them.
"""

import contextlib
import math
import os
import signal
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from grader.languages.base import Launch
from grader.model.spec import Limits
from grader.run.case_memory import CaseMemory
from grader.run.terminal import Terminal, is_readable
from grader.sandbox.policy import Confinement, Policy
from grader.sandbox.process import Confined
from grader.sandbox.supervisor import REPLY

_ERROR_BYTES = 16 << 10
_CHUNK = 1 << 16
_ADDRESSES_FOR_THREADS_MB = 1024


class Surroundings(Struct, frozen=True):
    """Where, and under what limits, a submission's cases run."""

    working_folder: Path
    input_file: Path  # holds the case's piped input
    limits: Limits
    confinement: Confinement
    given_files: int  # how many the working folder starts with


class Connection:
    def __init__(self, launch: Launch, surroundings: Surroundings) -> None:
        self.launch = launch
        self.terminal = Terminal()
        self.memory = CaseMemory()
        self.orders_in, self._orders = os.pipe()
        self.replies, self.replies_out = os.pipe()
        self.errors, self.errors_out = os.pipe()
        self.input = os.open(surroundings.input_file, os.O_RDONLY)
        self.process: Confined | None = None
        self._surroundings = surroundings
        self._error_text = b""
        self._theirs = [self.orders_in, self.replies_out]

    def start(
        self, runner: str, arguments: Sequence[str], descriptors: Sequence[int | None]
    ) -> None:
        launch, around = self.launch, self._surroundings
        limits, home = around.limits, str(around.working_folder)
        addresses = 2 * (limits.memory_mb + launch.own_memory_mb) + _ADDRESSES_FOR_THREADS_MB
        policy = Policy(
            scratch=around.working_folder,
            readable=(*launch.readable, around.input_file),
            profile=launch.profile,
            cpu_seconds=math.ceil(limits.total_cpu_seconds + launch.own_seconds) + 1,
            address_space_mb=addresses if launch.limit_addresses else None,
            file_kb=limits.file_kb,
            files=limits.files + around.given_files,
            terminal=os.ttyname(self.terminal.program_end),
        )
        environment = {
            "GRADER_RUNNER": runner,
            **dict.fromkeys(("USER", "LOGNAME", "USERNAME"), "student"),
            **dict.fromkeys(("HOME", "PWD"), home),
            **dict.fromkeys(("LANG", "LC_ALL"), "C.UTF-8"),
            "PATH": "/usr/bin:/bin",
            "SHELL": "/bin/sh",
            "TERM": "xterm",
            "TZ": "UTC0",
            "MALLOC_ARENA_MAX": "1",  # or each thread reserves 64 MB of addresses
            **launch.environment,
        }
        command = [*launch.command, *arguments]
        self.process = Confined(
            command,
            policy,
            around.confinement,
            descriptors,
            environment,
            supervised=runner != "fork",
        )
        while self._theirs:  # so that the replies end when the process does
            os.close(self._theirs.pop())

    def order(self) -> None:
        with contextlib.suppress(BrokenPipeError):  # the replies then end too
            os.write(self._orders, b".")

    def reply(self) -> tuple[int, int, int] | None:
        """None once the process has died."""
        data = os.read(self.replies, REPLY.size)
        return REPLY.unpack(data) if len(data) == REPLY.size else None

    def owns(self, pid: int) -> bool:
        """The program can write its own replies, so an id in one is checked before it is used."""
        try:
            return pid > 0 and self.process is not None and os.getsid(pid) == self.process.pid
        except OSError:
            return False

    def kill(self, pid: int) -> None:
        if self.owns(pid):
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def read_errors(self) -> None:
        self._error_text = (self._error_text + os.read(self.errors, _CHUNK))[-_ERROR_BYTES:]

    def take_errors(self) -> str:
        """The end of what the last case wrote to standard error, where that is kept apart."""
        if is_readable(self.errors):
            self.read_errors()
        text, self._error_text = self._error_text, b""
        return text.decode(errors="replace")

    def end(self) -> int:
        """Kills the process and all that is in its group. Gives its exit code."""
        process, self.process = self.process, None
        return process.end() if process else 0

    def close(self) -> None:
        self.end()
        self.terminal.close()
        self.memory.close()
        ours = (self._orders, self.replies, self.errors, self.errors_out, self.input)
        for descriptor in (*self._theirs, *ours):
            os.close(descriptor)
