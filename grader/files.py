"""Reading what people saved, and writing so that no file is ever half there."""

import os
import tempfile
from pathlib import Path


def decode(data: bytes) -> str | None:
    """The text of a file as any editor saved it, with "\\n" line ends. None if it is not text."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    return None if match is None else str(match).replace("\r\n", "\n").replace("\r", "\n")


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
