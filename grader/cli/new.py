"""`grader new`"""

import shlex
from argparse import Namespace
from pathlib import Path

from grader.authoring.scaffold import TEMPLATE_FOR, write_assignment, write_from_tests
from grader.cli.console import say
from grader.config.assignment import shipped
from grader.errors import UsageError

_MOST_LISTED = 12


def run(arguments: Namespace) -> int:
    folder = Path(arguments.folder)
    template = TEMPLATE_FOR[arguments.language]
    if arguments.functions and (arguments.from_tests or arguments.language != "c"):
        raise UsageError("--functions writes C functions, so it takes no other option.")
    if arguments.from_tests:
        written = write_from_tests(folder, template, Path(arguments.from_tests))
    else:
        written = write_assignment(folder, "functions" if arguments.functions else template)
    for name in written[:_MOST_LISTED]:
        say(f"  {folder / name}")
    if more := written[_MOST_LISTED:]:
        say(f"  and {len(more)} more")
    # A bare shipped name would mean the shipped assignment.
    path = shlex.quote(f"./{folder}" if str(folder) in shipped() else str(folder))
    say("\nIt works as it stands. Make it your own, starting with spec.yaml, and test it with:\n")
    say(f"  grader verify {path}")
    return 0
