"""`grader bundle`"""

from argparse import Namespace
from pathlib import Path

from grader.cli.console import say
from grader.gradebook import bundle_pages
from grader.pipeline.publish import finished_class


def run(arguments: Namespace) -> int:
    reports = Path(arguments.reports)
    with finished_class(reports) as graded:
        out = Path(arguments.out or f"{graded.results.assignment}-feedback.zip")
        say("\n".join([*bundle_pages(graded.results, reports, out), *graded.warnings()]))
    return 0
