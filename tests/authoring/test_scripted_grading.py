"""Assignments with no Python, graded with the real compiler."""

import json
import re
import shutil

import pytest
from authoring_examples import ROOT, edit, edited, from_guide, lost, mark, marker, tree

from grader.authoring.scaffold import TEMPLATES, write_assignment
from grader.config.assignment import Assignment, shipped
from grader.errors import UsageError
from grader.intake import guess_assignment
from grader.judge.scripted.comparing import ByLines, ByText, ByValues, lines_of
from grader.pipeline.model_transcripts import store_transcripts, transcripts_for
from grader.pipeline.scripted_spec_checks import warnings
from grader.report.terminal import finding_text

MODEL = (TEMPLATES / "dialogue/solution/main.c").read_text()
PIG = ROOT / "specs/pig"


@pytest.fixture
def folder(tmp_path):
    write_assignment(tmp_path / "odd", "dialogue")
    return tmp_path / "odd"


@pytest.fixture
def loose(folder):
    """The same assignment, compared as text and with its scripts alone."""
    spec = re.sub(r" *generate: .*\n", "", (folder / "spec.yaml").read_text())
    (folder / "spec.yaml").write_text(spec + "compare: loose\nbuild: {command: gcc -O0 main.c}\n")
    return folder


@pytest.mark.parametrize(
    ("compare", "got", "expected", "agree"),
    [
        (ByText(), "TOTAL :\n\n 5", "Total: 5\n", True),
        (ByText(), "12\n", "1 2\n", False),
        (ByText(), "1\n2\n", "12\n", False),
        (ByText(), "5\n", "-5\n", False),
        (ByText(exact=True), "a \n", "a\n", False),
        (ByText(exact=True), "a", "a\n", False),
        (ByText(), "89.599998 -0.00 e\u0301", "89.600000 0.00 \xe9", True),
        (ByLines(), "1 2  \n\n", "1 2", True),
        (ByLines(), "1  2\n", "1 2\n", False),
        (ByLines(), "\n1\n", "1\n", False),
        (ByLines(), "a 0.3333333\n", "a 0.33333334\n", True),
        (ByLines(0.01), "1.009", "1.0", True),
        (ByLines(0), "85.0", "85.00", False),
        (ByLines(), "1000001", "1000000", False),
        (ByValues([r"(?-i:is: (.*))"]), "is: ab", "is: Ab", False),
        (ByValues([r"is:\s*(.*)"]), "is:\nab\n", "is: ab\n", True),
        (ByValues([r"[\d.]+"]), "got 3.499", "Mean: 3.50", True),
        (ByValues([r"[\d.]+"]), "got 3.49", "Mean: 3.50", False),
        (ByValues([r"[\d.]+"]), "3.4", "3", False),
        (ByValues([r"\d+"]), "1 2 2", "1 2", False),
        (ByValues([r"(?:bad|error)()"]), "ERROR", "bad", True),
        (ByValues([r"a(\d)", r"b(\d)"]), "b2 a1", "a1\nb2", True),
    ],
)
def test_comparisons(compare, got, expected, agree):
    assert (not list(compare.differences(lines_of(got), lines_of(expected)))) == agree


@pytest.mark.parametrize(
    "change",
    [
        ("Number (0 to stop): ", "Next? "),
        ("0 to stop", "1 to stop"),
        ("int number;", 'int number; puts("Version 2");'),
        ('printf("Number (0 to stop): ");', ""),
        ("return 0;", "return 1;"),
    ],
)
def test_other_text_in_every_run_costs_one_rule(loose, change):
    assert list(lost(mark(marker(loose), edited(MODEL, *change)))) == ["total"]


def test_other_text_in_every_run_hides_no_other_mistake(loose):
    text = edited(MODEL, "Number (0 to stop): ", "Next? ", "% 2 != 0", "% 2 == 1")
    broken = lost(mark(marker(loose), text))
    assert "this one rule and no other" in broken["total"].message
    found = broken["negative"]
    assert (found.inputs, found.got, found.expected) == (("-3",), "-3 is even.", "-3 is odd.")
    assert found.evidence.transcript[-1].wrong_line == 0
    assert "parity" not in broken


