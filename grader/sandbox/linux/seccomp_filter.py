"""seccomp: which system calls a confined process can make. Any other fails with EPERM."""

import errno
import fcntl
import os
import signal
import socket
import tempfile
import termios

import pyseccomp as seccomp

from grader.sandbox.linux.process import PR_SET_PDEATHSIG
from grader.sandbox.linux.syscalls import (
    CLONES,
    O_TMPFILE_BIT,
    OPEN_FLAGS_ARGUMENT,
    READS,
    REFUSED,
    SIGNAL_TARGET_ARGUMENT,
)
from grader.sandbox.policy import Profile

_ALLOWED = """
    write writev pread64 pwrite64 lseek close dup dup2 dup3 ftruncate fsync fdatasync
    fstat stat lstat newfstatat statx access faccessat faccessat2 readlink readlinkat getcwd
    getdents64 unlink unlinkat rename renameat
    brk mmap munmap mprotect mremap futex set_tid_address set_robust_list rseq arch_prctl
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack alarm setitimer restart_syscall
    getpid gettid getuid geteuid getgid getegid getrlimit getrusage getrandom uname sysinfo
    clock_gettime clock_getres gettimeofday time times sched_yield sched_getaffinity
    pipe pipe2 umask getppid getpgid getpgrp
    execve wait4 exit exit_group
    sendmsg
"""  # sendmsg hands us the listener; after that the process can reach no socket but its own
_COMPILER_ONLY = "read readv fallocate"
_INSTANT = "nanosleep clock_nanosleep"  # they succeed at once
_FCNTL = (
    *(fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL),
    *(fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETLK, fcntl.F_SETLK),
)  # not F_SETOWN, which signals another process
_TERMIOS2 = (0x802C542A, 0x402C542B, 0x402C542C, 0x402C542D)  # what glibc 2.42 uses instead
_IOCTL = (
    *(termios.TCGETS, termios.TCSETS, termios.TCSETSW, termios.TCSETSF, *_TERMIOS2),
    *(termios.TCFLSH, termios.TIOCGWINSZ, termios.FIONREAD),
)
_FIRST_OPENED = 8  # a program is started with the descriptors below this one
_MADV_HWPOISON = 100  # from here up, root can damage the machine's memory


def number(name: str) -> int:
    """Negative if this architecture lacks the call."""
    return int(seccomp.resolve_syscall(seccomp.Arch.NATIVE, name))


def filter_program(profile: Profile) -> bytes:
    is_compiler = profile.is_compiler
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    rules.set_attr(seccomp.Attr.CTL_OPTIMIZE, 2)  # a tree, which the kernel takes in faster

    def add(action: int, name: str, *conditions: tuple[int, ...]) -> None:
        if number(name) >= 0:
            rules.add_rule(action, name, *(seccomp.Arg(*condition) for condition in conditions))

    allowed = {*_ALLOWED.split(), *profile.system_calls}
    allowed.update(_COMPILER_ONLY.split() if is_compiler else ())
    for name in sorted(allowed):
        add(seccomp.ALLOW, name)
    for name in _INSTANT.split():
        add(seccomp.ERRNO(0), name)
    add(seccomp.ERRNO(errno.ENOSYS), "clone3")  # its flags are out of sight; libc then uses clone
    for command in _FCNTL:
        add(seccomp.ALLOW, "fcntl", (1, seccomp.EQ, command))
    for command in _IOCTL:
        add(seccomp.ALLOW, "ioctl", (1, seccomp.EQ, command))
    # Java makes a pair as it starts. A pair of datagram sockets could address others.
    add(
        seccomp.ALLOW,
        "socketpair",
        (0, seccomp.EQ, socket.AF_UNIX),
        (1, seccomp.EQ, socket.SOCK_STREAM),
    )
    add(seccomp.ALLOW, "madvise", (2, seccomp.LT, _MADV_HWPOISON))
    add(seccomp.ALLOW, "prlimit64", (0, seccomp.EQ, 0), (2, seccomp.EQ, 0))  # reading its own
    add(seccomp.ALLOW, "prctl", (0, seccomp.EQ, PR_SET_PDEATHSIG), (1, seccomp.EQ, signal.SIGKILL))
    for name in (*CLONES, *SIGNAL_TARGET_ARGUMENT):
        add(seccomp.NOTIFY, name)
    changing = (os.O_CREAT, os.O_TRUNC, O_TMPFILE_BIT)
    for name, flags in OPEN_FLAGS_ARGUMENT.items():
        add(seccomp.ALLOW, name, (flags, seccomp.MASKED_EQ, sum(changing), 0))
        for bit in changing:
            add(seccomp.NOTIFY, name, (flags, seccomp.MASKED_EQ, bit, bit))
    for name in () if is_compiler else READS:
        add(seccomp.NOTIFY, name, (0, seccomp.EQ, 0))
        add(seccomp.NOTIFY, name, (0, seccomp.GE, _FIRST_OPENED))  # it may be /dev/stdin
        for descriptor in range(1, _FIRST_OPENED):
            add(seccomp.ALLOW, name, (0, seccomp.EQ, descriptor))
    for name in REFUSED:
        if name not in allowed:
            add(seccomp.NOTIFY, name)
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
