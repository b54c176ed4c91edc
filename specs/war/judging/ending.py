"""Referees how one game ends: when it stops, what it reports, and how it exits."""

from copy import deepcopy

from war_oracle import COMPUTER, PLAYER, SIDES, TIE, larger, round_winner

from ..narration import GAME_RESULTS, OUT
from ..reading.story import Story
from . import habits as moves
from .rounds import Referee
from .slips import Doubt, Slip
from .totals import check_totals, reported_totals

_NAMES = ("you", "the computer")


def follow_ending(referee: Referee) -> None:
    story, table = referee.story, referee.table
    if story.ignored_n and not (referee.on_track and table.over):
        _ignored_n(referee)
        return
    failed = story.whole and not story.transcript.run.recording.ending.clean
    stopped = story.stopped_at is not None and story.asked_on
    counted = any(said.line.numbers for said in story.result if said.step == _report_step(story))
    if referee.on_track:
        _credit_last_moves(referee)
    if failed and not (story.named and counted):
        if referee.on_track and not story.transcript.game.case.probe:
            _died(referee, stopped=stopped, counted=counted)
        return
    if referee.on_track and not _check_moment(referee, stopped=stopped):
        return
    if stopped and (counted or story.named):
        referee.sheet.held.add("stop")
    if failed and not story.transcript.game.case.probe:
        _bad_ending(referee, "winner")
    if story.whole or counted or story.named:
        _check_winner(referee, check_totals(referee))


def _report_step(story: Story) -> int:
    if story.stopped_at is not None and story.asked_on:
        return story.stopped_at + 1
    return story.rounds[-1].step if story.rounds else story.last_step


def _ignored_n(referee: Referee) -> None:
    story = referee.story
    step = (story.stopped_at or 0) + 1
    said = story.transcript.said[step]
    first = story.stopped_at == story.transcript.first_round - 1
    referee.slip(
        Slip(
            ("stop",),
            story,
            step,
            next((each for each in said if each.line.cards), said[-1] if said else None),
            "The answer was n, and the game went on.",
            "n ignored at the first question" if first else "n ignored",
            "Test the answer as soon as it is read, before any card is played.",
            "(the totals and the winner)",
        )
    )


def _bad_ending(referee: Referee, *suspects: str) -> None:
    story = referee.story
    referee.slip(Slip(suspects, story, story.last_step, None, ""))


def _died(referee: Referee, *, stopped: bool, counted: bool) -> None:
    """Charges a crash or a hang to whatever the program should have been doing."""
    story, table = referee.story, referee.table
    if stopped:
        if counted:
            referee.sheet.held.add("stop")
            check_totals(referee)
            _bad_ending(referee, "winner", "totals")
        else:
            _bad_ending(referee, "stop", "totals")
        return
    if table.over:
        if story.named or any("out" in said.line.sense.meanings for said in story.result):
            referee.sheet.held.add("ends")
        tie = ["tie"] if referee.last_outcome == TIE else []
        _bad_ending(referee, "ends", "totals", "winner", *tie, "turn-over", "higher-wins")
        return
    due = ["turn-over"] if not all(table.draw) else []
    asked = (
        not story.rounds or story.rounds[-1].step < story.last_step or not story.rounds[-1].named
    )
    outcome = referee.last_outcome
    if asked:
        coming = deepcopy(table)
        moves.turn_over(referee.habits, coming)
        outcome = round_winner([pile[-1] for pile in coming.draw])
    _bad_ending(referee, *due, *(["tie"] if outcome == TIE else []), "higher-wins")


def _last_moves(referee: Referee) -> list[bool]:
    """For each pile that is due to be turned over, whether it was printed, in either direction."""
    rounds = referee.story.rounds
    printed = " ".join(map(str, ["", *(rounds[-1].others if rounds else []), ""]))
    piles = moves.turn_over(referee.habits, deepcopy(referee.table)) if printed.strip() else [[-1]]
    return [
        any(" ".join(map(str, ["", *order, ""])) in printed for order in (pile, pile[::-1]))
        for pile in piles
    ]


