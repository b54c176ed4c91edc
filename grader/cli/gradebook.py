"""`grader gradebook`"""

from argparse import Namespace
from pathlib import Path

from grader.cli.console import say
from grader.gradebook import fill_gradebook
from grader.pipeline.outfolder import RESULTS
from grader.score.stored import read_results


def run(arguments: Namespace) -> int:
    results = read_results(Path(arguments.reports, RESULTS))
    sheet = Path(arguments.sheet)
    out = Path(arguments.out or sheet.with_stem(f"{sheet.stem}-filled"))
    say("\n".join(fill_gradebook(sheet, results, out, arguments.column)))
    return 0
