"""Our side of the server in grader/build/c/runtime.c, which forks a program once for each case."""

import contextlib
import errno
import math
import os
import select
import signal
import struct
import time
from pathlib import Path

from grader.errors import MachineError
from grader.languages.base import Launch
from grader.model.recording import Ending, EndingKind
from grader.run.case_memory import CaseMemory
from grader.run.conversation import Conversation
from grader.run.terminal import Terminal
from grader.run.watchdog import TICK_SECONDS, Budget, Watchdog
from grader.sandbox.policy import Confinement, Policy
from grader.sandbox.process import Confined

_FIRST_LOOK_SECONDS = 0.02
_QUIET_MILLISECONDS = 1
_GRACE_MILLISECONDS = 2000
_KILLED = "The program was killed from outside. The machine may be short of memory."
_LEFT_OVER_BYTES = 1 << 20
_NUMBER = struct.Struct("=i")


class Server:
    def __init__(
        self,
        launch: Launch,
        scratch: Path,
        budget: Budget,
        confinement: Confinement,
    ) -> None:
        self.alive = True
        self.terminal = Terminal()
        self.board = CaseMemory()
        self._budget = budget
        limits = budget.limits
        orders, self._orders = os.pipe()
        self._replies, replies = os.pipe()
        environment = {"GRADER_SERVES": "1", "TERM": "xterm"}
        environment |= launch.environment
        policy = Policy(
            scratch=scratch,
            readable=launch.readable,
            profile=launch.profile,
            cpu_seconds=math.ceil(limits.total_cpu_seconds) + 1,
            address_space_mb=2 * limits.memory_mb + 128 if launch.limit_addresses else None,
            file_kb=limits.file_kb,
            files=limits.files,
        )
        tty, board = self.terminal.program_end, self.board.descriptor
        try:
            descriptors = (tty, None if launch.silenced else tty, tty, orders, replies, board)
            self._confined = Confined(launch.command, policy, confinement, descriptors, environment)
        except BaseException:
            self.alive = False
            self.close()
            raise
        finally:
            os.close(orders)
            os.close(replies)

    def run(self, conversation: Conversation, *, impatient: bool) -> tuple[Ending, bool]:
        """Runs the case posted on the board. Gives its ending, and whether we stopped it."""
        gate = self._confined.gate
        watchdog = Watchdog(self._budget, self._confined.pid, impatient=impatient)
        watch = select.poll()
        watch.register(self._replies, select.POLLIN)
        if gate:
            gate.allow_processes(1)
            gate.requests = 0
            watch.register(gate.listener, select.POLLIN)
        # Waking for each printed line is slow, so the terminal is otherwise read only on demand.
        if impatient or not gate:
            watch.register(self.terminal.our_end, select.POLLIN)
        with contextlib.suppress(BrokenPipeError):  # the replies then end too
            os.write(self._orders, b".")
        # Most cases are over before the first look, which then costs nothing.
        next_look = time.monotonic() + (TICK_SECONDS if impatient else _FIRST_LOOK_SECONDS)
        reason: EndingKind | None = None
        while reason is None:
            ready = watch.poll(TICK_SECONDS * 1000 if gate else _QUIET_MILLISECONDS)
            for descriptor, event in ready:
                if descriptor == self.terminal.our_end:
                    conversation.listen()
                elif descriptor != self._replies:
                    if gate and event & select.POLLIN:
                        gate.serve(conversation.answer)
                elif (number := self._reply()) is None:
                    return self._died(conversation, started=watchdog.child is not None), False
                elif watchdog.child is None:
                    watchdog.child = number
                else:
                    watchdog.step_ended()
                    return self._finished(conversation, number)
            if not ready and not gate and self._is_waiting(conversation, watchdog):
                conversation.answer()
            if time.monotonic() >= next_look:
                # Code that ran ahead of ours may have left a process that holds the replies open.
                if watchdog.child is None and watchdog.server_has_ended():
                    return self._died(conversation, started=False), False
                if conversation.listen():
                    watch.register(self.terminal.our_end, select.POLLIN)
                progress = conversation.turns, self.board.calls_finished()
                reason = watchdog.look(progress, gate.requests if gate else 0)
                next_look = time.monotonic() + TICK_SECONDS
            reason = conversation.overrun or reason
        self._stop(watchdog)
        return Ending(reason), True

    def close(self) -> None:
        self._end()
        self.terminal.close()
        self.board.close()
        os.close(self._orders)
        os.close(self._replies)

    def _is_waiting(self, conversation: Conversation, watchdog: Watchdog) -> bool:
        """Without seccomp to report its reads: it has taken all input, and sleeps in silence.

        Pauses take no time, so a sleeping program is waiting for us.
        """
        return all(
            not self.terminal.has_unread_input()
            and watchdog.is_asleep()
            and not conversation.listen()
            for _ in range(2)
        )

    def _reply(self) -> int | None:
        data = os.read(self._replies, _NUMBER.size)
        return int(_NUMBER.unpack(data)[0]) if len(data) == _NUMBER.size else None

    def _finished(self, conversation: Conversation, status: int) -> tuple[Ending, bool]:
        conversation.listen()
        if conversation.overrun != "flooding":
            return _ending_of(status), False
        self.terminal.read(_LEFT_OVER_BYTES)
        return Ending("flooding"), True  # that it ended before we could stop it is chance

    def _stop(self, watchdog: Watchdog) -> None:
        watch = select.poll()
        watch.register(self._replies, select.POLLIN)
        if watchdog.kill() and watch.poll(_GRACE_MILLISECONDS) and self._reply() is not None:
            self.terminal.read(_LEFT_OVER_BYTES)  # what it printed last must not open the next case
        else:
            self._end()

    def _end(self) -> int:
        was_alive, self.alive = self.alive, False
        return self._confined.end() if was_alive else 0

    def _died(self, conversation: Conversation, *, started: bool) -> Ending:
        code = self._end()
        gate = self._confined.gate
        if code == -signal.SIGKILL:
            raise MachineError(_KILLED)
        if started:  # with no sandbox, a program can kill its parent
            return Ending("crashed", abs(code))
        if code < 0 or code == errno.ENOMEM:  # its global arrays do not fit
            return Ending("out-of-memory")
        if code == 0 or (gate and gate.refused_a_process):  # its own code ran ahead of ours
            return Ending("exited", code)
        conversation.listen()
        said = conversation.steps(stopped=True)[-1].output
        raise MachineError(f"The program was built but could not start (exit code {code}). {said}")


def _ending_of(status: int) -> Ending:
    if os.WIFSIGNALED(status):
        if os.WTERMSIG(status) == signal.SIGKILL:
            raise MachineError(_KILLED)
        return Ending("crashed", os.WTERMSIG(status))
    return Ending("exited", os.WEXITSTATUS(status))
