"""Where the kernel cannot confine."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from engine_examples import SOURCE, model, record, results_in

from grader.sandbox.process import why_unconfined

pytestmark = pytest.mark.skipif(
    bool(why_unconfined()), reason="there is no sandbox to compare with"
)

EXAMPLES = Path(__file__).parents[2] / "submissions"


@pytest.mark.parametrize("name", ["war/correct-and-chatty", "war/crashes", "cards/crashes"])
def test_recordings_are_the_same_without_the_sandbox(name):
    assignment = name.split("/")[0]
    text = (EXAMPLES / name / SOURCE[assignment]).read_text()
    assert record(assignment, text, kernel=False) == record(assignment, text)


@pytest.mark.parametrize("assignment", SOURCE)
def test_recordings_are_the_same_by_the_branches_for_other_systems(assignment, monkeypatch):
    confined = record(assignment, model(assignment))
    record(assignment, model(assignment), kernel=False)  # so that the libraries are loaded as usual
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.delattr(os, "memfd_create", raising=False)
    assert "needs Linux" in why_unconfined()
    assert record(assignment, model(assignment), kernel=False) == confined


@pytest.mark.parametrize(
    ("call", "code", "named"),
    [("landlock_create_ruleset", errno.ENOSYS, "Landlock"), ("seccomp", errno.EINVAL, "seccomp")],
)
def test_grade_refuses_and_check_runs(call, code, named, course):
    import pyseccomp

    outer = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    outer.add_rule(pyseccomp.ERRNO(code), call)

    def run(*words):
        command = [sys.executable, "-m", "grader", *words]
        return subprocess.run(command, preexec_fn=outer.load, capture_output=True, text=True)

    refused = run("grade")
    assert refused.returncode == 2
    assert named in refused.stderr and "--no-sandbox" in refused.stderr
    assert not (course / "out").exists()
    checked = run("check", "class/correct", "--assignment", "tiny")
    assert checked.returncode == 0 and "no sandbox" in checked.stdout
    assert run("grade", "--no-sandbox").returncode == 0
    assert results_in(course / "out")["correct"]["score"] == 100
