"""Learns which of a program's messages goes with which outcome, for rounds and for games."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from war_oracle import COMPUTER, PLAYER, SIDES, TIE

from grader.api import Line, Sightings, UnreadLine, with_slots

from ..played import Played
from .lexicon import FAINT, LIKELY, Claim, Opinion, fixed_runs

Claims = Callable[[Line], Sequence[Claim]]

_MEANINGS = ("player-wins", "computer-wins", "tie")
_LINES_OF_CONTEXT = 12
_ENOUGH_ALIKE = 3
_MOST_QUESTIONS = 4  # for each side
_MIRROR = {"{players}": "{computers}", "{computers}": "{players}"}


@dataclass(eq=False)
class Occasion:
    """A round or a game's end, whose outcome we know."""

    game: Played
    step: int
    outcome: int
    lines: Sequence[Line]
    cards: Sequence[int] = ()  # a round's


class FalseVerdict(NamedTuple):
    occasion: Occasion
    line: Line | None
    claimed: int | None = None  # None if it prints the same words for another outcome

    @property
    def obscurity(self) -> tuple[bool, bool]:
        return self.claimed is None, self.line is None


class Verdicts:
    """The occasions must be in order, with the shortest game first."""

    def __init__(self, occasions: Sequence[Occasion], claims: Claims) -> None:
        self._occasions, self._claims_of = occasions, claims
        self._seen = seen = Sightings({each: each.lines for each in occasions})
        self._of = [[each for each in occasions if each.outcome == o] for o in (*SIDES, TIE)]
        self._constant = set(seen.exactly_in(occasions))
        # The templates that each outcome has to itself. One side may share one with ties.
        alone = [self._of[side] + self._of[TIE] for side in SIDES] + [self._of[TIE]]
        self._own = [set(seen.only_in(each)) - self._constant for each in alone]
        for side in SIDES:
            self._own[side] -= self._own[TIE]

    @property
    def has_both_sides(self) -> bool:
        return all(self._of[side] for side in SIDES)

    def false_verdicts(self) -> Iterator[FalseVerdict]:
        """Those for which there is evidence."""
        for occasion in self._occasions:
            for line in occasion.lines:
                for claim in self._claims(line):
                    if self._is_false(claim, line.template, occasion):
                        yield FalseVerdict(occasion, line, claim.outcome)
        for occasion in self.untold() if self.has_both_sides else ():
            if self._is_like_another_outcome(occasion):
                yield self._clearest(occasion)

    def _clearest(self, untold: Occasion) -> FalseVerdict:
        """The words prove nothing here, but they show which line to look at."""
        rivals = self._of[1 - untold.outcome][:1] if untold.outcome != TIE else []
        for occasion in (untold, *rivals):
            for line in reversed(occasion.lines):
                for claim in self._claims_of(line):
                    if claim.outcome != occasion.outcome and claim.strength > FAINT:
                        return FalseVerdict(occasion, line)
        return FalseVerdict(untold, None)

    def telling(self, occasion: Occasion) -> Line | None:
        """The line that names its outcome, if one can be told."""
        own = (line for line in occasion.lines if line.template in self._own[occasion.outcome])
        return next(
            (e for e in own if any(c.outcome == occasion.outcome for c in self._claims(e))), None
        )

    def opinion(self) -> Opinion:
        """By how the two sides' messages differ, so that what they share counts for nothing."""
        lean, plain = 0.0, Counter[bool]()
        for side in SIDES:
            for template in self._own[side]:
                lines = [e[0] for o, e in self._seen.where(template).items() if o.outcome == side]
                for claim in self._claims(lines[0]) if lines else ():
                    if claim.outcome != TIE:
                        is_true = claim.outcome == side
                        plain[is_true] += claim.plain
                        share = len(lines) / len(self._of[side])
                        lean += claim.strength * share * (1 if is_true else -1)
        if abs(lean) < FAINT * 0.9:
            return Opinion()
        is_plain = bool(plain[lean > 0]) and not plain[lean < 0]
        return Opinion(1 if lean > 0 else -1, is_plain, faint=abs(lean) < LIKELY)

    def has_a_message_for_each_side(self) -> bool:
        return all(occasion.outcome == TIE for occasion in self.untold())

    def is_settled(self) -> bool:
        """Whether each outcome has its message, and the messages are the right way round."""
        if not self.has_a_message_for_each_side():
            return False
        sign = self.opinion().sign
        return sign > 0 or (sign == 0 and self._points_at_the_winning_card())

    def questions(self) -> list[UnreadLine]:
        """For each side, the messages that it gets most often, with the meaning that fits."""
        lines = []
        for side in SIDES:
            times = {
                template: sum(each.outcome == side for each in self._seen.where(template))
                for template in self._seen.templates
                if template in self._own[side]
            }
            commonest = [template for template in times if times[template] == max(times.values())]
            asked = [self._question(template, side) for template in commonest[:_MOST_QUESTIONS]]
            safest = max(map(_safety, asked), default=None)
            lines += [each for each in asked if _safety(each) == safest]
        return lines

    def _claims(self, line: Line) -> Sequence[Claim]:
        """A line that is printed whatever happens says nothing, as when it recites a rule."""
        return () if line.template in self._constant else self._claims_of(line)

    def _is_always_for(self, template: str, outcome: int) -> bool:
        seen = self._seen.where(template)
        return bool(self._of[outcome]) and all(each in seen for each in self._of[outcome])

    def _is_false(self, claim: Claim, template: str, occasion: Occasion) -> bool:
        outcome = occasion.outcome
        if not claim.plain or claim.outcome == outcome:
            return False
        if claim.is_part and self._is_claimed_rightly(claim.outcome):
            return False  # "Non hai vinto" beside "Hai vinto"
        own = self._own[outcome]
        is_meant = template in own or self._is_always_for(template, claim.outcome)
        if is_meant and self._is_always_for(template, outcome) and len(self._of[outcome]) > 1:
            return True
        # Otherwise it may be a remark on something else, beside a true verdict.
        others = [line for line in occasion.lines if line.template != template]
        return not any(
            any(other.outcome == outcome for other in self._claims(line))
            or self._is_always_for(line.template, outcome)
            for line in others
            if line.template in own
        )

    def _is_claimed_rightly(self, outcome: int) -> bool:
        lines = (line for occasion in self._of[outcome] for line in occasion.lines)
        return any(c.plain and c.outcome == outcome for line in lines for c in self._claims(line))

    def untold(self) -> list[Occasion]:
        return [
            occasion
            for occasion in self._occasions
            if self._own[occasion.outcome].isdisjoint(line.template for line in occasion.lines)
        ]

    def _is_like_another_outcome(self, occasion: Occasion) -> bool:
        templates = [line.template for line in occasion.lines]
        rivals = SIDES if occasion.outcome == TIE else [1 - occasion.outcome]
        return self._constant.issuperset(templates) or any(
            [line.template for line in other.lines] == templates
            for side in rivals
            for other in self._of[side]
        )

    def _points_at_the_winning_card(self) -> bool:
        """Whether one message serves both sides, with their cards exchanged: "7♠ batte 2♦"."""
        for template in self._own[PLAYER]:
            mirrored = re.sub("{players}|{computers}", lambda slot: _MIRROR[slot[0]], template)
            if mirrored in self._own[COMPUTER] and self._is_always_for(template, PLAYER):
                line = next(iter(self._seen.where(template).values()))[0]
                return sum(c.strength * (-1) ** c.outcome for c in self._claims(line)) >= 0
        return False

    def _question(self, template: str, side: int) -> UnreadLine:
        """Its phrase is the longest run of fixed words that the other side's lines lack."""
        seen = self._seen.where(template)
        occasion = next(each for each in seen if each.outcome == side)
        line = seen[occasion][0]
        others = {run for each in self._of[1 - side] for o in each.lines for run in fixed_runs(o)}
        # An answer holds for the whole class, so "You win" must never be given another meaning.
        others |= {run for run in fixed_runs(line) if self._plainly_denies(run, side)}
        phrase = max(
            (run for run in fixed_runs(line) if run and run not in others),
            key=lambda run: (not any(run in other for other in others), len(run)),
            default="",
        )
        context = tuple(occasion.game.lines(occasion.step)[-_LINES_OF_CONTEXT:])
        text = line.text.strip()
        return UnreadLine(text, phrase or text, _MEANINGS[side] if phrase else "", context)

    def _plainly_denies(self, words: str, side: int) -> bool:
        return any(c.plain and c.outcome != side for c in self._claims_of(with_slots(words, ())))


