"""Judges whether each card is printed as its win pile is turned over."""

from war_oracle import card_name

from ..played import Marks, Mistake, Played, TurnOver
from .notation import Notation, all_among, best_notation, missing_from
from .rounds import RoundsAsTold, quoted
from .verdicts import cannot_read

_WORDS_FOR_A_PILE = 10


def check_moves(told: RoundsAsTold, marks: Marks) -> None:
    due = list(filter(_must_be_printed, told.turn_overs))
    unprinted = [each for each in due if not _is_printed(each, told.notation)]
    if not unprinted:
        is_printed = (_is_printed(each, told.notation) for each in told.turn_overs)
        if any(is_printed) or any(_prints_a_failed_turn_over(told, g) for g in told.games):
            marks.held.add("print-moves")
        return
    notation = best_notation([(_text_of(each), each.cards) for each in due])
    unprinted = [each for each in due if not _is_printed(each, notation)]
    largest = max(due, key=lambda each: len(each.cards))
    # In a large turn-over, many cards are printed or none that we can read.
    shows_cards = len(set(notation.cards(_text_of(largest))) & set(largest.cards)) > 2
    missing = [c for e in unprinted for c in missing_from(e.cards, notation.cards(_text_of(e)))]
    is_readable = shows_cards and not (missing and all(map(told.is_never_read, missing)))
    if not unprinted:
        marks.held.add("print-moves")
    elif is_readable or not _has_room_for(told, largest):
        marks.mistakes.append(_move_not_printed(unprinted[0], notation))
    else:
        marks.ask(["print-moves"], cannot_read("which cards are moved"), quoted(unprinted[0]))


def _prints_a_failed_turn_over(told: RoundsAsTold, game: Played) -> bool:
    """One that never ends, or that is made on a copy, can still show its cards."""
    if not game.table or all(game.table.draw):
        return False
    counts = sorted(len(told.notation.cards(each.text)) for each in told.plain) or [2]
    usual = counts[len(counts) // 2]
    return any(len(told.notation.cards(s.output)) > usual for s in game.steps[game.round_step :])


def _has_room_for(told: RoundsAsTold, turn_over: TurnOver) -> bool:
    """Whether it prints so many different words that they could name the cards."""
    usual = max((len(set(each.text.split())) for each in told.plain), default=0)
    text = _text_of(turn_over).replace(",", " ")
    return len(set(text.split())) - usual >= _WORDS_FOR_A_PILE


def _must_be_printed(each: TurnOver) -> bool:
    """Turning over is free once the game is over, and so is printing it."""
    game = each.game
    if game.died and each.step == game.last_step:
        return False
    return not game.is_over or each.rounds_before < len(game.rounds)


def _text_of(turn_over: TurnOver) -> str:
    return turn_over.game.steps[turn_over.step].output


def _is_printed(turn_over: TurnOver, notation: Notation) -> bool:
    """It may be told on the other side of the question."""
    steps, at = turn_over.game.steps, turn_over.step
    rounds = turn_over.game.rounds_in(at)
    if rounds > 1:  # its cards are also printed as they are played
        return len(notation.cards(steps[at].output)) >= 2 * rounds + len(turn_over.cards)
    return any(
        all_among(turn_over.cards, notation.cards(step.output))
        for step in (steps[at], *steps[at - 1 : at], *steps[at + 1 : at + 2])
    )


def _move_not_printed(turn_over: TurnOver, notation: Notation) -> Mistake:
    printed = notation.cards(_text_of(turn_over))
    name = card_name([*missing_from(turn_over.cards, printed), *turn_over.cards][0])
    some = len(printed) > 2
    return Mistake(
        ("print-moves",),
        turn_over.game,
        turn_over.step,
        f"The {name} moved from a win pile to a draw pile, and that move was not printed.",
        "a move not printed" if some else "moves not printed",
        "Inside the loop that moves the cards, print each one after you have looked at it.",
        expected=f"Moving {name}",
    )
