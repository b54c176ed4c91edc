"""Gives each case a process, as grader/run/connection.py describes."""

import gc
import os
import sys
from struct import Struct

_ORDERS, _REPLIES, _MEMORY, _PIPED_INPUT = 3, 4, 5, 7
_STARTED, _ENDED = range(2)
_REPLY = Struct("=iii")
# grader/run/case_memory.py has the same layout.
_POSTED = Struct("=QIIIII")
_DATA = _POSTED.size + 28 + (16 << 10) + (512 << 10)
_CHUNK = 4096
_PR_SET_PDEATHSIG, _SIGKILL = 1, 9


def next_case() -> tuple[int, str, list[str]]:
    """The seed, the setup and the arguments. It returns only in the process of a case."""
    forks = os.environ.pop("GRADER_RUNNER") == "fork"
    if forks:
        _serve()
    seed, _, is_piped, _, count, _ = _POSTED.unpack(os.pread(_MEMORY, _POSTED.size, 0))
    data = b""
    while data.count(0) <= count:
        data += os.pread(_MEMORY, _CHUNK, _DATA + len(data))
    setup, *arguments = map(os.fsdecode, data.split(b"\0")[: count + 1])
    os.pwrite(_MEMORY, (1).to_bytes(4, sys.byteorder), _POSTED.size)  # it has started
    if forks and is_piped:
        os.dup2(_PIPED_INPUT, 0)
    for ours in range(_ORDERS, _PIPED_INPUT + 1):
        os.dup2(2, ours)
    return seed, setup, arguments


def _serve() -> None:
    import ctypes
    import resource  # noqa: F401  wait4 would import it later, when no file can be read

    prctl = ctypes.CDLL(None).prctl
    gc.freeze()  # or each case's collector would touch, and so copy, all of the memory
    while os.read(_ORDERS, 1):
        child = os.fork()
        if child == 0:
            prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(_SIGKILL))
            return
        os.write(_REPLIES, _REPLY.pack(_STARTED, child, 0))
        _, status, usage = os.wait4(child, 0)
        os.write(_REPLIES, _REPLY.pack(_ENDED, status, usage.ru_maxrss))
    os._exit(0)
