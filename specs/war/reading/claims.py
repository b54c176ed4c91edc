"""Reads who a line says has won."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise, takewhile
from typing import NamedTuple

from war_oracle import TIE

from grader.api import Word

from .notation import CARD, NUMBER
from .verbs import LINKS, PILES, SIDE, SUBJECTS, VERBS, implied_winner, winner_at

_SETTLED = {"player-wins": SIDE["player"], "computer-wins": SIDE["computer"]}
_ENDS_SENTENCE = {".", "!", "?"}
_ENDS_CLAUSE = {",", ";", "|", "(", ")", "[", "]", "-", "–", "—", "/", "*", "~", "→", "and"}
_LITERAL = {"wins", "beats", "loses", "tie"}
_PLAIN_COMPANY = {*_LITERAL, *SUBJECTS, "be", "filler", "prize", "game", "cheer", "gloom"}


class Force(IntEnum):
    FAINT = 0  # it only implies a winner, and counts only where nothing else names one
    LIKELY = 1  # it names one, in words that we do not know or that have other uses
    PLAIN = 2  # it cannot be a misreading


class Claim(NamedTuple):
    winner: int
    force: Force
    about_game: bool = False

    @property
    def faint(self) -> bool:
        return not self.force


def claims_in(words: Sequence[Word]) -> tuple[Claim, ...]:
    if settled := [_SETTLED[word.meaning] for word in words if word.meaning in _SETTLED]:
        return tuple(Claim(winner, Force.PLAIN) for winner in settled)
    meanings = [word.meaning for word in words]
    found, cards_before = [], 0
    sentences = list(_sentences(_unbracketed(words)))
    clauses = [pair for sentence in sentences for pair in _stated(sentence)]
    for (clause, counts), (following, _) in pairwise([*clauses, ([], False)]):
        if awaits_a_name(clause) and only_a_name(following):  # "And the winner is... you!"
            clause = [*clause, *following]
        for claim in _claims_of(clause, cards_before):
            found.append(claim._replace(force=Force.FAINT) if counts else claim)
        cards_before += sum(word.meaning == CARD for word in clause)
    if len(found) == 1 and _is_bare(meanings):
        found = [found[0]._replace(force=max(found[0].force, Force.LIKELY))]
    if (label := _is_a_label(meanings)) or meanings.count(CARD) == 1:  # "Your champion is a Six"
        found = [
            claim._replace(force=Force.FAINT) if label or claim.force is Force.LIKELY else claim
            for claim in found
        ]
    if all(claim.faint for claim in found):
        found += _implied(meanings, [clause for each in sentences for clause in each], found)
    return tuple(dict.fromkeys(found))


def _implied(meanings: list[str], clauses: list[list[Word]], found: list[Claim]) -> list[Claim]:
    """Nothing if the line could be read for either side: only the outcome would then decide."""
    parts = [] if set(meanings) & PILES - {"tie-pile"} else list(map(_meanings, clauses))
    winners = [winner for winner in map(implied_winner, parts) if winner is not None]
    if not SIDE.keys() & meanings and any(w.text.lower() == "both" for c in clauses for w in c):
        winners.append(TIE)  # the same befalls both cards
    if not set(winners) - {TIE} and (whole := implied_winner(meanings)) is not None:
        winners.append(whole)
    if {*winners, *(claim.winner for claim in found)} >= set(SIDE.values()):
        return []
    return [Claim(winner, Force.FAINT, "game" in meanings) for winner in winners]


def awaits_a_name(words: Sequence[Word]) -> bool:
    meanings = {word.meaning for word in words}
    return bool(meanings & {"wins", "best", "goes-to"}) and not meanings & {*SUBJECTS, CARD, "if"}


def only_a_name(words: Sequence[Word]) -> bool:
    meanings = [w.meaning for w in words if w.meaning not in ("filler", "be", *".:=>!*-")]
    return len(meanings) == 1 and meanings[0] in (*SUBJECTS, "none")


def _unbracketed(words: Sequence[Word]) -> list[Word]:
    """ "Player 2 (computer) wins" is one clause."""
    words = list(words)
    for at in reversed(range(len(words) - 2)):
        first, name, last = (_meanings(words[at : at + 3]) + [""] * 2)[:3]
        if (first, last) == ("(", ")") and name in SIDE:
            words[at : at + 3] = [
                words[at + 1]._replace(start=words[at].start, end=words[at + 2].end)
            ]
    return words


def _is_bare(meanings: Sequence[str]) -> bool:
    """A line that can be nothing but a verdict, such as "Draw!" or "Round lost"."""
    words = {m for m in meanings if len(m) > 1 or m in (CARD, NUMBER)} - {"filler", "be", "and"}
    return words - {"prize", "game"} in ({"draw"}, {"wins"}, {"loses"})


def _is_a_label(meanings: Sequence[str]) -> bool:
    """As are "Tie total:", "You  Computer  Ties" and "Player win -> draw: Six of Clubs"."""
    words = {meaning for meaning in meanings if len(meaning) > 1}
    in_a_row = words >= set(SIDE) and not {*",.!;:", "and", "beats", CARD} & set(meanings)
    heading = in_a_row or words == {"draw", "wins", "total"}
    of_one_card = meanings.count(CARD) == 1 and bool(words & {*PILES, "draw"})
    of_moves = CARD in meanings and list(meanings[:1]) == ["move"]
    return heading or of_one_card or of_moves or list(meanings[-1:]) == [":"]


def _sentences(words: Sequence[Word]) -> Iterator[list[list[Word]]]:
    """The clauses of each, without questions."""
    clauses: list[list[Word]] = [[]]
    previous = None
    for word in [*words, Word(".", ".", 0, 0)]:
        if word.meaning in _ENDS_SENTENCE:
            clauses = [clause for clause in clauses if clause]
            unasked = clauses[:-1] if word.meaning == "?" else clauses
            yield [clause for clause in unasked if clause[0].meaning != "ask"]
            clauses = [[]]
        elif word.meaning in _ENDS_CLAUSE or _is_arrow(previous, word):
            clauses.append([])
        elif word.meaning == "ask" or (previous and _parts_columns(previous, word)):
            clauses.append([word])
        else:
            clauses[-1].append(word)
        previous = word


def _stated(sentence: Sequence[list[Word]]) -> list[tuple[list[Word], bool]]:
    """The clauses that do not hang on an "if", and whether they give a score, not a verdict."""
    clauses = list(takewhile(lambda clause: "if" not in _meanings(clause), sentence))
    score = _gives_a_score([word.meaning for clause in clauses for word in clause])
    return [(clause, score) for clause in clauses]


def _gives_a_score(meanings: Sequence[str]) -> bool:
    """Whether it has a number other than a round's, or than in "You win with 5 cards"."""
    return any(
        meaning == NUMBER
        and "prize" not in meanings[max(0, at - 2) : at]
        and not (meanings[at - 1 : at + 2 : 2] == ["filler", "cards"] and "tie" not in meanings)
        for at, meaning in enumerate(meanings)
    )


