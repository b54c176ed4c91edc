"""Judges deal_two_hands, carrying each mistake forward so that it is charged once.

Deals from the middle of the deck show the function's habits: there it has room to start at the
wrong card, go the wrong way or deal too many. The edges are then judged given those habits.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Literal

from grader.api import Calls, Finding, Judgement, Run, ending_finding

from . import layout
from .deal_findings import DealFindings
from .deal_reading import Ask, Deal, read_deals
from .evidence import explained, stopped, stray_finding, strays

Kind = Literal[
    "middle",
    "junk",  # the same calls, into hands that hold junk; all other hands start blank
    "ample",  # any other deck with cards to spare
    "short",  # an even number of cards, and none to spare
    "odd",
    "empty",
    "zero",  # a count of 0
]

TOP = "deal-top"
TURNS = "deal-turns"
COUNT = "deal-count"
COPY = "deal-copy"
SHORT = "deal-short"
ODD = "deal-odd"
NOTHING = "deal-nothing"
TOTAL = "deal-total"
BOUNDS = "deal-bounds"
RULES = frozenset({TOP, TURNS, COUNT, COPY, SHORT, ODD, NOTHING, TOTAL, BOUNDS})
BOUNDS_HINT = "A hand's last index is 25 and the deck's first is 0. Check an index before using it."


class DealMarker:
    """Marks one submission. `judge` takes the rules in order; each allows for those before it."""

    def __init__(
        self,
        deck: Sequence[str],
        asks: Mapping[Kind, Sequence[Ask]],
        runs: Mapping[Kind, Run[Calls]],
    ) -> None:
        self.asks = asks
        self.runs = runs
        self.deals = {kind: read_deals(deck, asks[kind], run) for kind, run in runs.items()}
        self.middle = self.deals["middle"]
        self.wanted = {deal.count: deal.dealt for deal in self.middle}
        self.habitual_faults = {fault.place for fault in strays(runs["middle"])}
        self.say = DealFindings(deck)
        self.broken: dict[str, Finding] = {}

    def judge(self) -> Judgement:
        if not any(deal.cards for deal in self.middle):
            return Judgement(broken={COUNT: self._never_deals()})
        self._judge_habits()
        self._judge_running_out()
        self._judge_nothing()
        self._judge_copying()
        self._judge_total()
        self._judge_bounds()
        # One card dealt whatever is asked shows neither turns nor how a deal ends.
        shown = RULES if any(deal.dealt > 2 for deal in self.middle) else frozenset({TOP, COPY})
        return Judgement(held=shown, broken=self.broken)

    def _never_deals(self) -> Finding:
        return self._ending("middle") or self.say.count(self.middle[0])

    def _judge_habits(self) -> None:
        self._judge_ample(self.middle)
        self._charge(COUNT, self._ending("middle"))
        if not self.broken:
            self._judge_ample(self.deals["ample"])
            self._charge(COUNT, self._ending("ample"))
        self.bad_habits = set(self.broken)

    def _judge_ample(self, deals: Sequence[Deal]) -> None:
        self._charge(TOP, _first(deals, lambda deal: not _from_top(deal), self.say.top))
        self._charge(TURNS, _first(deals, lambda deal: not _in_turn(deal), self.say.turns))
        last = self.middle[-1]
        if not (last.has_gaps and sum(map(len, last.hands)) == last.due):  # the gaps cost the cards
            self._charge(COUNT, _first(deals, lambda deal: deal.dealt != deal.due, self.say.count))

    def _judge_running_out(self) -> None:
        self._charge(SHORT, self._edge("short"))
        if TOP in self.bad_habits and not self._watches_the_deck():
            for deal in self.deals["short"]:
                if deal.dealt > deal.size:
                    self._charge(SHORT, self.say.running_out(deal, overran=True))
                    break
        if SHORT not in self.broken or self._deals_only_pairs():
            self._charge(ODD, self._edge("odd"))

    def _judge_nothing(self) -> None:
        excuses: dict[Kind, set[str]] = {"zero": {COUNT}, "empty": {SHORT, TOP}}
        counts_well = all(deal.returned == deal.dealt for deal in self.middle)

        def wrong(deal: Deal) -> bool:
            wrong_total = counts_well and deal.returned not in (0, 2 * deal.count)
            return bool(deal.cards) or self._overran(deal) or wrong_total

        for kind, rules in excuses.items():
            if rules.isdisjoint(self.broken):
                finding = _first(self.deals[kind], wrong, self.say.nothing)
                self._charge(NOTHING, finding or self._ending(kind))

    def _judge_copying(self) -> None:
        self._charge(COPY, _first(self._all_deals(), lambda deal: deal.damaged, self.say.copy))
        for junk, blank in zip(self.deals["junk"], self.middle, strict=False):
            if junk.hands != blank.hands or junk.damaged or junk.returned != blank.returned:
                self._charge(COPY, self.say.copy(junk))
        if not stopped(self.runs["middle"]):
            self._charge(COPY, self._ending("junk"))

    def _judge_total(self) -> None:
        def wrong(deal: Deal) -> bool:
            if deal.returned in (deal.dealt, deal.due) or self._overran(deal):
                return False
            # An error code in place of a deal belongs to the rule that asks for the deal.
            return bool(deal.cards) or {SHORT, ODD, NOTHING}.isdisjoint(self.broken)

        self._charge(TOTAL, _first(self._all_deals(), wrong, self.say.total))

    def _judge_bounds(self) -> None:
        for kind, run in self.runs.items():
            for fault in strays(run):
                if fault.call >= len(self.deals[kind]):
                    continue  # it was fatal, and is charged as a crash
                example = layout.deal_example(*self.asks[kind][fault.call])
                if rule := self._cause_of_stray(kind, fault.call):
                    self.broken[rule] = explained(self.broken[rule], [fault], example)
                else:
                    self._charge(BOUNDS, stray_finding(fault, example, BOUNDS_HINT))

    def _cause_of_stray(self, kind: Kind, call: int) -> str | None:
        """The rule, if one is charged already, whose mistake took this call out of bounds."""
        deal = self.deals[kind][call]
        if kind == "junk":
            suspects = [COPY]
        elif self.bad_habits & {TOP, COUNT} or any(each.has_gaps for each in self.middle):
            habits = [SHORT] * (kind in ("short", "odd")) + [TOP, COUNT, TURNS]
            suspects = habits if kind != "middle" or deal.dealt != deal.due else []
        else:
            suspects = [SHORT, ODD, NOTHING] if self._overran(deal) else []
        return next((rule for rule in suspects if rule in self.broken), None)

    def _edge(self, kind: Kind) -> Finding | None:
        for deal in self.deals[kind]:
            if not self._runs_out_well(deal):
                return self.say.running_out(deal, self._overran(deal))
        return None if stopped(self.runs["middle"]) else self._ending(kind)

    def _runs_out_well(self, deal: Deal) -> bool:
        if not self.bad_habits:
            return deal.hands == deal.expected and not self._overran(deal)
        if deal.count not in self.wanted:
            return True
        wanted = self.wanted[deal.count]
        due = min(wanted, deal.size)
        if self._overran(deal):
            return TOP in self.bad_habits and deal.returned == due
        if TOP in self.bad_habits:  # it may end where its own idea of the deck ends
            return deal.dealt in (due, wanted) or deal.size == 1 or self._reached_the_end(deal)
        return deal.dealt == due or (COUNT in self.bad_habits and deal.dealt < deal.size <= wanted)

    def _reached_the_end(self, deal: Deal) -> bool:
        habit = self.middle[-1].cards
        upwards = habit[:1] < habit[-1:]
        return (layout.DECK_SIZE - 1 if upwards else 0) in deal.cards

    def _watches_the_deck(self) -> bool:
        """Whether a function that takes the wrong cards ever stops for want of them."""
        empty = self.deals["empty"]
        stops_if_empty = bool(empty) and not any(deal.cards or deal.returned for deal in empty)
        if stops_if_empty and all(deal.cards[:1] == [deal.top] for deal in self.middle):
            return True  # it has the check, but moves the wrong way and never meets it
        return any(
            0 < deal.dealt < self.wanted.get(deal.count, 0) and not self._overran(deal)
            for deal in self._all_deals()
        )

    def _deals_only_pairs(self) -> bool:
        deals = self.deals["short"] + self.deals["odd"]
        part_deals = [deal for deal in self.deals["odd"] if 0 < deal.dealt < deal.size]
        return bool(part_deals) and all(deal.dealt % 2 == 0 for deal in deals)

    def _overran(self, deal: Deal) -> bool:
        """Whether it dealt from outside the deck. What lies there looks like no card at all."""
        strayed = any(fault.place not in self.habitual_faults for fault in deal.faults)
        return strayed and deal.returned != deal.dealt

    def _all_deals(self) -> list[Deal]:
        others = [deals for kind, deals in self.deals.items() if kind not in ("middle", "junk")]
        return [deal for deals in (self.middle, *others) for deal in deals]

    def _ending(self, kind: Kind) -> Finding | None:
        run = self.runs[kind]
        if not stopped(run):
            return None
        fatal = self.asks[kind][len(run.recording.returned)]
        return ending_finding(run.recording, layout.deal_example(*fatal))

    def _charge(self, rule: str, finding: Finding | None) -> None:
        if finding:
            self.broken.setdefault(rule, finding)


def _first(
    deals: Iterable[Deal], wrong: Callable[[Deal], bool], say: Callable[[Deal], Finding]
) -> Finding | None:
    return next((say(deal) for deal in deals if wrong(deal)), None)


def _from_top(deal: Deal) -> bool:
    """Whether it took the topmost cards, in whatever number and order."""
    topmost = range(deal.size - deal.dealt, deal.size)
    return deal.overwrote or sorted(deal.cards) == list(topmost)


def _in_turn(deal: Deal) -> bool:
    """Whether the cards went to the hands by turns, whichever cards they were."""
    first, second = map(len, deal.hands)
    if deal.overwrote or deal.has_gaps or first - second not in (0, 1):
        return False
    cards, rising = deal.cards, sorted(deal.cards)
    if any(after - before != 1 for before, after in pairwise(rising)):
        return True  # with cards repeated or skipped, nothing tells in which order they were taken
    return cards == rising[::-1] or (cards == rising and not _from_top(deal))
