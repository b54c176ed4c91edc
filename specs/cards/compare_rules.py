"""Finds the fewest rules of compare_two_cards that explain a set of wrong answers."""

from collections import Counter, defaultdict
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
Faces = frozenset[str]  # those of a pair: two, or one in a tie


def _faces(pair: Pair) -> Faces:
    return frozenset(map(face, pair))


def _plainness(pair: Pair) -> tuple[bool, list[int]]:
    return suit(pair[0]) != suit(pair[1]), sorted(map(FACES.index, _faces(pair)))


# Those of one suit come first, face by face, so a crash on one face leaves the others shown.
PAIR_FACES = {pair: _faces(pair) for pair in sorted(permutations(DECK, 2), key=_plainness)}
TIES = frozenset(pair for pair, faces in PAIR_FACES.items() if len(faces) == 1)

# The pairs in which nothing but these faces, or nothing but the suits, can matter.
PROOFS = {
    frozenset(two): {pair for s in SUITS for pair in permutations([each + s for each in two])}
    for two in combinations(FACES, 2)
} | {frozenset({each}): set(permutations([each + s for s in SUITS], 2)) for each in FACES}


@cache
def owner(faces: Faces) -> str:
    """The rule that pairs with these faces test above all."""
    rules = _face_rules(faces)
    if len(faces) == 1 and TEN not in rules:
        return SUIT_ORDER
    return next(rule for rule in (TEN, ACE, PICTURES, NUMBERS) if rule in rules)


def rules_to_charge(right: Set[Pair], wrong: Set[Pair]) -> dict[str, list[Pair]]:
    """Each broken rule, with the wrong pairs that show it best.

    A pair whose call was never reached is neither right nor wrong.
    """
    confused = defaultdict(list)
    for pair in wrong:
        confused[PAIR_FACES[pair]].append(pair)
    suspects = {faces: _suspects(faces, right) for faces in confused}
    charged = _smallest_cover(suspects)
    # Otherwise a constant would keep whichever rule the others happen to cover.
    charged |= set(map(owner, confused)) - shown_rules(right)

    def witnesses(rule: str) -> list[Pair]:
        alone = [faces for faces in confused if suspects[faces] & charged == {rule}]
        chosen = alone or [faces for faces in confused if owner(faces) == rule]
        return [pair for faces in chosen for pair in confused[faces]]

    return {rule: witnesses(rule) for rule in ORDER_RULES if rule in charged}


def shown_rules(right: Set[Pair]) -> set[str]:
    """The rules that were seen to work both ways round, for at least one pair of faces."""
    shown = set()
    for faces, proof in PROOFS.items():
        if proof <= right:
            rules = _face_rules(faces) if len(faces) == 2 else {SUIT_ORDER}
            shown |= rules - {NUMBERS} or rules
    return shown


def _face_rules(faces: Faces) -> set[str]:
    return {FACE_RULE[each] for each in faces}


def _suspects(faces: Faces, right: Set[Pair]) -> frozenset[str]:
    """The rules that could be to blame. If these faces rank well in one suit, suits could be."""
    suits_matter = len(faces) == 1 or PROOFS[faces] <= right
    return frozenset(_face_rules(faces) | ({SUIT_ORDER} if suits_matter else set()))


def _smallest_cover(suspects: dict[Faces, frozenset[str]]) -> set[str]:
    """Among equally small sets of rules, the one that owns most of what is wrong."""
    kinds = set(suspects.values())
    owned = Counter(map(owner, suspects))
    covers = [
        set(rules)
        for size in range(len(ORDER_RULES) + 1)
        for rules in combinations(ORDER_RULES, size)
        if all(kind.intersection(rules) for kind in kinds)
    ]
    return min(covers, key=lambda rules: (len(rules), -sum(owned[rule] for rule in rules)))
