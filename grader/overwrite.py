"""The guard that keeps the grader from overwriting what somebody else wrote or has changed.

A zip or a page that is handed out carries a seal: the digest of the rest of it. For other files,
the class's record keeps the digests.
"""

import os
from collections.abc import Container
from pathlib import Path

from grader.cache import Cache, digest
from grader.errors import UsageError
from grader.files import write_whole, writing_to

_SEAL = "<!-- written by grader: {} -->\n"
_SEAL_BYTES = len(_SEAL.format(digest()))
_EARLIER_SEAL = b"<!-- written by grader check -->\n"
_ZIP_END, _ZIP_END_BYTES = b"PK\x05\x06", 22


def content_of(path: Path) -> str:
    """The digest of a plain file. It is empty for a link, a folder, or nothing."""
    return digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else ""


def is_from_before_records(path: Path) -> bool:
    """Whether a grader that kept no record wrote it. That one noted its exports in the cache."""
    noted = Cache().get(digest("export", os.fsencode(path.resolve())), str)
    return noted == content_of(path)


def refuse_unless_ours(path: Path, ours: Container[str]) -> None:
    """`ours` holds the digests of what the grader wrote."""
    if os.path.lexists(path) and content_of(path) not in ours:
        raise UsageError(
            f"{path} was not written by the grader, or has been changed since, so it will not be "
            "overwritten. Move it, or name another place."
        )


def write_guarded(path: Path, data: bytes, ours: Container[str]) -> None:
    with writing_to(path):
        if content_of(path) != digest(data):
            refuse_unless_ours(path, ours)
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)


def write_export(path: Path, data: bytes) -> None:
    """Writes a zip or a web page, with a seal."""
    with writing_to(path):
        there = path.read_bytes() if path.is_file() else b""
    if data[-_ZIP_END_BYTES:].startswith(_ZIP_END):  # its last field is its comment's length
        data = data[:-2] + _SEAL_BYTES.to_bytes(2, "little")
    is_sealed = there == _sealed(there[:-_SEAL_BYTES]) or there.endswith(_EARLIER_SEAL)
    is_ours = is_sealed or is_from_before_records(path)
    write_guarded(path, _sealed(data), [digest(there)] if is_ours else [])


def _sealed(data: bytes) -> bytes:
    return data + _SEAL.format(digest(data)).encode()
