"""Reads who a line says has won."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from war_oracle import COMPUTER, PLAYER, TIE

from grader.api import UNKNOWN, Word

from .notation import CARD, NUMBER

SIDE = {"player": PLAYER, "computer": COMPUTER}
PILES = {"win-pile", "draw-pile", "tie-pile", "move"}
FIRST_CARD = 10  # as a winner: whoever played the line's first card; one more for each later card

_SETTLED = {"player-wins": PLAYER, "computer-wins": COMPUTER}
_SUBJECTS = {**SIDE, "nobody": TIE}
_ENDS_SENTENCE = {".", "!", "?"}
_ENDS_CLAUSE = {",", ";", "|", "(", ")", "[", "]", "-", "–", "—", "/", "*", "~", "→", "and"}
_VERBS = {"wins", "beats", "loses", "takes", "goes-to", "more-cards", "fewer-cards"}
_LOSING = {"loses", "fewer-cards"}
_LINKS = {":", "=", ">", "be"}


class Claim(NamedTuple):
    winner: int
    plain: bool  # every word of it is known, so it cannot be a misreading
    faint: bool  # it only implies a winner, and counts only where nothing else names one
    about_game: bool
    figurative: bool = False  # "takes" and "goes to" have other uses


def claims_in(words: Sequence[Word]) -> tuple[Claim, ...]:
    settled = [_SETTLED[word.meaning] for word in words if word.meaning in _SETTLED]
    if settled:
        return tuple(Claim(winner, True, False, False) for winner in settled)
    found, cards_before = [], 0
    for clause, following in pairwise([*_clauses(words), []]):
        if awaits_a_name(clause) and only_a_name(following):  # "And the winner is... you!"
            clause = [*clause, *following]
        found += _claims_of(clause, cards_before)
        cards_before += sum(word.meaning == CARD for word in clause)
    meanings = [word.meaning for word in words]
    if _is_a_table(meanings):
        return ()
    if NUMBER in meanings and {*SIDE} <= set(meanings):  # "Wins: you 3, computer 2, ties 1"
        found = [
            claim._replace(plain=False, faint=True)
            if claim.winner == TIE or _opens_list(meanings)
            else claim
            for claim in found
        ]
    if cards_before == 1 and {"move", "draw", "draw-pile"} & set(meanings):
        return tuple(claim._replace(plain=False, faint=True) for claim in found)
    return tuple(found or _pointed_at(meanings))


def _is_a_table(meanings: Sequence[str]) -> bool:
    """A row such as "| Tied | 2 |", or a heading such as "You  Computer  Ties"."""
    words = [meaning for meaning in meanings if len(meaning) > 1 or meaning == NUMBER]
    if len(words) == 2 and words[0] in ("tie", "wins") and words[1] == NUMBER:
        return True
    return (
        len(words) >= 3
        and "," not in meanings
        and (set(words) == {*SIDE, "tie"} or set(words) == {"draw", "wins", "total"})
    )


def _opens_list(meanings: Sequence[str]) -> bool:
    words = [meaning for meaning in meanings if len(meaning) > 1 or meaning == NUMBER]
    return any(
        words[at : at + 1] == ["wins"]
        and words[at + 2 : at + 3] == [NUMBER]
        and words[at + 1] in SIDE
        for at in range(len(words))
    )


def _pointed_at(meanings: Sequence[str]) -> list[Claim]:
    """A line that ends "-> you"."""
    ending = [meaning for meaning in meanings if meaning not in ("filler", ".", "!")][-2:]
    if len(ending) == 2 and ending[0] in (">", "→") and ending[1] in SIDE:
        return [Claim(SIDE[ending[1]], False, True, False)]
    return []


def awaits_a_name(words: Sequence[Word]) -> bool:
    meanings = {word.meaning for word in words}
    return bool(meanings & {"wins", "goes-to"}) and not meanings & {*_SUBJECTS, CARD, "if"}


def only_a_name(words: Sequence[Word]) -> bool:
    meanings = [w.meaning for w in words if w.meaning not in ("filler", "be", *".:=>!*-")]
    return len(meanings) == 1 and meanings[0] in _SUBJECTS


def _clauses(words: Sequence[Word]) -> Iterator[list[Word]]:
    """The clauses that state something: no questions, and nothing that hangs on an "if"."""
    sentence: list[list[Word]] = [[]]
    previous = None
    for word in [*words, Word(".", ".", 0, 0)]:
        if word.meaning in _ENDS_SENTENCE:
            clauses = [clause for clause in sentence if clause]
            iffy = False
            for clause in clauses[:-1] if word.meaning == "?" else clauses:
                iffy |= any(each.meaning == "if" for each in clause)
                if not iffy and clause[0].meaning != "ask":
                    yield clause
            sentence = [[]]
        elif word.meaning in _ENDS_CLAUSE or _is_arrow(previous, word):
            sentence.append([])
        elif word.meaning == "ask" or (
            previous and word.start - previous.end > 1 and _ends_a_field(previous)
        ):
            sentence.append([word])
        else:
            sentence[-1].append(word)
        previous = word


def _is_arrow(previous: Word | None, word: Word) -> bool:
    return word.meaning == ">" and previous is not None and previous.meaning in ("-", "=", ">")


def _ends_a_field(word: Word) -> bool:
    """Whether a wide gap after this word parts two columns, and not a label from its value."""
    return word.meaning not in _LINKS and word.meaning not in SIDE


def _claims_of(clause: Sequence[Word], cards_before: int) -> list[Claim]:
    meanings = [word.meaning for word in clause]
    if "standing" in meanings or _counts_rounds(meanings):
        return []
    if "not" in meanings:
        return _denied(clause, cards_before)
    known = UNKNOWN not in meanings and not any(word.misspelt for word in clause)
    about_game = "game" in meanings and "prize" not in meanings
    found = []
    for at, meaning in enumerate(meanings):
        read = None
        if meaning in ("tie", "draw", "level"):
            read = _tie(meanings, at)
        elif meaning in _VERBS:
            read = _verb(meanings, at, cards_before)
        elif meaning in ("win-pile", "tie-pile"):
            read = _destination(meanings, at)
        if read:
            whole = about_game or meaning in ("more-cards", "fewer-cards")
            crowded = len(_SUBJECTS.keys() & meanings[:at]) > 1
            plain = known and not read[1] and not crowded
            found.append(Claim(read[0], plain, read[1], whole, meaning in ("takes", "goes-to")))
    return found or _possession(clause)


def _denied(clause: Sequence[Word], cards_before: int) -> list[Claim]:
    """ "You did not win" faintly names the other side."""
    claims = _claims_of([word for word in clause if word.meaning != "not"], cards_before)
    return [Claim(1 - c.winner, False, True, c.about_game) for c in claims if c.winner < TIE]


def _possession(clause: Sequence[Word]) -> list[Claim]:
    """With no verb: "Your round", "Point: computer", "The pot is mine", "You +2"."""
    meanings = [word.meaning for word in clause]
    sides = [meaning for meaning in meanings if meaning in SIDE]
    rest = set(meanings) - {*SIDE, "filler", "be", "for", "to", "by", ":", "=", "after"}
    if len(sides) != 1:
        return []
    owned = meanings[-1] in SIDE and clause[-1].text.lower().endswith(("rs", "'s", "mine", "thine"))
    if (rest and rest <= {"prize", "cards", "game", "cheer"}) or (
        rest - {"cards", "prize"} == {"+", NUMBER}
        or (owned and "be" in meanings and rest <= {UNKNOWN, "prize", "cards", "game"})
    ):
        return [Claim(SIDE[sides[0]], False, True, "game" in rest)]
    return []


def _counts_rounds(meanings: Sequence[str]) -> bool:
    """ "You won 3 rounds" does; "You win after 3 rounds" does not."""
    return any(
        meaning == "tally" and "after" not in meanings[max(0, at - 2) : at] and NUMBER in meanings
        for at, meaning in enumerate(meanings)
    )


def _is_label_of_number(meanings: Sequence[str], at: int) -> bool:
    """As in "Wins: 3" and "3 ties", but not in "Round 3 tie" or "You win 5 to 3"."""
    after = [meaning for meaning in meanings[at + 1 :] if meaning not in (":", "=")]
    before = list(meanings[max(0, at - 2) : at])
    if after[:1] == [NUMBER]:
        return after[1:3] != ["to", NUMBER] and after[1:2] != ["cards"]
    return before[-1:] in ([NUMBER], ["none"]) and before[0] not in ("prize", "#")


def _tie(meanings: Sequence[str], at: int) -> tuple[int, bool] | None:
    if _is_label_of_number(meanings, at) or meanings[at + 1 : at + 2] in ([NUMBER], ["move"]):
        return None
    if meanings[at] == "tie":
        counted = NUMBER in meanings and not {"game", "prize"} & set(meanings)
        return TIE, counted
    # "You draw a card" is not a tie.
    drawn = meanings[at] == "draw" and set(meanings) & {
        *SIDE,
        *PILES,
        CARD,
        "cards",
        "again",
        "wins",
    }
    return None if drawn else (TIE, True)


def _destination(meanings: Sequence[str], at: int) -> tuple[int, bool] | None:
    """ "Both cards go to your win pile" implies a winner."""
    if "draw-pile" in meanings or NUMBER in meanings[at:]:
        return None
    if meanings[at] == "tie-pile":
        return TIE, True
    if not {"goes-to", "to"} & set(meanings[:at]):
        return None
    return (SIDE[meanings[at - 1]], True) if meanings[at - 1] in SIDE else None


def _verb(meanings: Sequence[str], at: int, cards_before: int) -> tuple[int, bool] | None:
    """The winner that the verb at this place names, and whether it does so only faintly."""
    verb, before, after = meanings[at], meanings[:at], meanings[at + 1 :]
    faint = verb in ("more-cards", "fewer-cards") or list(after[:2]) == [NUMBER, "cards"]
    if verb in ("takes", "goes-to"):
        if set(meanings) & PILES or (verb == "takes" and (CARD in after or _VERBS & set(after))):
            return None
        faint = faint or (verb == "takes" and not {"prize", "game"} & set(meanings))
    if _is_label_of_number(meanings, at):
        # "You win 5 - 3" ends its clause at the dash, and so looks like "You win: 5".
        if after[:1] != [NUMBER] or not before or before[-1] not in SIDE:
            return None
        faint = True
    # The subject is the nearest side, but not in "The computer is your champion".
    ahead = before[:-1] if list(before[-2:-1]) == ["be"] and before[-1] in SIDE else before
    subject = next((_SUBJECTS[m] for m in (*ahead[::-1], *before) if m in _SUBJECTS), None)
    named_at = next((i for i, m in enumerate(after) if m in _SUBJECTS), None)
    named = None if named_at is None else _SUBJECTS[after[named_at]]
    link = set(after[:named_at])
    loses = verb in _LOSING
    if verb == "beats" and ("by" in link or (named is None and {"be", "takes"} & set(before))):
        loses = True
    if verb == "goes-to":
        subject = named
    elif named is not None and subject is None:
        # In "Loser: you" and "A loss for you" the name is the subject. In "Lost to you" it is not.
        opposite = verb == "beats" or (loses and bool(link & {"to", "by"}))
        subject = _other(named) if opposite else named
    elif named is not None and verb == "wins" and link & _LINKS and not link - _LINKS - {"filler"}:
        subject = named  # "You: 5 Computer: 2 Winner: you"
    if subject is None and verb == "wins" and "none" in after:
        return TIE, True  # "Winner: none"
    if subject is None and CARD in before and verb in ("wins", "beats"):
        return (FIRST_CARD + cards_before + before.count(CARD) - 1, False) if not loses else None
    if subject is None:
        if verb not in ("wins", "loses") or {UNKNOWN, CARD, "cards", "they"} & set(meanings):
            return None
        subject, faint = PLAYER, True  # a bare "WIN" speaks to the player
    return _other(subject) if loses else subject, faint


def _other(side: int) -> int:
    return side if side == TIE else 1 - side
