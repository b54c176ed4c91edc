import msgspec

from grader.export.scoresheet import not_graded, scoresheet
from grader.model.result import Marked, Result, RuleResult, parts_of, retotal


def sheet_of(*rules, **fields):
    result = Result(student="s", status="graded", score=0, max=10, parts=parts_of(rules), **fields)
    marked = Marked("Sums", retotal(msgspec.structs.replace(result, rules=rules)))
    return msgspec.to_builtins(scoresheet(marked))


def test_a_remark_adds_no_hidden_test_to_hide_the_total():
    sheet = sheet_of(RuleResult("a", "p", "Adds.", "held", 10, 10), remarks=("Took War.cpp.",))
    assert sheet["score"] == 10 and sheet["extra_data"] == {"remarks": ("Took War.cpp.",)}
    assert not any("visibility" in test for test in sheet["tests"])


def test_a_fault_of_the_graders_has_the_score_that_is_required_and_says_it_is_no_grade():
    sheet = msgspec.to_builtins(not_graded("No compiler."))
    assert sheet["score"] == 0 and "the 0 is no grade" in sheet["output"]
    assert sheet["extra_data"] == {"not_graded": ("No compiler.",)}


def test_extra_credit_adds_to_the_score_and_not_to_the_maximum():
    sheet = sheet_of(
        RuleResult("a", "p", "Adds.", "held", 6, 6),
        RuleResult("b", "p", "Is tidy.", "unclear", 0, 4, by_hand=True),
        RuleResult("c", "p", "Subtracts too.", "held", 3, 3, extra=True),
    )
    assert [(test["score"], test["max_score"]) for test in sheet["tests"]] == [
        (6, 6),
        (0, 4),
        (3, 0),
    ]
    assert sheet["score"] == 9 and "by hand" in sheet["tests"][1]["output"]
