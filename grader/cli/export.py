"""`grader export`"""

import secrets
from argparse import Namespace
from pathlib import Path

from grader.cli.classes import usual_folder
from grader.cli.console import say
from grader.config.choice import named_assignment
from grader.config.course import CONFIG, read_config
from grader.export.archive import zipped
from grader.export.gradescope import gradescope_export
from grader.export.student import student_export
from grader.overwrite import write_export
from grader.pipeline.class_marking import with_answers
from grader.pipeline.scripted_spec_checks import warnings
from grader.pipeline.selfcheck import own_code_marker


def run(arguments: Namespace) -> int:
    config = read_config()
    assignment = named_assignment(arguments.assignment, config)
    name = assignment.spec.name
    options = with_answers(config.options(name), assignment, usual_folder(config, name))
    own_code_marker(assignment, config)  # a mistake in config.yaml is for its writer to see
    out = Path(arguments.out or f"{name}-{arguments.audience}.zip")
    if arguments.audience == "student":
        write_export(out, zipped(student_export(assignment, options)))
        say(
            f"Wrote {out}, to give to the class. "
            f"It holds no model solution, known bug, hidden case or seed."
        )
        for warning in warnings(assignment):
            say(f"Warning: {warning}")
        return 0
    seed = secrets.randbits(52) if config.seed is None else config.seed
    write_export(out, zipped(gradescope_export(assignment, options, seed)))
    say(f"Wrote {out}, to upload to Gradescope as the autograder. Keep it from students.")
    if config.seed is None:
        say(f"For `grader grade` to play the same cases, put `seed: {seed}` in {CONFIG}.")
    if options.late or options.overrides:
        say("It has no late policy and no overrides: set those on Gradescope.")
    return 0
