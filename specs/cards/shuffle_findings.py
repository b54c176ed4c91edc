"""Says what is wrong with a shuffle, and names the likely mistake."""

from collections.abc import Sequence

from cards_oracle import DECK

from grader.api import Evidence, Finding, HeatMap, Note, Tiles

from . import layout
from .evidence import card_count, listed, tile_row
from .randomness import EVEN_CHI_SQUARE, EVEN_NEIGHBOURS, NO_CARD, SIZE, Mixing, Order

JUNK_CAUSE = "relies on a blank output deck"
JUNK_HINT = (
    "It works when shuffled starts as empty strings, but it may start with anything. "
    "Do not take what it holds on arrival as a sign of which positions are free."
)
SRAND_NOTE = Note(
    "shuffle calls srand. That costs nothing here, but seeding is the caller's job: "
    "seeded from the clock each time, two shuffles in the same second come out the same."
)


def incomplete(cards: Sequence[str], example: str) -> Finding:
    missing = [card for card in DECK if card not in cards]
    repeats = [card for slot, card in enumerate(cards) if card in DECK and card in cards[:slot]]
    if len(missing) == SIZE:
        cause, hint = "no cards come out", "Every card must be copied into shuffled, whole."
    elif repeats:
        cause = "cards repeated"
        hint = "A card was taken twice, or a swap wrote over a card before saving it."
    elif all(len(card) == 3 for card in missing) and len(missing) > 1:
        cause, hint = "tens damaged", "A ten has three characters and its end. Copy them all."
    elif len(missing) > 4:
        cause = "cards overwritten"
        hint = "rand can give a position that is taken already. The card must then go elsewhere."
    else:
        cause, hint = "a card is lost", "Check that loops and positions run from 0 to 51 exactly."
    wrong = [slot for slot, card in enumerate(cards) if card not in DECK or card in repeats]
    some = listed(missing[:4]) + " and more" * (len(missing) > 4)
    return Finding(
        message=f"The shuffled deck lacks {card_count(len(missing))}: {some}.",
        hint=hint,
        cause=cause,
        example=example,
        got=listed(cards),
        expected="each of the 52 cards once",
        evidence=Evidence(pictures=(Tiles("The shuffle", (tile_row("shuffled", cards, wrong),)),)),
    )


def old_order_kept(example: str) -> Finding:
    return Finding(message="The old cards in shuffled were left as they were.", example=example)


def input_changed(cards: Sequence[str], example: str) -> Finding:
    slot = next(slot for slot, card in enumerate(cards) if card != DECK[slot])
    return Finding(
        message=f"The call changed unshuffled[{slot}], which held {DECK[slot]}.",
        hint="An array parameter is the caller's own array. Swap or mark cards in a copy.",
        cause="input deck changed",
        example=example,
        got=listed(cards),
        expected=listed(DECK),
    )


def unmixed(mixing: Mixing, order: Order) -> Finding:
    if mixing.in_place == SIZE:
        message = "The cards came out in the order in which they went in."
        cause, hint = "not shuffled", "Each card needs a position chosen with rand."
    elif mixing.barely_moved:
        message = f"On average {mixing.in_place:.0f} cards stayed in place; by chance 1 would."
        cause, hint = "too few cards moved", "Every card needs its chance to move, not just some."
    elif mixing.patterned:
        message = (
            f"The cards move together instead of mixing: {mixing.in_step:.0f} of the 51 pairs of "
            "neighbours follow one pattern, where by chance about 4 would."
        )
        cause = "cards move together"
        hint = "A cut or a fixed pattern is no shuffle. Each card needs its own random position."
    else:
        message = f"All the shuffles together gave only {mixing.orders} different orders."
        cause, hint = "few orders", "Each card needs its own call of rand."
    return _sampled(message, cause, hint, order)


def tied_down(mixing: Mixing, order: Order) -> Finding:
    if mixing.pinned:
        count, card, position = mixing.favourite
        message = f"{DECK[card]} came out at index {position} in {count} of {mixing.orders} orders."
        hint = "Check that the loop and the random positions both cover 0 to 51."
        return _sampled(message, "a card never moves", hint, order)
    message = f"On average a card never reached {mixing.unreached:.0%} of the positions."
    hint = "Any card must be able to land at any position from 0 to 51."
    return _sampled(message, "cards stay in part of the deck", hint, order)


def repeating(message: str, calls_srand: bool, order: Order) -> Finding:
    if calls_srand:
        hint = "srand with the same number restarts the same sequence. Leave seeding to the caller."
        return _sampled(message, "constant seed", hint, order)
    hint = "The order must come from rand, afresh in every call: the caller seeds it."
    return _sampled(message, "rand not used", hint, order)


def _sampled(message: str, cause: str, hint: str, order: Order) -> Finding:
    cards = ["" if card == NO_CARD else DECK[card] for card in order]
    rows = (tile_row("unshuffled", DECK), tile_row("shuffled", cards))
    return Finding(
        message=message,
        hint=hint,
        cause=cause,
        example=layout.shuffle_example(),
        evidence=Evidence(pictures=(Tiles("The first shuffle", rows),)),
    )


def bias_notes(mixing: Mixing) -> list[Note]:
    if mixing.in_place == 0:
        bias = "no card ever stays where it was, though by chance about one in each shuffle would"
    elif mixing.neighbours > EVEN_NEIGHBOURS:
        bias = (
            f"about {mixing.neighbours:.0f} cards a shuffle stay beside their old neighbour, where "
            "by chance 1 would. Taking the next free position on a collision does this"
        )
    elif mixing.chi_square > EVEN_CHI_SQUARE:
        bias = (
            "some cards favour some positions. "
            "Swapping with any position, or too few random swaps, does this"
        )
    else:
        return []
    return [Note(f"The shuffle is random enough for full marks, but it has a bias: {bias}.")]


def heat_map(mixing: Mixing) -> HeatMap:
    return HeatMap(
        title=f"Where each card landed in {mixing.orders:,} shuffles",
        row_axis="card",
        column_axis="position in the shuffled deck",
        row_labels=DECK,
        counts=mixing.table,
        expected=mixing.orders / SIZE,
    )
