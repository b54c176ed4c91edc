"""Constructed results for the report tests."""

from msgspec.structs import replace

from grader.model.cases import Dialogue
from grader.model.findings import Evidence, Exchange, Finding, Note, StyleCheck
from grader.model.pictures import HeatMap, Tile, TileRow, Tiles
from grader.model.recording import Place
from grader.model.result import ClassResults, Marked, PartScore, Result, RuleResult, StyleScore
from grader.model.reviews import Review, UnreadLine
from grader.model.submission import SourceFile

RULES = {
    "deals": ("deal", 30, "Deals one card at a time."),
    "higher-wins": ("play", 8, "The higher value wins. Ace is lowest."),
    "ties": ("play", 27, "Equal values tie."),
    "totals": ("finish", 35, "Reports both totals."),
}
SOURCE = """\
#include <iostream>
/* Plays a game,
   one round at a time. */
int main() {
    int x = 26;
    if (x < 27 && x > 0) std::cout << "<b>é</b>";
}
"""
NASTY = "<img src=x onerror=alert(1)>\x1b[2J\u202e\udcff\"'</script>"
ASK = "Do you want to continue (y/n)? "


def a_round(number):
    lines = ("", f"Round {number}", "You win this round.", ASK)
    return Exchange(lines, lines, "y")


WRONG_ROUND = Exchange(
    ("Ace of Spades against King of Hearts", "You win this round.", ASK),
    ("", "Your card is a Ace", "The computer's is a King", "Computer wins this round.", ASK),
    "n",
    wrong_line=1,
    expected_line=3,
)
PILES = Tiles(
    "The piles before this round",
    (
        TileRow("Yours", (Tile("A♠", marked=True), Tile("10♦", red=True), Tile("4♣"))),
        TileRow("The computer's", (Tile("K♥", red=True, marked=True), Tile("2♣"))),
        TileRow("Ties", ()),
    ),
)
HALVES = HeatMap(
    "Where each card lands",
    "Card",
    "Position",
    tuple(map(str, range(52))),
    tuple(tuple(80 * ((x < 26) == (y < 26)) for x in range(52)) for y in range(52)),
    40,
)
ACE_HIGH = Finding(
    message="The wrong side won a round.",
    hint="Ace beat King here; in this game Ace is lowest.",
    cause="Ace counted high",
    example="Ace of Spades against King of Hearts",
    inputs=("4", *"yyyyyy"),
    got="You win this round.",
    expected="Computer wins this round.",
    evidence=Evidence(
        case=Dialogue("secret-case", ("4",), setup="secret-setup", seed=987654321),
        transcript=(*map(a_round, range(1, 7)), WRONG_ROUND),
        pictures=(PILES,),
    ),
)
CRASH = Finding(
    message="The program crashed.",
    cause="crash",
    last_lines=("Dealing cards.",),
    place=Place("war.cc", 6),
    ended_run=True,
)
STYLE = StyleScore(
    1,
    2,
    (
        StyleCheck("prologue", "The file starts with a prologue."),
        StyleCheck("names", "Names inform.", (Note("x says little.", place=Place("war.cc", 5)),)),
    ),
)


def result(student="perfect", broken=None, unshown=(), **changes):
    """`broken` gives the finding for each broken rule."""
    broken, rules, parts = broken or {}, [], {}
    for rule, (part, points, text) in RULES.items():
        state = "broken" if rule in broken else "unshown" if rule in unshown else "held"
        score = points * (state == "held")
        rules.append(RuleResult(rule, part, text, state, score, points, broken.get(rule)))
        so_far = parts.get(part, PartScore(0, 0))
        parts[part] = PartScore(so_far.score + score, so_far.max + points)
    graded = Result(
        student=student,
        status="graded",
        score=sum(rule.score for rule in rules),
        max=100,
        parts=parts,
        rules=tuple(rules),
        style=STYLE,
        files={"war.cc": "war.cc"},
        version="0a1b2c3d",
        page=f"students/{student}.html",
    )
    return replace(graded, **changes)


def not_run(student, problem, **changes):
    return result(student, unshown=RULES, rules=(), style=None, problem=problem, **changes)


def unread(student, phrase, proposal=""):
    review = Review("Some output could not be read.", (UnreadLine(f"{phrase}!", phrase, proposal),))
    return result(student, status="review", reviews=(review,))


def marked(result, text=SOURCE, pictures=()):
    return Marked("War", result, (SourceFile("war.cc", "war.cc", text),), pictures)


def nasty():
    """A submission with markup and escape codes wherever a student's text can reach."""
    exchange = Exchange((NASTY, NASTY, NASTY), ("a", "b", "c"), NASTY, 1, 1)
    finding = Finding(
        message=NASTY,
        hint=NASTY,
        cause=NASTY,
        example=NASTY,
        inputs=(NASTY,),
        got=NASTY,
        expected="b",
        last_lines=(NASTY,),
        place=Place(NASTY, 1),
        evidence=Evidence(transcript=(exchange,)),
    )
    hostile = result(
        NASTY,
        {"ties": finding},
        name=NASTY,
        status="review",
        problem=NASTY,
        compiler_output=NASTY,
        reviews=(Review(NASTY, (UnreadLine(NASTY, NASTY),)),),
        notes=(Note(NASTY, place=Place("war.cc", 1)),),
        remarks=(NASTY,),
        files={"war.cc": NASTY},
        found=(NASTY,),
    )
    return Marked("War", hostile, (SourceFile("war.cc", NASTY, f"{NASTY}\n// {NASTY}"),))


def a_class(*students):
    return ClassResults(assignment="war", title="War", seed=987654321, submissions=students)


def large_class(size):
    """Ten kinds of student, over and over."""
    kinds = [
        lambda name: result(name, {"higher-wins": ACE_HIGH}),
        lambda name: result(name, {"ties": CRASH}, unshown=["totals"]),
        lambda name: not_run(name, "war.cc does not compile."),
        lambda name: unread(name, "yours to keep", "player_wins"),
        lambda name: not_run(name, "No war.cc was handed in.", status="missing", files={}),
        lambda name: not_run(name, "The disk is full.", status="error", score=None),
        lambda name: result(name, remarks=("Its card.h differs from the starter's.",)),
        *[result] * 3,
    ]
    return a_class(*(kinds[n % len(kinds)](f"student-{n}") for n in range(size)))
