"""Judges compare_two_cards on every ordered pair of different cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import cards_oracle as oracle

from grader.api import Calls, Finding, Judgement, Run, ending_finding

from . import layout
from .compare_hints import diagnose
from .compare_rules import (
    NUMBERS,
    ORDER_RULES,
    PAIR_FACES,
    TIES,
    Pair,
    owner,
    rules_to_charge,
    shown_rules,
)
from .evidence import one_call, stopped, stray_finding, strays

ANSWER = "compare-answer"
BOUNDS = "compare-bounds"
BOUNDS_HINT = "A card has two or three characters and then its end. A copy of a ten needs four."


@dataclass(frozen=True)
class Sense:
    """A way to take the function's answers. All but the first are mistakes."""

    means_first_wins: Callable[[int], bool]
    cause: str = ""
    hint: str = ""


PLAIN = Sense(bool)
REVERSED_HINT = "The answers are the wrong way round: true means that the first card wins."
MISTAKEN_SENSES = (
    Sense(
        lambda value: value > 0,
        "negative for false",
        "In C a negative number is true as well. Only 0 means false.",
    ),
    Sense(lambda value: value == 0, "answer reversed", REVERSED_HINT),
    Sense(lambda value: value < 0, "answer reversed", REVERSED_HINT),
    Sense(
        lambda value: value == 1,
        "non-zero for false",
        "In C every number but 0 is true. When the first card loses, the answer must be 0.",
    ),
)


@dataclass(frozen=True)
class Reading:
    """What is left wrong when the answers are taken in one sense."""

    sense: Sense
    right: set[Pair]
    charged: dict[str, list[Pair]]

    def cost(self) -> tuple[int, int]:
        return len(self.charged) + (self.sense is not PLAIN), -len(self.right)


class Comparing:
    def __init__(self) -> None:
        self.truth = {pair: oracle.compare_two_cards(*pair) for pair in PAIR_FACES}
        # A process for each rule, so that a crash on one kind of card hides little else.
        self.groups = [
            [pair for pair, faces in PAIR_FACES.items() if owner(faces) == rule]
            for rule in ORDER_RULES
        ]
        self.cases = [
            Calls(rule, layout.COMPARE, tuple(layout.compare_arguments(*pair) for pair in pairs))
            for rule, pairs in zip(ORDER_RULES, self.groups, strict=True)
        ]
        self.where = {
            pair: (group, index)
            for group, pairs in enumerate(self.groups)
            for index, pair in enumerate(pairs)
        }

    def judge(self, runs: Sequence[Run[Calls]]) -> Judgement:
        answers: dict[Pair, int] = {}
        fatal = set()
        for pairs, run in zip(self.groups, runs, strict=True):
            returned = run.recording.returned
            answers.update(zip(pairs, (layout.number(call) for call in returned), strict=False))
            if stopped(run):
                fatal.add(pairs[len(returned)])
        if not answers:
            example = layout.compare_example(*self.groups[0][0])
            return Judgement(broken={NUMBERS: ending_finding(runs[0].recording, example)})

        reading = min(self._readings(answers, fatal), key=Reading.cost)
        broken = {
            rule: self._order_finding(rule, pairs, answers, runs)
            for rule, pairs in reading.charged.items()
        }
        if not fatal and len(set(answers.values())) == 1:
            broken = dict.fromkeys(broken, self._constant_finding(answers, runs))
        elif reading.sense is not PLAIN:
            broken[ANSWER] = self._sense_finding(reading, answers, runs)
        if finding := self._bounds_finding(runs):
            broken[BOUNDS] = finding
        held = shown_rules(reading.right) - broken.keys()
        if len(held) > 1:  # a function that hardly compares has not earned these two
            held |= {ANSWER, BOUNDS}
        return Judgement(held=frozenset(held), broken=broken)

    def _readings(self, answers: dict[Pair, int], fatal: set[Pair]) -> Iterator[Reading]:
        def read(sense: Sense, right: set[Pair]) -> Reading:
            return Reading(sense, right, rules_to_charge(right, (answers.keys() - right) | fatal))

        values = set(answers.values())
        wins = set(filter(PLAIN.means_first_wins, values))
        plainly_right = self._right(answers, wins)
        yield read(PLAIN, plainly_right)
        if len(plainly_right) == len(answers):
            return
        tried = [wins]
        for sense in MISTAKEN_SENSES:
            wins = set(filter(sense.means_first_wins, values))
            if wins not in tried:
                tried.append(wins)
                right = self._right(answers, wins)
                yield read(sense, right)
                # Ties are mostly settled on a line of their own, which may not share the mistake.
                yield read(sense, (right - TIES) | (plainly_right & TIES))

    def _right(self, answers: dict[Pair, int], wins: set[int]) -> set[Pair]:
        return {pair for pair, value in answers.items() if (value in wins) == self.truth[pair]}

    def _order_finding(
        self, rule: str, pairs: list[Pair], answers: dict[Pair, int], runs: Sequence[Run[Calls]]
    ) -> Finding:
        def plainest(pair: Pair) -> tuple[bool, bool, tuple[int, int]]:
            looks_right = pair in answers and bool(answers[pair]) == self.truth[pair]
            return looks_right, owner(PAIR_FACES[pair]) != rule, self.where[pair]

        pair = min(pairs, key=plainest)
        if pair not in answers:
            group, _ = self.where[pair]
            return ending_finding(runs[group].recording, layout.compare_example(*pair))
        return self._wrong_answer(pair, answers[pair], *diagnose(rule, pairs), runs)

    def _sense_finding(
        self, reading: Reading, answers: dict[Pair, int], runs: Sequence[Run[Calls]]
    ) -> Finding:
        misread = (pair for pair in answers if bool(answers[pair]) != self.truth[pair])
        pair = min(misread, key=lambda pair: pair not in reading.right)
        sense = reading.sense
        return self._wrong_answer(pair, answers[pair], sense.cause, sense.hint, runs)

    def _constant_finding(self, answers: dict[Pair, int], runs: Sequence[Run[Calls]]) -> Finding:
        pair = next(pair for pair in answers if bool(answers[pair]) != self.truth[pair])
        always = "true" if answers[pair] else "false"
        hint = f"The answer is {always} for every pair. Check that each card's face is looked at."
        return self._wrong_answer(pair, answers[pair], "always the same answer", hint, runs)

    def _wrong_answer(
        self, pair: Pair, value: int, cause: str, hint: str, runs: Sequence[Run[Calls]]
    ) -> Finding:
        first, second = pair
        group, index = self.where[pair]
        wins = self.truth[pair]
        got = f"{value} ({'true' if value else 'false'})"
        truth = f"{first} {'beats' if wins else 'loses to'} {second}"
        message = f"{truth}, but {layout.COMPARE} returned {got}."
        if bool(value) == wins:  # two mistakes cancel out in this call
            message = f"{first} and {second} get the opposite answer to other such pairs."
        return Finding(
            message=message,
            hint=hint,
            cause=cause,
            example=layout.compare_example(*pair),
            got=got,
            expected="true (any value but 0)" if wins else "0 (false)",
            evidence=one_call(runs[group], index),
        )

    def _bounds_finding(self, runs: Sequence[Run[Calls]]) -> Finding | None:
        for pairs, run in zip(self.groups, runs, strict=True):
            for fault in strays(run):
                if fault.call < len(run.recording.returned):  # a fatal one is charged as a crash
                    example = layout.compare_example(*pairs[fault.call])
                    return stray_finding(fault, example, BOUNDS_HINT)
        return None
