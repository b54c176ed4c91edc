"""`grader gradebook`"""

from argparse import Namespace
from pathlib import Path

from grader.cli.console import say
from grader.gradebook import fill_gradebook
from grader.model.result import ClassResults
from grader.overwrite import write_guarded
from grader.pipeline.outfolder import RESULTS
from grader.score.stored import read_results


class _Graded:
    def __init__(self, results: ClassResults) -> None:
        self.results = results

    def wrote(self, path: Path) -> bool:
        return False

    def write(self, path: Path, data: bytes) -> None:
        write_guarded(path, data, ())


def run(arguments: Namespace) -> int:
    results = read_results(Path(arguments.reports, RESULTS))
    sheet = Path(arguments.sheet)
    out = Path(arguments.out or sheet.with_stem(f"{sheet.stem}-filled"))
    say("\n".join(fill_gradebook(sheet, _Graded(results), out, arguments.column)))
    return 0
