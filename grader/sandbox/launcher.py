"""The small process that confined ones are forked from. It imports the standard library alone.

Forking a worker itself would cost a tenth of a submission's time, in page tables and faults.
"""

import fcntl
import marshal
import os
import resource
import signal
import socket
import sys
from typing import NoReturn, TypedDict

MESSAGE_BYTES = 1 << 16
MOST_DESCRIPTORS = 16


class Sandbox(TypedDict):
    seccomp_call: int
    filter: bytes


class Order(TypedDict):
    """Sent with descriptors: the process's own, in order from 0, then any Landlock ruleset."""

    command: list[str]
    environment: dict[str, str]
    folder: str
    limits: dict[int, tuple[int, int]]
    account: tuple[int, int] | None
    sandbox: Sandbox | None


def serve(parent: int) -> None:
    """A descriptor asks for a process that takes its order there; a number asks for a wait."""
    if sys.platform == "linux":
        from grader.sandbox.linux.process import die_with_parent, fix_addresses

        die_with_parent(parent)
        fix_addresses()
    os.umask(0o022)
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
        _enter(order, [_raised(each) for each in descriptors], line, launcher)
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


def _enter(order: Order, descriptors: list[int], line: socket.socket, launcher: int) -> None:
    sandbox = order["sandbox"]
    for number, descriptor in enumerate(descriptors[:-1] if sandbox else descriptors):
        os.dup2(descriptor, number)
    os.chdir(order["folder"])
    if account := order["account"]:
        os.setgroups([])
        os.setgid(account[1])
        os.setuid(account[0])
    for kind, limit in order["limits"].items():
        resource.setrlimit(kind, limit)
    if sys.platform == "linux":
        from grader.sandbox.linux import process as linux

        linux.die_with_parent(launcher)  # after setuid, which would clear it
        linux.gain_no_privileges()
        if sandbox:
            linux.restrict_files(descriptors[-1])
            listener = linux.load_filter(sandbox["seccomp_call"], sandbox["filter"])
            socket.send_fds(line, [b"."], [listener])
