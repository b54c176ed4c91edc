"""Rewords War's model solution at random. Every program that it makes is correct."""

import json
import re
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from grader.cache import Cache
from grader.config.assignment import Assignment, locate
from grader.model.config import AssignmentOptions
from grader.model.result import Result
from grader.model.submission import SourceFile, Submission
from grader.pipeline.marker import Marker
from grader.sandbox.policy import Confinement

WAR = Assignment(locate("war"))
PIECES = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text(encoding="utf-8"))

_STATE = "int p, c, P, C, T, r, last;\nCard players, computers, m;\nvoid write(Card card);\n"
_CARDS = {"p": "players", "c": "computers", "m": "m"}
_COUNTED = "P = count_cards(user); C = count_cards(computer); T = ties.size();"


def reworded(seed: int) -> str:
    chance = Random(seed)
    pick = chance.choice
    voice = pick([*PIECES["voices"].values(), *[PIECES["voices"]["sample"]] * 3])
    rounds, results = pick(voice["rounds"]), pick(voice["results"])
    remarks = [_remarks(chance, PIECES[key]) for key in ("round_remarks", "last_remarks")]
    edits = {
        "const int MAX_HAND": f"{_STATE}{_card_writer(chance, voice)}\nconst int MAX_HAND",
        r'cout << "How many cards.*': _say(pick(PIECES["size_questions"]), end=""),
        r'cout << question << " \(y/n\)\? ";': "if (r) { "
        + f"{_say(pick(PIECES['later_questions']), end='')} }} else {{ "
        + f"{_say(pick(PIECES['first_questions']), end='')} }}",
        r'show_card\("Your card.*\n.*': "players = user_card; computers = computer_card; r++; "
        + "p = players.get_value(); c = computers.get_value(); last = p - c; "
        + _say(pick(voice["cards"])),
        r'cout << "You win this round.*': _say(rounds[0]),
        r'cout << "Computer wins this round.*': _say(rounds[1]),
        r'cout << "This round is a tie.*': _say(rounds[2]),
        r"bool game_over =": f"{_COUNTED} {remarks[0]} bool game_over =",
        r'show_card\("Moving ".*': f"m = moved; {_say(pick(voice['moving']))}",
        r'cout << "Computer has no cards.*': _say(voice["out"][0]),
        r'cout << "You have no cards.*': _say(voice["out"][1]),
        r'cout << "You have " .*\n.*\n.*': f"{_COUNTED} {_say(pick(voice['totals']))} {remarks[1]}",
        r'cout << "You win!".*': _say(results[0]),
        r'cout << "The computer wins!".*': _say(results[1]),
        r'cout << "The game is a tie.*': _say(results[2]),
    }
    source = WAR.solution()["war.cc"]
    for pattern, text in edits.items():
        match = re.search(pattern, source)
        assert match, pattern
        source = (
            source[: match.start()] + text.replace("cout", "std::cout ") + source[match.end() :]
        )
    return source


def graded(source: str, phrases: tuple[tuple[str, str], ...] = ()) -> Result:
    files = (SourceFile("war.cc", "war.cc", source),)
    return _marker(phrases).mark(Submission(student="reworded", files=files)).result


def proposals(result: Result) -> tuple[tuple[str, str], ...]:
    """Each meaning that a review proposes, with its phrase."""
    lines = (line for review in result.reviews for line in review.lines)
    return tuple(sorted({(line.proposal, line.phrase) for line in lines if line.proposal}))


@cache
def _marker(phrases: tuple[tuple[str, str], ...]) -> Marker:
    meanings = {m: tuple(text for each, text in phrases if each == m) for m, _ in phrases}
    return Marker(WAR, AssignmentOptions(phrases=meanings), 1, Confinement(kernel=True), Cache())


def _say(text: str, end: str = "\n") -> str:
    """The C++ that prints this line, with its fields filled in."""
    statements = []
    for index, part in enumerate(re.split(r"\{(\w)\}", text + end)):
        if index % 2 and part in _CARDS:
            statements.append(f"write({_CARDS[part]});")
        elif part:
            statements.append(f"cout << {part if index % 2 else _quoted(part)};")
    return " ".join(statements)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _remarks(chance: Random, remarks: list[list[str]]) -> str:
    chosen = chance.sample(remarks, chance.randint(0, 3))
    return " ".join(f"if ({when}) {{ {_say(text)} }}" for when, text in chosen)


def _card_writer(chance: Random, voice: dict[str, Any]) -> str:
    short = {"values": [*"A23456789", "10", *"JQK"], "suits": chance.choice(["CDHS", "♣♦♥♠"])}
    names = chance.choice([None, None, short, voice if "values" in voice else None])
    if names is None:
        return "void write(Card card) { card.write_card(); }"
    values, suits = (", ".join(map(_quoted, names[key])) for key in ("values", "suits"))
    return (
        f"void write(Card card) {{ const char *values[] = {{{values}}}, *suits[] = {{{suits}}}; "
        f"cout << values[card.get_value()] << {_quoted('' if names is short else ' ')} "
        "<< suits[card.get_suit()]; }"
    )
