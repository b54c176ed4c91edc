import html
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from report_examples import (
    ACE_HIGH,
    CRASH,
    HALVES,
    SOURCE,
    a_class,
    large_class,
    marked,
    not_run,
    result,
    unread,
)

from grader.model.findings import Finding
from grader.model.result import Deduction
from grader.report import tally
from grader.report.classpage import class_page
from grader.report.heatmap import shaded_paths
from grader.report.highlight import highlighted
from grader.report.student import student_page
from grader.text import printable

quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def words(markup):
    return html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", str(markup), flags=re.DOTALL))


def snippet(*students):
    page = class_page(a_class(*students), [], [], 0)
    return yaml.safe_load(words(re.search(r'<pre id="snippet".*?</pre>', page, re.DOTALL)[0]))


def test_the_student_page_keeps_secrets():
    page = student_page(marked(result(broken={"ties": ACE_HIGH}, remarks=("secret-remark",))))
    assert ACE_HIGH.hint in page
    for secret in ("secret", "987654321", "similarity"):
        assert secret not in page


def test_findings_come_before_rules_and_source():
    text = words(student_page(marked(result(broken={"ties": ACE_HIGH}))))
    assert text.index(ACE_HIGH.message) < text.index("Everything that was") < text.index("int main")


def test_deductions_and_the_instructors_words_are_shown():
    late = result(
        deductions=(Deduction("A day late", 10, "late"),), comment="Tidy.", decided=("Set.",)
    )
    text = words(student_page(marked(late)))
    for fact in ("A day late−10", "Tidy.", "Set."):
        assert fact in text


def test_a_call_is_shown_without_a_transcript():
    call = Finding(message="Wrong.", example='compare("AS", "2C")', got="0", expected="non-zero")
    text = words(student_page(marked(result(broken={"ties": call}))))
    for fact in (call.example, "Yours0", "Expectednon-zero"):
        assert fact in text
    assert "Your program" not in text


def test_an_error_has_no_score_and_a_missing_file_lists_what_was_found():
    failed = words(student_page(marked(not_run("x", "Disk full.", status="error", score=None))))
    assert "No score" in failed
    assert "/ 100" not in failed
    missing = not_run("x", "No war.cc.", status="missing", found=("war.pdf",))
    assert "Found: war.pdf" in words(student_page(marked(missing)))


def test_a_note_follows_its_line():
    assert re.search(r"int x = 26;\s*Style: x says little.", words(student_page(marked(result()))))


def test_a_crash_quotes_its_line():
    text = words(student_page(marked(result(broken={"ties": CRASH}))))
    assert "war.cc:6if (x < 27" in text


def test_highlighting():
    lines = highlighted("war.cc", SOURCE)
    assert lines[2] == '<span class="c">   one round at a time. */</span>'
    assert '<span class="k">if</span>' in lines[5]
    assert '<span class="s">"&lt;b&gt;é&lt;/b&gt;"</span>' in lines[5]


@quick
@given(st.lists(st.sampled_from([*"\"'\\\n\f<&é{#\u202e", "/*", "*/", "//", "if", 'R"(', " "])))
def test_highlighting_keeps_the_text_and_its_lines(pieces):
    source = "".join(pieces)
    lines = highlighted("any.cc", source + "\n")
    assert list(map(words, lines)) == printable(source).split("\n")


def test_a_heat_map_shades_only_what_chance_does_not_explain():
    assert shaded_paths(replace(HALVES, counts=((35, 48), (40, 29)))) == {}
    assert set(shaded_paths(replace(HALVES, counts=((0,),), expected=19))) == {"far-fewer"}
    assert set(shaded_paths(HALVES)) == {"far-more", "far-fewer"}


def test_mistakes_are_grouped_by_rule_and_cause():
    other = replace(ACE_HIGH, cause="suits compared")
    students = [
        result("a", {"deals": other, "ties": other}),
        result("b", {"ties": ACE_HIGH}),
        result("c", {"ties": replace(ACE_HIGH, message="Another game.")}),
    ]
    ties, deals = tally.mistakes(a_class(*students))
    assert (ties.id, ties.students, deals.students) == ("ties", 3, 1)
    assert ties.causes == [("Ace counted high", students[1:]), ("suits compared", students[:1])]


def test_the_distribution_leaves_out_missing_and_errors():
    scores = tally.scored(large_class(10))
    assert scores == [0, 38, 92, 100, 100, 100, 100, 100]
    assert [band.students for band in tally.bands(scores, 100)] == [1, 0, 0, 1, *[0] * 5, 1, 5]


def test_attention_comes_first_and_in_order():
    text = words(class_page(large_class(10), ["Read a folder."], ["x went up."], 0))
    order = ["Not graded", "To review", "Missing", "Remarks", "x went up.", "class got wrong"]
    assert sorted(order, key=text.index) == order
    assert "Read a folder." in text
    assert "0a1b2c3d" in text


@pytest.mark.parametrize("pairs", [None, 0, 2])
def test_similarity_is_linked_only_when_there_are_pairs(pairs):
    assert ("similarity.html" in class_page(a_class(), [], [], pairs)) == (pairs is not None)


def test_the_snippet_lists_each_phrase_once_under_its_guess():
    students = [unread("a", "yours", "win"), unread("b", "yours"), unread("c", "hm")]
    torn = [unread("d", "ouch", "win"), unread("e", "ouch", "loss")]
    phrases = {"win": ["yours"], "ignore": ["hm"]}
    assert snippet(*students, *torn) == {"phrases": phrases}


@quick
@given(st.text(st.characters() | st.sampled_from('"\\\n:#<&\x1b\u202e\x85'), min_size=1))
def test_any_phrase_survives_the_page_and_yaml(phrase):
    assert snippet(unread("a", phrase, "no"))["phrases"] == {"no": [phrase]}
