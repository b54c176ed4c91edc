"""Reading what people saved, and writing so that no file is ever half there."""

import os
from json import detect_encoding
from pathlib import Path

# Turns the bytes that were not UTF-8 into what Windows, or else Latin-1, means by them.
STRAY_BYTES = {0xDC00 + b: bytes([b]).decode("cp1252", "ignore") or chr(b) for b in range(128, 256)}


def decode(data: bytes) -> str | None:
    """The text of a file as any editor saved it, with "\\n" line ends. None if it is not text."""
    try:
        text = data.decode(detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        return None
    if text.count("\0") > len(text) // 500:  # compilers put up with a stray one
        return None
    return text.translate(STRAY_BYTES).replace("\r\n", "\n").replace("\r", "\n")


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
