"""What a process does to itself. The launcher uses this, so it imports no other library."""

import ctypes
import os

PR_SET_PDEATHSIG = 1
_SIGKILL = 9
_PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_ADDR_NO_RANDOMIZE = 0x0040000
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # Landlock's, on every architecture
_PATH_BENEATH = 1
_READ_FILE = 1 << 2
_SET_MODE_FILTER = 1
_FLAG_NEW_LISTENER = 1 << 3

libc = ctypes.CDLL(None, use_errno=True)


def die_with_parent(parent: int) -> None:
    libc.prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(_SIGKILL))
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


def new_ruleset(rights: int) -> int:
    """A descriptor of Landlock rules, which deny these rights wherever no rule allows them."""
    handled = ctypes.c_uint64(rights)
    return _call(_CREATE_RULESET, ctypes.addressof(handled), ctypes.sizeof(handled), 0)


def allow_path(ruleset: int, path: str, rights: int) -> None:
    descriptor = os.open(path, os.O_PATH)
    try:
        rule = _PathBeneath(rights, descriptor)
        _call(_ADD_RULE, ruleset, _PATH_BENEATH, ctypes.addressof(rule), 0)
    finally:
        os.close(descriptor)


def restrict_files(ruleset: int, own_process_files: list[str]) -> None:
    for name in own_process_files:
        if os.access(f"/proc/self/{name}", os.F_OK):
            allow_path(ruleset, f"/proc/self/{name}", _READ_FILE)
    _call(_RESTRICT_SELF, ruleset, 0)


class _PathBeneath(ctypes.Structure):
    _fields_ = (("rights", ctypes.c_uint64), ("descriptor", ctypes.c_int32))


class _SockFprog(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def load_filter(seccomp_call: int, program: bytes) -> int:
    """Gives the descriptor that notifications arrive on, which pyseccomp's `load` would keep."""
    described = _SockFprog(len(program) // 8, program)
    return _call(seccomp_call, _SET_MODE_FILTER, _FLAG_NEW_LISTENER, ctypes.addressof(described))


def _call(*words: int) -> int:
    result: int = libc.syscall(*map(ctypes.c_long, words))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
