"""Landlock: which files a confined process can open."""

import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from landlock import FSAccess, Ruleset

from grader.sandbox.policy import Policy

# Not all of /usr: classes and Python packages are often kept under /usr/local and /usr/src.
_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache")
_TOOLS = ("/bin", "/usr/bin", "/usr/libexec", "/usr/include", "/usr/local/include")
# AddressSanitizer reads these three as it starts.
_OWN_PROCESS = ("/proc/self/maps", "/proc/self/cmdline", "/proc/self/environ")
_RANDOMNESS = ("/dev/urandom", "/dev/random")


@contextmanager
def restriction(policy: Policy) -> Iterator[Callable[[], None]]:
    """Gives what confines its caller, and all that it starts, for good.

    The rules are made here, since each page that a forked child touches has to be copied.
    """
    ctypes.set_errno(0)  # the library takes any errno for a failure, even a stale one
    ruleset = Ruleset()

    def restrict() -> None:
        ctypes.set_errno(0)
        if policy.address_space_mb is None:
            ruleset.allow(*filter(os.path.exists, _OWN_PROCESS), rules=FSAccess.READ_FILE)
        ruleset.apply()

    try:
        system = _LIBRARIES + (_TOOLS if policy.is_compiler else _RANDOMNESS)
        read = FSAccess.READ_FILE | FSAccess.EXECUTE
        for path in (*map(Path, system), *policy.readable):
            if path.exists():
                ruleset.allow(path, rules=read | FSAccess.READ_DIR if path.is_dir() else read)
        write = FSAccess.READ_FILE | FSAccess.WRITE_FILE | (FSAccess.TRUNCATE & FSAccess.all())
        ruleset.allow("/dev/null", rules=write)
        manage = FSAccess.READ_DIR | FSAccess.MAKE_REG | FSAccess.REMOVE_FILE
        ruleset.allow(policy.scratch, rules=write | manage)
        yield restrict
    finally:
        os.close(ruleset._fd)  # the library never does
