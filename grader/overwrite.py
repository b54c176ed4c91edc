"""Writes a file for upload, and never over one that somebody else wrote or has changed."""

import os
from pathlib import Path

from grader.cache import Cache, digest
from grader.errors import UsageError
from grader.files import write_whole, writing_to


def write_export(path: Path, data: bytes) -> None:
    # A sheet has no room for a mark of ours, so the cache remembers what was written.
    cache, key = Cache(), digest("export", os.fsencode(path.resolve()))
    with writing_to(path):
        if os.path.lexists(path):
            there = digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else ""
            if there not in (digest(data), cache.get(key, str)):
                raise UsageError(
                    f"{path} was not written by the grader, or has been changed since, so it "
                    "will not be overwritten. Move it, or choose another name."
                )
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
    cache.put(key, digest(data))