def _safety(question: UnreadLine) -> tuple[bool, bool]:
    """A few words from beside a number, such as "cards", may be in anybody's other lines."""
    return bool(question.proposal), not re.search(r"\w", question.text.replace(question.phrase, ""))


def cannot_read(what: str) -> str:
    return f"The grader cannot read {what} from this program's words."


def learn_verdicts(occasions: Sequence[Occasion], claims: Claims) -> Verdicts:
    verdicts = Verdicts(_few_of_each(occasions), claims)
    if verdicts.untold():
        return Verdicts(_few_of_each(_with_fixed_numbers(occasions)), claims)
    return verdicts


def _few_of_each(occasions: Sequence[Occasion]) -> list[Occasion]:
    """Most rounds are told in the same words, and a few of them teach as much as all."""
    alike: dict[tuple[object, ...], int] = {}
    few = []
    for occasion in occasions:
        words = (occasion.outcome, *[line.template for line in occasion.lines])
        alike[words] = alike.get(words, 0) + 1
        if alike[words] <= _ENOUGH_ALIKE:
            few.append(occasion)
    return few


def _with_fixed_numbers(occasions: Sequence[Occasion]) -> list[Occasion]:
    """A number that depends on the outcome alone is a word like any other: "Player 2 wins"."""
    texts: dict[tuple[str, int, int], set[str]] = defaultdict(set)
    for occasion in occasions:
        for line in occasion.lines:
            for index, slot in enumerate(line.slots):
                texts[line.template, index, occasion.outcome].add(slot.text)
    varying = {(template, index) for (template, index, _), seen in texts.items() if len(seen) > 1}

    def fixed(line: Line) -> Line:
        slots = [
            slot
            for index, slot in enumerate(line.slots)
            if slot.kind != "number" or (line.template, index) in varying
        ]
        return line if len(slots) == len(line.slots) else with_slots(line.text, slots)

    return [replace(each, lines=[fixed(line) for line in each.lines]) for each in occasions]
