"""Draws the cases of a rule with `generate`, and proposes smaller ones for a case that fails."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, permutations, product

from grader.cache import digest
from grader.config.assignment import Assignment
from grader.judge.loading import load_module
from grader.judge.scripted.cases import dialogue
from grader.judge.scripted.expected import Expected
from grader.judge.scripted.patterns import Choices, Maker, Range, from_function, from_patterns
from grader.model.spec import Generate, Script

Strategy = Callable[[Range, Choices], int]

_TRIES_FOR_EACH_CASE = 5  # a small range soon has no new case to give
_EDGE_LETTERS = (0, 25, 26, 51)  # a, z, A and Z
_SPACE = 52


class Generator:
    def __init__(self, assignment: Assignment, rule: str, generate: Generate) -> None:
        self._assignment = assignment
        self._rule = rule
        self._generate = generate
        self._make = self._maker()

    def drawn(self, seed: int) -> list[Expected]:
        """Distinct cases, the smallest first."""
        chance = random.Random(f"{seed}:{self._rule}")
        count = self._generate.count
        found: dict[str, tuple[Choices, Expected]] = {}
        try:
            for strategy in islice(self._strategies(chance), count * _TRIES_FOR_EACH_CASE):
                choices, each = self._case(strategy)
                found.setdefault(each.case.name, (choices, each))
                if len(found) == count:
                    break
        except (ValueError, OverflowError) as error:
            raise self._assignment.mistake(f"{self._rule}.generate", str(error)) from error
        return [each for _, each in sorted(found.values(), key=lambda pair: _size(pair[0]))]

    def smaller(self, failing: Expected) -> Iterator[Expected]:
        """The boldest steps come first."""
        known, _ = self._case(_replaying(failing.choices))
        for numbers in chain(_fewer(known), _lower(known)):
            try:
                choices, each = self._case(_replaying(numbers))
            except Exception:  # the author's function need not cope with every list of choices
                continue
            if _size(choices) < _size(known):
                yield each

    def _maker(self) -> Maker:
        if not self._generate.function:
            return from_patterns(self._generate)
        file, name = self._generate.file, self._generate.function.partition("::")[2]
        function = getattr(load_module(self._assignment.folder / file), name, None)
        if not callable(function):
            expected = f"FILE::NAME, with the name of a function in {file}"
            raise self._assignment.mistake(f"{self._rule}.generate.function", expected)
        return from_function(function)

    def _case(self, strategy: Strategy) -> tuple[Choices, Expected]:
        choices = Choices(strategy)
        given = self._make(choices)
        script = Script(given.answers, args=given.args, writes=self._generate.writes)
        name = f"generated case {digest(given)[:12]} of {self._rule}"
        case = dialogue(self._assignment.spec, self._rule, name, script, given.stdin)
        return choices, Expected(self._rule, case, role="generated", choices=tuple(choices.made))

    def _strategies(self, chance: random.Random) -> Iterator[Strategy]:
        """The bounds, then each ordering of the numbers, then chance with a taste for edges."""
        mixed = _mixed(chance)
        if not self._generate.function:  # which may draw again until it gets another number
            yield lambda within, _: 0
            yield lambda within, _: within.low
            yield (
                lambda within, made: (
                    mixed(within, made) if within.kind == "character" else within.high
                )
            )
            sample, _ = self._case(_ordered((0,), chance))
            numbers = sum(each.kind == "value" for each in sample.ranges)
            for ranks in _orderings(numbers, self._generate.count * 5 // 6):
                yield _ordered(ranks, chance)
        while True:
            yield mixed


def _orderings(numbers: int, room: int) -> list[tuple[int, ...]]:
    """Every way in which that many numbers can be less than, equal to or above one another."""
    length = min(numbers, 4)
    while length > 1:
        every = product(range(length), repeat=length)
        ties = [ranks for ranks in every if set(ranks) == set(range(max(ranks) + 1))]
        if len(ties) <= room:
            return ties
        if numbers == length == 4 and room >= 24:
            return list(permutations(range(length)))
        length -= 1
    return []


def _ordered(ranks: Sequence[int], chance: random.Random) -> Strategy:
    levels: dict[Range, list[int]] = {}
    mixed = _mixed(chance)

    def choose(within: Range, choices: Choices) -> int:
        if within.kind != "value":
            return max(3, len(ranks)) if within.kind == "count" else mixed(within, choices)
        if within not in levels:
            span = range(within.low, min(within.high, within.low + 2**62) + 1)
            levels[within] = sorted(chance.sample(span, min(len(span), max(ranks) + 1)))
        place = sum(each.kind == "value" for each in choices.ranges[-50:])
        return levels[within][ranks[place % len(ranks)] % len(levels[within])]

    return choose


def _mixed(chance: random.Random) -> Strategy:
    def choose(within: Range, choices: Choices) -> int:
        low, high, kind = within
        luck = chance.random()
        if kind == "character":
            if luck < 0.15 and high >= _SPACE:
                return _SPACE
            return chance.choice(_EDGE_LETTERS) if luck > 0.8 else chance.randint(low, high)
        recent = zip(choices.made[-8:], choices.ranges[-8:], strict=True)
        earlier = [number for number, other in recent if other == within]
        if luck < 0.2:
            return chance.choice((low, high, 0, 1, -1, low + 1, high - 1))
        if luck < 0.3 and earlier:
            return chance.choice(earlier)
        if luck < 0.4:
            return within.clamped(0) + chance.randint(-10, 10)
        return chance.randint(low, high)

    return choose


def _replaying(numbers: Sequence[int]) -> Strategy:
    return lambda _, choices: numbers[len(choices.made)] if len(choices.made) < len(numbers) else 0


def _size(choices: Choices) -> tuple[int, int, int]:
    pairs = zip(choices.made, choices.ranges, strict=True)
    distance = sum(abs(number - within.clamped(0)) for number, within in pairs)
    return len(choices.made), distance, sum(number < 0 for number in choices.made)


def _fewer(choices: Choices) -> Iterator[list[int]]:
    """Each list without half of its items, then without a quarter, down to one item."""
    for count, spans in choices.lists:
        size = len(spans)
        while size:
            if len(spans) - size >= choices.ranges[count].low:
                for at in range(0, len(spans) - size + 1, size):
                    numbers = choices.made[: spans[at][0]] + choices.made[spans[at + size - 1][1] :]
                    numbers[count] -= size
                    yield numbers
            size //= 2


def _lower(choices: Choices) -> Iterator[list[int]]:
    """Numbers nearer to zero: all in the same order as now, then equal ones together, then each."""
    made = choices.made
    pairs = list(zip(made, choices.ranges, strict=True))
    values = sorted({number for number, within in pairs if within.kind != "count"})
    for start in (0, 1, -len(values)):
        rank = {number: start + index for index, number in enumerate(values)}
        yield [number if within.kind == "count" else rank[number] for number, within in pairs]
    equal = [
        [at for at, pair in enumerate(pairs) if pair == each] for each in dict.fromkeys(pairs[:50])
    ]
    for places in [*(each for each in equal if len(each) > 1), *([at] for at in range(len(made)))]:
        number, within = pairs[places[0]]
        for lower in _towards(within.clamped(0), number):
            yield [lower if at in places else each for at, each in enumerate(made)]


def _towards(goal: int, number: int) -> Iterator[int]:
    sign = 1 if number > goal else -1
    yield from (goal, goal + 1, goal + sign, abs(number))
    step = abs(number - goal) // 2
    while step:
        yield number - sign * step
        step //= 2
