"""Says what is wrong with a shuffle, and names the likely mistake."""

from collections.abc import Sequence

from cards_oracle import DECK
from msgspec.structs import replace

from grader.api import Evidence, Finding, Note, Picture, Recording, Tiles

from . import layout
from . import shuffle_pictures as draw
from .evidence import card_count, listed, tile_row
from .randomness import EVEN_CHI_SQUARE, EVEN_NEIGHBOURS, SIZE, Mixing, Order

JUNK_CAUSE = "relies on a blank output deck"
UNENDED_CAUSE = "cards copied without their end"
JUNK_HINT = (
    "It works when shuffled starts as empty strings, but it may start with anything. "
    "Do not take what it holds on arrival as a sign of which positions are free."
)
SEARCH_HINT = (
    "A search for a free position ends only if all of 0 to 51 can be drawn, and all start as free "
    "in every call."
)
SRAND_NOTE = Note("shuffle calls srand. It does no harm here, but seeding is the caller's job.")
SRAND_HINT = "Take out the call of srand: seeding is the caller's job."


def incomplete(cards: Sequence[str], example: str) -> Finding:
    missing = [card for card in DECK if card not in cards]
    repeats = [card for slot, card in enumerate(cards) if card in DECK and card in cards[:slot]]
    if len(missing) == SIZE and all(card.startswith(tuple(DECK)) for card in cards):
        return _unended(cards, example)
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
    title = "Your shuffled deck. The marked places hold no card, or one that is there twice."
    some = listed(missing[:4]) + " and more" * (len(missing) > 4)
    lacking = "every card" if len(missing) == SIZE else f"{card_count(len(missing))}: {some}"
    return Finding(
        message=f"The shuffled deck lacks {lacking}.",
        hint=hint,
        cause=cause,
        example=example,
        got=listed(cards),
        expected="each of the 52 cards once",
        evidence=Evidence(pictures=(Tiles(title, (tile_row("shuffled", cards, wrong),)),)),
    )


def _unended(cards: Sequence[str], example: str) -> Finding:
    return Finding(
        message="Each card in the shuffled deck runs on into what its place held before.",
        hint="A string ends with '\\0'. Copy that too, as strcpy does.",
        cause=UNENDED_CAUSE,
        example=example,
        got=listed(cards),
        expected="each of the 52 cards once",
    )


def on_junk(finding: Finding) -> Finding:
    """For a failure that only a deck that is not blank brings out."""
    if finding.cause == UNENDED_CAUSE:
        return finding
    return replace(finding, cause=JUNK_CAUSE, hint=JUNK_HINT)


def old_order_kept(example: str) -> Finding:
    return Finding(message="The old cards in shuffled were left as they were.", example=example)


def input_changed(cards: Sequence[str], example: str) -> Finding:
    changed = [slot for slot, card in enumerate(cards) if card != DECK[slot]]
    title = "The unshuffled deck after the call. The marked places have changed."
    return Finding(
        message=f"The call changed unshuffled[{changed[0]}], which held {DECK[changed[0]]}.",
        hint="An array parameter is the caller's own array. Swap or mark cards in a copy.",
        cause="input deck changed",
        example=example,
        got=listed(cards),
        expected=listed(DECK),
        evidence=Evidence(pictures=(Tiles(title, (tile_row("unshuffled", cards, changed),)),)),
    )


def unmixed(mixing: Mixing, order: Order) -> Finding:
    if mixing.in_place == SIZE:
        message = "The cards came out in the order in which they went in."
        return _sampled(message, "not shuffled", "Each card needs a position chosen with rand.")
    if mixing.barely_moved:
        message = f"On average {mixing.in_place:.0f} cards stayed in place; by chance 1 would."
        hint = "Every card needs its chance to move, not just some."
        return _sampled(message, "too few cards moved", hint, draw.cards_in_place(order))
    if mixing.patterned:
        message = (
            f"The cards move together instead of mixing: {mixing.in_step:.0f} of the 51 pairs of "
            "neighbours follow one pattern, where by chance about 4 would."
        )
        hint = "A cut or a fixed pattern is no shuffle. Each card needs its own random position."
        return _sampled(message, "cards move together", hint, *draw.neighbours(mixing))
    message = f"All the shuffles together gave only {mixing.orders} different orders."
    return _sampled(message, "few orders", "Each card needs its own call of rand.")


def tied_down(mixing: Mixing) -> Finding:
    if mixing.pinned:
        count, card, position = mixing.favourite
        message = (
            f"{DECK[card]} came out at index {position} in {count:,} of {mixing.orders:,} shuffles."
        )
        hint = "Check that the loop and the random positions both cover 0 to 51."
        return _sampled(message, "a card never moves", hint, *draw.landings(mixing, card))
    message = f"On average a card never reached {mixing.unreached:.0%} of the positions."
    hint = "Any card must be able to land at any position from 0 to 51."
    return _sampled(message, "cards stay in part of the deck", hint, draw.heat_map(mixing))


def repeating(message: str, calls: dict[str, Order], recording: Recording) -> Finding:
    """`calls` names two that gave one order."""
    if "srand" in recording.events:
        hint = f"srand with the same number restarts the same sequence. {SRAND_HINT}"
        return _seeded(message, "constant seed", hint, recording, draw.two_calls(calls))
    hint = "The order must come from rand, afresh in every call: the caller seeds it."
    return _sampled(message, "rand not used", hint, draw.two_calls(calls))


def clock_seed(recording: Recording) -> Finding:
    """No two orders are shown, since the grader's clock moves on at every reading."""
    message = "shuffle seeds rand from the clock, which throws away the caller's seed."
    hint = f"Shuffles that are seeded in the same second come out the same. {SRAND_HINT}"
    return _seeded(message, "seeded from the clock", hint, recording)


def _seeded(
    message: str, cause: str, hint: str, recording: Recording, *pictures: Picture
) -> Finding:
    call = next((seen for seen in recording.observations if seen.text == "srand"), None)
    evidence = Evidence(pictures=pictures, observation=call)
    return replace(_sampled(message, cause, hint), evidence=evidence)


def _sampled(message: str, cause: str, hint: str, *pictures: Picture) -> Finding:
    return Finding(
        message=message,
        hint=hint,
        cause=cause,
        example=layout.shuffle_example(),
        evidence=Evidence(pictures=pictures),
    )


def bias(mixing: Mixing) -> tuple[tuple[Note, ...], tuple[Picture, ...]]:
    """A note on a bias that is too slight to cost points, and its picture."""
    if mixing.in_place == 0:
        words = "no card ever stays where it was, though by chance about one in each shuffle would"
        pictures = draw.moves(mixing)
    elif mixing.neighbours > EVEN_NEIGHBOURS:
        words = (
            f"about {mixing.neighbours:.0f} cards a shuffle stay beside their old neighbour, where "
            "by chance 1 would. Taking the next free position on a collision does this"
        )
        pictures = draw.neighbours(mixing)
    elif mixing.chi_square > EVEN_CHI_SQUARE:
        words = (
            "some cards favour some positions. "
            "Swapping with any position, or too few random swaps, does this"
        )
        pictures = draw.moves(mixing)
    else:
        return (), ()
    note = Note(f"The shuffle is random enough for full marks, but it has a bias: {words}.")
    return (note,), pictures
