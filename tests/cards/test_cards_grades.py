"""The cards assignment, through the real compiler and sandbox."""

from grader.cli import main


def test_each_known_bug_costs_its_rules_and_each_variant_nothing(capsys):
    assert main(["verify", "cards"]) == 0, capsys.readouterr().out
