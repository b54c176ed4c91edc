"""The assignments of `grader new --language`, and a blind class for each.

The classes in trials/ are model-written from the handout alone, and model-labelled. A program whose
name starts with "correct" is meant to be. Java is slow to start, so only a sample of its class is
graded unless GRADER_ALL_TRIALS is set.
"""

import os
import shutil
from pathlib import Path

import pytest
from engine_examples import results_in
from language_examples import assignment, needs_jdk

TRIALS = Path(__file__).with_name("trials")
JAVA_SAMPLE = (
    "correct-maven-layout-streams",
    "correct-second-class-file",
    "bug-format-drops-zeros",
)


@pytest.fixture(scope="module", params=["python", pytest.param("java", marks=needs_jdk)])
def scores(request, cli, tmp_path_factory):
    top = tmp_path_factory.mktemp(request.param)
    cli(top, "new", request.param, "--language", request.param)
    (top / "config.yaml").write_text("seed: 1\n")
    return top / request.param


def test_the_new_assignment_verifies_as_it_stands(cli, scores):
    assert "the checks hold" in cli(scores.parent, "verify", scores).stdout


def test_no_correct_program_is_marked_down_and_no_bug_is_missed(cli, scores):
    top, whole = scores.parent, scores.name == "python" or os.environ.get("GRADER_ALL_TRIALS")
    students = [each.name for each in (TRIALS / scores.name).iterdir()] if whole else JAVA_SAMPLE
    for student in students:
        shutil.copytree(TRIALS / scores.name / student, top / "class" / student)
    cli(top, "grade", "class", "--assignment", scores, "--out", "out", "--jobs", "1")
    graded = {s: (r["status"], r["score"] == 100) for s, r in results_in(top / "out").items()}
    assert graded == {s: ("graded", s.startswith("correct")) for s in students}


@needs_jdk
def test_verify_refuses_a_java_model_whose_chance_cannot_be_fixed(cli, tmp_path):
    model = """class Main { public static void main(String[] a) {
        System.out.println(java.util.UUID.randomUUID()); } }"""
    assignment(tmp_path, "Main.java", files={"model/Main.java": model}, solution="model")
    done = cli(tmp_path, "verify", ".", exits=None)
    assert done.returncode
    assert "behaves differently in two runs" in done.stdout + done.stderr
