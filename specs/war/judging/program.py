"""Judges all of one program's games: first its moves, then what it prints about them."""

from collections.abc import Callable, Sequence
from functools import partial

from war_oracle import TIE, Table

from grader.api import Dialogue, Run

from ..played import Marks, Mistake, Played
from ..reading.cards_shown import check_cards
from ..reading.game_winner import Winners
from ..reading.lexicon import Lexicon, Opinion
from ..reading.moves_printed import check_moves
from ..reading.notation import best_notation
from ..reading.round_winner import check_verdicts, names_the_rightful_winners, with_its_verdict
from ..reading.rounds import RoundsAsTold
from ..reading.totals import Report, Totals
from ..watching.referee import Watcher
from ..watching.unwatched import follow_by_text
from .endings import Endings
from .start import cannot_follow, check_hand_sizes, check_shuffle

Follow = Callable[..., None]

_WHO_IS_THE_COMPUTER = "The deal is right only if Player 1 is the computer. Is it?"
_UNWATCHED = (
    "It keeps its cards elsewhere than in Stacks, and after a while it shows other cards than the "
    "rules give. The grader cannot see which move was wrong."
)


def judge_program(
    runs: Sequence[Run[Dialogue]], lexicon: Callable[[int], Lexicon]
) -> tuple[Marks, list[Played]]:
    follow, is_watched = _way_to_follow(runs)
    program = _Program(runs, follow, lexicon, swapped=False)
    opinions = program.opinions()
    against = [opinion for opinion in opinions if opinion.sign < 0]
    # One source that names the sides the other way round is a wrong message. Most is a wrong deal.
    if len(against) > 1 and sum(opinion.sign * (1 + opinion.plain) for opinion in opinions) < 0:
        is_plain = any(opinion.plain for opinion in against)
        if is_plain or program.rounds.has_numbered_players():
            program = _Program(runs, follow, lexicon, swapped=True)
            if not is_plain:
                program.doubt_who_was_dealt_first()
    return program.judge(is_watched=is_watched), program.games


def _way_to_follow(runs: Sequence[Run[Dialogue]]) -> tuple[Follow, bool]:
    """By the program's Stacks, unless it keeps its cards elsewhere."""
    games = [Played(run) for run in runs]
    watcher = Watcher(games)
    if watcher.sees_hands and watcher.sees_win_piles:
        return watcher.follow, True
    firsts = [
        (game.steps[2].output, Table.deal(game.deck, game.size).play())
        for game in games
        if game.last_step >= 2 and not game.refused
    ]
    by_text = partial(follow_by_text, notation=best_notation(firsts))
    for game in games:
        by_text(game, swapped=False)
    plays_on = any(game.turn_overs for game in games)
    if plays_on or (not watcher.sees_hands and any(game.rounds for game in games)):
        return by_text, False
    return watcher.follow, True


