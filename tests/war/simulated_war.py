"""A correct game of War in any wording, recorded with no compiler, for testing the judge."""

import re
from dataclasses import dataclass, replace
from functools import cache

from grader.api import Ending, Observation, Recording, Run, Step
from grader.config.assignment import Assignment, locate
from grader.config.course import course_settings
from grader.judge.loading import load_checks
from grader.model.config import AssignmentOptions

WAR = Assignment(locate("war"))
RULES = {rule for part in WAR.spec.parts.values() for rule in part}


def war_checks(seed=1, **options):
    return load_checks(WAR, course_settings(WAR, AssignmentOptions(**options), seed))


usual_checks = cache(war_checks)


@dataclass(frozen=True)
class Wording:
    """Fields: {p} {c} the cards; {P} {C} {T} the counts; {r} the round; {hi} {lo} by outcome."""

    intro: str = "Shuffling cards.\nHow many cards? "
    question: str = "Continue (y/n)? "
    cards: str = "Your card is a {p}\nThe computer's card is a {c}\n"
    rounds: tuple = ("You win this round.\n", "Computer wins this round\n", "It is a tie.\n")
    after: str = ""
    turning: tuple = ("Moving your win pile.\n", "Moving the computer's win pile.\n")
    move: str = "Moving {m}\n"
    totals: str = "You have {P} cards.\nThe computer has {C} cards.\n{T} cards in the tie pile.\n"
    results: tuple = ("You win!\n", "The computer wins!\n", "The game is a tie.\n")
    card: str = "{Value} of {Suit}"
    turns_at_the_end: bool = True
    runs_on: bool = False  # it starts no new line after a round
    verdict_first: bool = False  # a round's before its cards, and the game's before its totals

    def in_order(self, facts, verdict):
        return verdict + facts if self.verdict_first else facts + verdict

    def swapped(self, field):
        first, second, third = getattr(self, field)
        return replace(self, **{field: (second, first, third)})


def judge(wording, checks=None):
    checks = checks or usual_checks()
    return checks.judge([Run(case, _record(case, wording)) for case in checks.cases()])


def lost(judgement):
    return {rule: judgement.state(rule) for rule in RULES if judgement.state(rule) != "held"}


def _record(case, wording):
    steps, moves = [], []

    def observe(text):
        moves.append(Observation(text, 0, len(steps), 0))

    game = _play(wording, [ord(letter) - ord("0") for letter in case.setup], observe)
    output = next(game)
    try:
        for answer in (*case.answers, "n"):
            steps.append(Step(output, answer))
            output = game.send(answer)
    except StopIteration as end:
        output = end.value
    return Recording((*steps, Step(output)), Ending("exited"), observations=tuple(moves))


def _play(wording, deck, observe):
    import war_oracle as oracle

    def name(card):
        value, suit = oracle.VALUES[card % 13], oracle.SUITS[card // 13]
        rank = "A23456789TJQK"[card % 13].replace("T", "10")
        return wording.card.format(
            Value=value, Suit=suit, V=rank, S=suit[0], symbol="♣♦♥♠"[card // 13], n=card % 13 + 1
        )

    def counts():
        piles = {"Pd": table.draw[0], "Pw": table.win[0], "Cd": table.draw[1], "Cw": table.win[1]}
        sizes = {key: len(pile) for key, pile in piles.items()}
        own = {"P": table.total(0), "C": table.total(1), "T": len(table.ties), "r": played}
        return sizes | own | {"pw": won[0], "cw": won[1], "tw": won[2]}

    def report_piles():
        """As the harness would, for a program that pushes its cards and then assigns its piles."""
        piles = (*table.draw, *table.win, table.ties)
        for number, pile in enumerate(piles, 1):
            cards = "".join(chr(ord("0") + card) for card in pile)
            for text in [f"={cards}"] if played else [f"+{card}" for card in cards]:
                observe(f"{text} {number}")

    answer = yield wording.intro
    while not re.fullmatch(r"[1-9]|1\d|2[0-6]", answer):
        answer = yield "From 1 to 26, please: "
    table, output, played, won = oracle.Table.deal(deck, int(answer)), "", 0, [0, 0, 0]
    observe("shuffled")
    report_piles()
    while not table.over and (yield output + wording.question.format(**counts())) == "y":
        cards = table.play()
        winner = oracle.round_winner(cards)
        played += 1
        won[winner] += 1
        high, low = (name(card) for card in (cards if winner != 1 else cards[::-1]))
        fields = counts() | {"p": name(cards[0]), "c": name(cards[1]), "hi": high, "lo": low}
        output = wording.in_order(wording.cards, wording.rounds[winner]) + wording.after
        output = output.format(**fields)
        for side in (1, 0) if wording.turns_at_the_end or not table.over else ():
            if moved := table.turn_over(side):
                output += wording.turning[side].format(n=len(moved))
                output += "".join(wording.move.format(m=name(card)) for card in moved)
        report_piles()
        output += "" if output.endswith("\n") or wording.runs_on else "\n"
    result = wording.results[oracle.larger(table.total(0), table.total(1))]
    report = wording.in_order(wording.totals, result).format(**counts())
    return (output if table.over else "") + report
