"""Starts and ends a confined process."""

import os
import pwd
import resource
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress
from typing import TYPE_CHECKING

from grader.errors import MachineError
from grader.sandbox.policy import Confinement, Policy
from grader.sandbox.user import end_orphans

if TYPE_CHECKING:
    from grader.sandbox.linux.gate import Gate

_STACK_BYTES = 8 << 20
_OPEN_FILES = 256
_PROCESSES_OF_OTHER_USER = 64

_leaders: set[int] = set()  # of the groups that this process has started and not yet ended


def why_unconfined() -> str:
    """Why this machine's kernel cannot confine a program. Empty if it can."""
    if sys.platform != "linux":
        return f"confinement needs Linux, and this is {sys.platform}"
    from grader.sandbox.linux.support import missing_support

    return missing_support()


def _require_file_size(kilobytes: int) -> None:
    """A stricter limit than ours would stop a program, and look like the program's fault."""
    inherited = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    if inherited != resource.RLIM_INFINITY and inherited < kilobytes << 10:
        raise MachineError(f"Files are limited to {inherited >> 10} kB here. Raise `ulimit -f`.")


class Confined:
    """A process group in a clean environment, under limits, and in the sandbox if there is one."""

    def __init__(
        self,
        command: Sequence[str],
        policy: Policy,
        confinement: Confinement,
        *,
        streams: tuple[int, int, int],
        environment: Mapping[str, str],
        keep_open: Sequence[int] = (),
    ) -> None:
        _require_file_size(policy.file_kb)
        self.gate: Gate | None = None
        account = pwd.getpwnam(confinement.user) if confinement.user else None
        if account:
            shutil.chown(policy.scratch, account.pw_uid, account.pw_gid)
        # With no seccomp to stop it, a program can fork and leave its process group.
        self._roaming_user = account.pw_uid if account and not confinement.kernel else None
        if sys.platform == "linux":
            from grader.sandbox.linux import process as linux

            if self._roaming_user is not None:
                linux.adopt_orphans()
        if confinement.kernel:
            from grader.sandbox.linux import filesystem, gate, syscalls

            program = syscalls.filter_program(policy.is_compiler)
        files = filesystem.restriction(policy) if confinement.kernel else nullcontext(lambda: None)
        ours, theirs = socket.socketpair()
        parent = os.getpid()

        def enter() -> None:
            if sys.platform == "linux":
                linux.die_with_parent(parent)
                linux.fix_addresses()
                if account:
                    linux.gain_no_privileges()
            restrict_files()
            _set_limits(policy, count_processes=self._roaming_user is not None)
            if confinement.kernel:
                socket.send_fds(theirs, [b"."], [syscalls.load(program)])

        with ours, theirs, files as restrict_files:
            self.process = subprocess.Popen(
                command,
                cwd=policy.scratch,
                env={"LC_ALL": "C", "TMPDIR": str(policy.scratch), **environment},
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                pass_fds=keep_open,
                start_new_session=True,
                preexec_fn=enter,
                user=account and account.pw_uid,
                group=account and account.pw_gid,
                extra_groups=[] if account else None,
            )
            _leaders.add(self.process.pid)
            if confinement.kernel:
                self.gate = gate.Gate(socket.recv_fds(ours, 1, 1)[1][0], policy)

    def end(self) -> int:
        """Kills whatever is left of the group, and gives the first process's exit code."""
        # Once the first process is reaped, its id may go to someone else's group.
        if self.process.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        if self.gate:
            self.gate.close()
        code = self.process.wait()
        _leaders.discard(self.process.pid)
        if self._roaming_user is not None:
            end_orphans(self._roaming_user, spare=_leaders)
        return code


def _set_limits(policy: Policy, *, count_processes: bool) -> None:
    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: policy.cpu_seconds,
        resource.RLIMIT_FSIZE: policy.file_kb << 10,
        resource.RLIMIT_NOFILE: _OPEN_FILES,
        resource.RLIMIT_STACK: _STACK_BYTES * (8 if policy.is_compiler else 1),
    }
    if policy.address_space_mb and sys.platform == "linux":  # macOS refuses to set it
        limits[resource.RLIMIT_AS] = policy.address_space_mb << 20
    if count_processes:  # it counts all of a user's processes, so it suits only a user of our own
        limits[resource.RLIMIT_NPROC] = _PROCESSES_OF_OTHER_USER
    for kind, wanted in limits.items():
        hard = resource.getrlimit(kind)[1]
        limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        # The soft limit's SIGXCPU comes first, and tells time used up from a kill by the machine.
        spare = kind == resource.RLIMIT_CPU and limit != hard
        resource.setrlimit(kind, (limit, limit + spare))
