"""Referees what comes before the first round: the shuffle and the hand size."""

from collections import Counter
from collections.abc import Sequence

from ..games import BASELINE
from ..reading.story import Story
from ..reading.transcript import Transcript
from .slips import Sheet, Slip

_SHUFFLE_MISTAKES = {
    "unshuffled": (
        "Cards were dealt from a deck that had not been shuffled.",
        "not shuffled",
        "Shuffle the very deck that you deal from, not a copy of it, and do so first.",
    ),
    "shuffled-mid-deal": (
        "The deck was shuffled again in the middle of the deal, so a card can be dealt twice.",
        "shuffled during the deal",
        "Shuffle before the first card is dealt, and then leave the deck alone.",
    ),
}


def check_shuffle(stories: Sequence[Story]) -> Sheet:
    sheet = Sheet()
    for story in stories:
        if not story.whole or story.transcript.game.case.probe:
            continue  # a second game may shuffle as it likes
        events = story.transcript.run.recording.events
        if "shuffled" in events:
            sheet.held.add("shuffle")
        for event in _SHUFFLE_MISTAKES.keys() & set(events):
            step = min(story.last_step, story.transcript.first_round - 1)
            sheet.slips.append(Slip(("shuffle",), story, step, None, *_SHUFFLE_MISTAKES[event]))
    return sheet


def check_hand_sizes(stories: Sequence[Story]) -> tuple[Sheet, list[Story]]:
    """Also gives the games that got past the hand size, which the other rules are judged on."""
    sheet = Sheet()
    plain = [story for story in stories if not story.transcript.game.refused]
    usual = Counter(_opening(story.transcript) for story in plain if story.rounds)
    started = [story for story in plain if _has_started(story, usual)]
    sheet.slips += [_not_accepted(story) for story in plain if story not in started]
    baseline = next((s.transcript for s in plain if s.transcript.game.case.name == BASELINE), None)
    refusing = [story for story in stories if story.transcript.game.refused]
    slips = [
        slip
        for story in refusing
        if baseline and story.transcript.game.deck == baseline.game.deck
        if (slip := _not_refused(story, baseline))
    ]
    sheet.slips += slips
    if started and usual:
        sheet.held.add("hand-size")
    return sheet, started + ([] if slips else [s for s in refusing if _has_started(s, usual)])


def _opening(transcript: Transcript) -> str:
    said = transcript.said[transcript.first_round - 1 : transcript.first_round]
    return said[0][-1].line.sense.key if said and said[0] else ""


def _has_started(story: Story, usual: Counter[str]) -> bool:
    transcript = story.transcript
    asked = len(transcript.steps) > transcript.first_round
    if story.rounds or (story.claims and not asked and transcript.run.recording.ending.clean):
        return True
    return asked and (not usual or _opening(transcript) in usual)


def _not_accepted(story: Story) -> Slip:
    transcript = story.transcript
    step = min(1, len(transcript.steps) - 1)
    if len(transcript.steps) <= 2 and (step == 0 or not transcript.run.recording.ending.clean):
        return Slip(("hand-size", "deal-order") if step else ("hand-size",), story, step, None, "")
    return _slip(
        story,
        step,
        f"A hand size of {transcript.game.size} did not start a game.",
        "good size refused",
        "Both 1 and 26 are allowed. Check the comparisons at each end of the range.",
        "Dealing cards.",
    )


def _not_refused(story: Story, baseline: Transcript) -> Slip | None:
    """After the refusals, the game must go just as it does without them."""
    transcript = story.transcript
    refused = transcript.game.refused
    asked_again = all(transcript.said[1 : refused + 1])
    if asked_again and _course(transcript, refused + 1) == _course(baseline, 1):
        return None
    if len(transcript.steps) == 1:
        return None  # it never read a size, which the other games show
    step = min(refused, len(transcript.steps) - 1)
    for at in range(1, step + 1):
        if not transcript.said[at] or transcript.said[at][-1].line.sense.key == _opening(baseline):
            step = at
            break
    answer = transcript.game.case.answers[step - 1]
    later = step > 1
    return _slip(
        story,
        step,
        f"After a hand size of {answer} it should ask again, and then play with the new answer.",
        "asks again only so often" if later else f"accepts {answer}",
        "Keep asking in one loop that tests both limits, and use the answer that ends it.",
        "(the question again)",
    )


def _slip(story: Story, step: int, message: str, cause: str, hint: str, expected: str) -> Slip:
    first = next(iter(story.transcript.said[step]), None)
    return Slip(("hand-size",), story, step, first, message, cause, hint, expected)


def _course(transcript: Transcript, start: int) -> list[list[int]]:
    """The cards that it printed between one answer and the next."""
    return [[c for each in said for c in each.line.cards] for said in transcript.said[start:]]
