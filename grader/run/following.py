"""Follows one case from its start to its end: answers its reads, and stops it if it runs away."""

import os
import select
import signal
import time
from typing import ClassVar

from grader.errors import MachineError
from grader.model.recording import Ending, EndingKind
from grader.run.connection import Connection
from grader.run.conversation import Conversation
from grader.run.watchdog import TICK_SECONDS, Watchdog
from grader.sandbox.supervisor import ENDED, READS, STARTED

_FIRST_LOOK_SECONDS = 0.02
_GRACE_SECONDS = 2
_LEFT_OVER_BYTES = 1 << 20
_KILLED = "The program was killed from outside. The machine may be short of memory."


class Follower:
    # gVisor never stops a reader. Until one has been stopped, a sleeping program counts as reading.
    _job_control_works: ClassVar[bool] = False

    def __init__(self, link: Connection, talk: Conversation, watchdog: Watchdog) -> None:
        assert link.process
        self.was_stopped = False  # by us
        self.gate = link.process.gate
        self._link = link
        self._talk = talk
        self._watchdog = watchdog
        self._parent = link.process.pid
        self._child: int | None = None

    def follow(self, *, impatient: bool) -> Ending:
        link, talk, gate = self._link, self._talk, self.gate
        screen = link.terminal.our_end
        watched = [link.replies, link.errors, *([gate.listener] if gate else [])]
        # Waking for each printed line is slow, so the terminal is otherwise read only on demand.
        if impatient or not gate or talk.is_piped:
            watched.append(screen)
        # Most cases are over before the first look, which then costs nothing.
        first_look = TICK_SECONDS if impatient else _FIRST_LOOK_SECONDS
        next_look = time.monotonic() + max(first_look, link.launch.own_seconds / 3)
        reason: EndingKind | None = None
        while reason is None:
            for descriptor in select.select(watched, [], [], TICK_SECONDS)[0]:
                if descriptor == link.replies:
                    if ending := self._on_reply():
                        return ending
                elif descriptor == screen:
                    talk.listen()
                elif descriptor == link.errors:
                    link.read_errors()
                elif gate and not gate.serve(talk.answer):
                    watched.remove(descriptor)  # it has hung up, and would keep waking us
            if time.monotonic() >= next_look:
                if talk.listen() and screen not in watched:
                    watched.append(screen)
                reason = self._look()
                next_look = time.monotonic() + TICK_SECONDS
            reason = talk.overrun or reason
        return self._stop(reason)

    def _on_reply(self) -> Ending | None:
        reply = self._link.reply()
        if reply is None:
            return self._parent_died()
        kind, number, resident_kb = reply
        if kind == STARTED:
            self._child = self._child or number
        elif kind == READS:
            Follower._job_control_works = True
            self._talk.answer()
            self._link.order()
        elif kind == ENDED:
            return self._ended(number, resident_kb << 10)
        return None

    def _look(self) -> EndingKind | None:
        link, talk = self._link, self._talk
        pid = self._child if self._child and link.owns(self._child) else self._parent
        progress = talk.turns, link.memory.progress().results
        reason = self._watchdog.look(pid, progress, self.gate.requests if self.gate else 0)
        if self._watchdog.is_asleep and not (self.gate or self._job_control_works):
            talk.answer()
        return reason

    def _ended(self, status: int, resident_bytes: int) -> Ending:
        self._watchdog.step_ended()
        self._talk.listen()
        # That it ended before we saw it pass a limit is chance.
        if self._talk.overrun == "flooding":
            self._link.terminal.read(_LEFT_OVER_BYTES)
            self.was_stopped = True
            return Ending("flooding")
        if resident_bytes > self._watchdog.most_resident_bytes:
            self.was_stopped = True
            return Ending("out-of-memory")
        return _ending_of(os.waitstatus_to_exitcode(status))

    def _stop(self, reason: EndingKind) -> Ending:
        link = self._link
        self.was_stopped = True
        if self._child:
            link.kill(self._child)
            if not self.gate:
                link.order()  # its supervisor may be waiting for an answer to be typed
            while select.select([link.replies], [], [], _GRACE_SECONDS)[0]:
                if (reply := link.reply()) is None:
                    break
                if reply[0] == ENDED:
                    link.terminal.read(_LEFT_OVER_BYTES)  # or that would open the next case
                    return Ending(reason)
        link.end()
        return Ending(reason)

    def _parent_died(self) -> Ending:
        """A fork server failed as it started, or a program with no sandbox killed its parent."""
        if self._child:
            self._link.kill(self._child)
        code = self._link.end()
        self._talk.listen()
        return _ending_of(code)


def _ending_of(code: int) -> Ending:
    if code == -signal.SIGKILL:
        raise MachineError(_KILLED)
    return Ending("crashed", -code) if code < 0 else Ending("exited", code)
