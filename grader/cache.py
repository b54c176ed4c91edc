"""The user's cache: checksummed entries that several runs can share, bounded in size."""

import contextlib
import hashlib
import os
import shutil
import time
import zlib
from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_cache_path

from grader.files import write_whole

T = TypeVar("T")

MOST_BYTES = 2 << 30
_IN_USE_SECONDS = 3600  # another run may still be compiling against a folder this fresh


def cache_folder() -> Path:
    # platformdirs heeds XDG_CACHE_HOME on Linux alone.
    chosen = os.environ.get("XDG_CACHE_HOME")
    return Path(chosen, "grader").absolute() if chosen else user_cache_path("grader")


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts, enc_hook=str)).hexdigest()[:32]


def digest_files(paths: Iterable[Path]) -> str:
    return digest([(path.name, path.read_bytes()) for path in paths])


@cache
def code_digest(*parts: str) -> str:
    """Of these files and folders of the grader itself, or of all of it."""
    tops = [Path(__file__).parent / part for part in parts or [""]]
    files = [top for top in tops if top.is_file()]
    for folder, inner, names in chain.from_iterable(map(os.walk, tops)):
        inner[:] = sorted(set(inner) - {"__pycache__"})
        files += [Path(folder, name) for name in sorted(names)]
    return digest_files(files)


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "big")


class Cache:
    def __init__(self, *, enabled: bool = True) -> None:
        self.enabled = enabled
        self._folder = cache_folder() / "entries" if enabled else None

    def get(self, key: str, model: type[T]) -> T | None:
        """None for an entry that is absent or damaged."""
        if self._folder is None:
            return None
        try:
            stored = (self._folder / key).read_bytes()
            os.utime(self._folder / key)
            if _checksum(key.encode() + stored[4:]) == stored[:4]:
                return msgspec.msgpack.decode(stored[4:], type=model)
        except (OSError, msgspec.DecodeError):
            pass
        return None

    def put(self, key: str, value: object) -> None:
        if self._folder is not None:
            data = msgspec.msgpack.encode(value)
            with contextlib.suppress(OSError):  # a full or read-only cache only costs time
                self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
                write_whole(self._folder / key, _checksum(key.encode() + data) + data)


def prune_now_and_then() -> None:
    """For commands that add little, and that someone is waiting on."""
    stamp = cache_folder() / "pruned"
    with contextlib.suppress(OSError):
        if not stamp.exists() or stamp.stat().st_mtime < time.time() - _IN_USE_SECONDS:
            stamp.touch()
            prune()


def prune(most_bytes: int = MOST_BYTES) -> None:
    """Removes what was used longest ago until the cache fits."""
    entries = []
    for path in cache_folder().glob("*/*"):
        with contextlib.suppress(OSError):  # another run is pruning too
            status = path.stat()
            inside = [file.stat().st_size for file in path.rglob("*")] if path.is_dir() else []
            entries.append((status.st_mtime, status.st_size + sum(inside), path))
    total = sum(size for _, size, _ in entries)
    for used, size, path in sorted(entries):
        if total <= most_bytes:
            return
        if not path.is_dir():
            path.unlink(missing_ok=True)
        elif used < time.time() - _IN_USE_SECONDS:
            shutil.rmtree(path, ignore_errors=True)
        else:
            continue
        total -= size
