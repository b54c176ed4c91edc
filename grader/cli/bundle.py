"""`grader bundle`"""

from argparse import Namespace
from pathlib import Path

from grader.cli.console import say
from grader.gradebook import bundle_pages
from grader.pipeline.outfolder import RESULTS
from grader.score.stored import read_results


def run(arguments: Namespace) -> int:
    results = read_results(Path(arguments.reports, RESULTS))
    out = Path(arguments.out or f"{results.assignment}-feedback.zip")
    say("\n".join(bundle_pages(results, Path(arguments.reports), out)))
    return 0
