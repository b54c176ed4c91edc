"""Landlock: which files a confined process can open."""

import ctypes
from pathlib import Path

from landlock import FSAccess, Ruleset

from grader.sandbox.policy import Policy

# Not all of /usr: classes and Python packages are often kept under /usr/local and /usr/src.
_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache")
_TOOLS = ("/bin", "/usr/bin", "/usr/libexec", "/usr/include", "/usr/local/include")
# AddressSanitizer reads these three as it starts.
_OWN_PROCESS = ("/proc/self/maps", "/proc/self/cmdline", "/proc/self/environ")
_RANDOMNESS = ("/dev/urandom", "/dev/random")


def restrict(policy: Policy) -> None:
    """Confines the calling process, and all that it starts, for good."""
    ctypes.set_errno(0)  # the library takes any errno for a failure, even a stale one
    ruleset = Ruleset()
    system = _LIBRARIES + (_TOOLS if policy.is_compiler else _OWN_PROCESS + _RANDOMNESS)
    read = FSAccess.READ_FILE | FSAccess.EXECUTE
    for path in (*map(Path, system), *policy.readable):
        if path.exists():
            ruleset.allow(path, rules=read | FSAccess.READ_DIR if path.is_dir() else read)
    write = FSAccess.READ_FILE | FSAccess.WRITE_FILE | (FSAccess.TRUNCATE & FSAccess.all())
    ruleset.allow("/dev/null", rules=write)
    manage = FSAccess.READ_DIR | FSAccess.MAKE_REG | FSAccess.REMOVE_FILE
    ruleset.allow(policy.scratch, rules=write | manage)
    ruleset.apply()
