"""Judges what comes before the first round: the shuffle and the hand size."""

import re
from collections.abc import Sequence

from grader.api import Review, UnreadLine

from ..games import BASELINE
from ..narration import refusal
from ..played import Marks, Mistake, Played, wording
from ..reading.notation import starters_notation
from ..watching.history import POP, PUSH

_SHUFFLE_MISTAKES = {
    "unshuffled": (
        "Cards were dealt from a deck that had not been shuffled.",
        "not shuffled",
        "Shuffle the very deck that you deal from, not a copy of it, and do so first.",
    ),
    "reshuffled": (
        "The deck was shuffled again in the middle of the deal, so a card can be dealt twice.",
        "shuffled during the deal",
        "Shuffle before the first card is dealt, and then leave the deck alone.",
    ),
}
OFFERS_Y = re.compile(r"\b(y|yes)\b", re.IGNORECASE)
_ASKS_FOR_A_SIZE = re.compile(r"how many|number|size|\b26\b", re.IGNORECASE)


def check_shuffle(games: Sequence[Played], marks: Marks) -> None:
    for game in games:
        moves = game.recording.observations
        # Only the first deal counts: a second game may shuffle as it likes.
        first = next((move for move in moves if move.text.endswith("shuffled")), None)
        if first is None:
            continue
        marks.held.add("shuffle")
        wrong = (m for m in moves if m.text in _SHUFFLE_MISTAKES and m.step == first.step)
        if move := next(wrong, None):
            step = min(game.size_step, game.last_step)
            words = _SHUFFLE_MISTAKES[move.text]
            marks.mistakes.append(Mistake(("shuffle",), game, step, *words, move=move))
        return


def check_hand_sizes(games: Sequence[Played], marks: Marks) -> None:
    """`games` are all that it played, those with refused sizes among them."""
    plain = [game for game in games if not game.refused]
    started = [game for game in plain if game.table]
    if not started:
        _never_deals(games, marks)
        return
    marks.held.add("hand-size")
    openings = {wording(game.prompt(game.size_step)) for game in started}
    deals_too_few = any(m.cause == "too few cards dealt" for g in started for m in g.mistakes)
    for game in plain:
        if game.table or (deals_too_few and game.size == 1):
            continue
        if game.died and game.last_step <= game.size_step:
            marks.mistakes.append(Mistake(("hand-size", "deal-order"), game, game.last_step))
        elif (
            game.last_step < game.size_step or wording(game.prompt(game.size_step)) not in openings
        ):
            marks.mistakes.append(_not_accepted(game))
    _check_refusals(games, marks)


def cannot_follow(game: Played, marks: Marks) -> None:
    lines = tuple(line for step in range(min(3, len(game.steps))) for line in game.lines(step)[-4:])
    last = game.prompt(min(1, game.last_step))
    marks.if_unshown = Review(
        "The grader could not follow this program's game. It may want other answers than a hand "
        "size and y or n, or keep its cards in a way of its own.",
        (UnreadLine(last, last.strip(), "", lines),) if last else (),
    )


def _never_deals(games: Sequence[Played], marks: Marks) -> None:
    game = _baseline(games)
    refusing = [each for each in games if each.refused]
    if game.died and game.last_step == 0:
        marks.mistakes.append(Mistake(("hand-size",), game, 0))
        return
    is_silent = not game.recording.output.strip()
    is_understood = is_silent or not game.last_step or _ASKS_FOR_A_SIZE.search(game.steps[0].output)
    shown = {tuple(starters_notation().cards(each.recording.output)[:2]) for each in games}
    if not is_understood or any(each.table for each in refusing) or len(shown) > 4:
        cannot_follow(game, marks)
        return
    step = min(1, game.last_step)
    question = game.prompt(1) if game.last_step > 1 else ""
    if question and not OFFERS_Y.search(question):
        if any(each.last_step > 1 and each.prompt(1) == question for each in refusing):
            marks.mistakes.append(_not_accepted(game))  # it answers a good size as a bad one
        else:
            cannot_follow(game, marks)
        return
    if game.died and game.last_step == 1:
        marks.mistakes.append(Mistake(("deal-order",), game, 1))
    else:
        message = "No card from the Deck was dealt onto a Stack."
        hint = "Once you have the hand size, deal each card from the Deck onto a draw pile."
        marks.mistakes.append(Mistake(("deal-order",), game, step, message, "no deal", hint))
    if game.last_step and not is_silent:
        marks.held.add("hand-size")
        _check_refusals(games, marks)


def _not_accepted(game: Played) -> Mistake:
    step = min(1, game.last_step)
    return Mistake(
        ("hand-size",),
        game,
        step,
        f"A hand size of {game.size} did not start a game.",
        "good size refused",
        "Both 1 and 26 are allowed. Check the comparisons at each end of the range.",
        next(iter(game.lines(step)), ""),
        "Dealing cards.",
    )


def _check_refusals(games: Sequence[Played], marks: Marks) -> None:
    """After the refusals, a game must go just as it does without them."""
    baseline = _baseline(games)
    opening = wording(baseline.prompt(min(1, baseline.last_step)))
    for game in games:
        steps = range(1, min(game.refused, game.last_step) + 1)
        asks_again = all(game.lines(step) for step in steps)
        if not game.refused or (asks_again and _course(game) == _course(baseline)):
            continue
        pushes = (move for move in game.recording.observations if move.text[0] == PUSH)
        dealt = next(map(game.step_of, pushes), 0)
        goes_on = (s for s in steps if s == dealt or wording(game.prompt(s)) in (opening, ""))
        step = next(goes_on, None)
        if step is None and game.last_step > game.refused:
            marks.mistakes.append(_new_size_not_used(game))
            continue
        step = game.last_step if step is None else step
        if game.died and step == game.last_step and game.recording.ending.kind != "exited":
            marks.mistakes.append(Mistake(("hand-size",), game, step))
        elif step:
            answer = game.case.answers[step - 1]
            cause = "asks again only so often" if step > 1 else f"accepts {answer}"
            marks.mistakes.append(
                Mistake(
                    ("hand-size",),
                    game,
                    step,
                    f"After a hand size of {answer} it should ask again, and use the new answer.",
                    "quits on a bad size" if step == game.last_step and not dealt else cause,
                    "Keep asking in one loop that tests both limits, and use the last answer.",
                    next(iter(game.lines(step)), ""),
                    refusal(answer),
                )
            )


def _new_size_not_used(game: Played) -> Mistake:
    message = f"It asked again, but the game that followed did not use the new size, {game.size}."
    hint = "Check that the last answer is the one that is returned, or dealt."
    return Mistake(("hand-size",), game, game.size_step, message, "new size not used", hint)


def _baseline(games: Sequence[Played]) -> Played:
    """It is missing only if time ran out, and then so are the games that are compared with it."""
    return next((game for game in games if game.case.name == BASELINE), games[0])


def _course(game: Played) -> tuple[object, ...]:
    """How a game went from the good size on."""
    moves = [move.text[:2] for move in game.recording.observations if move.text[0] in PUSH + POP]
    cards = [each.cards for each in game.rounds]
    return game.last_step - game.size_step, moves[-40:], cards
