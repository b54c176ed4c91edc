"""Charges each mistake to one rule, once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..reading.story import Story
from .ending import follow_ending
from .habits import CHOICES, Habits, neighbours
from .rounds import Referee
from .slips import Sheet, Slip

_GAMES_TO_SEARCH_ON = 8
_MOST_HABITS = 3
_COST_OF_DERAILING = 3
_FOLLOWS_FROM_THE_PILES = {"totals", "ends", "winner", "print-moves"}


@dataclass(frozen=True)
class Charge:
    slips: list[Slip]  # all that the rule is charged with
    habits: Habits  # that they were seen under


def referee(stories: Sequence[Story], habits: Habits) -> Sheet:
    sheet = Sheet()
    for story in stories:
        one = Referee(story, habits)
        one.follow_rounds()
        follow_ending(one)
        sheet.add(one.sheet)
    return sheet


def blame(stories: Sequence[Story], before_play: Sheet) -> tuple[Sheet, dict[str, Charge]]:
    sheet = referee(stories, Habits())
    habits = _find_habits(stories, sheet)
    if habits != Habits():
        sheet = referee(stories, habits)
    sheet.add(before_play)
    charges = {rule: Charge(slips, habits) for rule, slips in _by_rule(sheet).items()}
    for field, key in habits._asdict().items():
        if key and (habit := CHOICES[field][key]).rule:
            without = habits._replace(**{field: ""})
            slips = [
                slip._replace(cause=habit.cause, hint=habit.hint, cards=())
                for slip in referee(stories, without).slips
                if slip.derails or slip.suspects == ("deal-order",)
            ]
            if slips:
                charges.setdefault(habit.rule, Charge(slips, without))
    return sheet, charges


def _cost(sheet: Sheet) -> int:
    wrong = {(slip.story, slip.suspects, slip.derails) for slip in sheet.slips}
    return sum(_COST_OF_DERAILING if derails else 1 for _, _, derails in wrong)


def _derailed(sheet: Sheet) -> int:
    return sum(slip.derails for slip in sheet.slips)


def _find_habits(stories: Sequence[Story], first: Sheet) -> Habits:
    """The fewest habits that explain every card shown, or else one that explains most."""
    habits, sheet, fallback = Habits(), first, Habits()
    for depth in range(_MOST_HABITS):
        odd = [s for s in sheet.slips if s.derails or s.suspects == ("deal-order",)]
        odd.sort(key=lambda slip: (not slip.derails, slip.length))
        sample = list(dict.fromkeys(slip.story for slip in odd))[:_GAMES_TO_SEARCH_ON]
        if not sample:
            break
        likeliest = sorted(neighbours(habits), key=lambda each: _cost(referee(sample, each)))[:3]
        tried = [(each, referee(stories, each)) for each in likeliest]
        better, after = min(tried, key=lambda pair: _cost(pair[1]))
        if _cost(after) >= _cost(sheet):
            break
        habits, sheet = better, after
        if not _derailed(sheet) or (depth == 0 and 2 * _cost(sheet) <= _cost(first)):
            fallback = habits
    return fallback


def _by_rule(sheet: Sheet) -> dict[str, list[Slip]]:
    slips = sheet.slips
    by_rule: dict[str, list[Slip]] = defaultdict(list)
    lost = [slip for slip in slips if slip.derails and slip.suspects != ("ends",)]
    if lost:
        # The piles went wrong in a way that no habit explains. That is one mistake, and so are
        # the totals and endings that follow from it.
        by_rule[_likeliest_for(lost, slips)] = lost
        slips = [slip for slip in slips if slip not in lost and not _follows(slip, sheet)]
        if any(
            story.stopped_at is not None and story.named for story in {s.story for s in sheet.slips}
        ):
            sheet.held |= {"totals", "ends"} & {s.suspects[0] for s in sheet.slips}
    for slip in slips:
        if len(slip.suspects) == 1:
            by_rule[slip.suspects[0]].append(slip)
    open_cases = [slip for slip in slips if not by_rule.keys() & set(slip.suspects)]
    while open_cases:
        covers = Counter(rule for slip in open_cases for rule in slip.suspects)
        places = {
            rule: sum(s.suspects.index(rule) for s in open_cases if rule in s.suspects)
            for rule in covers
        }
        rule = min(covers, key=lambda each: (-covers[each], places[each]))
        by_rule[rule] = [slip for slip in open_cases if rule in slip.suspects]
        open_cases = [slip for slip in open_cases if rule not in slip.suspects]
    return by_rule


def _likeliest_for(lost: Sequence[Slip], slips: Sequence[Slip]) -> str:
    rule = Counter(slip.suspects[0] for slip in lost).most_common(1)[0][0]
    miscounted_early = any(
        slip.suspects == ("totals",) and not slip.recognised and len(slip.story.rounds) == 1
        for slip in slips
    )
    return "win-pile" if rule == "turn-over" and miscounted_early else rule


def _follows(slip: Slip, sheet: Sheet) -> bool:
    """Whether unknown piles could account for this slip."""
    rule, story = slip.suspects[0], slip.story
    if not slip.message:
        return "turn-over" in slip.suspects or len(story.rounds) >= story.transcript.game.size
    if rule == "print-moves":
        return rule in sheet.held or any(each.others for each in story.rounds)
    if rule == "winner" and slip.cause == "wrong winner":
        return False  # it is wrong by the program's own totals too
    if rule == "totals" and slip.recognised:
        return len(story.rounds) >= story.transcript.game.size and slip.said is not None
    return rule in _FOLLOWS_FROM_THE_PILES - {"winner"} or "ends" in slip.suspects
