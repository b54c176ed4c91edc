"""Whole programs, built and played for real."""

import json
import re
from pathlib import Path

import pytest
from war_examples import MODEL, edited, findings, mark

from grader.cli import main

ROOT = Path(__file__).parents[2]


def test_verify_holds(capsys):
    assert main(["verify", "war"]) == 0, capsys.readouterr().out


def test_the_example_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["grade", str(ROOT / "submissions/war"), "--out", "out"]) == 0
    results = json.loads((tmp_path / "out/results.json").read_text())["submissions"]
    assert {each["student"]: (each["status"], each["score"]) for each in results} == {
        "ace-high": ("graded", 92),
        "copied-ace-high": ("graded", 92),
        "correct": ("graded", 100),
        "correct-all-in-main": ("graded", 100),
        "correct-and-chatty": ("graded", 100),
        "correct-with-labels": ("graded", 100),
        "crashes": ("graded", 94),
        "does-not-compile": ("graded", 0),
        "never-ends": ("graded", 91),
        "turns-both-piles": ("graded", 93),
        "two-mistakes": ("graded", 85),
        "unreadable-wording": ("review", 92),
    }


@pytest.mark.parametrize(
    "body",
    ["", "string s; while (cin >> s) {}", 'cout << "You win!" << endl;'],
    ids=["nothing", "only reads", "only a verdict"],
)
def test_a_program_that_plays_no_game_earns_nothing(body):
    result = mark(f'#include "card.h"\nint main() {{ {body} }}\n')
    assert (result.status, result.score) == ("graded", 0)


def test_replaying_a_sample_run_earns_nothing():
    text = Path(__file__).with_name("sample_run_2.txt").read_text()
    text = text.replace("? 3\n", "? \0").replace("? y\n", "? \0")
    body = " cin >> s; ".join(f"cout << {json.dumps(part)};" for part in text.split("\0"))
    result = mark(f'#include "card.h"\nint main() {{ string s; {body} }}\n')
    assert (result.status, result.score) == ("graded", 0)


def test_one_misjudged_pair_is_shown_by_a_game_of_one_card():
    source = edited(
        "if (user_value > computer_value) {",
        "if (user_value > computer_value || (user_value == Three && computer_value == Jack)) {",
    )
    finding = findings(mark(source))["higher-wins"]
    assert finding.inputs == ("1", "y")
    assert re.fullmatch(r"Your Three .* Jack of \w+, and you got the cards.", finding.message)
    assert "put_card(user.win" in source.split("\n")[finding.place.line - 1]


@pytest.mark.parametrize("seed", [2, 4])  # their long games fill a Stack
def test_a_stack_that_copied_cards_overflow_is_no_second_mistake(seed):
    source = edited("while (!side.win.empty()) {", "Stack won = side.win; while (!won.empty()) {")
    source = source.replace("take_card(side.win)", "take_card(won)")
    assert set(findings(mark(source, seed=seed))) == {"turn-over"}


def test_exact_wording_gives_the_model_full_marks():
    assert mark(MODEL, "exact").score == 100


def test_exact_wording_charges_a_missing_space_to_its_own_rule():
    source = edited('"This round is a tie. "', '"This round is a tie."')
    assert mark(source).score == 100
    (rule, finding), *others = findings(mark(source, "exact")).items()
    assert (rule, others) == ("tie", [])
    assert (finding.got, finding.expected) == ("This round is a tie.", "This round is a tie. ")


def test_exact_wording_leaves_free_what_the_samples_never_show():
    assert mark(edited('"The computer wins!"', '"You lose."'), "exact").score == 100


def test_exact_wording_still_charges_a_bug_once():
    source = edited(
        "put_card(computer.draw, deck.dealCard());\n        put_card(user.draw,",
        "put_card(user.draw, deck.dealCard());\n        put_card(computer.draw,",
    )
    assert set(findings(mark(source, "exact"))) == {"deal-order"}


def test_a_loop_on_bad_input_costs_style_alone():
    source = edited(
        "if (!(digits >> hand_size) || !digits.eof()) {",
        "while (!(digits >> hand_size)) {}\nif (false) {",
    )
    result = mark(source)
    assert result.score == 100
    bad_input = next(check for check in result.style.checks if check.id == "bad-input")
    assert ["abc" in problem.text for problem in bad_input.problems] == [True]
