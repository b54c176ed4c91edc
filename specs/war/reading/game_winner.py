"""Judges who a program says has won the game."""

from collections.abc import Callable, Sequence

from war_oracle import COMPUTER, PLAYER, TIE, larger

from grader.api import Line, Note

from ..narration import GAME_RESULTS
from ..played import NAMES, Marks, Mistake, counted
from .lexicon import Claim, Opinion
from .rounds import RoundsAsTold
from .totals import Report
from .verdicts import FalseVerdict, Occasion, Verdicts, cannot_read, learn_verdicts

Counts = Callable[[Report], Sequence[int] | None]

_LEVEL_NOTE = Note(
    "When both sides have as many cards, the program names a winner. The handout does not say "
    "what should happen then, so this costs nothing; most players would call it a tie."
)


class Winners:
    """`counts` gives the totals that each game's winner should follow from."""

    def __init__(self, reports: Sequence[Report], rounds: RoundsAsTold, counts: Counts) -> None:
        self._lexicon = lexicon = rounds.lexicon
        self._counts: dict[tuple[str, int], Sequence[int]] = {}
        kinds: list[list[Occasion]] = [[], []]  # a game that is stopped is often told differently
        self._level: list[Occasion] = []
        for report in reports:
            if totals := counts(report):
                lines = rounds.own_lines(report.game, report.step)
                if not report.stopped:
                    lines = [e for e in lines if self._of_the_game(e) or not lexicon.claims(e)]
                occasion = Occasion(report.game, report.step, larger(*totals[:2]), lines)
                self._counts[report.game.case.name, report.step] = totals
                is_level = TIE in (occasion.outcome, larger(*report.counts[:2]))
                (self._level if is_level else kinds[not report.stopped]).append(occasion)
        learnt = (
            learn_verdicts(kinds[0], lexicon.claims),
            learn_verdicts(kinds[1], self._of_the_game),
        )
        self._verdicts = [verdicts for verdicts in learnt if verdicts.has_both_sides]

    def opinion(self) -> Opinion:
        opinions = [verdicts.opinion() for verdicts in self._verdicts]
        return max(opinions, key=lambda each: (each.plain, abs(each.sign)), default=Opinion())

    def first_false(self) -> FalseVerdict | None:
        false = [found for verdicts in self._verdicts for found in verdicts.false_verdicts()]
        return min(false, key=lambda each: each.obscurity, default=None)

    def check(self, marks: Marks) -> None:
        marks.held.update(["winner"] if self._verdicts else [])
        if false := self.first_false():
            marks.mistakes.append(self._mistake(false))
            return
        unsettled = [verdicts for verdicts in self._verdicts if not verdicts.is_settled()]
        if unsettled and not self._is_told_once_understood(unsettled):
            lines = {line.phrase: line for each in unsettled for line in each.questions()}
            marks.ask(["winner"], cannot_read("who wins the game"), list(lines.values()))
        for occasion in self._level:
            named = {c.outcome for e in occasion.lines for c in self._lexicon.claims(e) if c.plain}
            if named in ({PLAYER}, {COMPUTER}) and _LEVEL_NOTE not in marks.notes:
                marks.notes.append(_LEVEL_NOTE)

    def _of_the_game(self, line: Line) -> list[Claim]:
        """A game that ends by itself has its last round's verdict in the same step."""
        claims = self._lexicon.claims(line)
        return [c for c in claims if not (c.plain and (c.about_a_round or c.outcome == TIE))]

    def _is_told_once_understood(self, unsettled: Sequence[Verdicts]) -> bool:
        """Once its winner of a stopped game is understood, "Ann has run dry" need not be."""
        if len(self._verdicts) < 2 or self._verdicts[0] in unsettled:
            return False
        opinion = unsettled[0].opinion()
        return unsettled[0].has_a_message_for_each_side() and (opinion.faint or not opinion.sign)

    def _mistake(self, false: FalseVerdict) -> Mistake:
        occasion = false.occasion
        counts = self._counts[occasion.game.case.name, occasion.step]
        hint = "Compare the two totals, draw pile plus win pile, and check each branch's message."
        if false.claimed is None:
            cause, told = "winner not told", "what is printed does not say who won"
            if false.line:
                cause, told = "same winner told", "the program prints this line whoever has won"
            hint = "However the game ends, compare the two totals and name one winner."
        elif false.claimed == TIE:
            cause, told = "wrong winner", "the program calls the game a tie"
        else:
            cause, told = "wrong winner", f"the program says that {NAMES[false.claimed]} won"
        return Mistake(
            ("winner",),
            occasion.game,
            occasion.step,
            f"You end with {counted(counts[PLAYER])} and the computer with {counts[COMPUTER]}, "
            f"but {told}.",
            cause,
            hint,
            false.line.text if false.line else "",
            GAME_RESULTS[occasion.outcome],
        )
