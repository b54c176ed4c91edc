"""A job is plain data that marks one submission on any machine that has the grader."""

import os
import shutil
import tempfile
import threading
from pathlib import Path

from msgspec import Struct

from grader.cache import Cache, cache_folder, code_digest, digest
from grader.config.assignment import Assignment
from grader.config.needs import grading_files
from grader.errors import MachineError
from grader.model.config import AssignmentOptions
from grader.model.result import Marked
from grader.model.submission import Submission
from grader.pipeline.failures import mark_or_fail
from grader.pipeline.marker import Marker
from grader.sandbox.policy import Confinement
from grader.sandbox.process import why_unconfined
from grader.sandbox.user import check_user

_DECIDES_A_GRADE = ("analysis", "judge", "languages", "model", "pipeline", "run", "score")


class Marking(Struct, frozen=True, kw_only=True):
    """What all the jobs of a class share."""

    key: str
    grader: str  # a digest of its code
    files: dict[str, bytes]  # the assignment's, by their paths from a folder that holds them all
    folder: str  # the one of those that holds spec.yaml
    options: AssignmentOptions
    seed: int
    confinement: Confinement
    use_cache: bool


class Job(Struct, frozen=True):
    marking: Marking
    submission: Submission


def marking_of(marker: Marker) -> Marking:
    home = marker.assignment.folder.absolute()
    paths = sorted(
        {Path(os.path.normpath(home / each)) for each in grading_files(marker.assignment)}
    )
    top = Path(os.path.commonpath([home, *paths]))
    return Marking(
        key=marker.key,
        grader=code_digest(*_DECIDES_A_GRADE),
        files={path.relative_to(top).as_posix(): path.read_bytes() for path in paths},
        folder=home.relative_to(top).as_posix(),
        options=marker.options,
        seed=marker.seed,
        confinement=marker.executor.confinement,
        use_cache=marker.cache.enabled,
    )


class _Latest(threading.local):
    key = ""
    marker: Marker


_latest = _Latest()


def run_job(job: Job) -> Marked:
    """Raises MachineError or UsageError if this machine can mark none of the class."""
    if _latest.key != job.marking.key:
        _latest.marker = _proved_marker(job.marking)
        _latest.key = job.marking.key
    return mark_or_fail(_latest.marker, job.submission)


def _proved_marker(marking: Marking) -> Marker:
    if marking.grader != code_digest(*_DECIDES_A_GRADE):
        raise MachineError("It has another version of the grader.")
    if marking.confinement.kernel and (reason := why_unconfined()):
        raise MachineError(f"It cannot confine students' code: {reason}.")
    if marking.confinement.user:
        check_user(marking.confinement.user)
    assignment = Assignment(_unpacked(marking.files) / marking.folder)
    cache = Cache(enabled=marking.use_cache)
    marker = Marker(assignment, marking.options, marking.seed, marking.confinement, cache)
    marker.prepare()
    marker.prove_machine()
    return marker


def _unpacked(files: dict[str, bytes]) -> Path:
    """In the cache, where several workers can share it. It is there whole or not at all."""
    folder = cache_folder() / "assignments" / digest(files)
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        partial = Path(tempfile.mkdtemp(dir=folder.parent))
        for name, content in files.items():
            (partial / name).parent.mkdir(parents=True, exist_ok=True)
            (partial / name).write_bytes(content)
        try:
            partial.rename(folder)
        except OSError:  # another worker was first
            shutil.rmtree(partial)
    os.utime(folder)
    return folder
