"""Landlock: which files a confined process can open. The launcher's children call this."""

import ctypes
import os
import stat

from landlock import FSAccess, Ruleset

_READ = FSAccess.READ_FILE | FSAccess.EXECUTE
_WRITE = FSAccess.READ_FILE | FSAccess.WRITE_FILE | FSAccess.TRUNCATE | FSAccess.IOCTL_DEV
_MANAGE = FSAccess.READ_DIR | FSAccess.MAKE_REG | FSAccess.REMOVE_FILE


def restrict(readable: list[str], devices: list[str], makes_folders: bool) -> None:
    """From now on this process can change its working folder and those devices alone."""
    ctypes.set_errno(0)  # the library takes any errno for a failure, even a stale one
    rules = Ruleset()
    for path in readable:
        try:
            is_folder = stat.S_ISDIR(os.stat(path).st_mode)  # noqa: PTH116
        except OSError:
            continue
        rules.allow(path, rules=_READ | FSAccess.READ_DIR if is_folder else _READ)
    write = _WRITE & rules.restrict_rules  # an older kernel does not know them all
    rules.allow(*devices, rules=write)
    rules.allow(".", rules=write | _MANAGE | (FSAccess.MAKE_DIR if makes_folders else _MANAGE))
    rules.apply()
