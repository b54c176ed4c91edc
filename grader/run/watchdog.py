"""Decides when a running program has had enough. CPU time decides, so load cannot."""

import math
import time

from grader.languages.base import Launch
from grader.model.recording import EndingKind
from grader.model.spec import Limits
from grader.sandbox.usage import usage_of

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
        self.largest_step_bytes = 0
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

    def __init__(self, budget: Budget, launch: Launch, *, impatient: bool) -> None:
        self.most_resident_bytes = (budget.limits.memory_mb + launch.own_memory_mb) << 20
        self.is_asleep = False
        self._budget = budget
        self._own_seconds = launch.own_seconds
        self._allowance = budget.step_seconds(impatient=impatient)
        self._deadline = time.monotonic() + budget.limits.wall_seconds
        self._progress: object = None
        self._total = self._cpu = self._cpu_at_step = 0.0
        self._idle_looks = 0

    def look(self, pid: int, progress: object, requests: int) -> EndingKind | None:
        """Why to stop the program, if it must be. `progress` changes whenever it gets somewhere."""
        usage = usage_of(pid)  # None once it has ended, which load may keep us from hearing
        if usage and usage.resident_bytes > self.most_resident_bytes:
            return "out-of-memory"
        total = usage.cpu_seconds + requests * _SECONDS_A_REQUEST if usage else self._total
        # A process that is only kept off the CPU by load is runnable, not asleep.
        is_quiet = total - self._total < TICK_SECONDS / 10  # an idle JVM still keeps house
        self.is_asleep = usage is not None and usage.is_asleep and is_quiet
        self._total, cpu = total, max(0, total - self._own_seconds)
        self._budget.used += max(0, cpu - self._cpu)
        if progress != self._progress:
            self.step_ended()
            self._progress, self._cpu_at_step, self._idle_looks = progress, cpu, 0
        self._idle_looks = self._idle_looks + self.is_asleep if is_quiet else 0
        self._cpu = cpu
        if self._step_cpu >= self._allowance:
            return "spinning"
        if time.monotonic() > self._deadline:
            self._budget.used = math.inf
        if self._budget.spent:
            return "not-run"
        return "waiting" if self._idle_looks * TICK_SECONDS > self._allowance else None

    def step_ended(self) -> None:
        self._budget.slowest_step = max(self._budget.slowest_step, self._step_cpu)

    @property
    def _step_cpu(self) -> float:
        return round(self._cpu - self._cpu_at_step, 3)
