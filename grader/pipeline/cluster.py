"""Runs jobs on a Dask cluster. Dask schedules them, and runs again those of a worker that dies."""

import logging
import pickle
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from grader.errors import MachineError, UsageError
from grader.model.result import Marked
from grader.model.submission import Submission
from grader.pipeline.job import Marking
from grader.text import printable

_CONNECT_SECONDS = 15
_log = logging.getLogger("grader")


def each_done_on_cluster(
    address: str,
    marking: Marking,
    submissions: Sequence[Submission],
    on_death: Callable[[Submission], Marked],
) -> Iterator[Marked]:
    """In the order that they finish. A worker that fails its proof is left out and named."""
    with _connected(address) as client:
        from distributed import KilledWorker, as_completed

        if not client.nthreads():
            _log.warning("The cluster has no worker yet. Waiting for one; Ctrl-C stops.")
        task = _task()
        shared = client.submit(bytes, pickle.dumps(marking))  # sent to each worker once
        running: dict[Any, Submission] = {}
        unfit: set[str] = set()
        fit: list[str] | None = None

        def submit(submission: Submission) -> Any:
            where = {"workers": fit, "allow_other_workers": True} if fit else {}
            future = client.submit(task, shared, pickle.dumps(submission), pure=False, **where)
            running[future] = submission
            return future

        finishing = as_completed([submit(each) for each in submissions])  # type: ignore[no-untyped-call]
        for future in finishing:
            submission = running.pop(future)
            if isinstance(future.exception(), KilledWorker):
                yield on_death(submission)
                continue
            worker, marked, fault = future.result()
            if marked:
                yield pickle.loads(marked)
                continue
            if worker not in unfit:
                _log.warning(printable(f"Left out the worker {worker}. {fault}"))
                unfit.add(worker)
            fit = sorted(client.nthreads().keys() - unfit)
            if not fit:
                raise MachineError(f"No worker of the cluster at {address} can grade this class.")
            finishing.add(submit(submission))  # type: ignore[no-untyped-call]


def _connected(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise UsageError(
            "--scheduler needs Dask. In the grader's folder, run: pip install '.[cluster]'"
        ) from error
    try:
        return Client(address, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise UsageError(f"No Dask scheduler answers at {address}: {error}") from error


def _task() -> Callable[[bytes, bytes], tuple[str, bytes, str]]:
    """A nested function travels whole, and it takes only bytes.

    So the scheduler needs no grader, and a worker that lacks it can say so.
    """

    def mark(marking: bytes, submission: bytes) -> tuple[str, bytes, str]:
        from distributed import get_worker

        worker = get_worker().address
        try:
            from grader.pipeline.job import Job, run_job

            marked = run_job(Job(pickle.loads(marking), pickle.loads(submission)))
        except Exception as error:
            return worker, b"", str(error)
        return worker, pickle.dumps(marked), ""

    return mark
