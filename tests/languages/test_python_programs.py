"""Python programs, run for real."""

import random

import pytest
from language_examples import (
    SANDBOX,
    assignment,
    executor,
    executor_of,
    line_of,
    report_on,
    run,
    talk,
)

from grader.errors import UsageError
from grader.model.recording import Ending, Place


def ran(text, *cases, others=None, variant="usual", kernel=SANDBOX):
    files = {"main.py": text, **(others or {})}
    return run(executor("python", kernel), files, cases or [talk()], variant)


def test_each_kind_of_case_is_recorded_alike_by_both_runners():
    text = """
        import sys
        print(sys.argv, "é", file=sys.stdout)
        print("a trace", file=sys.stderr)
        open("out.txt", "w").write(input("Name? "))
        exit(3)
    """
    cases = [talk("Zoë", args=("a b", ""), writes=("out.txt",)), talk(stdin=b"no line end")]
    typed, piped = ran(text, *cases)
    assert [(s.output, s.answer) for s in typed.steps] == [
        ("['main.py', 'a b', ''] é\nName? ", "Zoë"),
        ("", None),
    ]
    assert typed.files == (("out.txt", "Zoë".encode()),)
    assert (typed.ending, typed.errors) == (Ending("exited", 3), "a trace\n")
    assert piped.output == "['main.py'] é\nName? "
    assert ran(text, *cases, kernel=False) == (typed, piped)


def test_chance_hashing_and_the_clock_follow_the_seed_and_pauses_take_no_time():
    text = """
        import datetime, os, random, secrets, time, uuid
        time.sleep(1000)
        os.system("clear")
        print(random.random(), random.Random().random(), secrets.token_hex(4), uuid.uuid4())
        print(time.time(), time.strftime("%c"), datetime.date.today(), datetime.datetime.now())
        print(set("a set of letters"), time.perf_counter() > 1000)
    """
    first, again, other = ran(text, talk(seed=1), talk(seed=1), talk(seed=2))
    assert first.ending.clean
    assert first == again == ran(text, talk(seed=1), kernel=False)[0]
    ours, theirs = first.output.split("\n"), other.output.split("\n")
    assert not set(ours[0].split()) & set(theirs[0].split())
    assert ours[1] != theirs[1]
    assert ours[2].endswith("True")


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ("", 5),
        ("random.seed()", 5),
        ("random.seed(int(time.time()))", 5),
        ("random = random.Random()", 5),
        ("random.seed(42)", 42),
    ],
)
def test_only_a_seed_of_its_own_choice_changes_what_it_draws(start, expected):
    text = f"import random, time\n{start}\nprint(random.random())"
    assert ran(text, talk(seed=5))[0].output == f"{random.Random(expected).random()}\n"


def test_one_case_leaves_nothing_for_the_next():
    text = """
        import builtins, os
        print(hasattr(builtins, "kept"), os.listdir("."))
        builtins.kept = open("kept", "w")
    """
    assert [each.output for each in ran(text, talk(), talk())] == ["False []\n"] * 2


def test_data_is_found_beside_any_of_its_files(tmp_path):
    made = assignment(tmp_path, "main.py", files={"data/words.txt": "word"}, data="data")
    reads = "import pathlib\nprint((pathlib.Path(__file__).parent / 'words.txt').read_text())\n"
    files = {"main.py": f"import helper\n{reads}", "helper.py": reads}
    assert run(executor_of(made), files, [talk()])[0].output == "word\nword\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("x = 1\nif x > 0\n    pass\n", 2, "A colon is missing"),
        ("x = 1\nprint((x)\nx = 2\n", 2, "The `(` on this line is never closed."),
        ("x = 1\n  y = 2\n", 2, "opens no block"),
        ("print(“hi”)\n", 1, "curly quote"),
        ("x =\u00a01\n", 1, "U+00A0"),
        ("\nprint 'hi'\n", 2, "needs parentheses"),
        ("if True:\n    return 1\n", 2, "`return` can only stand inside a function."),
    ],
)
def test_a_syntax_error_is_a_failed_build_with_its_line(text, line, words):
    report = report_on("python", text)
    assert not report.built
    assert report.diagnostics[0].place == Place("main.py", line)
    assert words in report.diagnostics[0].plain


