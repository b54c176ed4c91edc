"""`grader play`"""

import contextlib
import secrets
from argparse import Namespace

from grader.config.choice import named_assignment
from grader.config.course import course_settings, read_config
from grader.judge.loading import load_checks
from grader.model.config import AssignmentOptions
from grader.model.spec import Script


def run(arguments: Namespace) -> int:
    assignment = named_assignment(arguments.assignment, read_config())
    if not assignment.spec.checks:
        from grader.cli.session import split_arguments, use_model
        from grader.judge.scripted.cases import dialogue

        script = Script(seed=secrets.randbits(52), args=split_arguments(arguments.args))
        start = dialogue(assignment.spec, "", "this game", script)
        with contextlib.suppress(KeyboardInterrupt):
            use_model(assignment, start)
        return 0
    settings = course_settings(assignment, AssignmentOptions(), secrets.randbits(52))
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        load_checks(assignment, settings).play()
    return 0
