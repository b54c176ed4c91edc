"""Marks many submissions side by side."""

import gc
import traceback
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct, structs

from grader.cache import digest
from grader.errors import MachineError, UsageError
from grader.model.result import Marked
from grader.model.submission import Submission
from grader.pipeline.marker import Marker


class Workers(Struct, frozen=True):
    count: int | None = None  # by default, one for each core
    scheduler: str | None = None  # the address of a Dask cluster, to use instead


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
    from grader.pipeline.pool import each_done

    marker.prepare()
    gc.freeze()  # so that workers share these objects' pages, and never scan them
    waiting = [submission for _, submission in fresh.values()]
    died = partial(_failed, marker, detail="The process that was grading it died.")
    for marked in each_done(partial(_mark, marker), waiting, workers.count, died):
        if marked.repeatable:
            marker.cache.put(fresh[marked.result.student][0], marked)
        yield marked


def _mark(marker: Marker, submission: Submission) -> Marked:
    try:
        return marker.mark(submission)
    except UsageError:
        raise
    except (MachineError, OSError) as error:
        return _failed(marker, submission, str(error))
    except Exception:  # a fault of ours must not stop the class
        return _failed(marker, submission, traceback.format_exc(limit=-3))


def _failed(marker: Marker, submission: Submission, detail: str) -> Marked:
    blank = marker.scoring.blank(submission)
    result = structs.replace(
        blank,
        status="error",
        score=None,
        problem="The grader itself failed on this submission, so it has no score yet.",
        remarks=(*blank.remarks, detail),
    )
    return Marked(marker.assignment.title, result, repeatable=False)
