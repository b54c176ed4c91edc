"""Reading what people saved, and writing so that no file is ever half there."""

import errno
import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from grader.errors import UsageError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


def as_saved(data: bytes) -> CharsetMatch:
    """The text, as `str` of the answer, and its encoding. Latin-1 fits any bytes."""
    # With one byte to go by, the library takes the first encoding that fits. With more it
    # guesses by language, and has taken card suits in UTF-8 for Windows-1252.
    return from_bytes(data, 1, 1, inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)[0]


def decode(data: bytes) -> str | None:
    """The text of a file as any editor saved it, with "\\n" line ends. None if it is not text."""
    text = str(as_saved(data.removeprefix(BOM_UTF8)))
    if text.count("\0") > len(text) // 500:  # compilers put up with a stray one
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_saved(path: Path, most_bytes: int, kind: str) -> bytes:
    """A file that the user named. `kind` says what it should be: "a sheet"."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise UsageError(f"{path}: cannot be read ({error.strerror}).") from error
    if len(data) > most_bytes:
        raise UsageError(f"{path}: {kind} may be {most_bytes // 10**6} MB at most.")
    return data


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """A place that cannot be written is the user's to change. A full disk is the machine's."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EIO):
            raise
        raise UsageError(
            f"Cannot write to {path}: {error.strerror}. Name another place."
        ) from error


def write_whole(path: Path, data: bytes, *, staging: Path | None = None) -> None:
    """Readers see the old file or the new one, whenever this process dies or the disk fills.

    The new one is put together in `staging`, by default its own folder.
    """
    partial = (staging or path.parent) / f".grader-{os.urandom(8).hex()}.partial"
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise
