"""`grader new`"""

import shlex
from argparse import Namespace
from pathlib import Path

from grader.authoring.scaffold import write_assignment
from grader.cli.console import say
from grader.config.assignment import shipped


def run(arguments: Namespace) -> int:
    folder = Path(arguments.folder)
    for name in write_assignment(folder, "functions" if arguments.functions else "dialogue"):
        say(f"  {folder / name}")
    # A bare shipped name would mean the shipped assignment.
    path = shlex.quote(f"./{folder}" if str(folder) in shipped() else str(folder))
    say("\nIt works as it stands. Make it your own, starting with spec.yaml, and test it with:\n")
    say(f"  grader verify {path}")
    return 0
