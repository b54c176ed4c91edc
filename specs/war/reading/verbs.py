"""The grammar of winning: which side a verb, in its clause, makes the winner."""

from collections.abc import Sequence

from war_oracle import COMPUTER, PLAYER, TIE

from grader.api import UNKNOWN

from .notation import CARD, NUMBER

SIDE = {"player": PLAYER, "computer": COMPUTER}
SUBJECTS = {**SIDE, "nobody": TIE}
PILES = {"win-pile", "draw-pile", "tie-pile", "move"}
LINKS = {":", "=", ">", "be"}
FIRST_CARD = 10  # as a winner: whoever played the line's first card; one more for each later card

_TYING = {"tie", "draw", "level"}
_WINNING = {"wins", "best", "beats", "takes", "goes-to", "more-cards"}
_LOSING = {"loses", "worst", "fewer-cards"}
VERBS = {*_TYING, *_WINNING, *_LOSING, "win-pile", "tie-pile"}

Reading = tuple[int, bool]  # the winner, and whether it is named only faintly


def winner_at(meanings: Sequence[str], at: int, cards_before: int) -> Reading | None:
    verb, before, after = meanings[at], meanings[:at], meanings[at + 1 :]
    if verb in _TYING:
        return _tie(meanings, at)
    if verb in PILES:
        return _destination(meanings, at)
    if verb in ("takes", "goes-to") and PILES & set(meanings):
        return None
    if verb == "best" and _LOSING & set(after):
        return None  # only a title, in "Your champion falls"
    if verb == "goes-to" and NUMBER in before and NUMBER in after:
        return None  # "5 cards to the computer's 3"
    drawn = CARD in after and not SIDE.keys() & after[: after.index(CARD)]  # "You get a Six"
    if verb == "takes" and (drawn or VERBS & set(after)):
        return None
    faint = verb.endswith("-cards") or (verb == "takes" and not {"prize", "game"} & set(meanings))
    subject, loses = _subject(verb, before, after)
    if subject is not None:
        return _other(subject) if loses else subject, faint
    if verb == "wins" and "none" in after:
        return TIE, True  # "Winner: none"
    if CARD in before and verb in ("wins", "best", "beats") and not loses:
        return FIRST_CARD + cards_before + before.count(CARD) - 1, False
    if verb in ("wins", "best", "loses", "worst") and not {UNKNOWN, CARD, "cards", "they"} & set(
        meanings
    ):
        return COMPUTER if loses else PLAYER, True  # a bare "WIN" speaks to the player
    return None


def implied_winner(meanings: Sequence[str]) -> int | None:
    """With no sentence that we can parse: a side beside good or bad news, or named by itself."""
    sides = [SIDE[meaning] for meaning in meanings if meaning in SIDE]
    present = set(meanings)
    if present & {"standing", "ask", "?", "win-pile", "draw-pile", "move"}:
        return None
    if "not" in present:  # "Not your round"
        winner = implied_winner([meaning for meaning in meanings if meaning != "not"])
        return None if winner is None or winner == TIE else _other(winner)
    if "tie" in present or "nobody" in present or (not sides and {"wins", "none"} <= present):
        return TIE
    words = [meaning for meaning in meanings if meaning not in ("filler", *".!|)]")]
    if not sides or not words:
        return None
    if sum(len(meaning) > 1 or meaning in (CARD, NUMBER) for meaning in words) == 1:
        return sides[0]  # "Yours!"
    after_both = meanings.count(CARD) == 2 and len(sides) % 2  # and not one card's label
    if words[-1] in SIDE and (after_both or list(words[-2:-1]) in ([">"], ["→"])):
        return sides[-1]  # the last column of a table, or what an arrow points at
    good = present & {*_WINNING, "prize", "cheer", "total", "game", "+"}
    bad = present & {*_LOSING, "gloom", "out"}
    if CARD in present or meanings.count(NUMBER) > 1 or (good - {"game", "prize"} and bad):
        return None
    owned = "cards" in present or ("be" in present and words[-1] in SIDE)  # "The loot is mine"
    if bad:
        return _other(sides[0])
    return sides[0] if good or (owned and len(sides) == 1 and NUMBER not in present) else None


def _subject(verb: str, before: Sequence[str], after: Sequence[str]) -> tuple[int | None, bool]:
    """The side that the verb is about, and whether that side loses."""
    # The nearest side, but not in "The computer is your champion".
    ahead = before[:-1] if list(before[-2:-1]) == ["be"] and before[-1] in SIDE else before
    subject = next((SUBJECTS[m] for m in (*ahead[::-1], *before) if m in SUBJECTS), None)
    named_at = next((at for at, meaning in enumerate(after) if meaning in SUBJECTS), None)
    named = None if named_at is None else SUBJECTS[after[named_at]]
    link = set(after[:named_at])
    passive = "by" in link or (named is None and bool({"be", "takes"} & set(before)))
    loses = verb in _LOSING or (verb == "beats" and passive)
    if verb == "goes-to":
        return named, False
    if named is not None and subject is None:
        # In "Loser: you" and "A loss for you" the name is the subject. In "Lost to you" it is not.
        opposite = verb == "beats" or (loses and bool(link & {"to", "by"}))
        return _other(named) if opposite else named, loses
    if named is not None and verb in ("wins", "best") and set() < link - {"filler"} <= LINKS:
        return named, False  # "You: 5 Computer: 2 Winner: you"
    if verb == "wins" and list(after[:2]) in ([":", "none"], ["=", "none"]):
        return None, False
    return subject, loses


def _tie(meanings: Sequence[str], at: int) -> Reading | None:
    if meanings[at] == "tie":
        return TIE, bool(PILES & set(meanings[at + 1 : at + 2])) or "total" in meanings
    drawn = {*SIDE, *PILES, CARD, "cards", "again", "wins"} & set(meanings)  # "You draw a card"
    return None if meanings[at] == "draw" and drawn else (TIE, True)


def _destination(meanings: Sequence[str], at: int) -> Reading | None:
    """A winner is implied by "Both cards go to your win pile"."""
    if meanings[at] == "tie-pile":
        return TIE, True
    if "draw-pile" in meanings or NUMBER in meanings[at:]:
        return None
    arrives = {"goes-to", "to"} & set(meanings[:at]) and meanings[at - 1] in SIDE
    return (SIDE[meanings[at - 1]], True) if arrives else None


def _other(side: int) -> int:
    return side if side == TIE else 1 - side
