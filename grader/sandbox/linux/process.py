"""Settings of one process, which need no sandbox."""

import ctypes
import os
import signal

PR_SET_PDEATHSIG = 1
_ADDR_NO_RANDOMIZE = 0x0040000

libc = ctypes.CDLL(None, use_errno=True)


def die_with_parent(parent: int) -> None:
    libc.prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != parent:  # it died first
        os._exit(1)


def fix_addresses() -> None:
    """Makes uninitialised values repeat, and spares AddressSanitizer a layout it cannot use."""
    libc.personality(ctypes.c_ulong(_ADDR_NO_RANDOMIZE))
