"""Whatever the grader finds and the instructor decides, the numbers that a student reads add up."""

import re
from datetime import datetime, timedelta, timezone
from decimal import Decimal

from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from page_reading import badges, number, words

from grader.model.build import BuildReport
from grader.model.findings import Finding, Judgement, Note, StyleCheck
from grader.model.late import LatePolicy
from grader.model.recording import Place
from grader.model.result import Deduction, LineComment, Marked, retotal
from grader.model.reviews import Review
from grader.model.spec import Rule, Spec
from grader.model.style import StyleSpec
from grader.model.submission import SourceFile, Submission
from grader.report.student import student_page
from grader.report.terminal import check_text
from grader.score.deciding import decide
from grader.score.late import apply_late
from grader.score.overrides import Override, settings_of
from grader.score.questions import basis_of
from grader.score.scoring import Scoring

PARTS = {
    "deal": {"id-deals": Rule(20, "It deals."), "id-asks": Rule(7.5, "It asks.")},
    "play": {
        "id-wins": Rule(8, "The higher card wins."),
        "id-ties": Rule(27.25, "Equal cards tie."),
        "id-cheers": Rule(5, "It cheers.", extra=True),
    },
    "finish": {"id-ends": Rule(27.25, "It ends."), "id-tidy": Rule(10, "Tidy.", by_hand=True)},
}
SPEC = Spec(name="game", files=("game.c",), parts=PARTS, style=StyleSpec(names=True))
TESTED = [name for name, rule in SPEC.rules.items() if not rule.by_hand]
SOURCE = SourceFile("game.c", "game.c", "int main() {\n}\n")
STYLE = [StyleCheck("a", "Names inform.", (Note("Poor name.", "style"),)), StyleCheck("b", "Neat.")]
DUE = datetime(2025, 9, 12, 23, 59)
POLICY = LatePolicy(due=DUE, zone="America/New_York", percent_per_day=15)
HANDED_IN = datetime(2025, 9, 13, 2, 30, tzinfo=timezone.utc)  # 22:30 on the day before, there
OUR_WORDS = re.compile(
    r"\bid-|days_late|override|\bversion\b|\bheld\b|unshown|unclear|\bholds\b|grader review",
    re.IGNORECASE,
)

OUTCOMES = [
    "held",
    "held",
    "unshown",
    Review("A line could not be read."),
    Review("Another line could not be read."),
    Finding(message="A value is wrong."),
    Finding(message="A card is wrong.", place=Place("game.c", 1)),
    Finding(message="It crashed.", place=Place("game.c", 2), ended_run=True),
]
outcomes = st.fixed_dictionaries({name: st.sampled_from(OUTCOMES) for name in TESTED})
builds = st.sampled_from(["built"] * 5 + ["warned", "unbuilt", "missing"])
lateness = st.sampled_from([None, 0, 1, 3, 9, "marked"])
overrides = st.fixed_dictionaries(
    {},
    optional={
        "adjust": st.sampled_from([-200, -3, 2.5, 30]),
        "score": st.sampled_from([0, 47, 100]),
        "parts": st.dictionaries(st.sampled_from(list(PARTS)), st.sampled_from([0, 12.5, 20])),
        "marks": st.fixed_dictionaries({"id-tidy": st.sampled_from([0, 6.5, 8])}),
        "rules": st.dictionaries(st.sampled_from(TESTED), st.sampled_from(["held", "broken"])),
        "days_late": st.sampled_from([0, 2]),
        "review": st.just(("settled",)),
        "version": st.just("older"),
    },
)


def graded(outcome, build="built", late=None, style_weight=0, override=None):
    timed = late not in (None, "marked")
    submission = Submission(
        student="a",
        files=() if build == "missing" else (SOURCE,),
        submitted_at=HANDED_IN + timedelta(days=late) if timed else None,
        marked_late=late == "marked",
    )
    scoring = Scoring(SPEC, style_weight)
    judgement = Judgement(
        held=frozenset(name for name, each in outcome.items() if each == "held"),
        broken={name: each for name, each in outcome.items() if isinstance(each, Finding)},
        unclear={name: each for name, each in outcome.items() if isinstance(each, Review)},
    )
    report = BuildReport(built=build != "unbuilt", output="" if build == "built" else "Oh dear.")
    if build == "missing":
        result = scoring.blank(submission)
    else:
        result = scoring.result(
            submission, report, judgement if report.built else Judgement(), STYLE, ()
        )
    if build == "warned":
        result = retotal(replace(result, deductions=(Deduction("It has warnings.", 10),)))
    result = apply_late(result, submission, POLICY)
    entry, made = Override(**override or {}), []
    for each in settings_of(entry):
        basis = basis_of(each, decide(result, made, policy=POLICY))
        made.append(replace(each, version=entry.version or result.version, basis=basis))
    return Marked("Game", decide(result, made, policy=POLICY), submission.files)


