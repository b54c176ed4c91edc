"""Decides the system calls that the filter passes up to us; see seccomp_unotify(2).

Every decision rests on arguments held in registers, which the caller cannot change once we have
seen them, so letting the call go on is free of races.
"""

import contextlib
import errno
import fcntl
import os
import select
import signal
import socket
import struct
from collections.abc import Callable, Sequence

from grader.sandbox.linux import syscalls
from grader.sandbox.linux.compiled_filters import compiled_filter
from grader.sandbox.policy import Policy

_RECEIVE, _SEND, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40082104
_SYNC_WAKE_UP = 1
_CONTINUE = 1
_NOTIFICATION = struct.Struct("=QIIiIQ6Q")
_NO_NOTIFICATION = bytes(_NOTIFICATION.size)
_RESPONSE = struct.Struct("=QqiI")

_CLONE_THREAD = 0x00010000
_CLONE_ESCAPES = 0x7E028000  # every new namespace, and CLONE_PARENT
_THREADS = 512  # at once


class Gate:
    def __init__(self, listener: int, policy: Policy) -> None:
        self.listener = listener
        self.requests = 0  # other than reads
        self.refusals: list[str] = []  # in plain words
        self._policy = policy
        self._names = compiled_filter(policy.profile).names
        self._pending = select.poll()
        self._pending.register(listener, select.POLLIN)
        self._processes = 0
        self._terminal = os.stat(policy.terminal).st_rdev if policy.terminal else None  # noqa: PTH116
        with contextlib.suppress(OSError):  # Linux 6.6 can hand the CPU straight across
            fcntl.ioctl(listener, _SET_FLAGS, _SYNC_WAKE_UP)

    def begin(self, *, processes: int) -> None:
        """Starts a new count, in which that many processes may be made."""
        self._processes, self.requests, self.refusals = processes, 0, []

    def serve(self, before_read: Callable[[], None] = lambda: None) -> bool:
        """Answers one call. A read of the terminal goes on once `before_read` has returned.

        False if the last process has ended.
        """
        for _, events in self._pending.poll(0):
            if not events & select.POLLIN:  # receiving would wait for ever
                return False
            try:
                self._answer(before_read)
            except FileNotFoundError:  # the caller has been killed meanwhile
                break
        return True

    def _answer(self, before_read: Callable[[], None]) -> None:
        request = fcntl.ioctl(self.listener, _RECEIVE, _NO_NOTIFICATION)
        ticket, caller, _, number, _, _, *arguments = _NOTIFICATION.unpack(request)
        name, error = self._names[number], 0
        if name not in syscalls.READS:
            self.requests += 1
            error = self._refusal(name, caller, arguments)
        elif arguments[0] == 0 or self._is_terminal(caller, arguments[0]):
            before_read()
        fcntl.ioctl(
            self.listener, _SEND, _RESPONSE.pack(ticket, 0, -error, 0 if error else _CONTINUE)
        )

    def close(self) -> None:
        os.close(self.listener)

    def _is_terminal(self, caller: int, descriptor: int) -> bool:
        try:
            return os.stat(f"/proc/{caller}/fd/{descriptor}").st_rdev == self._terminal  # noqa: PTH116
        except OSError:
            return False

    def _refusal(self, name: str, caller: int, arguments: Sequence[int]) -> int:
        """The error to fail the call with, or 0 to let it go on."""
        if name in syscalls.CLONES:
            return self._refuse_clone(caller, arguments[0] if name == "clone" else 0)
        if name in syscalls.OPEN_FLAGS_ARGUMENT:
            return self._refuse_open(arguments[syscalls.OPEN_FLAGS_ARGUMENT[name]])
        if name in syscalls.FOLDERS and self._policy.profile.makes_folders:
            return self._refuse_another_file()
        if name == "socket" and arguments[0] not in (socket.AF_INET, socket.AF_INET6):
            return errno.EPERM  # the C library tries such sockets by itself, and does without
        if name in syscalls.REFUSED:
            return self._noted(syscalls.REFUSED[name], errno.EPERM)
        target, number = arguments[syscalls.SIGNAL_TARGET_ARGUMENT[name] :][:2]
        # Not SIGKILL, so that a death by it is always the machine's doing, or ours.
        if number & 0xFF == signal.SIGKILL:
            return errno.EPERM
        return 0 if target == caller else self._noted("signalling another process", errno.EPERM)

    def _refuse_clone(self, caller: int, flags: int) -> int:
        if flags & _CLONE_ESCAPES:
            return errno.EPERM
        if flags & _CLONE_THREAD:
            alive = os.stat(f"/proc/{caller}/task").st_nlink - 2  # noqa: PTH116
            too_many = f"running over {_THREADS} threads at once"
            return self._noted(too_many, errno.EAGAIN) if alive >= _THREADS else 0
        self._processes -= 1
        return self._noted("starting another process", errno.EAGAIN) if self._processes < 0 else 0

    def _refuse_open(self, flags: int) -> int:
        # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is not opened for writing.
        truncates_only = flags & os.O_TRUNC and flags & os.O_ACCMODE not in (os.O_WRONLY, os.O_RDWR)
        if truncates_only or flags & syscalls.O_TMPFILE_BIT:
            return errno.EPERM
        return self._refuse_another_file() if flags & os.O_CREAT else 0

    def _refuse_another_file(self) -> int:
        most = self._policy.files
        kept = sum(len(folders) + len(files) for _, folders, files in os.walk(self._policy.scratch))
        return self._noted(f"keeping over {most} files", errno.EDQUOT) if kept >= most else 0

    def _noted(self, refusal: str, error: int) -> int:
        if refusal not in self.refusals:
            self.refusals.append(refusal)
        return error
