"""`grader play`"""

import contextlib
import secrets
from argparse import Namespace

from grader.spec.choice import named_assignment
from grader.spec.config import AssignmentOptions, read_config
from grader.spec.course import course_settings
from grader.spec.loading import load_checks


def run(arguments: Namespace) -> int:
    assignment = named_assignment(arguments.assignment, read_config())
    settings = course_settings(assignment, AssignmentOptions(), secrets.randbits(52))
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        load_checks(assignment, settings).play()
    return 0
