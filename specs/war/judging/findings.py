"""Writes the finding for a broken rule: its shortest game, the wrong line, and a hint."""

from collections.abc import Sequence

from msgspec.structs import replace
from war_oracle import COMPUTER, PLAYER, TIE, Table

from grader.api import Dialogue, Evidence, Exchange, Finding, beside, ending_finding, screen_lines

from ..games import deck_for, game_of
from ..narration import Text, as_steps, narration, reply
from ..pictures import short_name
from ..played import Mistake, Played

_CARDS_LISTED = 8
_BEFORE_THE_DEAL = ("shuffle", "hand-size")


def shortest(mistakes: Sequence[Mistake]) -> Mistake:
    """One with no other mistake before it is the easiest to follow."""

    def length(mistake: Mistake) -> tuple[bool, int, bool, int]:
        game = mistake.game
        earlier = any(m.step < mistake.step and m.rules != ("deal-order",) for m in game.mistakes)
        shows_no_order = game.size == 1 and mistake.rules == ("deal-order",)
        return earlier, mistake.step, shows_no_order, game.size

    return min(mistakes, key=length)


def finding_for(mistakes: Sequence[Mistake]) -> Finding:
    mistake = shortest(mistakes)
    game = mistake.game
    if mistake.message:
        cause, hint = _misjudgement(mistakes) if mistake.cards else (mistake.cause, mistake.hint)
        finding = Finding(
            message=mistake.message,
            hint=hint,
            cause=cause,
            example="" if mistake.rules[0] in _BEFORE_THE_DEAL else describe(game),
            inputs=game.case.answers[: mistake.step],
            got=mistake.got.strip(),
            expected=mistake.expected,
        )
    else:
        finding = ending_finding(game.recording, describe(game))
    evidence = Evidence(
        case=game.case,
        transcript=_transcript(mistake),
        pictures=(mistake.picture,) if mistake.picture else (),
        observation=mistake.move,
    )
    return replace(finding, evidence=evidence)


def shorter_game(mistakes: Sequence[Mistake]) -> Dialogue | None:
    """A misjudged pair of cards needs only one round to show it."""
    mistake = shortest(mistakes)
    if len(set(mistake.cards)) < 2 or mistake.game.size == 1:
        return None
    pair = (mistake.cards[PLAYER], mistake.cards[COMPUTER])
    return game_of(f"only {pair}", deck_for([pair]), 1, 1)


def describe(game: Played) -> str:
    """By the hands that the program dealt."""
    dealt = next(iter(game.tables.values()), None)
    if dealt is None or game.refused:
        return ""
    hands = []
    for pile in dealt.draw:
        more = " ..." if len(pile) > _CARDS_LISTED else ""
        hands.append(" ".join(map(short_name, pile[::-1][:_CARDS_LISTED])) + more)
    order = ", top card first" if max(map(len, dealt.draw)) > 1 else ""
    return f"You are dealt {hands[PLAYER]} and the computer {hands[COMPUTER]}{order}."


def _transcript(mistake: Mistake) -> tuple[Exchange, ...]:
    game, step = mistake.game, mistake.step
    expected = _expected(game, step)
    got = screen_lines(game.steps[step].output)
    lines = [line.text for line in expected[step]] if step < len(expected) else []
    return beside(
        game.steps,
        as_steps(game.case, expected),
        step=step,
        wrong_line=got.index(mistake.got) if mistake.got and mistake.got in got else None,
        expected_line=lines.index(mistake.expected)
        if mistake.expected in filter(None, lines)
        else None,
    )


def _expected(game: Played, last: int) -> list[list[Text]]:
    """What the model prints in each step, given the piles that the program had by then."""
    steps = narration(game.case)
    if not any(each.step < last for each in game.mistakes):
        return steps
    steps = steps[: game.size_step + 1]
    for step in range(game.size_step + 1, last + 1):
        table: Table | None = game.tables.get(step)
        goes_on = game.steps[step - 1].answer == "y"
        steps.append(reply(table.copy(), goes_on=goes_on) if table else [])
    return steps


def _misjudgement(mistakes: Sequence[Mistake]) -> tuple[str, str]:
    """The cause and the hint, from what all the misjudged rounds have in common."""
    pairs = {tuple(sorted(card % 13 for card in each.cards)) for each in mistakes if each.cards}
    outcomes = {each.outcome for each in mistakes if each.cards}
    if all(low == high for low, high in pairs):
        if outcomes == {TIE}:
            return "tied cards stay in play", "Tied cards go onto the tie pile, and nowhere else."
        if len(outcomes) == 1:
            hint = "Equal values are a case of their own. Look for >= or <=, or a plain else."
            return "tie given to one side", hint
        return "tie broken by suit", "Suits do not count in this game: equal values tie."
    if outcomes == {TIE}:
        return "different values tie", "Only equal values tie. Jack, Queen and King all differ."
    if all(low == 0 for low, _ in pairs):
        return "Ace high", "In this game the Ace is the lowest card. Check how you compare it."
    if len(pairs) > 50:
        if len(outcomes) == 1:
            return "one side always wins", "Check that the comparison uses both cards' values."
        return "lower card wins", "Check which way round the two values are compared."
    order = "Ace, Two ... Ten, Jack, Queen, King"
    return "wrong comparison", f"Compare the two values alone. From lowest they run {order}."