def _credit_last_moves(referee: Referee) -> None:
    """A program that never plays on after a turn-over can still show one."""
    if not all(referee.table.draw) and any(_last_moves(referee)):
        referee.sheet.held.add("turn-over")
    for side in SIDES:
        if (pile := referee.table.win[side][::-1]) and not referee.table.draw[side]:
            referee.credit_moves(pile, referee.story.rounds[-1:])


def _check_moment(referee: Referee, *, stopped: bool) -> bool:
    """Whether the game ended at a moment when its result can be judged."""
    story, table = referee.story, referee.table
    out = [side for side in SIDES if not table.total(side)]
    step = story.rounds[-1].step if story.rounds else story.transcript.first_round - 1
    if len(out) == 2:
        return False  # the handout does not say what happens then
    if out and story.asked_on:
        message = f"{('You have', 'The computer has')[out[0]]} no cards left, yet it asks to go on."
        hint = "Check both sides' totals after every round, ties too, before asking."
        said = next(reversed(story.transcript.said[step]), None)
        referee.slip(Slip(("ends",), story, step, said, message, "asks on", hint, OUT[out[0]]))
        return not story.ignored_n and story.stopped_at == step
    if out or stopped:
        referee.sheet.held.add("ends" if out else "stop")
        return True
    if story.stopped_at is not None and all(
        s.step > story.stopped_at or c.faint for c, s in story.claims
    ):
        return False  # it stopped at a question that we do not know
    if story.whole or story.claims:
        _ended_early(referee)
    return False


def _ended_early(referee: Referee) -> None:
    story, table = referee.story, referee.table
    totals = f"you have {table.total(PLAYER)} cards and the computer {table.total(COMPUTER)}"
    suspects: tuple[str, ...] = ("ends", "stop")
    cause, hint = "ends early", "The game goes on until n, or until a side has no cards at all."
    if not all(table.draw):
        cause = "ends when a draw pile empties"
        hint = "A side whose draw pile is empty is not out while its win pile has cards."
        true = table.total(PLAYER), table.total(COMPUTER)
        if not all(_last_moves(referee)) or reported_totals(story) not in (true, None):
            suspects = ("turn-over", "ends")
    said = next(iter(story.named.values()), story.result[0] if story.result else None)
    step = said.step if said else story.last_step
    message = f"The game ended by itself, though {totals}."
    referee.slip(Slip(suspects, story, step, said, message, cause, hint, "(another round)"))


def _check_winner(referee: Referee, reported: tuple[int, int] | None) -> None:
    """The winner may follow from the true totals or from those reported, even if they are wrong."""
    story, table = referee.story, referee.table
    true = (table.total(PLAYER), table.total(COMPUTER)) if referee.on_track else None
    counts = [each for each in (reported, true) if each]
    winners = [larger(*each) for each in counts]
    named = list(story.named)
    if not winners or winners[-1] == TIE or (winners[0] == TIE and named != winners[1:]):
        return  # what it says on equal totals is free
    if len(named) == 1 and named[0] in winners and not story.unread:
        referee.sheet.held.add("winner")
        return
    if story.unread and set(named) <= set(winners):
        referee.sheet.doubts += [Doubt("winner", said) for said in story.unread]
        return
    wrong = next((each for each in named if each != winners[0]), None)
    if wrong is None:
        cause, told = "no winner named", "no winner is named"
    elif len(named) > 1:
        cause, told = "two results named", "more than one result is named"
    elif wrong == TIE:
        cause, told = "wrong winner", "it is called a tie"
    else:
        cause, told = "wrong winner", f"the game goes to {_NAMES[wrong]}"
    message = (
        f"You have {counts[0][PLAYER]} cards and the computer {counts[0][COMPUTER]}, and {told}."
    )
    hint = "Compare the two totals, draw pile plus win pile, however the game ended."
    said = None if wrong is None else story.named[wrong]
    step = said.step if said else story.result[-1].step if story.result else story.last_step
    referee.slip(
        Slip(("winner",), story, step, said, message, cause, hint, GAME_RESULTS[winners[0]])
    )