class _Program:
    def __init__(
        self,
        runs: Sequence[Run[Dialogue]],
        follow: Follow,
        lexicon: Callable[[int], Lexicon],
        *,
        swapped: bool,
    ) -> None:
        self.games = [Played(run) for run in runs]
        for game in self.games:
            follow(game, swapped=swapped)
        self._marks = Marks()
        self._plain = [game for game in self.games if not game.refused]
        self._endings = Endings([game for game in self._plain if game.table], self._marks)
        self._endings.judge()
        self.rounds = RoundsAsTold(self._plain, lexicon)
        # Where a wrong move has lost a card, the program and its piles may count differently.
        reports = self._endings.reports
        # So may a turn-over after the last round, which is not watched.
        slips = any(
            m.rules == ("turn-over",) for g in self._plain if g.miscounted for m in g.mistakes
        )
        sound = [r for r in reports if not r.game.miscounted and (r.stopped or not slips)]
        self._reports = sound if len(sound) > len(reports) / 4 else reports
        self._totals = Totals(self._reports, self.rounds.lexicon)
        self._winners = Winners(self._reports, self.rounds, lambda report: report.counts)

    def opinions(self) -> list[Opinion]:
        rounds, sources = self.rounds, (self._totals, self._winners)
        return [rounds.card_labels(), rounds.verdicts.opinion(), *(s.opinion() for s in sources)]

    def doubt_who_was_dealt_first(self) -> None:
        for game in self.games:
            game.mistakes = [each for each in game.mistakes if each.cause != "player dealt first"]
        self._marks.ask(["deal-order"], _WHO_IS_THE_COMPUTER)

    def judge(self, *, is_watched: bool) -> Marks:
        marks = self._marks
        check_shuffle(self.games, marks)
        check_hand_sizes(self.games, marks)
        self._judge_moves()
        moved = len(marks.mistakes)
        self._judge_words()
        if not is_watched:
            self._allow_for_unseen_piles()
        if self._endings.answers_for_a_round > 1:
            # With pauses that we do not know, a line may belong to another round than we think.
            for mistake in marks.mistakes[moved:]:
                marks.ask(
                    mistake.rules,
                    f"It asks more than once a round, and so this is unsure: {mistake.message}",
                )
            del marks.mistakes[moved:]
        return marks

    def _judge_moves(self) -> None:
        marks, games = self._marks, self._plain
        mistakes = [mistake for game in games for mistake in game.mistakes]
        astray = [each for each in mistakes if each.rules == ("higher-wins",) and each.cards]
        if astray and names_the_rightful_winners(self.rounds):
            mistakes = [_as_wrong_pile(each) if each in astray else each for each in mistakes]
        marks.mistakes += [with_its_verdict(self.rounds, m) if m.cards else m for m in mistakes]
        if any(game.table for game in games):
            marks.held.add("deal-order")
        if any(each.outcome != TIE for game in games for each in game.rounds):
            marks.held.add("win-pile")
        if any(game.turn_overs for game in games):
            marks.held.add("turn-over")

    def _allow_for_unseen_piles(self) -> None:
        marks = self._marks
        if "turn-over" not in marks.held:  # only a turn-over shows what a win pile holds
            marks.held.discard("win-pile")
        if marks.is_broken("higher-wins") or marks.is_broken("tie"):
            # We took its piles to be right, and after a misjudged round they are not.
            follow_on = {"ends", "totals", "winner", "turn-over"}
            marks.mistakes = [
                each
                for each in marks.mistakes
                if each.rules[0] not in follow_on
                or each.cause in ("not reported", "winner not told")
            ]
            return
        lost = [game for game in self._plain if not game.followed_to_the_end]
        if any(game.round_step < game.last_step and not game.rounds for game in lost):
            self._marks.held -= {"deal-order", "win-pile", "turn-over"}
            cannot_follow(lost[0], self._marks)
        elif any(game.steps[game.round_step - 1].answer == "y" for game in lost):
            self._marks.ask(["win-pile", "turn-over"], _UNWATCHED)

    def _judge_words(self) -> None:
        marks, rounds = self._marks, self.rounds
        check_cards(rounds, marks)
        if not any(each.cause == "won cards on the other side's pile" for each in marks.mistakes):
            check_verdicts(rounds, marks)
        else:
            marks.held |= {"higher-wins", "tie"}
        check_moves(rounds, marks)
        self._totals.check(marks, self._round_lines)
        winners = self._winners
        if marks.is_broken("totals") and winners.first_false():
            # One way of ending may skip the whole report, which is one mistake.
            given = [each for each in self._reports if each.has_totals]
            as_given = Winners(given, rounds, lambda report: report.counts)
            if as_given.opinion().sign > 0 and not as_given.first_false():
                winners = as_given
        if marks.is_broken("totals") and winners.first_false():
            # The winner may follow rightly from the wrong totals.
            as_printed = Winners(self._endings.reports, rounds, self._totals.printed)
            winners = (
                winners if as_printed.first_false() or not as_printed.opinion().sign else as_printed
            )
        winners.check(marks)

    def _round_lines(self, report: Report) -> set[str]:
        own = {line.text for line in self.rounds.own_lines(report.game, report.step)}
        return {line.template for line in report.lines if line.text not in own}


def _as_wrong_pile(mistake: Mistake) -> Mistake:
    return mistake._replace(
        rules=("win-pile",),
        cause="won cards on the other side's pile",
        hint="The right winner is named. Check which pile the two cards are pushed onto.",
        cards=(),
    )
