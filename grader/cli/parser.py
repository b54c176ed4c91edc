"""The parser of the command line."""

from argparse import ArgumentParser

from grader import __version__
from grader.cli.arguments import authors, instructors, students


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="grader", description="Grades students' programs.")
    top.add_argument("--version", action="version", version=f"grader {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, more: str = "") -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}. {more}"
        return commands.add_parser(name, help=summary, description=description)

    for audience in (students, instructors, authors):
        audience.add_commands(command)
    return top
