"""Scratch folders. Each is locked while in use, so that a killed run's can be told and removed."""

import contextlib
import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

_PREFIX = "grader-scratch-"
_RANDOM_PART = "[a-z0-9_]" * 8  # as tempfile makes it


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    while True:  # another run may sweep it up before it is locked
        folder = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
        with _locked(folder) as ours:
            if ours:
                try:
                    yield folder
                finally:
                    shutil.rmtree(folder, ignore_errors=True)
                return


def sweep() -> None:
    """Removes this user's scratch folders that no process holds."""
    for folder in Path(tempfile.gettempdir()).glob(_PREFIX + _RANDOM_PART):
        with contextlib.suppress(OSError), _locked(folder) as abandoned:
            if abandoned and folder.stat().st_uid == os.geteuid():
                shutil.rmtree(folder, ignore_errors=True)


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[bool]:
    """Whether the lock was free, and the folder is still there."""
    with contextlib.ExitStack() as stack:
        try:
            descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            held = folder.exists()
        except (FileNotFoundError, BlockingIOError):
            held = False
        yield held
