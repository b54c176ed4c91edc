"""What the command line says when the machine or config.yaml is not as it should be."""

import pytest
from delivery_tools import example, hand_in, outcomes

from grader import __version__


def test_version_and_wrong_usage(cli, tmp_path):
    assert cli(tmp_path, "--version").stdout == f"grader {__version__}\n"
    assert "Say what to grade" in cli(tmp_path, "grade", exits=2).stderr
    assert "from 1 up" in cli(tmp_path, "grade", "--jobs", "0", exits=2).stderr
    assert "no assignment 'wra'" in cli(tmp_path, "export", "student", "wra", exits=2).stderr
    assert "`grader grade` writes it" in cli(tmp_path, "bundle", ".", exits=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_doctor(cli, tmp_path):
    assert "MISSING" not in cli(tmp_path, "doctor").stdout
    said = cli(tmp_path, "doctor", exits=1, env={"PATH": str(tmp_path)}).stdout
    assert "MISSING  C++: " in said and "sudo apt-get install build-essential" in said


@pytest.mark.parametrize("command", ["check", "grade"])
def test_a_missing_compiler_gets_its_install_command_and_nobody_a_zero(cli, tmp_path, command):
    work = example("war", "correct")
    said = cli(tmp_path, command, work, exits=2, env={"PATH": str(tmp_path)}).stderr
    assert "g++ is not installed" in said and "install build-essential" in said
    assert not list(tmp_path.rglob("results.json"))


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ("sede: 1", ["line 1", "sede", "`seed`"]),
        ("seed: soon", ["line 1", "seed", "whole number"]),
        ("seed: [1", ["line 1"]),
        ("limits: {cpu: 2}", ["limits.cpu", "cpu_seconds"]),
        ("limits: {memory_mb: 1}", ["memory_mb", "64"]),
        ("assignments: {wra: {weights: {deal: 1}}}", ["assignments.wra", "war"]),
        ("assignments: {war: {weights: {deal: -1}}}", ["assignments.war.weights.deal"]),
        ("assignments: {war: {phrases: {i-won: [yay]}}}", ["phrases.i-won", "player-wins"]),
        ("late: {due: 2027-02-05 23:59, zone: EST, percent_per_day: 5}", ["zone", "New_York"]),
    ],
)
def test_a_mistake_gets_the_file_the_key_and_what_was_expected(cli, tmp_path, config, said):
    (tmp_path / "config.yaml").write_text(config)
    printed = cli(tmp_path, "grade", example("war", "correct"), exits=2).stderr
    for text in ["config.yaml", *said]:
        assert text in printed
    assert "Traceback" not in printed


def test_grade_with_no_path_takes_the_classes_in_a_config_saved_on_windows(cli, tmp_path):
    hand_in("war", "ace-high", tmp_path / "class/ace-high")
    text = "seed: 1\r\nassignments:\r\n  war: {submissions: class, weights: {play: 70}}\r\n"
    (tmp_path / "config.yaml").write_bytes(text.encode("utf-16"))
    cli(tmp_path, "grade")
    assert outcomes(tmp_path / "reports/war") == {"ace-high": ("graded", 119)}


@pytest.mark.parametrize(
    "words",
    [
        ["grade", "work", "--out", "file/out"],
        ["check", "work", "--html", "file/page.html"],
        ["replay", "work/", "--debug", "file"],
        ["new", "file/new"],
        ["bundle", "file"],
    ],
)
def test_a_file_in_place_of_a_folder_is_wrong_usage(cli, tmp_path, words):
    hand_in("war", "ace-high", tmp_path / "work")
    (tmp_path / "file").write_text("mine")
    said = cli(tmp_path, *words, exits=2).stderr
    assert "file" in said and "Errno" not in said


def test_earlier_reports_in_the_class_folder_are_no_students(cli, tmp_path):
    hand_in("war", "correct", tmp_path / "reports-for-duty")
    (tmp_path / "handed-in-nothing").mkdir()
    for out in ("reports/war", "other", "reports/war"):
        cli(tmp_path, "grade", ".", "--assignment", "war/", "--out", out)
        assert list(outcomes(tmp_path / out)) == ["handed-in-nothing", "reports-for-duty"]
    assert "class itself" in cli(tmp_path, "grade", ".", "--out", ".", exits=2).stderr


def test_the_wrong_assignment_or_an_unclear_one(cli, tmp_path):
    assert "files in this folder" in cli(tmp_path, "check", exits=2).stderr
    work = hand_in("war", "correct", tmp_path / "class/both")
    assert "right assignment?" in cli(tmp_path, "grade", "class", "--assignment", "pig").stdout
    hand_in("cards", "correct", work)
    said = cli(work, "check", exits=2).stderr
    assert "more than one assignment (cards asks for cards.c; war asks for war.cc)" in said


def test_a_narrow_terminal_without_unicode(cli, tmp_path):
    env = {"PYTHONIOENCODING": "ascii", "COLUMNS": "60"}
    said = cli(tmp_path, "check", example("war", "ace-high"), exits=1, env=env).stdout
    assert "+ deal" in said and "x play" in said and "?" not in said
    assert max(map(len, said.splitlines())) <= 60


def test_code_that_needs_a_changed_starter_header_is_told_so(cli, tmp_path):
    (tmp_path / "stack.h").write_text("int added_by_me();\n")
    (tmp_path / "war.cc").write_text('#include "stack.h"\nint main() { added_by_me(); }\n')
    said = cli(tmp_path, "check", exits=1).stdout
    assert "not your changed copies" in " ".join(said.split())
