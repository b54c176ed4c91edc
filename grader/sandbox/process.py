"""Starts and ends a confined process."""

import os
import pwd
import resource
import shutil
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from grader.errors import MachineError
from grader.sandbox.launcher import Order, Sandbox
from grader.sandbox.launching import give_order, launcher
from grader.sandbox.policy import Confinement, Policy
from grader.sandbox.user import end_orphans

if TYPE_CHECKING:
    from grader.sandbox.linux.gate import Gate

_STACK_BYTES = 8 << 20
_OPEN_FILES = 256
_PROCESSES_OF_OTHER_USER = 64


def why_unconfined() -> str:
    """Why this machine's kernel cannot confine a program. Empty if it can."""
    if sys.platform != "linux":
        return f"confinement needs Linux, and this is {sys.platform}"
    from grader.sandbox.linux.support import missing_support

    return missing_support()


class Confined:
    """A process group in a clean environment, under limits, and in the sandbox if there is one.

    `descriptors` become its 0, 1, 2 and so on. None stands for /dev/null.
    """

    def __init__(
        self,
        command: Sequence[str],
        policy: Policy,
        confinement: Confinement,
        descriptors: Sequence[int | None],
        environment: Mapping[str, str],
        *,
        supervised: bool = False,
    ) -> None:
        self.gate: Gate | None = None
        self._code: int | None = None
        account = pwd.getpwnam(confinement.user) if confinement.user else None
        if account:
            shutil.chown(policy.scratch, account.pw_uid, account.pw_gid)
            if policy.terminal:
                shutil.chown(policy.terminal, account.pw_uid)
        # With no seccomp to stop it, a program can fork and leave its process group.
        self._roaming_user = account.pw_uid if account and not confinement.kernel else None
        if self._roaming_user is not None and sys.platform == "linux":
            from grader.sandbox.linux.process import adopt_orphans

            adopt_orphans()
        order = Order(
            command=list(command),
            environment={"LC_ALL": "C", "TMPDIR": str(policy.scratch), **environment},
            folder=str(policy.scratch),
            limits=_limits(policy, count_processes=self._roaming_user is not None),
            account=(account.pw_uid, account.pw_gid) if account else None,
            sandbox=None,
            supervised=supervised,
        )
        self._launcher = launcher()
        self.pid, line = self._launcher.fork()
        try:
            with line, open(os.devnull, "r+b", 0) as nowhere, ExitStack() as stack:  # noqa: PTH123
                given = [nowhere.fileno() if each is None else each for each in descriptors]
                if confinement.kernel:
                    from grader.sandbox.linux import compiled_filters, filesystem, gate

                    compiled = compiled_filters.compiled_filter(policy.profile)
                    order["sandbox"] = Sandbox(
                        seccomp_call=compiled.seccomp_call,
                        filter=compiled.program,
                        own_process_files=list(policy.profile.own_process_files),
                    )
                    given.append(stack.enter_context(filesystem.ruleset(policy)))
                for listener in give_order(line, order, given):
                    self.gate = gate.Gate(listener, policy)
        except BaseException:
            self.end()
            raise

    def wait(self) -> int:
        """The first process's exit code."""
        if self._code is None:
            self._code = self._launcher.wait(self.pid)
        return self._code

    def end(self) -> int:
        """Kills whatever is left of the group, and gives the first process's exit code."""
        # Once the first process is reaped, its id may go to someone else's group.
        if self._code is None and self._launcher.holds_its_processes():
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
        if self.gate:
            self.gate.close()
        code = self.wait()
        if self._roaming_user is not None:
            end_orphans(self._roaming_user)
        return code


def _limits(policy: Policy, *, count_processes: bool) -> dict[int, tuple[int, int]]:
    _require(resource.RLIMIT_FSIZE, policy.file_kb << 10, "-f")
    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: policy.cpu_seconds,
        resource.RLIMIT_FSIZE: policy.file_kb << 10,
        resource.RLIMIT_NOFILE: _OPEN_FILES,
    }
    if sys.platform == "linux":  # macOS refuses to set these
        _require(resource.RLIMIT_STACK, _STACK_BYTES, "-s")
        limits[resource.RLIMIT_STACK] = _STACK_BYTES * (8 if policy.profile.is_compiler else 1)
        if policy.address_space_mb:
            _require(resource.RLIMIT_AS, policy.address_space_mb << 20, "-v")
        limits[resource.RLIMIT_AS] = (policy.address_space_mb or 1 << 40) << 20
    if count_processes:  # it counts all of a user's processes, so it suits only a user of our own
        limits[resource.RLIMIT_NPROC] = _PROCESSES_OF_OTHER_USER
    soft_and_hard = {}
    for kind, wanted in limits.items():
        hard = resource.getrlimit(kind)[1]
        limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        # The soft limit's SIGXCPU comes first, and tells time used up from a kill by the machine.
        spare = kind == resource.RLIMIT_CPU and limit != hard
        soft_and_hard[kind] = limit, limit + spare
    return soft_and_hard


def _require(kind: int, least_bytes: int, option: str) -> None:
    """A stricter limit than ours would stop a program, and look like the program's fault."""
    inherited = resource.getrlimit(kind)[1]
    if inherited != resource.RLIM_INFINITY and inherited < least_bytes:
        raise MachineError(
            f"`ulimit {option}` allows {inherited >> 10} kB here, and {least_bytes >> 10} kB are "
            "needed. Raise it."
        )
