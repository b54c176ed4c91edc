import random
import re
import shutil

from course_examples import submission
from playwright.sync_api import sync_playwright

from grader.analysis.similarity import Match, Span, rank_pairs
from grader.analysis.similarity.fingerprints import fingerprints
from grader.model.submission import Submission
from grader.report.similarity import similarity_page

STATEMENTS = [
    "{a} = {b} {op} {c} {op} {n};",
    "if ({a} > {b} {op} {n}) {c}++;",
    "while ({a} < {n}) {b} {op}= {c};",
    'std::cout << "total" << {a} {op} {b};',
    "for (int i = {n}; i < {a}; i++) {b} -= i {op} {c};",
]


def functions(seed, count=4):
    """Ten lines each."""
    chance = random.Random(seed)

    def statement():
        names = {key: f"var{chance.randrange(3)}" for key in "abc"}
        form = chance.choice(STATEMENTS)
        return form.format(op=chance.choice("+-*"), n=chance.randrange(9), **names)

    head = "void fun{}(int var0, int var1, int var2) {{"
    return [
        "\n".join([head.format(n), *(statement() for _ in range(8)), "}\n"]) for n in range(count)
    ]


def disguised(parts):
    text = "using namespace std;\n" + "".join(reversed(parts)).replace("std::", "")
    text = re.sub(r"(var|fun)(\d)", r"my_\2_\1", text).replace('"total"', '"sum // of all"')
    text = re.sub(r"^(if .*\)) (.*)$", r"\1 { \2 }", text, flags=re.MULTILINE)
    return text.replace(";", " ; // it's mine\n").replace("(", '( /* " */\n\t')


def independent(count, shared=""):
    return [submission(f"own-{n:03}", shared + "".join(functions(n))) for n in range(count)]


def test_disguised_copies_are_the_top_pairs():
    copies = [submission(f"copy-{n:03}", disguised(functions(n))) for n in range(3)]
    pairs = rank_pairs([*independent(30), *copies, Submission(student="nothing")], {})
    assert {(p.first, p.second) for p in pairs[:3]} == {
        (f"copy-{n:03}", f"own-{n:03}") for n in range(3)
    }
    assert pairs[2].share > 0.85
    assert all(pair.share < 0.3 for pair in pairs[3:])


def test_starter_code_and_what_most_share_do_not_count():
    given = "".join(functions("starter", 12))
    assert rank_pairs(independent(2, given), {})[0].share > 0.7
    assert all(pair.share < 0.3 for pair in rank_pairs(independent(2, given), {"a.cc": given}))
    assert all(pair.share < 0.3 for pair in rank_pairs(independent(12, given), {}))


def test_matches_give_the_lines_on_both_sides():
    taken = functions("taken", 1)[0]
    first = submission("a", "/* one\n two */\n" + taken)
    second = submission("b", "#include <x>\n" * 20 + taken)
    (pair,) = rank_pairs([second, first], {})
    assert pair.matches == (Match(Span("a.cc", 3, 11), Span("a.cc", 21, 29)),)


def test_a_large_group_of_copies_hides_no_other_pair():
    group = [submission(f"group-{n}", "".join(functions("group"))) for n in range(25)]
    partial = submission("partial", "".join(functions(0)[:3] + functions("rest", 1)))
    pairs = rank_pairs([*independent(40), *group, partial], {})
    assert len(pairs) == 50
    assert ("own-000", "partial") in {(pair.first, pair.second) for pair in pairs}
    assert {s.student for s in group} <= {s for pair in pairs for s in (pair.first, pair.second)}


def test_which_name_stands_where_counts():
    assert fingerprints("a = a + b; " * 3) == fingerprints("x = x + y; " * 3)
    assert fingerprints("a = a + b; " * 3) != fingerprints("a = b + c; " * 3)


def test_the_page_keeps_text_as_text_and_lines_matches_up():
    markup = "<img src=x onerror=alert(1)>"
    parts = functions(0, 12)
    both = [
        submission(markup, f"// </div>{markup}\n" + "".join(parts)),
        submission("copy", disguised(parts)),
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.set_content(similarity_page(rank_pairs(both, {}), both, "Sums"))
        assert page.locator("img").count() == 0
        assert markup in page.locator("summary").inner_text()
        ours, theirs = (page.locator("[data-match='1']").nth(side) for side in (0, -1))
        assert theirs.bounding_box()["y"] > 1000
        ours.click()
        assert abs(theirs.bounding_box()["y"] - ours.bounding_box()["y"]) < 2


def test_the_page_says_when_no_pair_is_alike():
    assert "No two of the 1 submission" in similarity_page((), independent(1), "Sums")
