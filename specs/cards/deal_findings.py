"""Says what went wrong in a call of deal_two_hands, and names the likely mistake."""

from collections.abc import Sequence

from msgspec.structs import replace

from grader.api import Finding, Tile, TileRow, Tiles

from .deal_reading import Deal
from .evidence import card_count, explained, listed, one_call, tile_row

HAND_NAMES = ("hand1", "hand2")


class DealFindings:
    def __init__(self, deck: Sequence[str]) -> None:
        self.deck = deck

    def top(self, deal: Deal) -> Finding:
        cards = deal.cards
        if len(set(cards)) < len(cards):
            cause, hint = "card dealt twice", "The position must move down after every card."
        elif 0 in cards:
            cause, hint = "dealt from the bottom", "The top card is at index top, not at index 0."
        elif cards and max(cards) == len(self.deck) - 1:
            cause, hint = "top ignored", "The cards above index top have been dealt already."
        elif cards and min(cards) == cards[0] == deal.top:
            cause, hint = "dealt upwards", "The cards that are left lie below index top."
        elif cards and abs(max(cards) - deal.top) == 1:
            cause, hint = "top off by one", "top is the index of the top card, not a count."
        else:
            cause, hint = "wrong cards dealt", "Each card is the one just below the one before."
        taken = ", ".join(f"deck[{card}]" for card in cards[:4]) or "no card"
        message = f"With top at {deal.top}, it dealt {taken}{' and so on' * (len(cards) > 4)}."
        return self._finding(deal, message, cause, hint)

    def turns(self, deal: Deal) -> Finding:
        if deal.overwrote:
            message = "A card in a hand was overwritten by a later one."
            cause, hint = "cards overwritten", "Check which hand and which slot each card goes to."
        elif deal.has_gaps:
            message = "A hand has an empty slot before its last card."
            cause, hint = "gaps in a hand", "Each hand's cards go at index 0, 1, 2 and so on."
        elif deal.hands[::-1] == deal.expected:
            message = "hand2 got the cards of hand1, and hand1 those of hand2."
            cause, hint = "hands swapped", "The very first card goes to hand1."
        else:
            message = "The cards did not reach the hands in turn."
            cause, hint = "not dealt in turn", "Give one card to hand1, one to hand2, and repeat."
        return self._finding(deal, message, cause, hint)

    def count(self, deal: Deal) -> Finding:
        if not deal.cards:
            cause, hint = "no cards dealt", "Each card's string must be copied into a hand."
        elif deal.dealt < deal.due:
            cause, hint = "too few cards", "count is for each hand, so twice as many are dealt."
        else:
            cause, hint = "too many cards", "Check when the loop stops: each hand gets count cards."
        first, second = (card_count(len(hand) - hand.count(None)) for hand in deal.hands)
        message = f"With a count of {deal.count}, hand1 got {first} and hand2 got {second}."
        return self._finding(deal, message, cause, hint)

    def copy(self, deal: Deal) -> Finding:
        hint = "A card has up to three characters and its end. All must replace what the slot held."
        message = "A slot of a hand does not hold exactly the card that was dealt to it."
        return self._finding(deal, message, "card not copied whole", hint)

    def running_out(self, deal: Deal, overran: bool) -> Finding:
        """For a deck that is empty, short, or just long enough."""
        outcome = f"dealt {card_count(deal.dealt)}"
        if overran or deal.dealt > deal.due:
            outcome = "dealt past the last one" if deal.size else "went on to deal"
            cause, hint = "deals past the last card", "Before every card, check that one is left."
        elif deal.dealt == deal.due:
            outcome = "put the wrong cards in the hands"
            cause, hint = "short deck misdealt", "A short deck is dealt in turn like any other."
        elif deal.size % 2 and deal.dealt == deal.size - 1:
            cause, hint = "odd card not dealt", "One card is enough to go on: hand1 gets it."
        elif deal.dealt == 0:
            cause, hint = "short deck refused", "With too few cards, deal all that there are."
        else:
            cause, hint = "last card not dealt", "At top 0 one card is left. Empty is -1."
        message = f"With {card_count(deal.size)} left and {2 * deal.count} wanted, it {outcome}."
        return self._finding(deal, message, cause, hint, overran)

    def nothing(self, deal: Deal) -> Finding:
        given = "an empty deck" if deal.size == 0 else "a count of 0"
        message = f"With {given}, it dealt {card_count(deal.dealt)} and returned {deal.returned}."
        hint = "Check before the first card as well. With nothing to deal, the total is 0."
        return self._finding(deal, message, "nothing to deal mishandled", hint)

    def total(self, deal: Deal) -> Finding:
        if deal.returned == 2 * deal.count:
            cause, hint = (
                "returns the number asked for",
                "A short deck gives fewer than were asked.",
            )
        elif deal.returned == len(deal.hands[0]):
            cause, hint = "returns one hand's size", "Count the cards of both hands together."
        elif deal.returned in (deal.top - deal.dealt, deal.size - deal.dealt):
            cause, hint = "returns what is left", "Return how many were dealt, not how many remain."
        else:
            cause, hint = "wrong total", "Count one for each card that goes into either hand."
        message = f"It dealt {card_count(deal.dealt)} but returned {deal.returned}."
        return self._finding(deal, message, cause, hint)

    def _deck_row(self, deal: Deal, overran: bool) -> TileRow:
        """The cards in the order of dealing, each over its index."""
        indices = range(deal.top, -1, -1)[: deal.due + 2]
        cards = tile_row("", [self.deck[index] for index in indices]).tiles
        tiles = [replace(card, label=f"[{i}]") for card, i in zip(cards, indices, strict=True)]
        if not overran or not _went_down(deal):
            return TileRow("deck, from the top", tuple(tiles))
        beyond = Tile("?", marked=True, label="[-1]", outside=True)
        return TileRow("deck, from the top: there is no deck[-1]", (*tiles, beyond))

    def _finding(
        self, deal: Deal, message: str, cause: str, hint: str, overran: bool = False
    ) -> Finding:
        due = [[self.deck[card] for card in hand] for hand in deal.expected]
        got = [
            texts[: max(len(hand), len(cards))]
            for texts, hand, cards in zip(deal.texts, deal.hands, due, strict=True)
        ]
        rows = [self._deck_row(deal, overran)]
        for name, texts, cards in zip(HAND_NAMES, got, due, strict=True):
            wrong = [slot for slot, text in enumerate(texts) if [text] != cards[slot : slot + 1]]
            expected = tile_row(name, cards).tiles if texts != cards else None
            rows.append(replace(tile_row(name, texts, wrong), expected=expected))
        # Right hands would show nothing of a wrong total.
        pictures = [Tiles("The deal", tuple(rows))] if got != due or overran else []
        finding = Finding(
            message=message,
            hint=hint,
            cause=cause,
            example=deal.example,
            got=_summary(got, deal.returned),
            expected=_summary(due, deal.due),
            evidence=one_call(deal.run, deal.index, *pictures),
        )
        return explained(finding, deal.faults) if overran else finding


def _went_down(deal: Deal) -> bool:
    """Whether it took every card from the top to index 0, so that the next lay at -1."""
    return sorted(deal.cards) == list(range(deal.size))


def _summary(hands: Sequence[Sequence[str]], total: int) -> str:
    first, second = (listed(hand if any(hand) else ()) for hand in hands)
    return f"hand1: {first}; hand2: {second}; returned {total}"
