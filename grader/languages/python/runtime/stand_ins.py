"""Makes a run repeat: chance and the clock follow the seed, and pauses take no time."""

from __future__ import annotations

import _sitebuiltins
import builtins
import gc
import os
import sys
import time

from .reporting import report_read

TYPE_CHECKING = False  # importing `typing` would double the time to start
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_TICK = 0.001  # seconds that pass at each reading, so that a loop which waits on the clock ends
_CLOCKS = ("monotonic", "perf_counter", "process_time", "thread_time")


class _Case:
    seed = 0
    started = 0.0
    elapsed = 0.0
    draws = 0
    generators = 0


def install() -> None:
    """Call it before any other import, since modules keep the functions that they first see."""
    _set(time, time=_now, time_ns=lambda: int(_now() * 1e9), sleep=_sleep)
    for name in _CLOCKS:
        _set(time, **{name: _elapsed, f"{name}_ns": lambda: int(_elapsed() * 1e9)})
    for name in ("localtime", "gmtime", "ctime"):
        _set(time, **{name: _by_default_now(getattr(time, name))})
    strftime, asctime = time.strftime, time.asctime
    _set(time, strftime=lambda form, when=None: strftime(form, when or time.localtime()))
    _set(time, asctime=lambda when=None: asctime(when or time.localtime()))
    _set(os, urandom=_random_bytes, system=lambda command: 0, getlogin=lambda: "student")
    # The module `site` adds these two, and is left out with the installed packages.
    _set(builtins, **{name: _sitebuiltins.Quitter(name, "Ctrl-D") for name in ("exit", "quit")})
    _set(builtins, input=_input)


def begin(seed: int) -> None:
    _Case.seed, _Case.elapsed, _Case.draws, _Case.generators = seed, 0.0, 0, 0
    _Case.started = 1_700_000_000 + seed * 2654435761 % 400_000_000
    if "random" in sys.modules:
        sys.modules["random"].seed(seed)


def _set(module: object, **functions: object) -> None:
    vars(module).update(functions)


def _input(prompt: object = "", /) -> str:
    """On a terminal Python's own writes its prompt to standard error, which is not compared."""
    sys.stdout.write(str(prompt))
    sys.stdout.flush()
    report_read(sys._getframe(1))
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def _elapsed() -> float:
    _Case.elapsed += _TICK
    return _Case.elapsed


def _now() -> float:
    return _Case.started + _elapsed()


def _sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _Case.elapsed += seconds
    os.sched_yield()  # it may be waiting for another thread


def _by_default_now(convert: Callable[[float], object]) -> Callable[..., object]:
    return lambda seconds=None: convert(_now() if seconds is None else seconds)


def _random_bytes(count: int) -> bytes:
    from _random import Random

    _Case.draws += 1
    generator = Random(_Case.seed << 64 | _Case.draws)
    return generator.getrandbits(8 * count).to_bytes(count, "little")


def _fix_random(module: Any) -> None:
    """A seed of the program's own choice is honoured, unless it is the time."""
    seed, shared = module.Random.seed, module._inst

    def reseed(self: Any, a: Any = None, version: int = 2) -> None:
        now = _Case.started + _Case.elapsed
        if a is not None and not (isinstance(a, int | float) and now - 2 < a <= now):
            seed(self, a, version)
        elif self is not shared:  # which goes on as it was, so that it draws what the model does
            seed(self, _Case.seed + (_Case.generators << 64))
            _Case.generators += 1

    module.Random.seed = reseed
    module.seed = shared.seed
    module.seed(_Case.seed)


def _fix_datetime(module: Any) -> None:
    """The classes are changed in place. A subclass would print, compare and pickle otherwise."""

    def change(kind: type, name: str, method: Callable[..., object]) -> None:
        gc.get_referents(vars(kind))[0][name] = classmethod(method)

    utc = module.timezone.utc
    change(module.date, "today", lambda kind: kind.fromtimestamp(_now()))
    change(module.datetime, "now", lambda kind, tz=None: kind.fromtimestamp(_now(), tz))
    change(module.datetime, "utcnow", lambda kind: kind.now(utc).replace(tzinfo=None))


AFTER_IMPORT = {"random": _fix_random, "datetime": _fix_datetime}
