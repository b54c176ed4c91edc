"""Charges each mistake to one rule, once."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ..played import Mistake


def by_rule(mistakes: Sequence[Mistake]) -> dict[str, list[Mistake]]:
    """Where several rules could be at fault, the fewest that explain every game are charged."""
    charged: dict[str, list[Mistake]] = defaultdict(list)
    for mistake in mistakes:
        if len(mistake.rules) == 1:
            charged[mistake.rules[0]].append(mistake)
    open_cases = [each for each in mistakes if not _is_explained(each, charged)]
    while open_cases:
        covers = Counter(rule for each in open_cases for rule in each.rules)
        places = {
            rule: sum(each.rules.index(rule) for each in open_cases if rule in each.rules)
            for rule in covers
        }
        rule = min(covers, key=lambda each: (-covers[each], places[each]))
        charged[rule] += [each for each in open_cases if rule in each.rules]
        open_cases = [each for each in open_cases if rule not in each.rules]
    return charged


def _is_explained(mistake: Mistake, charged: dict[str, list[Mistake]]) -> bool:
    """A crash or hang is put down to another mistake only if that is its likeliest cause."""
    return any(rule in charged for rule in mistake.rules[: None if mistake.message else 1])
