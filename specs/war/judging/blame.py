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
    habits, sheet = _find_habits(stories)
    sheet.add(before_play)
    charges = {rule: Charge(slips, habits) for rule, slips in _by_rule(sheet).items()}
    for field, key in habits._asdict().items():
        if key and (habit := CHOICES[field][key]).rule:
            without = habits._replace(**{field: ""})
            slips = [
                slip._replace(cause=habit.cause, hint=habit.hint, cards=())
                for slip in referee(stories, without).slips
                if _is_about_piles(slip)
            ]
            slips = [slip for slip in slips if slip.derails] or slips
            if slips:
                charges.setdefault(habit.rule, Charge(slips, without))
    return sheet, charges


def _is_about_piles(slip: Slip) -> bool:
    miscounted = slip.suspects == ("totals",) and slip.said is not None
    return (
        slip.derails
        or miscounted
        or slip.suspects[0] in ("deal-order", "turn-over")
        or slip.suspects == ("ends", "stop")
    )


def _cost(sheet: Sheet) -> int:
    wrong = {(slip.story, slip.suspects, slip.derails) for slip in sheet.slips}
    return sum(_COST_OF_DERAILING if derails else 1 for _, _, derails in wrong)


def _derailed(sheet: Sheet) -> int:
    return sum(slip.derails for slip in sheet.slips)


def _cheapest(choices: list[Habits], games: list[Story], now: int, keep: int) -> list[Habits]:
    """Those that make these games less wrong than they are now, the best first."""
    costs = {habits: _cost(referee(games, habits)) for habits in choices}
    return sorted((each for each in choices if costs[each] < now), key=costs.__getitem__)[:keep]


def _find_habits(stories: Sequence[Story]) -> tuple[Habits, Sheet]:
    """The fewest habits that explain every card shown, or else one that explains most."""
    first = referee(stories, Habits())
    habits, sheet = fallback = Habits(), first
    shortest = sorted(stories, key=lambda story: len(story.transcript.steps))
    control = [story for story in shortest if story.rounds and story.transcript.game.size > 1][:2]
    for depth in range(_MOST_HABITS):
        odd = sorted(filter(_is_about_piles, sheet.slips), key=lambda s: (not s.derails, s.length))
        sample = list(dict.fromkeys(slip.story for slip in odd))[:_GAMES_TO_SEARCH_ON]
        if not sample:
            break
        likeliest = list(neighbours(habits))
        for games, keep in ((sample[:2], 16), (sample + control, 3)):
            likeliest = _cheapest(likeliest, games, _cost(referee(games, habits)), keep)
        before = habits
        for each in likeliest:
            after = referee(stories, each)
            # A habit that only puts games beyond judging explains nothing.
            if after.held >= sheet.held and _cost(after) < _cost(sheet):
                habits, sheet = each, after
            if not any(map(_is_about_piles, sheet.slips)):
                break
        if habits == before:
            break
        if not _derailed(sheet) or (depth == 0 and 2 * _cost(sheet) <= _cost(first)):
            fallback = habits, sheet
    return fallback


def _by_rule(sheet: Sheet) -> dict[str, list[Slip]]:
    slips = _without_consequences(sheet)
    by_rule: dict[str, list[Slip]] = defaultdict(list)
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


def _without_consequences(sheet: Sheet) -> list[Slip]:
    """Wrong piles that no habit explains are one mistake, with all that follows from them."""
    lost = [slip for slip in sheet.slips if slip.derails and slip.suspects != ("ends",)]
    stuck = [
        slip for slip in sheet.slips if slip.message and slip.suspects == ("turn-over", "ends")
    ]
    if not lost and not stuck:
        return sheet.slips
    rule = _likeliest_for(lost, sheet.slips) if lost else "turn-over"
    miscounts = {slip.cause for slip in sheet.slips if slip.suspects == ("totals",)}
    kept = [slip._replace(suspects=(rule,)) for slip in lost or stuck]
    for slip in sheet.slips:
        if slip in lost or slip in stuck:
            continue
        if (lost or _is_past_the_deal(slip)) and _follows(slip, sheet.held, miscounts):
            sheet.held |= {"totals", "ends"} & {slip.suspects[0]}
        else:
            kept.append(slip)
    if "totals" in sheet.held:
        sheet.doubts = [doubt for doubt in sheet.doubts if doubt.rule != "totals"]
    return kept


def _is_past_the_deal(slip: Slip) -> bool:
    return len(slip.story.rounds) >= slip.story.transcript.game.size


def _likeliest_for(lost: Sequence[Slip], slips: Sequence[Slip]) -> str:
    rule = Counter(slip.suspects[0] for slip in lost).most_common(1)[0][0]
    miscounted_early = any(
        slip.suspects == ("totals",)
        and len(slip.story.rounds) == 1 < slip.story.transcript.game.size
        for slip in slips
    )
    miscounts = {slip.cause for slip in slips if slip.suspects == ("totals",)}
    return "win-pile" if rule == "turn-over" and miscounted_early and len(miscounts) > 1 else rule


def _follows(slip: Slip, held: set[str], miscounts: set[str]) -> bool:
    """Whether unknown piles could account for this slip."""
    rule, story = slip.suspects[0], slip.story
    if not slip.message:
        return "turn-over" in slip.suspects or _is_past_the_deal(slip)
    if rule == "print-moves":
        return rule in held or any(each.others for each in story.rounds)
    if rule == "winner":
        return rule in held
    if rule == "totals":
        # A mistake of counting shows in every game, and always in the same way.
        return slip.said is not None and not (slip.recognised and len(miscounts) == 1)
    return "ends" in slip.suspects
