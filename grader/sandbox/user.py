"""A second user for students' code, which holds it even where the kernel has no sandbox."""

import contextlib
import os
import pwd
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from grader.cache import cache_folder
from grader.errors import UsageError


def check_user(user: str) -> None:
    """Raises UsageError unless students' code can be built and run as that user."""
    if os.geteuid() != 0:
        raise UsageError(f"Running students' code as {user} takes root.")
    try:
        account = pwd.getpwnam(user)
    except KeyError as error:
        raise UsageError(f"There is no user {user} to run students' code as.") from error
    if 0 in (account.pw_uid, account.pw_gid):
        raise UsageError(f"{user} has root's rights. Name a user who has none.")
    prebuilt = cache_folder() / "prebuilt"
    with lending():
        prebuilt.mkdir(parents=True, exist_ok=True)
    for folder in (prebuilt, prebuilt.parent):
        folder.chmod(0o755)  # students' recordings, beside that, are root's alone
    for variable, folder in {
        "XDG_CACHE_HOME": prebuilt,
        "TMPDIR": Path(tempfile.gettempdir()),
    }.items():
        if not can(user, "x", folder):
            raise UsageError(
                f"The compiler needs {folder}, which {user} cannot reach. "
                f"Set {variable} to a folder that it can, and that only root can change."
            )


def can(user: str, access: str, path: Path) -> bool:
    """`access` is r, w or x. Found by trying, since modes are not the whole answer."""
    account = pwd.getpwnam(user)
    tried = subprocess.run(
        ["/bin/sh", "-c", f'test -{access} "$0"', path],
        user=account.pw_uid,
        group=account.pw_gid,
        extra_groups=[],
    )
    return tried.returncode == 0


@contextlib.contextmanager
def lending() -> Iterator[None]:
    """Every user can read the files made meanwhile, and their owner alone can change them."""
    before = os.umask(0o022)
    try:
        yield
    finally:
        os.umask(before)


def end_orphans(uid: int) -> None:
    """Kills that user's processes that this one has adopted, and all that they start meanwhile.

    The dead are reaped last. Until then they count towards the user's limit of processes, so
    a program cannot keep ahead of us by forking.
    """
    import psutil

    dead: set[int] = set()
    while orphans := [
        child
        for child in psutil.Process().children()
        if child.pid not in dead and child.uids().real == uid
    ]:
        for orphan in orphans:
            with contextlib.suppress(psutil.NoSuchProcess):
                orphan.kill()
        for orphan in orphans:  # once it has died, its own children are ours
            os.waitid(os.P_PID, orphan.pid, os.WEXITED | os.WNOWAIT)
            dead.add(orphan.pid)
    for pid in dead:
        os.waitpid(pid, 0)
