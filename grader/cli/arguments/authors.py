"""The arguments of the commands for authors."""

from grader.cli.arguments import ASSIGNMENT, Command, jobs, program_arguments


def add_commands(command: Command) -> None:
    new = command("new", "write a small working assignment to start from")
    new.add_argument("folder", metavar="DIR", help="where to write it; nothing is overwritten")
    new.add_argument(
        "--functions", action="store_true", help="C functions with Python checks, not a dialogue"
    )
    new.add_argument(
        "--language",
        type=str.lower,
        choices=("c", "c++", "python", "java"),
        default="c",
        help="default: c",
    )
    new.add_argument(
        "--from-tests", metavar="FOLDER", help="make it from a folder of .in and .out files"
    )

    record = command("record", "add a script to an assignment by using its model solution")
    record.add_argument("assignment", metavar="A", help=ASSIGNMENT)
    record.add_argument(
        "rule",
        nargs="?",
        metavar="RULE",
        help="the rule that it tests (default: the first with no script, or else the last)",
    )
    record.add_argument(
        "--seed", type=int, default=0, metavar="N", help="fixes rand and the clock (default: 0)"
    )
    program_arguments(record)
    record.add_argument("--stdin", metavar="FILE", help="a file to pipe, in place of typing")
    record.add_argument(
        "--writes",
        action="append",
        default=[],
        metavar="FILE",
        help="a file that the program must leave; give it once for each",
    )
    record.add_argument("--hidden", action="store_true", help="keep the script from students")

    schema = command("schema", "print the JSON Schema of spec.yaml or config.yaml, for editors")
    schema.add_argument("file", choices=("spec", "config"))

    verify = command(
        "verify",
        "test an assignment against its model solution and known bugs",
        "Exits 0 when its checks hold, else 1.",
    )
    verify.add_argument("assignment", metavar="A", help=ASSIGNMENT)
    verify.add_argument("--seed", type=int, metavar="N", help="fixes the random cases")
    jobs(verify)
