"""`grader check`"""

import time
from argparse import Namespace
from pathlib import Path

from grader.cache import prune_now_and_then
from grader.cli.console import has_colour, say, show, width, wrapped
from grader.model.result import Marked
from grader.overwrite import write_export
from grader.pipeline.selfcheck import SelfCheck
from grader.report.terminal import check_text
from grader.score.stored import as_json, without_evidence

_WATCH_SECONDS = 0.3


def run(arguments: Namespace) -> int:
    check = SelfCheck(Path(arguments.path), arguments.assignment)
    marked = check.run()
    _present(check, marked, arguments)
    prune_now_and_then()
    if arguments.watch:
        marked = _watch(check, marked, arguments)
    return 0 if marked.result.passes else 1


def _watch(check: SelfCheck, marked: Marked, arguments: Namespace) -> Marked:
    """Reads the files again and again, which also sees saves that file events miss."""
    try:
        while True:
            time.sleep(_WATCH_SECONDS)
            if check.read().files != marked.sources:
                marked = check.run()
                if has_colour():
                    show("\x1b[H\x1b[2J")
                _present(check, marked, arguments)
    except KeyboardInterrupt:
        return marked


def _present(check: SelfCheck, marked: Marked, arguments: Namespace) -> None:
    if arguments.html:
        _write_page(marked, Path(arguments.html))
    if arguments.json:
        show(as_json(without_evidence(marked.result)).decode().rstrip())
        return
    show(check_text(marked, colour=has_colour(), width=width()).rstrip())
    say()
    wrapped("Not checked: lateness, anything marked by hand, your instructor's random cases.")
    if not check.marker.executor.confinement.kernel:
        wrapped("This machine has no sandbox, so your program ran with access to your files.")
    if arguments.html:
        say(f"Your page: {arguments.html}")
    if arguments.watch:
        say("Waiting for a save. Ctrl-C stops.")


def _write_page(marked: Marked, path: Path) -> None:
    from grader.report.student import student_page

    write_export(path, student_page(marked).encode())
