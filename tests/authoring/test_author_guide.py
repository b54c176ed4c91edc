"""Follows docs/author.md, and holds the engine and the assignments apart."""

import ast
import re
import shutil

import pytest
from authoring_examples import GUIDE, ROOT, edit, edited, from_guide, lost, mark, marker

from grader import api
from grader.authoring.scaffold import write_assignment
from grader.model.spec import Build, Limits, Rule, Spec
from grader.model.style import StyleSpec

OTHER_CARDS = """#include <stdlib.h>
#include "cards.h"
int beats(const Card *a, const Card *b) {
    return a->rank != b->rank ? a->rank > b->rank : a->suit > b->suit;
}
int deal(Card left[], Card right[], int each, const Card pile[], int cards_left) {
    int n;
    for (n = 0; n < 2 * each && n < cards_left; n++)
        (n % 2 ? right : left)[n / 2] = pile[cards_left - 1 - n];
    return n;
}
void mix(Card out[], const Card in[], int size) {
    int i;
    for (i = 0; i < size; i++) {
        int j = rand() % (i + 1);
        out[i] = out[j];
        out[j] = in[i];
    }
}
"""


def test_cards_adapts_to_other_prototypes(tmp_path):
    folder = shutil.copytree(ROOT / "specs/cards", tmp_path / "mine")
    shutil.copy(ROOT / "reference/cards_oracle.py", folder)
    edit(
        folder / "spec.yaml",
        *("name: cards", "name: mine"),
        *("../../reference/cards_oracle.py", "cards_oracle.py"),
        *("../../reference/cards", "solution"),
    )
    (folder / "starter/cards.h").write_text(from_guide("c", "beats"))
    with (folder / "layout.py").open("a") as layout:
        layout.write(from_guide("python", "CARD_BYTES"))
    marking = marker(folder)
    result = mark(marking, OTHER_CARDS)
    assert (result.status, result.score) == ("graded", 100)
    wrong = edited(
        OTHER_CARDS,
        *("a->suit > b->suit", "a->suit < b->suit"),
        *("return n;", "return n / 2;"),
        *("int i;", "int i; srand(1);"),
    )
    assert set(lost(mark(marking, wrong))) == {"compare-suits", "deal-total", "shuffle-seed"}


@pytest.fixture
def circles(tmp_path):
    write_assignment(tmp_path, "functions")
    spec = (tmp_path / "spec.yaml").read_text().partition("parts:")[0]
    spec = re.sub(r"^(bugs|variants):.*", "", spec, flags=re.MULTILINE)
    (tmp_path / "spec.yaml").write_text(spec + "parts: {all: {area: {points: 1, text: Area.}}}")
    (tmp_path / "starter/functions.h").write_text("double area(double radius);\n")
    (tmp_path / "checks.py").write_text(from_guide("python", "Circles"))
    return tmp_path


def test_the_python_example_with_a_beginners_slips(circles):
    edit(circles / "checks.py", "[0.0, 1.0,", "[0, 1,", "str(got)", "got")
    marking = marker(circles)
    assert mark(marking, "double area(double r) { return 3.14159265 * r * r; }").score == 1
    wrong = lost(mark(marking, "double area(double r) { return 3 * r * r; }"))["area"]
    assert (wrong.example, wrong.got) == ("area(1)", "3.0")
    assert lost(mark(marking, "int other;"))["area"].cause == "function missing"


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (("(r,) for", "(str(r),) for"), "found str"),
        (("(r,) for", "r for"), "a tuple for each call"),
        (('"float"', '"double"'), "returns: expected"),
        (("import math", "import math("), "line 1"),
        (("runs[0].case", "runs[0].cas"), "in judge"),
    ],
)
def test_a_mistake_in_checks_is_told_as_the_authors(cli, circles, change, complaint):
    edit(circles / "checks.py", *change)
    said = cli(circles, "verify", ".", exits=2).stderr
    assert complaint in said
    assert "pipeline" not in said


def test_the_guide_names_the_whole_api_and_every_key():
    keys = [
        key for model in (Spec, Rule, Build, Limits, StyleSpec) for key in model.__struct_fields__
    ]
    assert [name for name in [*api.__all__, *keys] if f"`{name}`" not in GUIDE] == []


def test_the_engine_names_no_card_game():
    game = re.compile(r"\b(war|cards|deck|compare_two_cards|deal_two_hands)\b", re.IGNORECASE)
    files = [f for f in (ROOT / "grader").rglob("*") if f.is_file() and f.suffix != ".pyc"]
    assert [f.name for f in files if game.search(f.read_text(errors="replace"))] == []


def test_assignments_import_only_the_api():
    imported = set()
    for file in [*ROOT.glob("specs/**/*.py"), *ROOT.glob("reference/*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name for name in imported if name.split(".")[0] == "grader"} == {"grader.api"}
