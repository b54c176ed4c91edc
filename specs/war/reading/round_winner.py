"""Judges who a program says has won each round."""

from dataclasses import replace

from war_oracle import TIE, round_winner

from ..narration import ROUND_RESULTS
from ..played import NAMES, Marks, Mistake, meeting
from .rounds import RoundsAsTold
from .verdicts import FalseVerdict, cannot_read, learn_verdicts


def check_verdicts(told: RoundsAsTold, marks: Marks) -> None:
    """A message is held against the cards' real fate, so that a wrong move costs once."""
    verdicts = told.verdicts
    false = sorted(verdicts.false_verdicts(), key=lambda each: each.obscurity)
    decided = [each for each in false if each.occasion.outcome != TIE]
    # A program that names no result at all has made one mistake, not two.
    tied = [
        each
        for each in false
        if each.occasion.outcome == TIE and (each.claimed is not None or not decided)
    ]
    marks.mistakes += [_false_verdict(each[0]) for each in (decided, tied) if each]
    if any(each.outcome == TIE for each in told.rounds):
        marks.held.add("tie")
    if verdicts.has_both_sides:
        marks.held.add("higher-wins")
        if not decided and not verdicts.is_settled():
            marks.ask(["higher-wins"], cannot_read("who wins a round"), verdicts.questions())


def names_the_rightful_winners(told: RoundsAsTold) -> bool:
    """Whether its messages follow the cards' values, even where the cards went astray."""
    occasions = [replace(each, outcome=round_winner(each.cards)) for each in told.occasions]
    verdicts = learn_verdicts(occasions, told.lexicon.claims)
    return verdicts.is_settled() and not any(verdicts.false_verdicts())


def with_its_verdict(told: RoundsAsTold, mistake: Mistake) -> Mistake:
    """Shows the message of a round whose cards went to the wrong side. No point rests on it."""
    rounds = (each for each in mistake.game.rounds if each.cards == mistake.cards)
    misjudged = next((each for each in rounds if each.outcome != round_winner(each.cards)), None)
    line = misjudged and told.verdicts.telling(told.occasion(misjudged))
    if not line:
        return mistake
    return mistake._replace(got=line.text, expected=ROUND_RESULTS[round_winner(mistake.cards)])


def _false_verdict(false: FalseVerdict) -> Mistake:
    occasion, outcome = false.occasion, false.occasion.outcome
    truth = "The round was a tie" if outcome == TIE else f"The round went to {NAMES[outcome]}"
    if false.claimed is None:
        told, cause = "what is printed does not say so", "result not told"
        if false.line:
            told, cause = "the program prints this line for another result too", "same result told"
        hint = "A round can end in three ways. Each needs a message of its own, in its own branch."
    else:
        said = "calls it a tie" if false.claimed == TIE else f"says that {NAMES[false.claimed]} won"
        told, cause = f"the program {said}", "wrong result told"
        hint = "Check the message in each branch, and that only one branch can run."
    return Mistake(
        ("tie" if outcome == TIE else "higher-wins",),
        occasion.game,
        occasion.step,
        f"{meeting(occasion.cards)}. {truth}, but {told}.",
        cause,
        hint,
        false.line.text if false.line else "",
        ROUND_RESULTS[outcome],
    )
