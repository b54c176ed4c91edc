"""Each trial program is a test of its own, so that a failure names it."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from grader.config.assignment import Assignment, locate
from grader.files import decode
from grader.model.config import Config
from grader.model.submission import SourceFile, Submission
from grader.pipeline.selfcheck import own_code_marker

HERE = Path(__file__).parent
EXPECTED = yaml.safe_load((HERE / "expected.yaml").read_text())
PROGRAMS = sorted(f"{name}/{each.name}" for name in EXPECTED for each in (HERE / name).iterdir())


@cache
def marker(assignment):
    return own_code_marker(Assignment(locate(assignment)), Config(), seed=1)


def losses(result):
    return [
        rule.id if rule.state == "broken" else f"{rule.id} is {rule.state}"
        for rule in result.rules
        if rule.state != "held"
    ] + ["compiler flags" for _ in result.deductions]


@pytest.mark.parametrize("program", PROGRAMS)
def test_it_loses_what_it_should_and_no_more(program):
    assignment, name = program.split("/")
    paths = sorted((HERE / program).iterdir())
    files = tuple(SourceFile(path.name, path.name, decode(path.read_bytes())) for path in paths)
    result = marker(assignment).mark(Submission(student=name, files=files)).result
    expected = EXPECTED[assignment].get(name, [])
    assert losses(result) == expected
    if not expected:
        assert (result.score, result.status) == (100, "graded")


def test_every_listed_program_is_there():
    listed = {f"{assignment}/{name}" for assignment in EXPECTED for name in EXPECTED[assignment]}
    assert listed <= set(PROGRAMS)
