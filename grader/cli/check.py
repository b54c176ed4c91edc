"""`grader check`"""

import time
from argparse import Namespace
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from grader.cache import prune_now_and_then
from grader.cli.console import has_colour, say, show, width, wrapped
from grader.languages.tools import warm_up_meanwhile
from grader.model.result import Marked
from grader.overwrite import write_export
from grader.pipeline.selfcheck import SelfCheck

_LOOK_SECONDS = 0.015
_LOOKS_BETWEEN_READINGS = 20


def run(arguments: Namespace) -> int:
    check = SelfCheck(Path(arguments.path), arguments.assignment)
    warm_up_meanwhile(partial(import_module, "grader.report.terminal"))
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
            stamps = _stamps(check.path, marked)
            if check.read().files != marked.sources:
                marked = check.run()
                if has_colour():
                    show("\x1b[H\x1b[2J")
                _present(check, marked, arguments)
            # Reading a large folder is slow, so in between only the files in use are looked at.
            for _ in range(_LOOKS_BETWEEN_READINGS):
                time.sleep(_LOOK_SECONDS)
                if _stamps(check.path, marked) != stamps:
                    break
    except KeyboardInterrupt:
        return marked


def _stamps(path: Path, marked: Marked) -> list[int]:
    stamps = []
    for file in marked.sources:
        with suppress(OSError):
            stamps.append((path / file.origin if path.is_dir() else path).stat().st_mtime_ns)
    return stamps


def _present(check: SelfCheck, marked: Marked, arguments: Namespace) -> None:
    from grader.report.terminal import check_text
    from grader.score.stored import as_json, without_evidence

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
