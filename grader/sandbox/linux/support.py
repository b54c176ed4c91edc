"""Whether this kernel can confine, found by trying."""

import errno
import os
from functools import cache

from grader.sandbox.linux.compiled_filters import compiled_filter
from grader.sandbox.linux.process import gain_no_privileges, load_filter
from grader.sandbox.policy import Profile

_NO_LISTENER = "the kernel, or the container around it, refuses a seccomp filter with a listener"
_LISTENER_TAKEN = (
    "something around the grader holds the one seccomp listener that a process can have. On WSL2 "
    "that is mirrored networking: set networkingMode=nat under [wsl2] in the .wslconfig of your "
    "Windows home folder, and run `wsl --shutdown`"
)


@cache
def missing_support() -> str:
    """What is lacking, and how to get it. Empty if nothing is."""
    from landlock import landlock_abi_version

    try:
        landlock_abi_version()
    except (OSError, ValueError):  # ValueError: the library cannot parse this kernel's version
        return "the kernel has no Landlock (it takes Linux 5.13 or later, with landlock in lsm=)"
    try:
        compiled = compiled_filter(Profile())
    except RuntimeError:
        return "libseccomp is not installed (sudo apt install libseccomp2)"
    except OSError:  # libseccomp asks the kernel what it can do
        return _NO_LISTENER
    if (child := os.fork()) == 0:
        code = 1
        try:
            gain_no_privileges()
            load_filter(compiled.seccomp_call, compiled.program)
            code = 0
        except OSError as error:
            code = error.errno or 1
        finally:
            os._exit(code)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return {0: "", errno.EBUSY: _LISTENER_TAKEN}.get(code, _NO_LISTENER)
