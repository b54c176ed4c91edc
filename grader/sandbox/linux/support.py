"""Whether this kernel can confine, found by trying."""

import os
from functools import cache

from grader.sandbox.linux.process import gain_no_privileges, load_filter
from grader.sandbox.policy import Profile

_NO_LISTENER = "the kernel, or the container around it, refuses a seccomp filter with a listener"


@cache
def missing_support() -> str:
    """What is lacking, and how to get it. Empty if nothing is."""
    from landlock import landlock_abi_version

    try:
        landlock_abi_version()
    except (OSError, ValueError):  # ValueError: the library cannot parse this kernel's version
        return "the kernel has no Landlock (it takes Linux 5.13 or later, with landlock in lsm=)"
    try:
        from grader.sandbox.linux import syscalls
    except RuntimeError:
        return "libseccomp is not installed (sudo apt install libseccomp2)"
    try:
        sandbox = syscalls.sandbox(Profile())
    except OSError:  # libseccomp asks the kernel what it can do
        return _NO_LISTENER
    if (child := os.fork()) == 0:
        code = 1
        try:
            gain_no_privileges()
            load_filter(sandbox["seccomp_call"], sandbox["filter"])
            code = 0
        finally:
            os._exit(code)
    if os.waitpid(child, 0)[1]:
        return _NO_LISTENER
    return ""