@pytest.mark.parametrize("body", ["", 'int n; while (scanf("%d", &n) == 1 && n) {}'])
def test_a_program_that_does_nothing_earns_nothing(folder, body):
    text = f"#include <stdio.h>\nint main(void) {{ {body} return 0; }}"
    assert mark(marker(folder), text).score == 0


def test_one_crash_is_told_once_with_its_line(folder):
    broken = lost(mark(marker(folder), edited(MODEL, "int total = 0;", "int total = *(int *)0;")))
    assert len({finding.message for finding in broken.values()}) == 1
    assert broken["parity"].place.line == 8


@pytest.mark.parametrize(
    "change",
    [
        ("total += number;", 'total += number; fprintf(stderr, "total=%d\\n", total);'),
        ("return 0;", 'printf("Press Enter"); getchar(); getchar(); return 0;'),
    ],
)
def test_standard_error_and_a_closing_pause_are_free_in_text_too(loose, change):
    assert mark(marker(loose), edited(MODEL, *change)).score == 100


def test_a_wrong_exit_code_in_every_run_costs_one_rule(folder):
    assert list(lost(mark(marker(folder), edited(MODEL, "return 0;", "return 1;")))) == ["total"]


@pytest.mark.parametrize(("stray", "shown"), [("0", "\\x00"), ("0x81", "\\x81"), ("27", "\\x1b")])
def test_exact_counts_every_byte_and_spells_it_out(loose, stray, shown):
    text = edited(MODEL, '"Total: %d\\n", total', f'"Total: %d%c\\n", total, {stray}')
    assert lost(mark(marker(loose, wording="exact"), text))["total"].got == f"Total: 0{shown}"


def test_exact_wording_draws_the_blanks(folder):
    text = edited(MODEL, "Total: %d", "Total: %d ")
    assert mark(marker(folder), text).score == 100
    result = mark(marker(folder, wording="exact"), text)
    assert list(lost(result)) == ["total"]
    assert "Total:·0·" in finding_text(result.rules[-1])


def test_an_aside_costs_nothing(folder):
    edit(folder / "spec.yaml", "parts:", "asides: [{prompt: press enter}]\nparts:")
    text = edited(MODEL, "int number;", 'int number; puts("Press Enter"); getchar();')
    assert mark(marker(folder), text).score == 100


AVERAGE = """#include <stdio.h>
int main(void) {
    double x, sum = 0; int n = 0;
    while (scanf("%lf", &x) == 1) { if (x < 0) puts("Invalid"); else sum += x, n++; }
    printf("Average: %.2f\\n", sum / n);
    return 0;
}"""


def test_values_until_the_end_of_input(folder):
    (folder / "solution/main.c").write_text(AVERAGE)
    spec = (
        "name: mean\nfiles: [main.c]\nsolution: solution\nbuild: {command: gcc main.c}\nparts:\n"
        "  all: {mean: {points: 1, text: Mean., scripts: [{answers: [1, -1, 1, 2.5, 2]}]},\n"
        "    one: {points: 1, text: One., scripts: [{answers: [7]}]}}\n"
    ) + from_guide("yaml", "average")
    (folder / "spec.yaml").write_text(spec)
    assert re.search(r"In one .*end_input", " ".join(warnings(Assignment(folder))))
    (folder / "spec.yaml").write_text(spec + "end_input: true\n")
    marking = marker(folder)
    reworded = edited(AVERAGE, "Average: %.2f", "the MEAN is %f", "Invalid", "Error!")
    assert mark(marking, reworded).score == 2
    late = edited(AVERAGE, 'puts("Invalid")', "bad = 1", "int n", "int bad = 0, n")
    assert mark(marking, edited(late, "printf", 'if (bad) puts("Invalid"); printf')).score == 2
    assert list(lost(mark(marking, edited(AVERAGE, "sum += x", "sum += (int)x")))) == ["mean"]
    assert mark(marking, edited(AVERAGE, "Average", "Result")).status == "review"
    hung = mark(marking, edited(AVERAGE, "== 1)", "!= 0)"))
    assert lost(hung)["one"].cause == "loops at end of input"


def test_an_edit_to_the_model_counts_at_once_and_writes_nothing(folder):
    store_transcripts(Assignment(folder))
    before = marker(folder)
    edit(folder / "solution/main.c", "total += ", "total -= ")
    files = tree(folder)
    after = marker(folder)
    assert (mark(before, MODEL).score, mark(after, MODEL).score) == (100, 60)
    assert before.key != after.key
    assert tree(folder) == files


