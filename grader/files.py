"""Reading what people saved, and writing so that no file is ever half there."""

import os
import tempfile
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


def write_whole(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, whenever this process dies or the disk fills."""
    descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=".grader-", suffix=".partial")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
        Path(partial).replace(path)
    except BaseException:
        Path(partial).unlink(missing_ok=True)
        raise
