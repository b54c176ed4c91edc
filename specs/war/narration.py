"""The oracle's game, in the words of the sample runs."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from war_oracle import (
    COMPUTER,
    LARGEST_HAND,
    PLAYER,
    SIDES,
    Table,
    card_name,
    larger,
    round_winner,
)

from grader.api import Dialogue, Step

from .games import deck_of, is_hand_size

CARD_LABELS = ("Your card is a ", "The computer's card is a ")
ROUND_RESULTS = ("You win this round.", "Computer wins this round", "This round is a tie. ")
GAME_RESULTS = ("You win!", "The computer wins!", "The game is a tie.")
TOTALS = ("You have {} cards.", "The computer has {} cards.", "There are {} cards in the tie pile.")
OUT = ("You have no cards left.  Computer wins!", "Computer has no cards left.  You win!")


class Text(NamedTuple):
    """One line, or a prompt."""

    text: str
    rule: str  # the rule that it speaks for
    in_samples: bool = True  # if not, the handout gives no wording for it


def narrate(deck: Sequence[int]) -> Generator[list[Text], str, list[Text]]:
    """Yields the lines up to each prompt and is sent the answer. Returns the last lines."""
    question = f"How many cards in each hand (not more than {LARGEST_HAND})? "
    answer = yield [Text("Shuffling cards.", "shuffle"), Text(question, "hand-size")]
    while not is_hand_size(answer):
        answer = yield [Text(refusal(answer), "hand-size")]
    table = Table.deal(deck, int(answer))
    lines = [Text(text, "deal-order") for text in ("", "Dealing cards.", "")]
    lines.append(Text("Do you want to begin playing (y/n)? ", "ask-and-show"))
    while True:
        goes_on = (yield lines).lower().startswith("y")
        lines = reply(table, goes_on=goes_on)
        if table.over or not goes_on:
            return lines


def reply(table: Table, *, goes_on: bool) -> list[Text]:
    """Plays a round on this table, or stops the game."""
    lines = _round(table) if goes_on else [Text("", "stop")]
    if goes_on and not table.over:
        return [*lines, Text("Do you want to continue (y/n)? ", "ask-and-show")]
    totals = (table.total(PLAYER), table.total(COMPUTER), len(table.ties))
    lines += [Text(text.format(n), "totals") for text, n in zip(TOTALS, totals, strict=True)]
    winner = larger(*totals[:2])
    return [*lines, Text(GAME_RESULTS[winner], "winner", winner == PLAYER), Text("", "winner")]


def narration(case: Dialogue) -> list[list[Text]]:
    """The lines of each step of this game."""
    teller = narrate(deck_of(case))
    steps = [next(teller)]
    try:
        for answer in case.answers:
            steps.append(teller.send(answer))
    except StopIteration as end:
        steps.append(end.value)
    return steps


def as_steps(case: Dialogue, steps: Sequence[Sequence[Text]]) -> list[Step]:
    answers = [*case.answers[: len(steps) - 1], None]
    return [Step(as_output(lines), answer) for lines, answer in zip(steps, answers, strict=True)]


def as_output(lines: Sequence[Text]) -> str:
    return "\n".join(line.text for line in lines)


def refusal(answer: str) -> str:
    if answer.isdecimal() and int(answer) > LARGEST_HAND:
        return f"That's too many cards.  Please enter a number less than {LARGEST_HAND + 1}: "
    return "Please enter a number greater than zero: "


def _round(table: Table) -> list[Text]:
    cards = table.play()
    winner = round_winner(cards)
    rule = "higher-wins" if winner in SIDES else "tie"
    shown = ["", *(CARD_LABELS[side] + card_name(cards[side]) for side in SIDES)]
    lines = [Text(text, "ask-and-show") for text in shown]
    lines += [Text(ROUND_RESULTS[winner], rule), Text("", "ask-and-show")]
    out = [side for side in SIDES if not table.total(side)]
    if out:
        text = OUT[out[0]] if len(out) == 1 else "Both sides have run out of cards."
        lines.append(Text(text, "ends", out == [COMPUTER]))
    for side, owner in ((COMPUTER, "computer's"), (PLAYER, "your")):
        if moved := table.turn_over(side):
            lines.append(Text(f"Moving {owner} win pile to draw pile.", "print-moves"))
            lines += [Text(f"Moving {card_name(card)}", "print-moves") for card in moved]
    return lines
