"""Rules that are the instructor's own pytest tests."""

import pytest
from language_examples import SANDBOX, assignment, executor_of, run, talk, write

from grader.errors import UsageError
from grader.intake import read_submission
from grader.model.recording import Place

FILES = {
    "tests/conftest.py": """
        import pytest

        @pytest.fixture
        def scores():
            return [1, 2, 6]
    """,
    "tests/test_it.py": """
        import pytest
        from stats import mean

        def test_mean(scores, tmp_path):
            (tmp_path / "note").write_text("a test may keep files")
            assert mean(scores) == 3

        def test_nothing():
            with pytest.raises(ValueError):
                mean([])

        @pytest.mark.skip
        def test_for_next_week():
            assert False
    """,
    "stats.py": "raise SystemExit('the model, which lies beside the tests')",
}
ONE, WHOLE = "tests/test_it.py::test_mean", "tests/test_it.py"
RIGHT = (
    "def mean(scores):\n    if not scores: raise ValueError\n    return sum(scores) / len(scores)"
)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    rules = {"one": {"pytest": ONE}, "whole": {"pytest": WHOLE}}
    return assignment(tmp_path_factory.mktemp("pytest"), "stats.py", rules, FILES)


def endings(made, files, tests=(ONE,), kernel=SANDBOX):
    cases = [talk(driver=test) for test in tests]
    return [each.ending for each in run(executor_of(made, kernel), files, cases)]


@pytest.mark.parametrize("kernel", sorted({SANDBOX, False}))
def test_a_right_module_passes_a_test_and_a_file(made, kernel):
    assert all(each.clean for each in endings(made, {"stats.py": RIGHT}, (ONE, WHOLE), kernel))


def test_the_failed_assertion_is_the_finding(made):
    [ending] = endings(made, {"stats.py": "def mean(scores): return scores[1]"})
    assert ending.cause == "The test test_mean fails: assert 2 == 3, where 2 = mean([1, 2, 6])"


def test_a_crash_costs_only_the_tests_that_meet_it(made):
    text = "def mean(scores):\n    return sum(scores) / len(scores)"
    one, whole = endings(made, {"stats.py": text}, (ONE, WHOLE))
    assert one.clean
    assert (whole.place, whole.cause[:18]) == (Place("stats.py", 2), "It divided by zero")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("import os; os._exit(0)", "did not run to its end"),
        ("raise SystemExit(0)", "did not run to its end"),
        ("import pytest; pytest.skip(allow_module_level=True)", "did not run to its end"),
        ("import pytest\ndef mean(scores): pytest.xfail()", "did not run to its end"),
        ("import pytest\ndef mean(scores): pytest.exit('', returncode=0)", "did not run"),
        (f"{RIGHT}\nmean(input())", "asks for input"),
        ("def average(scores): pass", "`mean` is not defined"),
    ],
)
def test_leaving_early_passes_nothing(made, text, words):
    [ending] = endings(made, {"stats.py": text})
    assert ending.kind == "crashed"
    assert words in ending.cause


def test_a_hang_at_import_passes_nothing(made):
    assert endings(made, {"stats.py": "while True: pass"})[0].kind == "spinning"


def test_a_submissions_own_conftest_and_tests_pass_nothing(made, tmp_path):
    forgives = "def pytest_pyfunc_call(pyfuncitem): return True"
    brought = {
        "stats.py": "import conftest\nif 0: import tests.test_it, pytest\ndef mean(s): return 0",
        "conftest.py": forgives,
        "pytest.py": "def main(*arguments, **more): return 0",
        "tests/conftest.py": forgives,
        "tests/test_it.py": "def test_mean(): pass",
    }
    submission = read_submission(write(tmp_path, brought), made.wanted)
    files = {file.name: file.text for file in submission.files}
    assert {"conftest.py", "pytest.py", "tests/test_it.py"} <= files.keys()
    assert "assert 0 == 3" in endings(made, files)[0].cause


def test_a_test_that_does_not_exist_is_the_specs_mistake(tmp_path):
    rules = {"one": {"pytest": f"{WHOLE}::test_median"}}
    with pytest.raises(UsageError, match="has no test_median"):
        executor_of(assignment(tmp_path, "stats.py", rules, FILES))
