"""The assignments in examples/: they verify, grade their batches rightly, and export."""

import os
import shutil
from functools import cache
from pathlib import Path

import pytest

from grader.config.assignment import Assignment
from grader.export.student import student_export
from grader.intake import read_submission
from grader.model.config import AssignmentOptions, Config
from grader.pipeline.scripted_spec_checks import refuse_unused_files
from grader.pipeline.selfcheck import own_code_marker
from grader.pipeline.verification import verify

HERE = Path(__file__).parent
EXAMPLES = HERE.parents[1] / "examples"
# For each assignment, a program that is right in other words and one whose bug is easy to miss.
SAMPLE = {
    "cipher": ("correct-shows-original-too", "bug-loses-capitals"),
    "invert": ("correct-reports-pixel-count", "bug-feof-extra-byte"),
    "linked-list": ("correct-sentinel-node", "bug-remove-leaks-node"),
    "median": ("correct-shows-sorted-order", "bug-wrong-index-after-sorted-list"),
    "pyramid": ("correct-heading-repeats-height", "bug-left-aligned"),
    "word-count": ("correct-getline-strtok", "bug-last-word-lost"),
}
PROGRAMS = [
    folder.relative_to(HERE).as_posix()
    for name, sample in SAMPLE.items()
    for folder in sorted((HERE / name).iterdir())
    if os.environ.get("ALL_EXAMPLES") or folder.name in sample
]


@cache
def marker(folder):
    return own_code_marker(Assignment(folder), Config())


def mark(folder, program):
    marking = marker(folder)
    return marking.mark(read_submission(HERE / program, marking.assignment.wanted)).result


@pytest.mark.parametrize("name", SAMPLE)
def test_an_example_is_short_and_verifies(name):
    folder = EXAMPLES / name
    assert len((folder / "spec.yaml").read_text().splitlines()) <= 30
    assert not list(folder.rglob("*.py"))
    refuse_unused_files(Assignment(folder))
    failures = [each.failure for each in verify(marker(folder), 1)]
    assert failures == ([] if name == "word-count" else [""])


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_correct_program_has_full_marks_and_a_bug_is_caught(program):
    result = mark(EXAMPLES / Path(program).parent, program)
    assert result.status == "graded"
    assert (result.score == 100) == Path(program).name.startswith("correct-")


@pytest.mark.parametrize("name", ["cipher", "invert", "word-count"])
def test_the_self_check_needs_no_model_and_can_replay(cli, tmp_path, name):
    for path, data in student_export(Assignment(EXAMPLES / name), AssignmentOptions()).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    right, wrong = SAMPLE[name]
    assert not list(tmp_path.rglob("*.c"))
    assert mark(tmp_path / name / ".self-check/assignment", f"{name}/{right}").passes
    shutil.copytree(HERE / name / wrong, tmp_path / name, dirs_exist_ok=True)
    assert "Expected" in cli(tmp_path / name, "replay").stdout
