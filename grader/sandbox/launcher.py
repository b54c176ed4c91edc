"""The small process that confined ones are forked from.

Forking a worker itself would cost a tenth of a submission's time, in page tables and faults. So
this module imports as little as it can.
"""

import array  # noqa: F401  (`socket` would import it anew in each child)
import fcntl
import gc
import marshal
import os
import resource
import signal
import socket
import sys
from typing import NoReturn, TypedDict

from grader.sandbox.supervisor import supervise

MESSAGE_BYTES = 1 << 16
MOST_DESCRIPTORS = 16


class Sandbox(TypedDict):
    seccomp_call: int
    filter: bytes
    own_process_files: list[str]


class Order(TypedDict):
    """What to run. It is sent with the process's descriptors, in order from 0, then any ruleset."""

    command: list[str]
    environment: dict[str, str]
    folder: str
    limits: dict[int, tuple[int, int]]
    account: tuple[int, int] | None
    sandbox: Sandbox | None
    supervised: bool  # the command runs below supervisor.py, which reports on it


def serve(parent: int) -> None:
    """Answers two requests, each with a number.

    A message that carries a socket asks for a new process, which reads its order from that socket.
    A message that holds a process id asks for that process's exit code.
    """
    if sys.platform == "linux":
        from grader.sandbox.linux.process import die_with_parent, fix_addresses

        die_with_parent(parent)
        fix_addresses()
    os.umask(0o022)
    gc.disable()  # a collection in a child would copy every page
    for number in (signal.SIGINT, signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    channel, launcher = socket.socket(fileno=0), os.getpid()
    while True:
        message, lines, _, _ = socket.recv_fds(channel, MESSAGE_BYTES, 1)
        if not message:
            return
        if not lines:
            answer = os.waitstatus_to_exitcode(os.waitpid(int(message), 0)[1])
        elif (answer := os.fork()) == 0:
            _become(lines[0], launcher)
        else:
            os.close(lines[0])
        channel.sendall(b"%d" % answer)


def _become(descriptor: int, launcher: int) -> NoReturn:
    """The line closes on a successful exec, and carries the reason for any other end."""
    line = socket.socket(fileno=_raised(descriptor))
    try:
        os.setsid()
        data, descriptors, _, _ = socket.recv_fds(line, MESSAGE_BYTES, MOST_DESCRIPTORS)
        while more := line.recv(MESSAGE_BYTES):
            data += more
        order: Order = marshal.loads(data)
        descriptors = [_raised(each) for each in descriptors]
        ruleset = descriptors.pop() if order["sandbox"] else -1
        for number, descriptor in enumerate(descriptors):
            os.dup2(descriptor, number)
        if order["supervised"]:
            _die_with(launcher)
            launcher = os.getpid()
            supervise(line, watch_reads=order["sandbox"] is None)
        _enter(order, ruleset, line, launcher)
        os.execve(order["command"][0], order["command"], order["environment"])
    except Exception as error:
        os.write(line.fileno(), str(error).encode(errors="replace"))
    finally:
        os._exit(1)


def _raised(descriptor: int) -> int:
    """Out of the way of the process's own descriptors, and closed on exec."""
    raised = fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, 2 * MOST_DESCRIPTORS)
    os.close(descriptor)
    return raised


def _die_with(parent: int) -> None:
    if sys.platform == "linux":
        from grader.sandbox.linux.process import die_with_parent

        die_with_parent(parent)


def _enter(order: Order, ruleset: int, line: socket.socket, parent: int) -> None:
    os.chdir(order["folder"])
    if account := order["account"]:
        os.setgroups([])
        os.setgid(account[1])
        os.setuid(account[0])
    for kind, limit in order["limits"].items():
        resource.setrlimit(kind, limit)
    _die_with(parent)  # after setuid, which would clear it
    if sys.platform == "linux":
        from grader.sandbox.linux import process

        process.gain_no_privileges()
        if sandbox := order["sandbox"]:
            process.restrict_files(ruleset, sandbox["own_process_files"])
            listener = process.load_filter(sandbox["seccomp_call"], sandbox["filter"])
            socket.send_fds(line, [b"."], [listener])
