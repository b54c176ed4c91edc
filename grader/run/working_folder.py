"""The folder that a case runs in."""

import os
import shutil
import stat
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path


def reset(folder: Path, data: Mapping[str, bytes], user: str | None) -> None:
    """Leaves the assignment's data files in it, and nothing of the last case's."""
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path, ignore_errors=True)
        else:
            path.unlink()
    for name, content in data.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    if user:
        for path in folder.rglob("*"):
            shutil.chown(path, user)


def written(folder: Path, names: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    """Those that are plain files within it. A program with no sandbox may have left links."""
    for name in names:
        path = folder / name
        if os.path.lexists(path) and path.resolve() == path and stat.S_ISREG(path.stat().st_mode):
            yield name, path.read_bytes()
