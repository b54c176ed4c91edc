"""Landlock: which files a confined process can open.

The library names the rights and knows which of them this kernel has. Its own rulesets can bind
only the process that made them, and making one in each new process is slow, so ours are made here.
"""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from landlock import FSAccess

from grader.sandbox.linux.process import allow_path, new_ruleset
from grader.sandbox.policy import Policy

# Not all of /usr: classes and Python packages are often kept under /usr/local and /usr/src.
_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64")
_TOOLS = ("/bin", "/usr/bin", "/usr/libexec", "/usr/include", "/usr/local/include")
_FOR_ALL = ("/etc/ld.so.cache", "/dev/urandom", "/dev/random", "/dev/zero")

_READ = int(FSAccess.READ_FILE | FSAccess.EXECUTE)
_LIST = int(FSAccess.READ_DIR)
_WRITE = int(FSAccess.READ_FILE | FSAccess.WRITE_FILE | FSAccess.TRUNCATE | FSAccess.IOCTL_DEV)
_MANAGE = int(FSAccess.READ_DIR | FSAccess.MAKE_REG | FSAccess.REMOVE_FILE)
_MAKE_FOLDERS = int(FSAccess.MAKE_DIR)


@cache
def _known_rights() -> int:
    ctypes.set_errno(0)  # the library takes any errno for a failure, even a stale one
    return int(FSAccess.all())


@contextmanager
def ruleset(policy: Policy) -> Iterator[int]:
    """The descriptor of the rules, which the new process then binds itself to."""
    profile = policy.profile
    rules = new_ruleset(_known_rights())
    try:
        libraries = _LIBRARIES if profile.reads_system_libraries else ()
        tools = _TOOLS if profile.is_compiler else ()
        for path in (*_FOR_ALL, *libraries, *tools, *map(str, policy.readable)):
            with suppress(FileNotFoundError, PermissionError):
                allow_path(rules, path, _READ | _LIST if os.path.isdir(path) else _READ)  # noqa: PTH112
        write = _WRITE & _known_rights()
        for device in filter(None, (os.devnull, policy.terminal)):
            allow_path(rules, device, write)
        folders = _MAKE_FOLDERS if profile.makes_folders else 0
        allow_path(rules, str(policy.scratch), write | _MANAGE | folders)
        yield rules
    finally:
        os.close(rules)
