"""The arguments of the commands for instructors."""

from grader.cli.arguments import ASSIGNMENT, Command, guessed_assignment, jobs

_REPORTS = "the folder that `grade` wrote (default: the only one here)"


def add_commands(command: Command) -> None:
    grade = command(
        "grade", "grade a class", "Each run adds to its record. Exits 0 however the students did."
    )
    grade.add_argument(
        "path",
        nargs="*",
        metavar="PATH",
        help="course sites' downloads, or folders with one entry for each student; or a reports "
        "folder, to grade its class again (default: the classes in config.yaml)",
    )
    guessed_assignment(grade)
    grade.add_argument("--out", metavar="DIR", help="for the reports (default: reports/<name>)")
    for option, value, words in (
        ("--roster", "FILE", "the class list, to show who handed in nothing; it is remembered"),
        ("--overrides", "FILE", "a YAML file of your own points and comments; it is remembered"),
        ("--against", "PATH", "earlier terms or known solutions, to compare with and not to grade"),
        ("--forget", "FILE", "stop using a file that one of those three options named"),
        ("--remove", "STUDENT", "take a student out of the class"),
        ("--restore", "STUDENT", "put a removed student back"),
    ):
        grade.add_argument(option, metavar=value, action="append", default=[], help=words)
    grade.add_argument("--section", metavar="NAME", default="", help="of the students in PATH")
    grade.add_argument("--scheduler", metavar="ADDRESS", help="grade on this Dask cluster")
    jobs(grade)
    grade.add_argument("--no-cache", action="store_true", help="build and run everyone afresh")
    grade.add_argument(
        "--no-sandbox", action="store_true", help="run students' code with access to your files"
    )
    grade.add_argument(
        "--run-as", metavar="USER", help="run students' code as this user (takes root)"
    )

    review = command("review", "settle questions, mark by hand and comment, in the browser")
    review.add_argument("reports", nargs="?", metavar="REPORTS", help=_REPORTS)
    review.add_argument("--port", type=int, default=0, metavar="N", help="default: any free one")
    review.add_argument("--no-open", action="store_true", help="only print the address")
    review.add_argument("--name", help="to sign decisions with (default: your login)")

    merge = command("merge", "take in the decisions made on copies of a reports folder")
    merge.add_argument("reports", metavar="REPORTS", help="your own")
    merge.add_argument("copies", nargs="+", metavar="COPY", help="another marker's")

    history = command("history", "show how a student's grade came to be")
    history.add_argument("student", metavar="STUDENT", help="as in grades.csv, or a name or an id")
    history.add_argument("reports", nargs="?", metavar="REPORTS", help=_REPORTS)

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
    export.add_argument("assignment", metavar="A", help=ASSIGNMENT)
    export.add_argument("--out", metavar="FILE", help="default: <name>-student.zip, and so on")

    command("doctor", "say what this machine has, and what to install")
