"""A fault of the machine or of the grader gives one student `error`, and the class goes on."""

import traceback

from msgspec import structs

from grader.errors import MachineError, UsageError
from grader.model.result import Marked
from grader.model.submission import Submission
from grader.pipeline.marker import Marker


def mark_or_fail(marker: Marker, submission: Submission) -> Marked:
    try:
        return marker.mark(submission)
    except UsageError:
        raise
    except (MachineError, OSError) as error:
        return failed(marker, submission, str(error))
    except Exception:  # a fault of ours must not stop the class
        return failed(marker, submission, traceback.format_exc(limit=-3))


def failed(
    marker: Marker, submission: Submission, detail: str = "The process that was grading it died."
) -> Marked:
    blank = marker.scoring.blank(submission)
    result = structs.replace(
        blank,
        status="error",
        score=None,
        problem="The grader itself failed on this submission, so it has no score yet.",
        remarks=(*blank.remarks, detail),
    )
    return Marked(marker.assignment.title, result, repeatable=False)
