"""Decides the system calls that the filter passes up to us; see seccomp_unotify(2).

Every decision rests on arguments held in registers, which the caller cannot change once we have
seen them, so letting the call go on is free of races.
"""

import contextlib
import errno
import fcntl
import os
import signal
import struct
from collections.abc import Callable, Sequence

from grader.sandbox.linux import syscalls
from grader.sandbox.policy import Policy

_RECEIVE, _SEND, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40082104
_SYNC_WAKE_UP = 1
_CONTINUE = 1
_NOTIFICATION = struct.Struct("=QIIiIQ6Q")
_RESPONSE = struct.Struct("=QqiI")

_CLONE_THREAD = 0x00010000
_CLONE_ESCAPES = 0x7E028000  # every new namespace, and CLONE_PARENT
_THREADS = 16

_NAMES = {
    syscalls.number(name): name
    for name in (
        *syscalls.READS,
        *syscalls.CLONES,
        *syscalls.SIGNAL_TARGET_ARGUMENT,
        *syscalls.OPEN_FLAGS_ARGUMENT,
    )
}


class Gate:
    def __init__(self, listener: int, policy: Policy) -> None:
        self.listener = listener
        self.requests = 0  # other than reads
        self.refused_a_process = False
        self._policy = policy
        self._processes = self._threads = 0
        with contextlib.suppress(OSError):  # Linux 6.6 can hand the CPU straight across
            fcntl.ioctl(listener, _SET_FLAGS, _SYNC_WAKE_UP)

    def allow_processes(self, count: int) -> None:
        self._processes, self._threads = count, _THREADS

    def serve(self, before_read: Callable[[], None] = lambda: None) -> None:
        """Answers one call. A read of standard input goes on once `before_read` has returned."""
        request = bytearray(_NOTIFICATION.size)
        with contextlib.suppress(FileNotFoundError):  # the caller has been killed meanwhile
            fcntl.ioctl(self.listener, _RECEIVE, request)
            ticket, caller, _, number, _, _, *arguments = _NOTIFICATION.unpack(request)
            name = _NAMES[number]
            if name in syscalls.READS:
                before_read()
                error = 0
            else:
                self.requests += 1
                error = self._refusal(name, caller, arguments)
            response = _RESPONSE.pack(ticket, 0, -error, 0 if error else _CONTINUE)
            fcntl.ioctl(self.listener, _SEND, response)

    def close(self) -> None:
        os.close(self.listener)

    def _refusal(self, name: str, caller: int, arguments: Sequence[int]) -> int:
        if name in syscalls.CLONES:
            return self._refuse_clone(arguments[0] if name == "clone" else 0)
        if name in syscalls.OPEN_FLAGS_ARGUMENT:
            return self._refuse_open(arguments[syscalls.OPEN_FLAGS_ARGUMENT[name]])
        target, number = arguments[syscalls.SIGNAL_TARGET_ARGUMENT[name] :][:2]
        # Not SIGKILL, so that a death by it is always the machine's doing, or ours.
        return 0 if target == caller and number & 0xFF != signal.SIGKILL else errno.EPERM

    def _refuse_clone(self, flags: int) -> int:
        if flags & _CLONE_ESCAPES:
            return errno.EPERM
        if flags & _CLONE_THREAD:
            self._threads -= 1
            return errno.EAGAIN if self._threads < 0 else 0
        self._processes -= 1
        self.refused_a_process |= self._processes < 0
        return errno.EAGAIN if self._processes < 0 else 0

    def _refuse_open(self, flags: int) -> int:
        # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is not opened for writing.
        truncates_only = flags & os.O_TRUNC and flags & os.O_ACCMODE not in (os.O_WRONLY, os.O_RDWR)
        if truncates_only or flags & syscalls.O_TMPFILE_BIT:
            return errno.EPERM
        full = len(os.listdir(self._policy.scratch)) >= self._policy.files  # noqa: PTH208
        return errno.EDQUOT if full and flags & os.O_CREAT else 0