def test_stored_transcripts_stand_in_until_they_are_stale(folder):
    edit(folder / "spec.yaml", "parts:", "build: {command: gcc -O0 main.c}\nparts:")
    store_transcripts(Assignment(folder))
    shutil.rmtree(folder / "solution")
    assert mark(marker(folder), MODEL).score == 100
    assert mark(marker(folder), edited(MODEL, "total += ", "total = ")).score == 60
    for name, change, complaint in [
        ("spec.yaml", ("[4, 7]", "[4, 9]"), "other scripts"),
        ("spec.yaml", ("1..999", "1..998"), "other scripts"),
        ("spec.yaml", ("-O0", "-O1"), "another build"),
        ("transcripts.json", ('"format": 2', '"format": 3'), "another version"),
        ("transcripts.json", ('"turns"', '"spins"'), "damaged"),
    ]:
        edit(folder / name, *change)
        with pytest.raises(UsageError, match=complaint):
            marker(folder)
        edit(folder / name, *reversed(change))


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("int total = *(int *)0;", "fails on script 1 of parity.*null pointer"),
        ("int total = getpid();", "differently in two runs"),
        ("int total = ;", "does not compile"),
    ],
)
def test_an_unsound_model_is_an_error(folder, code, complaint):
    edit(
        folder / "solution/main.c",
        "int total = 0;",
        code,
        "<stdio.h>",
        "<stdio.h>\n#include <unistd.h>",
    )
    with pytest.raises(UsageError, match=complaint):
        marker(folder)


def test_pig_holds_and_travels(cli, tmp_path):
    current = transcripts_for(Assignment(PIG), Assignment(PIG))
    assert (PIG / "transcripts.json").read_bytes() == current, "run `grader verify pig`"
    assert len((PIG / "spec.yaml").read_text().splitlines()) < 40
    assert not list(PIG.rglob("*.py"))
    cli(tmp_path, "verify", "pig", "--seed", 77)


def test_the_pig_class(cli, tmp_path):
    (tmp_path / "config.yaml").write_text("seed: 5\n")
    cli(tmp_path, "grade", ROOT / "submissions/pig", "--out", "out")
    results = json.loads((tmp_path / "out/results.json").read_text())["submissions"]
    scores = {each["student"]: each["score"] for each in results}
    assert scores.pop("knows-only-the-scripts") <= 30
    assert scores == {
        "correct": 100,
        "never-wins-exactly": 85,
        "one-keeps-the-stake": 80,
        "reworded-prompt": 100,
    }
    shown = cli(tmp_path, "replay", "roll-one", ROOT / "submissions/pig/one-keeps-the-stake").stdout
    assert "✗ At stake: 7." in shown
    assert "still waiting" not in shown


def test_transcripts_of_format_1_still_stand_in(tmp_path):
    folder = shutil.copytree(PIG, tmp_path / "specs/pig")
    shutil.copy(ROOT / "tests/authoring/stored/pig-format-1.json", folder / "transcripts.json")
    marking = marker(folder)
    scores = {
        name: mark(marking, (ROOT / "submissions/pig" / name / "pig.c").read_text()).score
        for name in ("correct", "reworded-prompt", "one-keeps-the-stake", "never-wins-exactly")
    }
    assert list(scores.values()) == [100, 100, 80, 85]
    edit(folder / "spec.yaml", "[100, q]", "[99, q]")
    with pytest.raises(UsageError, match="other scripts"):
        marker(folder)


def test_reciting_passes_only_the_published_scripts(tmp_path):
    shutil.copytree(PIG, tmp_path / "specs/pig")
    reciter = (ROOT / "submissions/pig/knows-only-the-scripts/pig.c").read_text()
    assert mark(marker(tmp_path / "specs/pig"), reciter).score == 100


@pytest.mark.parametrize(("example", "file"), [("war", "war.cc"), ("cards", "cards.c")])
def test_pig_does_not_claim_a_misnamed_submission(tmp_path, example, file):
    shutil.copy(
        ROOT / "submissions" / example / "correct" / file, tmp_path / f"main.{file.split('.')[1]}"
    )
    (tmp_path / "README.md").write_text("My work")
    choices = {name: Assignment(folder).wanted for name, folder in shipped().items()}
    assert guess_assignment(tmp_path, choices) == example
