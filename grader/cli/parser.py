"""Every command's arguments. It imports little, so that --help is instant."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from grader import __version__

Command = Callable[..., ArgumentParser]

_ASSIGNMENT = "an assignment: a shipped name, a name in config.yaml, or its folder"


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"expected a whole number from 1 up, found {text!r}")
    return int(text)


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="grader", description="Grades students' C and C++ programs.")
    top.add_argument("--version", action="version", version=f"grader {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, more: str = "") -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}. {more}"
        return commands.add_parser(name, help=summary, description=description)

    _for_students(command)
    _for_instructors(command)
    _for_authors(command)
    return top


def _guessed_assignment(command: ArgumentParser) -> None:
    command.add_argument(
        "--assignment", metavar="A", help=f"{_ASSIGNMENT} (default: told from the files)"
    )


def _own_work(command: ArgumentParser) -> None:
    command.add_argument(
        "path", nargs="?", default=".", metavar="PATH", help="your work (default: this folder)"
    )
    _guessed_assignment(command)


def _jobs(command: ArgumentParser) -> None:
    command.add_argument(
        "--jobs", type=_count, metavar="N", help="how many at once (default: one for each core)"
    )


def _for_students(command: Command) -> None:
    check = command("check", "check your own work", "Exits 0 on full marks, else 1.")
    _own_work(check)
    check.add_argument("--watch", action="store_true", help="check again on each save")
    check.add_argument("--json", action="store_true", help="print the result as JSON")
    check.add_argument(
        "--html",
        nargs="?",
        const="feedback.html",
        metavar="FILE",
        help="also write your page (default: feedback.html)",
    )

    replay = command("replay", "run one failing case again, beside the reference")
    replay.add_argument(
        "rule", nargs="?", metavar="RULE", help="as `check` names it (default: the first broken)"
    )
    _own_work(replay)
    replay.add_argument(
        "--debug", metavar="DIR", help="leave a debug build there, with the case and its input"
    )

    play = command("play", "use an assignment's reference program yourself")
    play.add_argument("assignment", metavar="A", help=_ASSIGNMENT)


def _for_instructors(command: Command) -> None:
    grade = command("grade", "grade a class", "Exits 0 however the students did.")
    grade.add_argument(
        "path",
        nargs="?",
        metavar="PATH",
        help="a course site's download, or a folder with one entry for each student "
        "(default: the classes in config.yaml)",
    )
    _guessed_assignment(grade)
    grade.add_argument("--out", metavar="DIR", help="for the reports (default: reports/<name>)")
    grade.add_argument(
        "--roster", metavar="FILE", help="the class list, to show who handed in nothing"
    )
    grade.add_argument(
        "--overrides", metavar="FILE", help="a YAML file of your own scores and comments"
    )
    _jobs(grade)
    grade.add_argument("--no-cache", action="store_true", help="build and run everyone afresh")
    grade.add_argument(
        "--no-sandbox", action="store_true", help="run students' code with access to your files"
    )
    grade.add_argument(
        "--run-as", metavar="USER", help="run students' code as this user (takes root)"
    )

    gradebook = command("gradebook", "fill in a Canvas or Moodle sheet, into a new file")
    gradebook.add_argument("reports", metavar="REPORTS", help="the folder that `grade` wrote")
    gradebook.add_argument("sheet", metavar="SHEET", help="the sheet that you downloaded")
    gradebook.add_argument("--out", metavar="FILE", help="default: SHEET's name with -filled")
    gradebook.add_argument("--column", metavar="TITLE", help="which Canvas assignment to fill")

    bundle = command("bundle", "zip the students' pages for handing back")
    bundle.add_argument("reports", metavar="REPORTS", help="the folder that `grade` wrote")
    bundle.add_argument("--out", metavar="FILE", help="default: <name>-feedback.zip")

    export = command("export", "pack an assignment for students, or for Gradescope")
    export.add_argument(
        "audience",
        choices=("student", "gradescope"),
        help="the starter with a self-check, or an autograder zip",
    )
    export.add_argument("assignment", metavar="A", help=_ASSIGNMENT)
    export.add_argument("--out", metavar="FILE", help="default: <name>-student.zip, and so on")

    command("doctor", "say what this machine has, and what to install")


def _for_authors(command: Command) -> None:
    new = command("new", "write a small working assignment to start from")
    new.add_argument("folder", metavar="DIR", help="where to write it; nothing is overwritten")
    new.add_argument(
        "--functions", action="store_true", help="C functions with Python checks, not a dialogue"
    )

    record = command("record", "add a script to an assignment by using its model solution")
    record.add_argument("assignment", metavar="A", help=_ASSIGNMENT)
    record.add_argument(
        "rule",
        nargs="?",
        metavar="RULE",
        help="the rule that it tests (default: the first with no script, or else the last)",
    )
    record.add_argument(
        "--seed", type=int, default=0, metavar="N", help="fixes rand and the clock (default: 0)"
    )

    schema = command("schema", "print the JSON Schema of spec.yaml or config.yaml, for editors")
    schema.add_argument("file", choices=("spec", "config"))

    verify = command(
        "verify",
        "test an assignment against its model solution and known bugs",
        "Exits 0 when its checks hold, else 1.",
    )
    verify.add_argument("assignment", metavar="A", help=_ASSIGNMENT)
    verify.add_argument("--seed", type=int, metavar="N", help="fixes the random cases")
    _jobs(verify)