def test_code_nested_past_the_parser_fails_to_build():
    assert not report_on("python", "x = " + "-" * 100_000 + "1").built


RAISES = {
    "[1][1]": "an index past the end",
    "int('4.5')": "not a whole number",
    "'total: ' + 3": "mixed text and numbers",
    "[2, 1].sort()[0]": "used None",
    "totl": "the name `totl`",
    "__import__('statistics').mean([])": "never caught (StatisticsError",
    "__import__('msgspec')": "imports `msgspec`, which was not handed in",
    "deeper()": "calls itself without end",
}


def test_an_uncaught_exception_is_told_with_the_students_own_line():
    helper = "def deeper():\n    print(end='')\n    deeper()\n\ndef fail(n):\n" + "".join(
        f"    if n == {n}: {code}\n" for n, code in enumerate(RAISES)
    )
    cases = [talk(str(n)) for n in range(len(RAISES))]
    recordings = ran(
        "import helper\nhelper.fail(int(input()))", *cases, others={"helper.py": helper}
    )
    for (code, words), recording in zip(RAISES.items(), recordings, strict=True):
        line = 3 if code == "deeper()" else line_of(helper, code)
        assert (recording.ending.kind, recording.ending.place) == (
            "crashed",
            Place("helper.py", line),
        )
        assert words in recording.ending.cause
        assert not recording.errors


def test_a_closing_pause_is_no_crash_but_a_wanted_answer_is():
    pause, wanted = (ran(text, talk(stdin=b""))[0] for text in ("input('Bye')", "x = input()"))
    assert pause.ending.clean
    assert "more input than there was" in wanted.ending.cause


@pytest.mark.parametrize(
    ("body", "kind", "line"),
    [
        ("while n:\n    for i in range(50):\n        n += 1", "spinning", 4),
        ("for i in range(3):\n    while i < 3:\n        print('again and again')", "flooding", 5),
    ],
)
def test_the_loop_that_does_not_end_is_named(body, kind, line):
    text = f"n = 1\nfor warming in range(999):\n    pass\n{body}\n"
    assert ran(text, variant="traced")[0].ending == Ending(kind, place=Place("main.py", line))


def test_the_read_that_waits_is_named():
    [recording] = ran("input()\ninput()\ninput()", talk("one", end_input=False))
    assert recording.ending == Ending("waiting", place=Place("main.py", 2))


def test_listed_packages_and_what_they_need_can_be_imported_and_no_others(tmp_path):
    chosen = executor_of(assignment(tmp_path, "main.py", packages=["jinja2", "yaml"]))
    text = "import jinja2, markupsafe._speedups, yaml, zlib, sqlite3\nprint('in')\nimport pexpect"
    [recording] = run(chosen, {"main.py": text}, [talk()])
    assert recording.output == "in\n"
    assert "`pexpect`" in recording.ending.cause


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"packages": ["not-installed-here"]}, "pip install not-installed-here"),
        ({"build": {"command": "python3 main.py"}}, "Python needs none"),
        ({"style": {"types": {"required": {"Stack": 1}}}}, "style.types"),
    ],
)
def test_a_spec_that_cannot_work_is_refused(tmp_path, keys, words):
    with pytest.raises(UsageError, match=words):
        executor_of(assignment(tmp_path, "main.py", **keys))


def test_a_driver_and_the_starter_run_with_the_students_modules(tmp_path):
    files = {
        "tests/drive.py": "import shapes, show\nshow.show(shapes.area(2))\nshapes.volume(2)",
        "tests/show.py": "show = print",
        "starter/units.py": "SIDES = 2",
    }
    rules = {"area": {"driver": "tests/drive.py"}}
    chosen = executor_of(assignment(tmp_path, "shapes.py", rules, files, starter="starter"))
    own = {"shapes.py": "from units import SIDES\ndef area(n): return n ** SIDES"}
    [recording] = run(chosen, own, [talk(driver="tests/drive.py")])
    assert recording.output == "4\n"
    assert recording.ending.cause.startswith("`shapes` does not define `volume`")
    assert recording.ending.place is None
