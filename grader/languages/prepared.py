"""A folder in the cache that is made once, and that every submission's programs then use."""

import fcntl
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from grader.cache import cache_folder, digest
from grader.errors import MachineError
from grader.sandbox.user import lending

_SEAL = "seal"


def folder_for(key: str) -> Path:
    return cache_folder() / "prebuilt" / key


@contextmanager
def making(folder: Path) -> Iterator[int]:
    """Locks the folder, and gives the lock's descriptor. Any user can read what is made."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with lending(), folder.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield lock.fileno()
    except OSError as error:
        raise MachineError(
            f"Cannot build in the cache, {cache_folder()}: {error}\n"
            "Make room there, or set XDG_CACHE_HOME to another folder."
        ) from error


def prepared(key: str, make: Callable[[Path], None]) -> Path:
    """Made on first use, and again if it is damaged. Programs read it, so it holds no secret."""
    folder = folder_for(key)
    seal = folder / _SEAL
    with making(folder):
        if not seal.is_file() or seal.read_bytes() != _listing(folder):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            seal.write_bytes(_listing(folder))
        os.utime(folder)
    return folder


def _listing(folder: Path) -> bytes:
    """Every name and size in it. A link whose target has gone counts as a change."""
    sizes, waiting = [], [str(folder)]
    while waiting:
        with os.scandir(waiting.pop()) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(entry.path)
                elif entry.is_file() and entry.name != _SEAL:
                    sizes.append((entry.path, entry.stat().st_size))
    return digest(sorted(sizes)).encode()


def run_own(command: Sequence[str | Path], folder: Path, environment: Mapping[str, str]) -> str:
    """Runs a step of the making, which has no student's code in it. Gives what it printed."""
    done = subprocess.run(
        command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True
    )
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")[-2000:]
        raise MachineError(f"{command[0]} failed as the grader set it up:\n{said}")
    return done.stdout.decode(errors="replace")


def library_path() -> dict[str, str]:
    """An interpreter from `module load` finds its own libraries by this."""
    return {name: os.environ[name] for name in ["LD_LIBRARY_PATH"] if name in os.environ}
