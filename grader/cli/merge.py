"""`grader merge`"""

from argparse import Namespace
from pathlib import Path

from grader.cli.console import say
from grader.errors import UsageError
from grader.intake.names import listed
from grader.pipeline.publish import bring_up_to_date
from grader.record.ledger import WHOLE_CLASS, Ledger
from grader.record.merging import merge
from grader.record.opening import opened
from grader.record.store import FILE, connected
from grader.score.questions import conflicts
from grader.text import counted


def run(arguments: Namespace) -> int:
    lines = []
    with opened(Path(arguments.reports)) as record:
        if record.course.options is None:
            raise UsageError(f"Run `grader grade {record.folder}` once, and then merge.")
        for folder in map(Path, arguments.copies):
            if not (folder / FILE).is_file():
                raise UsageError(f"There is no {folder / FILE}. Copy the hidden folder too.")
            if folder.samefile(record.folder):
                raise UsageError(f"{folder} is the folder to merge into. Name a copy of it.")
            with connected(folder) as copy:
                count, strangers = merge(record, copy)
            lines.append(f"Took {counted(count, 'new decision')} from {folder}.")
            if strangers:
                lines.append(
                    f"Not in this class, so their decisions were left: {listed(strangers)}. "
                    "Grade their download here, and merge again."
                )
        results = bring_up_to_date(record)
        of_class = conflicts(Ledger(record).standing(WHOLE_CLASS))
    torn = [r.student for r in results.submissions if any(q.kind == "conflict" for q in r.reviews)]
    if torn := torn + [rivals[0].text for rivals in of_class]:
        lines.append(f"Decided differently, to settle in `grader review`: {listed(torn)}.")
    say("\n".join(lines))
    return 0
