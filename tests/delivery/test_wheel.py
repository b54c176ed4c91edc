"""The wheel: what it holds, and that it works away from the checkout."""

import io
import sys

import pytest
from delivery_tools import ROOT, hand_in, leaks, members, outcomes, run


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], ROOT)
    (built,) = folder.glob("*.whl")
    return built


def test_it_holds_all_that_grading_needs(wheel):
    names = set(members(wheel))
    needed = [
        *ROOT.glob("grader/build/c/*"),
        *ROOT.glob("grader/*/templates/**/*"),
        *ROOT.glob("specs/*/spec.yaml"),
        *ROOT.glob("specs/*/transcripts.json"),
        *ROOT.glob("specs/*/starter/*"),
        *ROOT.glob("specs/**/*.py"),
        *ROOT.glob("reference/*_oracle.py"),
    ]
    paths = [p.relative_to(ROOT).as_posix() for p in needed if p.is_file() and p.suffix != ".pyc"]
    assert {p if p.startswith("grader/") else f"grader/shipped/{p}" for p in paths} <= names
    assert any(name.endswith("/licenses/LICENSE") for name in names)


def test_it_holds_no_solution_and_no_known_bug(wheel):
    files = members(wheel)
    assert leaks(files) == []
    shipped = [name for name in files if name.startswith("grader/shipped/")]
    assert not [name for name in shipped if name.endswith(("bugs.yaml", "variants.yaml"))]


def test_installed_it_grades_and_exports_with_no_config(wheel, bare_env, tmp_path):
    run(["python3", "-m", "venv", "--without-pip", "env"], tmp_path, bare_env)
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index"]
    run([*install, "--ignore-installed", "--prefix", tmp_path / "env", wheel], tmp_path)
    grader = "env/bin/python -m grader"
    for name, student, score in (("war", "ace-high", 92), ("cards", "ace-low", 96)):
        for each in ("correct", student):
            hand_in(name, each, tmp_path / name / each)
        run(f"{grader} grade {name}", tmp_path, bare_env)
        expected = {"correct": ("graded", 100), student: ("graded", score)}
        assert outcomes(tmp_path / "reports" / name) == expected
    assert "no model solution" in run(f"{grader} verify war", tmp_path, bare_env, exits=2)

    run(f"{grader} export student pig", tmp_path, bare_env)
    exported = members(tmp_path / "pig-student.zip")
    assert "pig/.self-check/assignment/transcripts.json" in exported
    (carried,) = (members(io.BytesIO(data)) for n, data in exported.items() if n.endswith(".whl"))
    engine = {name for name in members(wheel) if name.startswith("grader/")}
    left_out = ("grader/shipped/", "grader/authoring/templates/")
    assert {name for name in engine if not name.startswith(left_out)} == {
        name for name in carried if name.startswith("grader/")
    }
