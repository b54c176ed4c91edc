import pytest

from grader.api import Ending, Finding, Judgement, Recording, Step
from grader.judge.evidence import with_evidence
from grader.model.spec import Rule

RULES = {
    "adds": Rule(points=5, text="It adds."),
    "greets": Rule(points=5, text="It greets."),
    "sound": Rule(points=5, text="No leaks.", memory=True),
    "design": Rule(points=5, text="Well divided.", by_hand=True),
}
TALKS = Recording((Step("Hello\n"),), Ending("exited"))
SILENT = Recording((Step("\n"),), Ending("exited"))
CRASHES = Recording((Step("Hello\n"),), Ending("crashed", 11))


def states(judgement, recordings=(TALKS,), authors_checks=False):
    checked = with_evidence(judgement, RULES, recordings, authors_checks=authors_checks)
    assert checked.state("sound") == checked.state("design") == "unshown"
    return checked.state("adds"), checked.state("greets")


def test_a_rule_that_no_case_showed_is_a_review():
    assert states(Judgement(held=frozenset({"adds"}))) == ("held", "unclear")
    assert states(Judgement(), (TALKS, CRASHES)) == ("unclear", "unclear")


@pytest.mark.parametrize("recordings", [(SILENT,), (CRASHES, SILENT), ()])
def test_silence_dying_and_a_failed_build_are_known_reasons(recordings):
    assert states(Judgement(), recordings) == ("unshown", "unshown")


def test_a_mistake_is_a_known_reason():
    wrong = Finding(message="The sum is wrong.", got="3", expected="4")
    assert states(Judgement(broken={"adds": wrong})) == ("broken", "unshown")


def test_a_bare_finding_costs_points_only_if_the_author_made_it():
    judgement = Judgement(
        held=frozenset({"adds", "greets"}), broken={"adds": Finding(message="No.")}
    )
    assert states(judgement) == ("unclear", "held")
    assert states(judgement, authors_checks=True) == ("broken", "held")


def test_evidence_from_a_hidden_case_counts_though_it_is_left_out():
    hidden = Finding(message="A hidden test fails.", withheld=True)
    assert states(Judgement(broken={"adds": hidden}))[0] == "broken"
