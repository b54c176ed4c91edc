"""Marks many submissions side by side."""

import gc
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from grader.cache import digest
from grader.model.result import Marked
from grader.model.submission import Submission
from grader.pipeline.failures import failed, mark_or_fail
from grader.pipeline.marker import Marker


class Workers(Struct, frozen=True):
    count: int | None = None  # by default, one for each core
    scheduler: str | None = None  # the address of a Dask cluster, to use instead
    in_this_process: bool = False  # for a caller with threads, which must not fork


def mark_all(
    marker: Marker, submissions: Sequence[Submission], workers: Workers
) -> Iterator[Marked]:
    """In any order. A fault of the machine or of the grader gives that student `error`."""
    fresh = {}
    for submission in submissions:
        key = digest(marker.key, submission)
        if marked := marker.cache.get(key, Marked):
            yield marked
        else:
            fresh[submission.student] = key, submission
    if not fresh:
        return
    waiting = [submission for _, submission in fresh.values()]
    for marked in _mark_afresh(marker, waiting, workers):
        if marked.repeatable:
            marker.cache.put(fresh[marked.result.student][0], marked)
        yield marked


def _mark_afresh(
    marker: Marker, submissions: Sequence[Submission], workers: Workers
) -> Iterator[Marked]:
    died = partial(failed, marker)
    if workers.scheduler:
        from grader.pipeline.cluster import each_done_on_cluster
        from grader.pipeline.job import marking_of

        return each_done_on_cluster(workers.scheduler, marking_of(marker), submissions, died)
    if any(each.files for each in submissions):
        marker.prepare()
        marker.prove_machine()
    if workers.in_this_process:
        return (mark_or_fail(marker, each) for each in submissions)
    from grader.pipeline.pool import each_done

    gc.freeze()  # so that workers share these objects' pages, and never scan them
    return each_done(partial(mark_or_fail, marker), submissions, workers.count, died)
