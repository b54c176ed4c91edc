"""Gives each played card its round and its owner."""

from collections.abc import Sequence

from war_oracle import COMPUTER, PLAYER, SIDES, Table

from .notation import same_card
from .story import Round, Story
from .transcript import Said


def is_labelled(said: Said) -> bool:
    return said.line.sense.labels_a_card or any(owner is not None for owner in owners_of(said))


def owners_of(said: Said) -> Sequence[int | None]:
    owners = said.line.sense.owners
    if len(said.heading) == len(owners) and set(said.heading) <= set(SIDES):
        return said.heading
    return owners


def with_card(
    story: Story, current: Round | None, card: int, owner: int | None, said: Said
) -> Round:
    """Adds a played card to the round that it belongs to, which may be a new one."""
    if current and current.step == said.step and _is_said_again(current, card, owner, said):
        return current
    over = current and current.step < said.step and bool(current.claims)
    if current is None or over or current.shown == 2:
        story.rounds.append(current := Round(said.step))
    if owner is None or current.cards[owner] is not None:
        current.unowned.append((card, said))
    else:
        current.cards[owner], current.shown_on[owner] = card, said
    return current


def own_by_position(stories: Sequence[Story]) -> None:
    """Cards with no label: either side's may come first, and the deal tells which does."""
    votes = [0, 0]
    for story in stories:
        game = story.transcript.game
        if story.rounds and len(story.rounds[0].unowned) == story.rounds[0].shown > 0:
            dealt = Table.deal(game.deck, game.size).play()
            for side in SIDES:
                votes[side] += same_card(story.rounds[0].unowned[0][0], dealt[side])
    order = (COMPUTER, PLAYER) if votes[COMPUTER] > votes[PLAYER] else SIDES
    for story in stories:
        for each in story.rounds:
            for card, said in each.unowned:
                side = next(side for side in order if each.cards[side] is None)
                each.cards[side], each.shown_on[side] = card, said


def _is_said_again(current: Round, card: int, owner: int | None, said: Said) -> bool:
    usual_line = any(each and each.key == said.key for each in current.shown_on)
    if current.claims and usual_line and said not in current.said:  # it is played again
        return False
    if current.shown == 2:
        return card in current.cards or any(card == other for other, _ in current.unowned)
    return owner is not None and current.cards[owner] == card
