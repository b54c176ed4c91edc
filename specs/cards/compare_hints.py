"""Names the likely mistake behind the wrong answers of compare_two_cards."""

from collections.abc import Sequence

from .compare_rules import ACE, NUMBERS, PAIR_FACES, PICTURES, TEN, TIES, Faces, Pair

Diagnosis = tuple[str, str]  # the cause and the hint


def diagnose(rule: str, wrong: Sequence[Pair]) -> Diagnosis:
    confused = {PAIR_FACES[pair] for pair in wrong}
    if rule == NUMBERS:
        return "numbers misranked", (
            "Check the value that each digit gets. A digit's character is not the number it shows."
        )
    if rule == TEN:
        return _ten(confused)
    if rule == PICTURES:
        return _pictures(confused)
    if rule == ACE:
        if {"A", "2"} in confused:
            return "ace low", "The ace loses even to a two. In this game it is the highest card."
        return "ace misranked", "The ace needs a value of its own, above the king's."
    return _suits(wrong)


def _ten(confused: set[Faces]) -> Diagnosis:
    if confused == {frozenset({"10"})}:
        return "suit of a ten misread", (
            "Only two tens go wrong. A ten has three characters, so its suit is not the second."
        )
    if {"10", "2"} in confused:
        return "ten ranked lowest", (
            "The ten loses even to a two. Its first character is 1: is that taken for its value?"
        )
    return "ten misranked", "The ten needs a value of its own, between the nine's and the jack's."


def _pictures(confused: set[Faces]) -> Diagnosis:
    if {"K", "Q"} in confused and {"A", "J"} in confused and {"J", "Q"} not in confused:
        return "faces in alphabetical order", (
            "The letters seem to be compared as characters, but A, J, K, Q is not the cards' order."
        )
    return "picture cards misranked", (
        "Check that jack, queen and king each get a value of their own, rising from the ten's."
    )


def _suits(wrong: Sequence[Pair]) -> Diagnosis:
    if not TIES.issuperset(wrong):
        return "suit outweighs face", (
            "The suits changed the answer although the faces differ. They only break a tie."
        )
    if {(second, first) for first, second in wrong}.isdisjoint(wrong):
        return "suits not told apart", (
            "These two cards get the same answer either way round. Their suits must decide."
        )
    return "suits misranked", "From the highest, the suits are spades, hearts, diamonds, clubs."
