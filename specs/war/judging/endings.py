"""Judges when each round is asked for, and when and how each game ends."""

from collections.abc import Sequence

from war_oracle import COMPUTER, PLAYER, TIE, Table, round_winner

from ..narration import OUT
from ..pictures import piles_picture
from ..played import Marks, Mistake, Played, wording
from ..reading.totals import Report
from ..watching.wrong_moves import not_turned_over
from .start import OFFERS_Y, cannot_follow

_WANTED_MORE_INPUT = ("flooding", "spinning", "looping-at-end-of-input", "waiting")


class Endings:
    """The games that one program dealt. Judging them leaves the `reports` to be read."""

    def __init__(self, games: Sequence[Played], marks: Marks) -> None:
        self._games, self._marks = games, marks
        self.reports: list[Report] = []
        rounds = [each for game in games for each in game.rounds]
        # More than one, for a program that also pauses at a prompt that we do not know.
        self.answers_for_a_round = max((r.step - r.first_step + 1 for r in rounds), default=1)
        self._goes_on = any(each.first_step > each.game.size_step + 1 for each in rounds)
        self._plays = any(each.game.steps[each.step - 1].answer != "n" for each in rounds)
        self._questions = {
            wording(game.prompt(each.step - 1)) for game in games for each in game.rounds[1:3]
        }

    def judge(self) -> None:
        for game in self._games:
            if game.table and self._check_questions(game) and game.followed_to_the_end:
                if game.table.over:
                    self._after_running_out(game, game.table)
                else:
                    self._with_cards_left(game, game.table)
        # A rule is earned by showing both its sides: it must also go on when it should.
        if not self._goes_on:
            self._marks.held.discard("stop")
        if all(len(game.rounds) < 2 for game in self._games):
            self._marks.held.discard("ends")

    def _check_questions(self, game: Played) -> bool:
        """Says whether every n was obeyed."""
        asked_at = game.size_step
        for each in game.rounds:
            answers = [step.answer for step in game.steps[asked_at : each.step]]
            asked_at = each.step
            if not answers:
                words = "A round was played without asking first.", "round not asked for"
                hint = "Ask before every round: the first one, and the one after a tie too."
                self._marks.mistakes.append(
                    Mistake(("ask-and-show",), game, each.step, *words, hint)
                )
            elif "y" not in answers and not self._plays:
                return False  # what it does on y is the mistake
            elif "y" not in answers:
                self._ignored_n(
                    game, each.step, "another round was played", asked_twice=len(answers) > 1
                )
                return False
        return True

    def _ignored_n(self, game: Played, step: int, went_on: str, *, asked_twice: bool) -> None:
        if asked_twice:
            reason = "After an n it asks something else, and a second n does not stop the game."
            self._marks.ask(["stop"], reason)
            return
        first = step == game.size_step + 1
        self._marks.mistakes.append(
            Mistake(
                ("stop",),
                game,
                step,
                f"The answer was n, and {went_on}.",
                "n ignored at the first question" if first else "n ignored",
                "Test the answer as soon as it is read, before any card is played.",
                next(iter(game.lines(step)), ""),
            )
        )

    def _after_running_out(self, game: Played, table: Table) -> None:
        step = game.round_step
        report = Report(game, step, table, stopped=False)
        is_level = not table.total(PLAYER) and not table.total(COMPUTER)
        if game.died and step == game.last_step and not report.has_totals:
            self._marks.held.add("ends")
            tie = ["tie"] if game.rounds[-1].outcome == TIE else []
            self._died(game, "ends", "totals", "winner", *tie, "turn-over", "higher-wins")
        elif is_level:
            return  # the handout does not say what happens then
        elif step < game.last_step and self._asks_for_another_round(report):
            out = COMPUTER if table.total(PLAYER) else PLAYER
            self._blame(
                Mistake(
                    ("ends",),
                    game,
                    step,
                    f"{('You have', 'The computer has')[out]} no cards left, yet it asks to go on.",
                    "asks on",
                    "After every round, ties too, check whether either side's total is 0.",
                    game.prompt(step),
                    OUT[out],
                    picture=piles_picture("at that moment", table),
                )
            )
        else:
            self._marks.held.add("ends")
            self._reported(report)

    def _asks_for_another_round(self, report: Report) -> bool:
        """A program may offer a new game in the same words, but only after its report."""
        game, step = report.game, report.step
        if wording(game.prompt(step)) not in self._questions:
            return False
        later = Report(game, step + 1, report.table, stopped=True)
        return later.has_totals or game.died or not report.has_totals

    def _with_cards_left(self, game: Played, table: Table) -> None:
        answers = [step.answer for step in game.steps[game.round_step : game.last_step]]
        idle = answers.index("n") if "n" in answers else len(answers)  # each a y with no round
        if "n" in answers and idle < self.answers_for_a_round:
            self._stopped(game, table, game.round_step + idle + 1)
        elif game.died and len(answers) <= self.answers_for_a_round:
            self._died_in_play(game, table, in_a_new_round=bool(answers))
        elif not self._plays:
            self._never_plays(game, asked=bool(answers))
        else:
            self._ended_early(game, table, after_y=bool(answers))

    def _stopped(self, game: Played, table: Table, step: int) -> None:
        asks_again = [
            s for s in range(step, game.last_step) if wording(game.prompt(s)) in self._questions
        ]
        report = Report(game, step, table, stopped=True)
        if asks_again and game.recording.input_ended:
            self._ignored_n(game, step, "it asked again", asked_twice=asks_again[0] != step)
            return
        if game.rounds:
            self._marks.held.add("stop")
        if game.died and step == game.last_step and not report.has_totals:
            self._died(game, "stop", "totals", "winner")
        else:
            self._reported(report)

    def _reported(self, report: Report) -> None:
        self.reports.append(report)
        game = report.game
        # A last question is free, and it may want another answer than n.
        is_asking = (
            game.last_step > report.step and game.recording.ending.kind in _WANTED_MORE_INPUT
        )
        answers = [step.answer for step in game.steps[report.step :]]
        if game.died and not is_asking and "y" not in answers:
            self._died(game, "winner")

    def _died_in_play(self, game: Played, table: Table, *, in_a_new_round: bool) -> None:
        if in_a_new_round and not all(table.draw) and game.recording.ending.kind == "exited":
            self._blame(not_turned_over(game, game.last_step, table))  # its own check caught that
            return
        cards = table.copy().play() if in_a_new_round or not game.rounds else game.rounds[-1].cards
        rules = [] if all(table.draw) else ["turn-over"]
        if not self._plays or not (in_a_new_round or game.rounds):
            rules.append("ask-and-show")
        rules += ["tie"] if round_winner(cards) == TIE else []
        self._died(game, *rules, "higher-wins", *([] if rules else ["ends"]))

    def _never_plays(self, game: Played, *, asked: bool) -> None:
        if asked and not OFFERS_Y.search(game.steps[game.size_step].output):
            cannot_follow(game, self._marks)
            return
        step = game.size_step + asked
        message = "The answer was y, and no round was played." if asked else "No round was played."
        hint = "After the deal, ask whether to begin. On y, take the top card from each draw pile."
        self._marks.mistakes.append(
            Mistake(("ask-and-show",), game, step, message, "no round", hint)
        )

    def _ended_early(self, game: Played, table: Table, *, after_y: bool) -> None:
        step = game.round_step + (after_y and game.round_step + 1 == game.last_step)
        rules: tuple[str, ...] = ("ends",)
        message = "The game ended by itself, though both sides still had cards."
        cause, hint = "ends early", "The game goes on until n, or until a side has no cards at all."
        if not all(table.draw):
            rules = ("turn-over", "ends")
            cause = "ends when a draw pile is empty"
            hint = "A side with an empty draw pile is not out. Turn its win pile over, and play on."
        elif after_y and not self._goes_on:
            rules, message = ("stop",), "The answer was y, and the game stopped."
            cause, hint = "stops on y", "Check the test of the answer. Look for = in place of ==."
        picture = piles_picture("at that moment", table) if rules != ("stop",) else None
        self._blame(Mistake(rules, game, step, message, cause, hint, picture=picture))
        if not self._goes_on and not game.died:
            self.reports.append(Report(game, step, table, stopped=step > game.round_step))

    def _died(self, game: Played, *rules: str) -> None:
        self._blame(Mistake(rules, game, game.last_step))

    def _blame(self, mistake: Mistake) -> None:
        """Piles that an earlier mistake has upset can end a game in any way."""
        game = mistake.game
        if not (game.miscounted or any(each.rules == ("turn-over",) for each in game.mistakes)):
            self._marks.mistakes.append(mistake)
