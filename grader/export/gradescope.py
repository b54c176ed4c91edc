"""Gradescope's autograder zip. grader/export/autograder.py is what then runs there."""

from grader.config.assignment import Assignment
from grader.config.course import CONFIG
from grader.config.needs import needed_files
from grader.export.archive import Files, template, under
from grader.export.standalone import assignment_copy, course_config, pip_packages
from grader.export.wheel import WHEEL, own_wheel
from grader.model.config import AssignmentOptions

_FOLDER = "assignment"


def gradescope_export(assignment: Assignment, options: AssignmentOptions, seed: int) -> Files:
    # With no checks of its own, only the model solution can say what the secret seed should print.
    with_solution = not assignment.spec.checks and assignment.has_solution
    files = needed_files(assignment)
    copy = assignment_copy(assignment, files, assignment.spec, with_solution=with_solution)
    system = " ".join(assignment.language.debian_packages)
    return {
        "setup.sh": template(
            "setup.sh", wheel=WHEEL, system=system, packages=pip_packages(assignment)
        ),
        "run_autograder": template("run_autograder"),
        CONFIG.name: course_config(assignment.spec.name, options, _FOLDER, seed),
        WHEEL: own_wheel(),
        **under(_FOLDER, copy),
    }
