"""Our side of grader/sandbox/launcher.py."""

import marshal
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from grader.errors import MachineError
from grader.sandbox.launcher import MESSAGE_BYTES, Order

_START = (
    "import sys; sys.path += sys.argv[2:]; "
    "from grader.sandbox.launcher import serve; serve(int(sys.argv[1]))"
)


class Launcher:
    def __init__(self) -> None:
        self._owner = os.getpid()
        self._in_step = True  # false while an answer is due, and so for good after an interrupt
        self._channel, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-ISBc", _START, str(self._owner), Path(__file__).parents[2]],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def holds_its_processes(self) -> bool:
        return self._owner == os.getpid() and self._in_step and self._process.poll() is None

    def fork(self) -> tuple[int, socket.socket]:
        """A new process, and the line on which it waits for its order."""
        line, theirs = socket.socketpair()
        with theirs:
            return self._ask(b".", [theirs.fileno()]), line

    def wait(self, pid: int) -> int:
        """Its exit code. Until this is called, its id cannot pass to another process."""
        return self._ask(b"%d" % pid, [])

    def _ask(self, message: bytes, descriptors: list[int]) -> int:
        if not self._in_step:
            self._process.kill()  # which takes its processes with it
            return -signal.SIGKILL
        self._in_step = False
        try:
            socket.send_fds(self._channel, [message], descriptors)
            answer = int(self._channel.recv(MESSAGE_BYTES))
        except (OSError, ValueError) as error:
            raise MachineError("The process that starts programs was killed.") from error
        self._in_step = True
        return answer


# Each thread has its own, since a launcher serves one request at a time and dies with its starter.
_current = threading.local()


def launcher() -> Launcher:
    """This thread's own. Asking for it early lets it start while other work goes on."""
    started: list[Launcher] = vars(_current).setdefault("launchers", [])
    if not (started and started[-1].holds_its_processes()):
        started.append(Launcher())
    return started[-1]


def give_order(line: socket.socket, order: Order, descriptors: Sequence[int]) -> list[int]:
    """Returns once the command runs, with the descriptors that came back."""
    data = marshal.dumps(order)  # type: ignore[arg-type]
    sent = socket.send_fds(line, [data], descriptors)
    line.sendall(data[sent:])
    line.shutdown(socket.SHUT_WR)
    failure, returned, _, _ = socket.recv_fds(line, 1, 1)
    failure = b"" if returned else failure
    while more := line.recv(MESSAGE_BYTES):
        failure += more
    if failure or (order["sandbox"] and not returned):
        for descriptor in returned:
            os.close(descriptor)
        reason = failure.decode(errors="replace") or "it was killed"
        raise MachineError(f"Cannot start {order['command'][0]}: {reason}")
    return returned