def _is_arrow(previous: Word | None, word: Word) -> bool:
    return word.meaning == ">" and previous is not None and previous.meaning in ("-", "=", ">")


def _parts_columns(before: Word, after: Word) -> bool:
    """Whether a wide gap lies between two columns, and not between a label and its value."""
    label = before.meaning in LINKS or (before.meaning in SIDE and after.meaning not in SIDE)
    return after.start - before.end > 1 and not label


def _is_plain(clause: Sequence[Word], at: int) -> bool:
    """A literal verb with one subject, and nothing beside it that could change its sense."""
    words = [word for word in clause if len(word.meaning) > 1 or word.meaning == CARD]
    if clause[at].meaning not in _LITERAL or len(SUBJECTS.keys() & _meanings(clause[:at])) > 1:
        return False
    if at and clause[at - 1].text.lower().endswith(("your", "my", "'s", "’s")):
        return False  # "your wins" are cards
    return all(word.meaning in _PLAIN_COMPANY and not word.misspelt for word in words)


def _meanings(words: Sequence[Word]) -> list[str]:
    return [word.meaning for word in words]


def _claims_of(clause: Sequence[Word], cards_before: int) -> list[Claim]:
    meanings = [word.meaning for word in clause if word.meaning != "not"]
    denied = len(meanings) < len(clause)
    found = []
    for at, meaning in enumerate(meanings):
        read = winner_at(meanings, at, cards_before) if meaning in VERBS else None
        if read is None or (denied and read[0] >= TIE):
            continue
        winner, faint = read
        if denied:  # "You did not win"
            winner, force = 1 - winner, Force.FAINT
        elif faint or {"tally", "standing"} & set(meanings) or len(SIDE.keys() & meanings[:at]) > 1:
            force = Force.FAINT
        else:
            force = Force.PLAIN if _is_plain(clause, at) else Force.LIKELY
        about_game = ("game" in meanings and "prize" not in meanings) or meaning.endswith("-cards")
        found.append(Claim(winner, force, about_game))
    return found
