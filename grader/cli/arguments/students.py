"""The arguments of the commands for students."""

from grader.cli.arguments import ASSIGNMENT, Command, own_work, program_arguments


def add_commands(command: Command) -> None:
    check = command("check", "check your own work", "Exits 0 on full marks, else 1.")
    own_work(check)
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
    own_work(replay)
    replay.add_argument(
        "--debug", metavar="DIR", help="leave a debug build there, with the case and its input"
    )

    play = command("play", "use an assignment's reference program yourself")
    play.add_argument("assignment", metavar="A", help=ASSIGNMENT)
    program_arguments(play)
