"""Says what could not be told about a program, rather than guess."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from grader.api import Review, UnreadLine

from ..reading.story import Story
from ..reading.weighing import unread_line
from .blame import Charge
from .habits import Habits
from .slips import Doubt

_MOST_LINES = 12
_YES_OR_NO = re.compile(r"\b(y|yes)\b", re.IGNORECASE)
_WHAT = {
    "ask-and-show": "which cards are played",
    "higher-wins": "who wins a round",
    "tie": "how a tie ends",
    "print-moves": "which cards are moved",
    "totals": "the final totals",
    "winner": "who wins the game",
}


def reviews_of(doubts: Sequence[Doubt], proposals: Mapping[str, str]) -> dict[str, Review]:
    by_rule: dict[str, list[UnreadLine]] = defaultdict(list)
    for doubt in doubts:
        proposal = doubt.proposal or proposals.get(doubt.said.key, "")
        by_rule[doubt.rule].append(unread_line(doubt.said, proposal))
    reviews = {}
    for rule, lines in by_rule.items():
        first = {line.phrase: line for line in reversed(lines)}
        common = Counter(line.phrase for line in lines).most_common(_MOST_LINES)
        reason = f"The grader cannot read {_WHAT[rule]} from this program's words."
        reviews[rule] = Review(reason, tuple(first[phrase] for phrase, _ in common))
    return reviews


def only_unnamed(charges: Mapping[str, Charge], doubts: Sequence[Doubt]) -> list[str]:
    """Rules broken only by a missing verdict, which proves nothing where most go unread."""
    unread = Counter(doubt.rule for doubt in doubts)
    return [
        rule
        for rule, charge in charges.items()
        if all(slip.cause == "no result named" for slip in charge.slips)
        and unread[rule] > len(charge.slips)
    ]


def is_canned(stories: Sequence[Story]) -> bool:
    """Whether it shows the same few cards whatever the deck, as a replay of the samples does."""
    firsts = [tuple(story.rounds[0].cards) for story in stories if story.rounds]
    shown = [cards for cards in firsts if cards != (None, None)]
    return len(shown) > 10 and len(set(shown)) <= 2


def misread(charges: Mapping[str, Charge]) -> Review | None:
    """When the cards fit neither the deck, the verdicts nor the piles, suspect the reading."""
    slips = [slip for charge in charges.values() for slip in charge.slips]
    dealt = [slip for slip in slips if slip.suspects == ("deal-order",) and slip.said]
    if not (dealt and any(slip.cards for slip in slips) and any(slip.derails for slip in slips)):
        return None
    if any(charge.habits != Habits() for charge in charges.values()) or len(charges) < 4:
        return None
    return Review(
        "The cards shown fit neither the deck, the winners named nor the piles. Either the program "
        "is wrong throughout, or the grader misreads its cards.",
        tuple(unread_line(slip.said, "") for slip in dealt[:1] if slip.said),
    )


def unfollowed(stories: Sequence[Story]) -> Review | None:
    """For a program that seems to play, though no y of ours ever gave a round that we can read."""
    asked = [
        story for story in stories if len(story.transcript.steps) > story.transcript.first_round
    ]
    for story in stories:
        if any(story.stopped_at is None or each.step <= story.stopped_at for each in story.rounds):
            return None
    if not asked or not any(story.transcript.said[1] for story in asked):
        return None
    replies = {s.transcript.steps[2].output for s in asked if s.transcript.game.size == 2}
    other_keys = not _YES_OR_NO.search("".join(s.output for s in asked[0].transcript.steps[:2]))
    if not (other_keys or len(replies) > 3 or any(story.rounds for story in stories)):
        return None
    lines = [said for step in asked[-1].transcript.said[1:3] for said in step][:_MOST_LINES]
    return Review(
        "The grader could not follow this program's game: it may want other answers than a hand "
        "size and y or n, or show its cards in a way of its own.",
        tuple(unread_line(said, "") for said in lines),
    )
