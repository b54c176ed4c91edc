"""The two ways to give a case a process. Both lead to the same recordings."""

import os
from abc import ABC, abstractmethod

from grader.languages.base import Launch
from grader.model.cases import Case, Dialogue
from grader.run.connection import Connection, Surroundings


class Runner(ABC):
    def __init__(self, launch: Launch, surroundings: Surroundings) -> None:
        self.launch = launch
        self._surroundings = surroundings
        self._connection: Connection | None = None

    @abstractmethod
    def start(self, case: Case, setup: bytes) -> Connection:
        """Starts the case. The connection lasts until the next one is started."""

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _connect(self) -> Connection:
        self.close()
        self._connection = Connection(self.launch, self._surroundings)
        return self._connection


class PlainRunner(Runner):
    """A new process for each case. It works for any program, on any POSIX system."""

    def start(self, case: Case, setup: bytes) -> Connection:
        link = self._connect()
        link.memory.post(case, setup)
        talk = case if isinstance(case, Dialogue) else Dialogue(case.name, ())
        tty = link.terminal.program_end
        errors = link.errors_out if talk.separate_errors or self.launch.separate_errors else tty
        standard = (tty if talk.stdin is None else link.input, _output(link), errors)
        link.start("plain", talk.args, (*standard, *_channels(link), tty, errors))
        if link.process and link.process.gate:
            link.process.gate.begin(processes=0)
        return link


class ForkServerRunner(Runner):
    """The program is loaded and confined once, and forks for each case. It takes the sandbox."""

    def start(self, case: Case, setup: bytes) -> Connection:
        link = self._connection
        if link and link.process:
            link.terminal.reset()
            os.lseek(link.input, 0, os.SEEK_SET)
        else:
            link = self._connect()
            tty = link.terminal.program_end
            standard = (tty, _output(link), link.errors_out if self.launch.separate_errors else tty)
            link.start("fork", (), (*standard, *_channels(link), link.errors_out, link.input))
        link.memory.post(case, setup)
        if link.process and link.process.gate:
            link.process.gate.begin(processes=1)
        link.order()
        return link


def runner_for(launch: Launch, surroundings: Surroundings) -> Runner:
    forks = launch.fork_server and surroundings.confinement.kernel
    return (ForkServerRunner if forks else PlainRunner)(launch, surroundings)


def _output(link: Connection) -> int | None:
    return None if link.launch.silenced else link.terminal.program_end


def _channels(link: Connection) -> tuple[int, int, int]:
    return link.orders_in, link.replies_out, link.memory.descriptor
