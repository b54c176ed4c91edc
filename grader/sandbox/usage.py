"""What a running process is using."""

import contextlib
import sys
import time
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import psutil

_SCHEDULER_CLOCK = 2  # as clock_getcpuclockid(3) encodes it


class Usage(NamedTuple):
    cpu_seconds: float
    resident_bytes: int = 0  # or 0 where that cannot be seen
    is_asleep: bool = False  # every thread of it; False where that cannot be seen


def usage_of(pid: int) -> Usage | None:
    """None if it has ended."""
    import psutil

    with contextlib.suppress(psutil.Error, OSError):
        process = psutil.Process(pid)
        with process.oneshot():
            seconds = _clock(pid) if sys.platform == "linux" else sum(process.cpu_times()[:2])
            return Usage(seconds, process.memory_info().rss, _all_asleep(process))
    with contextlib.suppress(OSError):  # on Linux, psutil sees nothing without /proc
        return Usage(_clock(pid)) if sys.platform == "linux" else None
    return None


def _clock(pid: int) -> float:
    return time.clock_gettime(~pid << 3 | _SCHEDULER_CLOCK)


def _all_asleep(process: "psutil.Process") -> bool:
    import psutil

    resting = (psutil.STATUS_SLEEPING, psutil.STATUS_STOPPED)
    if process.status() not in resting:
        return False
    if sys.platform != "linux" or process.num_threads() == 1:
        return True
    # Linux gives the state of the first thread alone, which may be waiting for a busy one.
    return all(psutil.Process(thread.id).status() in resting for thread in process.threads())
