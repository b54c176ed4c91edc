"""Finds the fewest rules of compare_two_cards that explain a set of wrong answers."""

from collections.abc import Set
from functools import cache
from itertools import combinations, permutations

from cards_oracle import DECK, FACES, SUITS, face, suit

NUMBERS = "compare-numbers"
TEN = "compare-ten"
PICTURES = "compare-faces"
ACE = "compare-ace"
SUIT_ORDER = "compare-suits"
ORDER_RULES = (NUMBERS, TEN, PICTURES, ACE, SUIT_ORDER)

FACE_RULE = dict.fromkeys(FACES, NUMBERS) | dict.fromkeys("JQK", PICTURES) | {"10": TEN, "A": ACE}

Pair = tuple[str, str]


@cache
def faces(pair: Pair) -> frozenset[str]:
    return frozenset(map(face, pair))


def is_tie(pair: Pair) -> bool:
    return len(faces(pair)) == 1


def same_suit(pair: Pair) -> bool:
    return suit(pair[0]) == suit(pair[1])


@cache
def _face_rules(pair: Pair) -> frozenset[str]:
    return frozenset(FACE_RULE[each] for each in faces(pair))


@cache
def owner(pair: Pair) -> str:
    """The rule that a pair tests above all."""
    if is_tie(pair) and TEN not in _face_rules(pair):
        return SUIT_ORDER
    return next(rule for rule in (TEN, ACE, PICTURES, NUMBERS) if rule in _face_rules(pair))


def all_pairs() -> list[Pair]:
    """Those of one suit first, face by face: a crash on one face leaves the others shown."""

    def order(pair: Pair) -> tuple[bool, list[int]]:
        return not same_suit(pair), sorted(map(FACES.index, faces(pair)))

    return sorted(permutations(DECK, 2), key=order)


def rules_to_charge(right: Set[Pair], wrong: Set[Pair]) -> dict[str, list[Pair]]:
    """Each broken rule, with the wrong pairs that show it best.

    A pair whose call was never reached is neither right nor wrong.
    """
    ranked = _ranked_faces(right)
    suspects = {pair: _suspects(pair, ranked) for pair in wrong}
    charged = _smallest_cover(suspects)
    # Otherwise a constant would keep whichever rule the others happen to cover.
    charged |= {owner(pair) for pair in wrong} - shown_rules(right)
    return {
        rule: [pair for pair in wrong if suspects[pair] & charged == {rule}]
        or [pair for pair in wrong if owner(pair) == rule]
        for rule in charged
    }


def shown_rules(right: Set[Pair]) -> set[str]:
    """The rules that were seen to work both ways round, for at least one pair of faces."""
    shown = set()
    for two_faces in _ranked_faces(right):
        rules = {FACE_RULE[each] for each in two_faces}
        shown |= rules if rules == {NUMBERS} else rules - {NUMBERS}
    if any(right >= set(permutations([each + s for s in SUITS], 2)) for each in FACES):
        shown.add(SUIT_ORDER)
    return shown


def _ranked_faces(right: Set[Pair]) -> set[frozenset[str]]:
    """The pairs of faces that are in the right order whenever the suits are the same."""
    return {
        frozenset((low, high))
        for low, high in combinations(FACES, 2)
        if all((low + s, high + s) in right and (high + s, low + s) in right for s in SUITS)
    }


def _suspects(pair: Pair, ranked: Set[frozenset[str]]) -> frozenset[str]:
    """The rules that could be to blame. If these faces rank well in one suit, suits could be."""
    if is_tie(pair) or faces(pair) in ranked:
        return _face_rules(pair) | {SUIT_ORDER}
    return _face_rules(pair)


def _smallest_cover(suspects: dict[Pair, frozenset[str]]) -> set[str]:
    """Among equally small sets of rules, the one that owns most of the wrong pairs."""
    kinds = set(suspects.values())
    owners = [owner(pair) for pair in suspects]
    covers = [
        set(rules)
        for size in range(len(ORDER_RULES) + 1)
        for rules in combinations(ORDER_RULES, size)
        if all(kind.intersection(rules) for kind in kinds)
    ]
    return min(covers, key=lambda rules: (len(rules), -sum(map(owners.count, rules))))
