"""Judges shuffle.

The large sample shuffles into a blank deck. Junk is tried apart, so that a function which relies
on a blank deck loses that rule alone.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

import cards_oracle as oracle
from msgspec.structs import replace

from grader.api import Calls, Finding, Judgement, Review, Run, ending_finding

from . import layout
from . import shuffle_findings as say
from .evidence import explained, stopped, stray_finding, strays
from .randomness import ENOUGH_FOR_TABLE, SIZE, Mixing, OrderReader, different_cards, measure

COMPLETE = "shuffle-complete"
RANDOM = "shuffle-random"
ANYWHERE = "shuffle-anywhere"
SEED = "shuffle-seed"
JUNK = "shuffle-junk"
INPUT = "shuffle-input"
BOUNDS = "shuffle-bounds"
RULES = frozenset({COMPLETE, RANDOM, ANYWHERE, SEED, JUNK, INPUT, BOUNDS})
NEED_EVERY_CARD = frozenset({RANDOM, JUNK})  # a deck that lacks cards cannot show these
BOUNDS_HINT = "A deck's indices run from 0 to 51, and a copy of a ten needs four characters."

SEEDS = 4
SHUFFLES_PER_SEED = 250
JUNK_ROUNDS = 5
FEWEST_CARDS = 13  # with fewer coming out, there is no shuffle to judge
FEWEST_NEW_ORDERS = 0.1  # of the calls
FEWEST_CALLS_IF_SLOW = 5
CLOCK_SEED = "seeded after reading the clock"  # an event of the C runtime
UNSHUFFLED = layout.pack(oracle.DECK)


class Shuffling:
    def __init__(self, generator: Random) -> None:
        junk_seed, *seeds = generator.sample(range(2, 2**31), SEEDS + 1)
        self.old_cards = layout.pack(oracle.shuffle(oracle.DECK, generator))
        junk = [layout.junk(SIZE), self.old_cards] * JUNK_ROUNDS
        blanks = [layout.blank(SIZE)] * SHUFFLES_PER_SEED
        self.cases = [
            _case("shuffle-junk", junk, junk_seed),
            *(_case(f"shuffle-{number}", blanks, seed) for number, seed in enumerate(seeds, 1)),
        ]

    def judge(self, runs: Sequence[Run[Calls]]) -> Judgement:
        junk, *blanks = runs
        return ShuffleMarker(blanks, junk, self.old_cards).judge()


def _case(name: str, outputs: Sequence[bytes], seed: int) -> Calls:
    arguments = tuple(layout.shuffle_arguments(UNSHUFFLED, output) for output in outputs)
    return Calls(name, layout.SHUFFLE, arguments, "void", seed)


class ShuffleMarker:
    """Marks one submission."""

    def __init__(self, blanks: Sequence[Run[Calls]], junk: Run[Calls], old_cards: bytes) -> None:
        self.blanks = blanks
        self.junk = junk
        self.old_cards = old_cards
        self.reader = OrderReader()
        self.orders = {
            run.case.name: [
                self.reader.read(layout.shuffled_after(call)) for call in run.recording.returned
            ]
            for run in (*blanks, junk)
        }
        self.by_seed = [self.orders[run.case.name] for run in blanks]
        self.sample = [order for orders in self.by_seed for order in orders]
        self.calls_srand = "srand" in blanks[0].recording.events

    def judge(self) -> Judgement:
        lost = self._incomplete()
        incomplete = lost or self._ending()
        if incomplete and all(different_cards(order) < FEWEST_CARDS for order in self.sample):
            return Judgement(broken={COMPLETE: incomplete})

        mixing = measure(self.sample)
        findings = {COMPLETE: incomplete, INPUT: self._input_changed(), **self._disorder(mixing)}
        fixed = mixing.orders == 1 and findings[RANDOM] and not self.calls_srand
        if fixed or mixing.in_place == SIZE:
            # A copy, or any fixed pattern, has the right cards without shuffling anything.
            if findings[SEED] and findings[RANDOM] and not self.calls_srand:
                findings[SEED] = findings[RANDOM]  # one cause: it never calls rand
            return Judgement(held=frozenset({INPUT}), broken=_found(findings))

        findings[JUNK] = self._trips_on_junk(carried=bool(incomplete))
        if not incomplete:  # otherwise the access most likely is what lost the card
            findings[BOUNDS] = self._bounds(junk_broken=bool(findings[JUNK]))
        broken = _found(findings)
        sound = mixing.orders >= ENOUGH_FOR_TABLE and not broken.keys() & {
            COMPLETE,
            RANDOM,
            ANYWHERE,
        }
        notes, pictures = say.bias(mixing) if sound else ((), ())
        if self.calls_srand and SEED not in broken:
            notes += (say.SRAND_NOTE,)
        return Judgement(
            held=RULES - NEED_EVERY_CARD if lost else RULES,
            broken=broken,
            unclear={COMPLETE: self._slowness()} if self._looks_slow() else {},
            notes=notes,
            pictures=pictures,
        )

    def _incomplete(self) -> Finding | None:
        return next(filter(None, map(self._lost_cards, self.blanks)), None)

    def _lost_cards(self, run: Run[Calls]) -> Finding | None:
        for index, order in enumerate(self.orders[run.case.name]):
            if different_cards(order) < SIZE:
                cards = layout.unpack(layout.shuffled_after(run.recording.returned[index]))
                finding = say.incomplete(cards, self._example(run, index))
                return explained(finding, [fault for fault in strays(run) if fault.call <= index])
        return None

    def _ending(self) -> Finding | None:
        unfinished = [run for run in self.blanks if stopped(run)]
        if not unfinished or self._looks_slow():
            return None
        return self._never_returned(min(unfinished, key=lambda run: len(run.recording.returned)))

    def _never_returned(self, run: Run[Calls]) -> Finding:
        finding = ending_finding(run.recording, self._example(run, len(run.recording.returned)))
        if run.recording.ending.kind == "spinning":
            return replace(finding, hint=f"{finding.hint} {say.SEARCH_HINT}")
        return finding

    def _looks_slow(self) -> bool:
        """Whether every seed met a limit after a like number of calls, as a rare hang would not."""
        calls = [len(orders) for orders in self.by_seed]
        endings = {run.recording.ending.kind for run in self.blanks if stopped(run)}
        alike = min(calls) >= max(FEWEST_CALLS_IF_SLOW, max(calls) / 2)
        return bool(endings) and endings <= {"spinning", "flooding"} and alike

    def _slowness(self) -> Review:
        calls = min(map(len, self.by_seed))
        return Review(
            f"shuffle reached the limit on time or output after {calls} of {SHUFFLES_PER_SEED} "
            "calls. It may be right but slow, or it may hang now and then."
        )

    def _input_changed(self) -> Finding | None:
        for run in (*self.blanks, self.junk):
            for index, call in enumerate(run.recording.returned):
                after = layout.unshuffled_after(call)
                if after != UNSHUFFLED and tuple(cards := layout.unpack(after)) != oracle.DECK:
                    return say.input_changed(cards, self._example(run, index))
        return None

    def _disorder(self, mixing: Mixing) -> dict[str, Finding | None]:
        """The three rules of randomness. Poor mixing also ties cards down and repeats orders."""
        unmixed = mixing.barely_moved or mixing.patterned
        few = mixing.orders < FEWEST_NEW_ORDERS * len(self.sample)
        repeats = self._repeats(few and self.calls_srand and not unmixed)
        unmixed = unmixed or (few and not repeats)
        tied = not unmixed and (mixing.pinned or mixing.confined)
        return {
            RANDOM: say.unmixed(mixing, self.sample[0]) if unmixed else None,
            ANYWHERE: say.tied_down(mixing) if tied else None,
            SEED: repeats or self._clock_seed(),
        }

    def _repeats(self, from_few_seeds: bool) -> Finding | None:
        long_runs = [orders for orders in self.by_seed if len(orders) > 1]
        first, *others = self.by_seed
        if long_runs and all(len(set(orders)) == 1 for orders in long_runs):
            message = "Every call in a run of the program gave the same order."
            calls = {"first call": long_runs[0][0], "second call": long_runs[0][1]}
        elif first and all(orders == first for orders in others):
            message = "The same orders came out whatever seed the caller gave rand."
            calls = {"with one seed": first[0], "with another seed": others[0][0]}
        elif from_few_seeds:
            orders = Counter(self.sample)
            message = f"{len(self.sample):,} shuffles gave only {len(orders)} different orders."
            calls = dict.fromkeys(["one call", "a later call"], orders.most_common(1)[0][0])
        else:
            return None
        return say.repeating(message, calls, self.blanks[0].recording)

    def _clock_seed(self) -> Finding | None:
        recording = self.blanks[0].recording
        return say.clock_seed(recording) if CLOCK_SEED in recording.events else None

    def _trips_on_junk(self, carried: bool) -> Finding | None:
        """With `carried`, it fails on a blank deck too, and only a worse failure counts."""
        orders = self.orders[self.junk.case.name]
        finding = None if carried else self._lost_cards(self.junk)
        old_order = self.reader.read(self.old_cards)
        if not carried and old_order in orders:
            finding = finding or say.old_order_kept(
                self._example(self.junk, orders.index(old_order))
            )
        if stopped(self.junk) and not (any(map(stopped, self.blanks)) and (carried or orders)):
            finding = finding or self._never_returned(self.junk)
        return finding and say.on_junk(finding)

    def _bounds(self, junk_broken: bool) -> Finding | None:
        for run in self.blanks if junk_broken else (*self.blanks, self.junk):
            for fault in strays(run):
                return stray_finding(fault, self._example(run, fault.call), BOUNDS_HINT)
        return None

    def _example(self, run: Run[Calls], index: int) -> str:
        example = layout.shuffle_example()
        if run is self.junk:
            return f"{example}, with shuffled full of {'old cards' if index % 2 else '# signs'}"
        return f"{example}, call number {index + 1} in a row" if index else example


def _found(findings: dict[str, Finding | None]) -> dict[str, Finding]:
    return {rule: finding for rule, finding in findings.items() if finding}
