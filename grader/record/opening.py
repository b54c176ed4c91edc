"""Opens the record in a reports folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.record.folder import RESULTS
from grader.record.store import FILE, STATE, Record, locked
from grader.score.stored import read_results


@contextmanager
def opened(folder: Path, *, create: bool = False) -> Iterator[Record]:
    """What is not committed when the block ends is dropped."""
    if not create and not (folder / FILE).is_file():
        read_results(folder / RESULTS)  # says what is wrong with the folder
    with locked(folder) as record:
        if record.is_empty and any((folder / n).exists() for n in (RESULTS, f"{STATE}/written")):
            from grader.record.migration import migrate

            migrate(record)
            record.commit()
        yield record
