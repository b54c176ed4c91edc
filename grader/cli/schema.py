"""`grader schema`"""

from argparse import Namespace

from grader.authoring.schema import schema
from grader.cli.console import show


def run(arguments: Namespace) -> int:
    show(schema(arguments.file).decode().rstrip())
    return 0
