"""The parent of a plain process. It reports when that starts, reads its terminal, and ends.

It uses POSIX alone. A read is seen through job control: a process in the background is stopped
with SIGTTIN when it reads its terminal, and its parent is told.
"""

import contextlib
import fcntl
import os
import select
import signal
import socket
import struct
import sys
import termios

ORDERS, REPLIES, TERMINAL = 3, 4, 6  # descriptors
STARTED, ENDED, READS = range(3)
REPLY = struct.Struct("=iii")  # one of those, a process id or a status, and peak kB in memory

_PAUSE_SECONDS = 0.0002
_BYTES_IN_MAXRSS = 1 if sys.platform == "darwin" else 1024


def supervise(line: socket.socket, *, watch_reads: bool) -> None:
    """Forks, and returns in the child alone."""
    signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # the terminal can be set up from the background
    signal.signal(signal.SIGTTIN, signal.SIG_DFL)
    if watch_reads:
        with contextlib.suppress(OSError):
            fcntl.ioctl(TERMINAL, termios.TIOCSCTTY, 0)
    child = os.fork()
    if child == 0:
        os.setpgid(0, 0)
        for ours in (ORDERS, REPLIES, TERMINAL):
            os.dup2(2, ours)
        return
    line.close()
    try:
        _reply(STARTED, child)
        _follow(child)
    finally:
        with contextlib.suppress(OSError):
            os.killpg(child, signal.SIGKILL)  # whatever it left running
        os._exit(0)


def _follow(child: int) -> None:
    in_foreground = False
    while True:
        changed, status, usage = os.wait4(child, os.WUNTRACED | (os.WNOHANG * in_foreground))
        if not changed and select.select([TERMINAL], [], [], 0)[0]:
            select.select([], [], [], _PAUSE_SECONDS)
        elif not changed:
            # It has taken its answer. A read that it has begun since starts again after a stop.
            os.tcsetpgrp(TERMINAL, os.getpgrp())
            os.killpg(child, signal.SIGSTOP)
            in_foreground = False
        elif not os.WIFSTOPPED(status):
            _reply(ENDED, status, usage.ru_maxrss * _BYTES_IN_MAXRSS >> 10)
            return
        elif os.WSTOPSIG(status) == signal.SIGTTIN:
            _reply(READS, child)
            os.read(ORDERS, 1)  # the answer has been typed
            os.tcsetpgrp(TERMINAL, child)
            os.killpg(child, signal.SIGCONT)
            in_foreground = True
        else:
            os.killpg(child, signal.SIGCONT)


def _reply(kind: int, number: int, resident_kb: int = 0) -> None:
    os.write(REPLIES, REPLY.pack(kind, number, resident_kb))