def total(texts):
    return sum(map(number, texts), Decimal(0))


def check_page(page, result):
    score, most = map(number, words(re.search(r'class="score">(.*?)</p>', page)[1]).split(" / "))
    assert score == number(str(result.score))
    rows = re.findall(r'<tr(?: class="(\w*)")?>(.*?)</tr>', page.split("</header>")[0])
    parts = [re.search(r"([\d.]+) / ([\d.]+)", words(row)) for _, row in rows if "meter" in row]
    changes = [(kind, words(row).split()[-1]) for kind, row in rows if "meter" not in row]
    assert total(part[2] for part in parts) == most
    assert total(part[1] for part in parts) + total(change for _, change in changes) == score

    priced = [badge for badge in badges(page) if "point" in badge]
    waiting = total(badge.split()[0] for badge in priced if "on hold" in badge)
    moved = total(badge.split()[0] for badge in priced if "on hold" not in badge)
    unbadged = total(change for kind, change in changes if kind != "build")
    assert most + moved - waiting + unbadged == score

    for section in re.findall(r"<h3>\w+ <span class=\"number\">.*?</ul>", page, re.DOTALL):
        part, *rules = re.findall(r"([\d.]+) / [\d.]+", words(section))
        assert total(rules) == number(part) or ("set by your instructor" in section and not rules)


def check_terminal(text, result):
    score, most = map(number, re.match(r"Game: ([\d.]+) / ([\d.]+)\.", text).groups())
    text = " ".join(text.split())
    waiting = re.search(r"([\d.]+) more points", text)
    assert score == number(str(result.score))
    changes = total(re.findall(r"\(([-+][\d.]+)\)", text))
    assert most + changes - (number(waiting[1]) if waiting else 0) == score


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(outcomes, builds, lateness, st.sampled_from([0, 10]), overrides)
@example(dict.fromkeys(TESTED, "held"), "built", 9, 0, {"adjust": -200})
def test_findings_deductions_and_decisions_add_up(outcome, build, late, style_weight, override):
    marked = graded(outcome, build, late, style_weight, override)
    page, text = student_page(marked), check_text(marked, colour=False, width=100)
    check_page(page, marked.result)
    check_terminal(text, marked.result)
    for seen in (words(page), text):
        assert not OUR_WORDS.search(seen)
        if marked.result.status != "review":
            assert not re.search("on hold|waiting|provisional", seen, re.IGNORECASE)


def all_held_but(**changes):
    return dict.fromkeys(TESTED, "held") | {f"id-{name}": each for name, each in changes.items()}


def test_a_part_that_the_instructor_set_drops_its_findings_prices():
    override = {"parts": {"play": 30}, "marks": {"id-tidy": 10}}
    page = student_page(graded(all_held_but(wins=OUTCOMES[5]), override=override))
    assert badges(page) == ["−5.25 points"]
    assert "Your instructor set play to 30 of 35.25." in words(page)
    assert "A value is wrong." in page


def test_a_settled_review_reads_as_settled():
    outcome, marks = all_held_but(wins=OUTCOMES[3]), {"marks": {"id-tidy": 10}}
    waiting = student_page(graded(outcome, override=marks))
    assert badges(waiting)[0] == "8 points on hold"
    assert "−" not in words(waiting)
    settled = student_page(graded(outcome, override=marks | {"review": ("settled",)}))
    assert "has settled this at 0 of 8 points" in settled
    assert "could not be read" not in settled


def test_the_time_handed_in_is_given_once_in_the_courses_zone():
    text = words(student_page(graded(all_held_but(), late=1)))
    assert re.findall(r"(\w+) (2025-09-\d\d \d\d:\d\d(?: [A-Z]+)?)", text) == [
        ("due", "2025-09-12 23:59"),
        ("in", "2025-09-13 22:30 EDT"),
    ]


def test_a_comment_on_a_line_is_listed_and_stands_in_the_code():
    marked = graded(all_held_but())
    result = replace(marked.result, line_comments=(LineComment(Place("game.c", 1), "Why?"),))
    text = words(student_page(replace(marked, result=result)))
    assert "From your instructor game.c:1 Why?" in text
    assert "main() { Your instructor: Why?" in text
