"""Referees the three numbers that a game ends with."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from war_oracle import COMPUTER, PLAYER, SIDES, TIE, Table

from ..narration import TOTALS
from ..reading.counts import Kind
from ..reading.story import Story
from ..reading.transcript import Said
from .rounds import Referee
from .slips import Doubt, Slip

_HOLDERS = ("Your total", "The computer's total", "The tie pile")
_MEANINGS = ("player", "computer", "tie-pile")


class Figure(NamedTuple):
    value: int
    holder: int | None
    kind: Kind
    plain: bool
    said: Said


def check_totals(referee: Referee) -> tuple[int, int] | None:
    """Gives both sides' totals as the program reported them, if it did."""
    story, table = referee.story, referee.table
    figures = list(_figures(story))
    truths = (table.total(PLAYER), table.total(COMPUTER), len(table.ties))
    # A faulty turn-over that is now due may or may not have been made yet.
    known = referee.on_track and (all(table.draw) or not referee.habits.turns)
    if known and truths[PLAYER] != truths[COMPUTER]:
        figures = _by_elimination(figures, truths)
        outcomes = [
            _check(referee, figures, holder, truth, strict=story.asked_on)
            for holder, truth in enumerate(truths)
        ]
        if all(outcomes):
            referee.sheet.held.add("totals")
            return truths[:2]
    return reported_totals(story)


def reported_totals(story: Story) -> tuple[int, int] | None:
    figures = list(_figures(story))
    stated = [
        [f.value for f in figures if _states(f, side)][-1:]
        or [f.value for f in figures if (f.holder, f.kind) == (side, "total")][:1]
        for side in SIDES
    ]
    return (stated[PLAYER][0], stated[COMPUTER][0]) if all(stated) else None


def _figures(story: Story) -> Iterator[Figure]:
    stopped_at = story.stopped_at if story.asked_on else None
    last_verdict = story.rounds[-1].named.values() if story.rounds else ()
    for said in story.result:
        line = said.line
        if stopped_at is not None and said.step <= stopped_at:
            continue
        if line.sense.asks and not line.sense.claims and len(line.numbers) < 2:
            continue
        counts = line.sense.counts
        for index, count in enumerate(counts):
            # "Tie: 2 cards are removed" counts the round's cards, and not the pile's.
            holder, plain = count.holder, count.plain and said not in last_verdict
            if holder is None and said.heading:  # a table's column, or a list under a name
                holder = said.heading[index if len(said.heading) == len(counts) else 0]
            value = 0 if count.number is None else line.numbers[count.number]
            yield Figure(value, holder, count.kind, plain, said)


def _by_elimination(figures: list[Figure], truths: Sequence[int]) -> list[Figure]:
    """Gives a holder to numbers whose label we do not know, where only one reading is left."""
    loose = [figure for figure in figures if not figure.plain and figure.kind != "part"]
    for first, second in pairwise(figures):  # "You win, 5 cards to 3"
        sense = first.said.line.sense
        score = first.said is second.said and len(sense.counts) < 4 and bool(sense.claims)
        if score and second in loose and {first.value, second.value} == set(truths[:2]):
            both = [f._replace(holder=truths.index(f.value), kind="total") for f in (first, second)]
            figures = [*(f for f in figures if f not in (first, second)), *both]
            break
    found = {f.holder for f in figures if f.holder is not None and f.value == truths[f.holder]}
    if not found & set(SIDES):
        return figures
    # Once one side's count is known, the others are told apart by their values, game after game.
    unfound = [holder for holder in (*SIDES, TIE) if holder not in found]
    return figures + [f._replace(holder=h) for h in unfound for f in loose if f.value == truths[h]]


def _states(figure: Figure, holder: int) -> bool:
    return figure.holder == holder and figure.kind == "total" and figure.plain


def _check(
    referee: Referee, figures: Sequence[Figure], holder: int, truth: int, *, strict: bool
) -> bool:
    """`strict` is for a report that no running score can have got into."""
    own = [figure for figure in figures if figure.holder == holder]
    false = [figure for figure in own if _states(figure, holder) and figure.value != truth]
    parts = [figure.value for figure in own if figure.kind == "part"]
    counted = [figure for figure in own if figure.kind == "total" or not false]
    in_parts = len(parts) > 1 and sum(parts[-2:]) == truth
    if in_parts or truth in [figure.value for figure in counted]:
        shares = {len(referee.table.draw[holder % 2]), len(referee.table.win[holder % 2]), 0}
        shares.add(sum(holder in each.named for each in referee.story.rounds))  # a score
        stated = [f for f in false if strict and len(f.said.line.numbers) == 1]
        odd = [figure for figure in stated if figure.value not in shares]
        referee.sheet.doubts += [Doubt("totals", figure.said) for figure in odd]
        return not odd
    if holder == TIE and not truth and not false:
        return True  # an empty tie pile may go unmentioned
    maybe = [f for f in figures if f.value == truth and not (f.plain and f.holder == TIE)]
    if referee.muddled:
        return False
    # Where one holder has two figures, the false one may count something else.
    maybe = [f for f in own if f.value == truth] or ([] if false else maybe)
    if maybe:
        referee.sheet.doubts.append(Doubt("totals", maybe[0].said, _MEANINGS[holder]))
    else:
        _wrong(referee, next(reversed(false or counted), None), holder, truth)
    return False


def _wrong(referee: Referee, figure: Figure | None, holder: int, truth: int) -> None:
    story = referee.story
    if figure is None:
        message, cause = f"{_HOLDERS[holder]} is not reported.", "a count is missing"
        hint = "However the game ends, report both sides' totals and the tie pile."
        step, recognised = story.result[-1].step if story.result else story.last_step, True
    else:
        message = f"{_HOLDERS[holder]} is given as {figure.value}; it should be {truth}."
        cause, hint = _mistake(referee.table, holder, figure.value)
        step, recognised = figure.said.step, cause != "wrong count"
    said = figure.said if figure else None
    expected = TOTALS[holder].format(truth)
    slip = Slip(("totals",), story, step, said, message, cause, hint, expected)
    referee.slip(slip._replace(recognised=recognised))


def _mistake(table: Table, holder: int, value: int) -> tuple[str, str]:
    whole = "A side's total is its draw pile plus its win pile."
    if holder == TIE:
        if 2 * value == len(table.ties):
            return "ties counted as rounds", "Each tie puts two cards on the tie pile."
        return "wrong count", "Both cards of every tie belong on the tie pile."
    if value == len(table.draw[holder]):
        return "win pile not counted", whole
    if value == len(table.win[holder]):
        return "draw pile not counted", whole
    if value == table.total(1 - holder):
        return "totals swapped", "This is the other side's total."
    return "wrong count", whole
