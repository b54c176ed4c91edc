"""Settings of one process, which need no sandbox."""

import ctypes
import os
import signal

PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_ADDR_NO_RANDOMIZE = 0x0040000

libc = ctypes.CDLL(None, use_errno=True)


def die_with_parent(parent: int) -> None:
    libc.prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != parent:  # it died first
        os._exit(1)


def adopt_orphans() -> None:
    """Whatever this process's descendants leave running becomes its child, and not init's."""
    libc.prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))


def gain_no_privileges() -> None:
    """From now on a setuid program runs with the caller's rights alone."""
    libc.prctl(_PR_SET_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def fix_addresses() -> None:
    """Makes uninitialised values repeat, and spares AddressSanitizer a layout it cannot use."""
    libc.personality(ctypes.c_ulong(_ADDR_NO_RANDOMIZE))
