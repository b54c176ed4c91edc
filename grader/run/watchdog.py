"""Decides when a running program has had enough. CPU time decides, so load cannot."""

import contextlib
import math
import sys
import time
from typing import TYPE_CHECKING

from grader.model.recording import EndingKind
from grader.model.spec import Limits

if TYPE_CHECKING:
    import psutil

TICK_SECONDS = 0.005
_SHORT_SECONDS = 0.03
_SLOW_SHARE = 0.1  # of the limit for one step; an ordinary step takes a thousandth
_SECONDS_A_REQUEST = 50e-6  # what it costs us to decide one of its system calls


class Budget:
    """One submission's time. Once it has run away, later cases wait only briefly for it."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.ran_away: EndingKind | None = None
        self.slowest_step = 0.0
        self.used = 0.0

    @property
    def spent(self) -> bool:
        return self.used > self.limits.total_cpu_seconds

    @property
    def had_slow_step(self) -> bool:
        return self.slowest_step >= max(_SHORT_SECONDS, _SLOW_SHARE * self.limits.cpu_seconds)

    def step_seconds(self, *, impatient: bool) -> float:
        if not impatient:
            return self.limits.cpu_seconds
        return min(self.limits.cpu_seconds, max(_SHORT_SECONDS, 4 * self.slowest_step))


class Watchdog:
    """Watches one case. Most cases end before its first look."""

    def __init__(self, budget: Budget, server: int, *, impatient: bool) -> None:
        self.child: int | None = None  # as the server reports it
        self._budget = budget
        self._server = server
        self._allowance = budget.step_seconds(impatient=impatient)
        self._deadline = time.monotonic() + budget.limits.wall_seconds
        self._process: psutil.Process | None = None
        self._progress: object = None
        self._cpu = self._cpu_at_step = 0.0
        self._idle_looks = 0

    def look(self, progress: object, requests: int) -> EndingKind | None:
        """Why to stop the program, if it must be. `progress` changes whenever it gets somewhere."""
        import psutil

        try:
            process = self._watched()
            with process.oneshot():
                cpu = sum(process.cpu_times()[:2]) + requests * _SECONDS_A_REQUEST
                asleep = _all_asleep(process)
                if process.memory_info().rss > self._budget.limits.memory_mb << 20:
                    return "out-of-memory"
        except psutil.NoSuchProcess:  # it has ended, and load may keep the server from saying so
            cpu, asleep = self._cpu, self.server_has_ended() or self._server_is_asleep()
        self._budget.used += max(0, cpu - self._cpu)
        if progress != self._progress:
            self.step_ended()
            self._progress, self._cpu_at_step, self._idle_looks = progress, cpu, 0
        self._idle_looks = self._idle_looks + 1 if asleep and cpu == self._cpu else 0
        self._cpu = cpu
        if self._step_cpu >= self._allowance:
            return "spinning"
        if time.monotonic() > self._deadline:
            self._budget.used = math.inf
        if self._budget.spent:
            return "not-run"
        # A process that is only kept off the CPU by load is runnable, not asleep.
        return "waiting" if self._idle_looks * TICK_SECONDS > self._allowance else None

    def step_ended(self) -> None:
        self._budget.slowest_step = max(self._budget.slowest_step, self._step_cpu)

    def is_asleep(self) -> bool:
        import psutil

        with contextlib.suppress(psutil.NoSuchProcess):
            if self.child is not None and (process := self._watched()).pid != self._server:
                return process.status() == psutil.STATUS_SLEEPING and _all_asleep(process)
        return False

    def server_has_ended(self) -> bool:
        import psutil

        return psutil.Process(self._server).status() == psutil.STATUS_ZOMBIE

    def kill(self) -> bool:
        """Kills the case's process, if the server has named one that really is its child."""
        import psutil

        with contextlib.suppress(psutil.NoSuchProcess):
            if (process := self._watched()).pid != self._server:
                process.kill()
                return True
        return False

    @property
    def _step_cpu(self) -> float:
        return round(self._cpu - self._cpu_at_step, 3)

    def _server_is_asleep(self) -> bool:
        import psutil

        return _all_asleep(psutil.Process(self._server))  # our own child, so it is still listed

    def _watched(self) -> "psutil.Process":
        import psutil

        if self._process is None:
            if not self.child or self.child < 0:
                return psutil.Process(self._server)
            child = psutil.Process(self.child)
            self._process = child if child.ppid() == self._server else psutil.Process(self._server)
        return self._process


def _all_asleep(process: "psutil.Process") -> bool:
    import psutil

    resting = (psutil.STATUS_SLEEPING, psutil.STATUS_STOPPED)
    if process.status() not in resting:
        return False
    if sys.platform != "linux" or process.num_threads() == 1:
        return True
    # Linux gives the state of the first thread alone, which may be waiting for a busy one.
    return all(psutil.Process(thread.id).status() in resting for thread in process.threads())
