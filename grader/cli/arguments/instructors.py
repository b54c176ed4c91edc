"""The arguments of the commands for instructors."""

from grader.cli.arguments import ASSIGNMENT, Command, guessed_assignment, jobs


def add_commands(command: Command) -> None:
    grade = command("grade", "grade a class", "Exits 0 however the students did.")
    grade.add_argument(
        "path",
        nargs="?",
        metavar="PATH",
        help="a course site's download, or a folder with one entry for each student "
        "(default: the classes in config.yaml)",
    )
    guessed_assignment(grade)
    grade.add_argument("--out", metavar="DIR", help="for the reports (default: reports/<name>)")
    grade.add_argument(
        "--roster", metavar="FILE", help="the class list, to show who handed in nothing"
    )
    grade.add_argument(
        "--overrides", metavar="FILE", help="a YAML file of your own scores and comments"
    )
    jobs(grade)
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
    export.add_argument("assignment", metavar="A", help=ASSIGNMENT)
    export.add_argument("--out", metavar="FILE", help="default: <name>-student.zip, and so on")

    command("doctor", "say what this machine has, and what to install")
