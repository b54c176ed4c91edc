"""`grader gradebook`"""

from argparse import Namespace
from pathlib import Path

from grader.cli.console import say
from grader.gradebook import fill_gradebook
from grader.pipeline.publish import finished_class


def run(arguments: Namespace) -> int:
    sheet = Path(arguments.sheet)
    out = Path(arguments.out or sheet.parent / f"{sheet.stem}-filled{sheet.suffix}")
    with finished_class(Path(arguments.reports)) as graded:
        say("\n".join([*fill_gradebook(sheet, graded, out, arguments.column), *graded.warnings()]))
    return 0
