import random
import re
import shutil
from pathlib import Path

import pytest
from course_examples import submission
from playwright.sync_api import sync_playwright
from site_downloads import write_folder

from grader.analysis.similarity import Span, compare
from grader.analysis.similarity.fingerprints import fingerprints
from grader.cache import Cache
from grader.config.assignment import Assignment
from grader.errors import UsageError
from grader.model.submission import SourceFile, Submission
from grader.pipeline.similarity import comparing, read_earlier
from grader.report.similarity import comparison_page

ROOT = Path(__file__).parents[2]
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


def names(found):
    return [{each.student for each in group.members} for group in found.groups]


def same(text, _):
    return text


def padded(text, seed):
    """With a statement of junk after one in six."""
    chance = random.Random(seed)
    lines = text.splitlines()
    return "".join(
        f"{line}\n" + f"int junk = {chance.randrange(99)};\n" * (chance.random() < 1 / 6)
        for line in lines
    )


def test_disguised_copies_stand_out_and_nothing_else_does():
    copies = [submission(f"copy-{n:03}", disguised(functions(n))) for n in range(3)]
    found = compare([*independent(30), *copies, Submission(student="nothing")], {})
    assert sorted(map(sorted, names(found))) == [[f"copy-{n:03}", f"own-{n:03}"] for n in range(3)]
    assert all(group.pairs[0].share > 0.85 for group in found.groups)
    assert all(pair.share < 0.3 for pair in found.other_pairs)


def test_starter_code_and_what_most_share_do_not_count():
    given = "".join(functions("starter", 40))
    assert compare(independent(2, given), {}).groups
    assert not compare(independent(2, given), {"a.cc": given}).groups
    assert not compare(independent(12, given), {}).groups
    untouched = [submission(f"untouched-{n}", given) for n in range(3)]
    assert not compare(untouched, {"a.cc": given}).groups


def test_matches_give_the_lines_on_both_sides():
    taken = functions("taken", 1)[0]
    first = submission("a", "/* one\n two */\n" + taken)
    second = submission("b", "#include <x>\n" * 20 + taken)
    (match,) = compare([second, first], {}).groups[0].pairs[0].matches()
    assert (match.first, match.second) == (Span("a.cc", 3, 11), Span("a.cc", 21, 29))
    assert match.lines == tuple((line, line + 18) for line in range(3, 12))


def test_partners_are_not_copies_and_hide_no_copy():
    partners = [
        submission(f"team-{n}-{member}", "".join(functions(n)), team=f"Team {n}")
        for n in range(60)
        for member in "ab"
    ]
    found = compare([*partners, submission("copy", disguised(functions(59)))], {})
    assert names(found) == [{"copy", "team-59-a", "team-59-b"}]
    assert all(pair.first.team != pair.second.team for pair in found.other_pairs)


def test_those_who_share_one_program_are_one_group_and_hide_no_other():
    ring = [submission(f"ring-{n}", padded("".join(functions("ring")), n % 20)) for n in range(70)]
    partial = submission("partial", "".join(functions(0)[:3] + functions("rest", 1)))
    source = submission("source", "".join(functions("ring")))
    found = compare([*independent(40), *ring, source, partial], {})
    assert names(found) == [{each.student for each in [*ring, source]}, {"own-000", "partial"}]
    assert len(found.groups[0].pairs) == 70


@pytest.mark.parametrize(("change", "others"), [(same, 0), (same, 4), (padded, 4)])
def test_many_copies_in_a_small_class(change, others):
    text = "".join(functions("ring"))
    copies = [submission(f"copy-{n}", change(text, n) if n else text) for n in range(6)]
    assert names(compare([*copies, *independent(others)], {})) == [{s.student for s in copies}]


def test_short_files_are_wholly_alike_but_stand_out_only_word_for_word():
    short = (
        "int main() { int a, b; cin >> a >> b; if (a > b) cout << a; else cout << b; return 0; }"
    )
    renamed = submission("renamed", short.replace(" b", " other"))
    found = compare([submission("one", short), submission("two", short), renamed], {})
    assert names(found) == [{"one", "two"}]
    assert [pair.share for pair in (*found.groups[0].pairs, *found.other_pairs)] == [1, 1]


def test_independent_war_programs_seldom_stand_out():
    folders = sorted((ROOT / "tests/trials/war").glob("[125]-*"))
    programs = [submission(each.name, (each / "war.cc").read_text()) for each in folders]
    found = compare(programs, Assignment(ROOT / "specs/war").starter)
    assert len(programs) > 100 and found.other_pairs[0].share > 0.6
    assert len(found.groups) <= 1  # one model wrote two of them to one brief, much alike


@pytest.mark.parametrize(
    ("file", "statement", "remark"),
    [
        ("a.py", "{a} = {b} // {n} {op} len({c})", "  # it's {n}\nimport os\n"),
        ("A.java", "int {a} = {b} / {n} {op} Math.abs({c});", " // it's {n}\nimport a.b;\n"),
    ],
)
def test_other_languages(file, statement, remark):
    def program(student, seed, prefix="v", end="\n"):
        chance, text = random.Random(seed), ""
        for _ in range(40):
            parts = {key: f"{prefix}{chance.randrange(3)}" for key in "abc"}
            text += (statement + end).format(
                n=chance.randrange(9), op=chance.choice("+-*"), **parts
            )
        return Submission(student=student, files=(SourceFile(file, file, text),))

    own = [program(f"own-{n}", n) for n in range(10)]
    found = compare([*own, program("copy", 3, "renamed", remark)], {})
    assert names(found) == [{"copy", "own-3"}] and found.groups[0].pairs[0].share == 1


def test_earlier_work_is_compared_with_the_class_but_not_with_itself(tmp_path):
    old = {"source": disguised(functions(1)), "twin-a": "".join(functions("twins"))}
    old["twin-b"] = old["twin-a"]
    spring = write_folder(tmp_path / "spring", {f"{n}/war.cc": text for n, text in old.items()})
    war, cache = Assignment(ROOT / "specs/war"), Cache(enabled=False)
    with comparing(independent(4), war, cache, [spring]) as compared:
        found = compared()
    assert found.groups == (("own-001", "source (in spring)"),)
    assert b"3 earlier programs" in found.page
    with pytest.raises(UsageError, match=r"nobody there has war\.cc"):
        read_earlier([write_folder(tmp_path / "empty", {"a/": "", "b/": ""})], war)


def test_which_name_stands_where_counts():
    assert fingerprints("a.c", "a = a + b; " * 3) == fingerprints("a.c", "x = x + y; " * 3)
    assert fingerprints("a.c", "a = a + b; " * 3) != fingerprints("a.c", "a = b + c; " * 3)


def test_the_page_keeps_text_as_text_and_lines_up_the_middle_of_a_long_match():
    markup = "<img src=x onerror=alert(1)>"
    text = "".join(functions(0, 12)).replace("fun7", "middle")
    both = [
        submission(markup, f"// </div>{markup}\n{text}"),
        submission("copy", text.replace(";\n", ";\n\n// spaced out\n")),
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.set_content(comparison_page(compare(both, {}), "Sums", 2))
        assert page.locator("img").count() == 0
        assert markup in page.locator("summary").inner_text()
        ours, theirs = page.locator("[data-to]", has_text="middle").all()
        assert theirs.bounding_box()["y"] > ours.bounding_box()["y"] + 1000
        ours.click()
        assert abs(theirs.bounding_box()["y"] - ours.bounding_box()["y"]) < 2
