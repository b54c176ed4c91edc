"""Follows a program that keeps its cards elsewhere than in Stacks, by the cards that it shows."""

from war_oracle import SIDES, Table, round_winner

from ..played import Played
from ..reading.notation import Notation, all_among


def follow_by_text(game: Played, notation: Notation, *, swapped: bool) -> None:
    """Goes on for as long as each y brings the cards that the rules give."""
    if game.last_step < game.size_step:
        return
    table = Table.deal(game.deck, game.size)
    table.draw = table.draw[:: -1 if swapped else 1]
    for step in range(game.size_step + 1, game.last_step + 1):
        if table.over:
            break
        game.tables[step] = table
        after = table.copy()
        turned = [after.turn_over(side) for side in SIDES]
        cards, printed = after.play(), notation.cards(game.steps[step].output)
        is_a_round, goes_on = all_among(cards, printed), game.steps[step - 1].answer == "y"
        if is_a_round and (goes_on or step < game.last_step):
            for moved in filter(None, turned):
                game.add_turn_over(step, moved)
            game.add_round(step, cards, round_winner(cards))
            table = after
        if is_a_round != goes_on:
            ignored_n = game.round_step == step
            game.followed_to_the_end = not (ignored_n or (goes_on and printed))
            break
    game.table = table
