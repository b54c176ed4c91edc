"""`check`, `replay`, `play` and grader.testing, as a student runs them."""

import json
import shutil
import sys

import pexpect
import pytest
from delivery_tools import example, hand_in, run, source


def listing(folder):
    return {path: path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("name", "student", "exits", "said"),
    [
        ("war", "correct", 0, "100 / 100. Full marks."),
        ("war", "ace-high", 1, "Ace is lowest"),
        ("war", "does-not-compile", 1, "does not compile"),
        ("war", "unreadable-wording", 1, "provisional"),
        ("cards", "correct", 0, "100 / 100. Full marks."),
        ("cards", "fails-strict-flags", 1, "-pedantic"),
    ],
)
def test_check_leaves_nothing_behind(cli, tmp_path, name, student, exits, said):
    folder = hand_in(name, student, tmp_path / "work")
    (tmp_path / "tmp").mkdir()
    before = listing(folder)
    printed = cli(folder, "check", exits=exits, env={"TMPDIR": str(tmp_path / "tmp")}).stdout
    assert said in printed and "\x1b" not in printed
    assert listing(folder) == before and listing(tmp_path / "tmp") == {}


def test_check_with_nothing_to_check(cli, tmp_path):
    assert "--assignment" in cli(tmp_path, "check", exits=2).stderr
    assert "There is no nowhere" in cli(tmp_path, "check", "nowhere", exits=2).stderr
    assert "nothing to grade" in cli(tmp_path, "check", "--assignment", "war", exits=1).stdout


def test_json_and_the_page(cli, tmp_path):
    hand_in("war", "ace-high", tmp_path)
    for _ in range(2):
        result = json.loads(cli(tmp_path, "check", "--json", "--html", exits=1).stdout)
    assert (result["score"], result["parts"]["play"]) == (92, {"score": 27, "max": 35})
    assert "Ace is lowest" in (tmp_path / "feedback.html").read_text()
    assert "not be overwritten" in cli(tmp_path, "check", "--html", "war.cc", exits=2).stderr
    assert (tmp_path / "war.cc").read_text() == source("war", "ace-high")


def test_watch_checks_each_save_until_ctrl_c(tmp_path):
    hand_in("war", "ace-high", tmp_path)
    words = ["-m", "grader", "check", "--watch"]
    with pexpect.spawn(sys.executable, words, cwd=tmp_path, timeout=300) as watch:
        watch.expect_exact("92 / 100")
        watch.expect_exact("Waiting for a save")
        (tmp_path / "war.cc").unlink()
        watch.expect_exact("nothing to grade")
        hand_in("war", "correct", tmp_path)
        watch.expect_exact("100 / 100")
        watch.expect_exact("Waiting for a save")
        watch.sendintr()
        watch.expect(pexpect.EOF)
        assert watch.wait() == 0


def test_replay_shows_a_failing_case_beside_the_reference(cli, tmp_path):
    work = example("war", "ace-high")
    shown = cli(tmp_path, "replay", "higher-wins", work).stdout
    (wrong,) = (line for line in shown.splitlines() if line.startswith("✗"))
    assert "The computer won the round." in wrong and "│ You win this round." in wrong
    assert cli(tmp_path, "replay", work).stdout == shown
    assert "These do: higher-wins" in cli(tmp_path, "replay", "tie", work, exits=2).stderr
    assert "no case fails" in cli(tmp_path, "replay", example("war", "correct"), exits=2).stderr


@pytest.mark.skipif(not shutil.which("gdb"), reason="gdb is not installed")
@pytest.mark.parametrize(
    ("name", "student", "seen"),
    [
        (
            "war",
            "ace-high",
            ["main () at war.cc:", "computer won the round", "exited normally"],
        ),
        ("cards", "ace-low", ['"2C"', '"AC"', "at cards.c:"]),
    ],
)
def test_the_printed_commands_reach_the_case_in_gdb(cli, tmp_path, name, student, seen):
    hand_in(name, student, tmp_path)
    said = cli(tmp_path, "replay", "--debug", "my debug").stdout
    commands = said.partition("To step through it:")[2].strip()
    session = run(f"{commands} -nx -batch -ex 'info source' -ex delete -ex continue", tmp_path)
    for text in [*seen, f"Located in {tmp_path}/{name}.c"]:
        assert text in session
    assert "\x1e" not in session
    assert "holds other files" in cli(tmp_path, "replay", "--debug", ".", exits=2).stderr
    assert cli(tmp_path, "check", "--json", exits=1).stdout.count('"state": "broken"') == 1


def test_play(cli, tmp_path):
    game = cli(tmp_path, "play", "war", stdin="27\n5\ny\nn\n").stdout
    assert "too many cards" in game and game.count("Your card is") == 1
    assert "in the tie pile" in game
    assert "How many cards" in cli(tmp_path, "play", "war").stdout
    assert "nothing to play" in cli(tmp_path, "play", "cards", exits=2).stderr


@pytest.mark.parametrize(
    ("name", "student", "said"),
    [
        ("war", "correct", ["14 passed"]),
        ("war", "ace-high", ["1 failed, 13 passed", "test_rule[higher-wins]", "Ace is lowest"]),
        ("war", "does-not-compile", ["14 failed", "error:"]),
        ("cards", "fails-strict-flags", ["1 failed, 23 passed", "test_rule[no-deductions]"]),
    ],
)
def test_rules_as_pytest_tests(tmp_path, name, student, said):
    hand_in(name, student, tmp_path)
    (tmp_path / "test_work.py").write_text(
        "from pathlib import Path\nfrom grader.testing import rule_tests\n"
        "test_rule = rule_tests(Path(__file__).parent)\n"
    )
    printed = run([sys.executable, "-m", "pytest"], tmp_path, exits=int(student != "correct"))
    for text in said:
        assert text in printed
