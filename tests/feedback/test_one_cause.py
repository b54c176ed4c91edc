"""Real programs with one mistake: it is told once, with its line and all that it costs."""

import pytest
from engine_examples import SOURCE, edited, line_of, marker, model, war_with
from page_reading import badges, findings, lines_marked_wrong, words

from grader.model.submission import SourceFile, Submission
from grader.report.student import student_page
from grader.report.terminal import check_text


def cards_with(old, new):
    return "cards", edited(model("cards"), old, new)


def feedback(assignment, text):
    file = SourceFile(SOURCE[assignment], SOURCE[assignment], text)
    marked = marker(assignment, cpu_seconds=0.2).mark(Submission(student="x", files=(file,)))
    return marked.result, student_page(marked), check_text(marked, colour=False, width=100)


RECURSION = "int deeper(int n) { return deeper(n + 1) + 1; }\n"
MISTAKES = {
    "early crash": (("war", war_with("*(int *) 0 = 1;", "    Deck deck")), "*(int *) 0"),
    "endless recursion": (("war", war_with("deeper(0);", top=RECURSION)), "int deeper"),
    "read past the deck": (cards_with(" && top >= 0", ""), "deck[top]);"),
    "clock seed": (cards_with("    int i;", "    int i;\n    srand(time(0));"), "srand(time"),
    "position never drawn": (cards_with("rand() % DECK_SIZE", "rand() % 51"), "} while"),
    "missing semicolon": (cards_with("top--;", "top--"), "top--"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_one_mistake_has_one_badge_and_its_line(name):
    (assignment, text), at_fault = MISTAKES[name]
    if "time(" in text:
        text = "#include <time.h>\n" + text
    result, page, terminal = feedback(assignment, text)
    line = line_of(text, at_fault)
    assert result.score < 100
    assert badges(page) == [f"−{100 - result.score} points"]
    assert f"(-{100 - result.score})\n  Where     {SOURCE[assignment]}:{line}\n" in terminal
    assert f"Where {SOURCE[assignment]}:{line} " in words(page)
    assert line in lines_marked_wrong(page)


def test_a_read_past_the_deck_stands_with_its_finding_and_is_pictured():
    _, page, _ = feedback(*cards_with(" && top >= 0", ""))
    (finding,) = findings(page)
    assert "reads outside" in finding
    assert "there is no deck[-1]" in finding
    assert "cost nothing" not in page


def test_a_shuffle_that_loses_cards_earns_under_half():
    result, page, _ = feedback(*cards_with("deck[position][0] != '\\0'", "!deck"))
    assert result.parts["shuffle"].score < 35 / 2
    assert len(findings(page)) == 1


def test_a_failed_build_leads_with_its_error_and_folds_the_compilers_words():
    text = edited(model("cards"), "    int position;", "    int position;\n#warning early")
    _, page, terminal = feedback("cards", edited(text, "    int i;", "    int i;\n    j = 0;"))
    place = f"cards.c:{line_of(text, '    int i;') + 1}"
    assert terminal.index(place) == terminal.index("cards.c:")
    shown, folded = page.split('<details class="stack">')
    assert place in shown
    assert "early" in folded and "early" not in shown
