"""Landlock: which files a confined process can open."""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from landlock import FSAccess, Ruleset

from grader.sandbox.policy import Policy

# Not all of /usr: classes and Python packages are often kept under /usr/local and /usr/src.
_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache")
_TOOLS = ("/bin", "/usr/bin", "/usr/libexec", "/usr/include", "/usr/local/include")
_RANDOMNESS = ("/dev/urandom", "/dev/random")


@contextmanager
def ruleset(policy: Policy, pid: int) -> Iterator[int]:
    """The descriptor of the rules for that process, which it then binds itself to."""
    ctypes.set_errno(0)  # the library takes any errno for a failure, even a stale one
    rules = Ruleset()
    descriptor = rules._fd  # the library offers no way to hand it on, and never closes it
    try:
        own = [f"/proc/{pid}/{name}" for name in policy.profile.own_process_files]
        system = (*_LIBRARIES, *own, *_RANDOMNESS, *(_TOOLS if policy.profile.is_compiler else ()))
        read = FSAccess.READ_FILE | FSAccess.EXECUTE
        for path in (*map(Path, system), *policy.readable):
            if path.exists():
                rules.allow(path, rules=read | FSAccess.READ_DIR if path.is_dir() else read)
        write = FSAccess.READ_FILE | FSAccess.WRITE_FILE | (FSAccess.TRUNCATE & FSAccess.all())
        rules.allow("/dev/null", rules=write)
        manage = FSAccess.READ_DIR | FSAccess.MAKE_REG | FSAccess.REMOVE_FILE
        if policy.profile.makes_folders:
            manage |= FSAccess.MAKE_DIR
        rules.allow(policy.scratch, rules=write | manage)
        yield descriptor
    finally:
        os.close(descriptor)
