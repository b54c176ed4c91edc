"""Follows a game through the program's own Stacks, without reading what it prints.

While the Stacks hold what the rules give, nothing else is asked. Where they do not, the moves
tell what went wrong, and the game is followed on from the piles as they really are.
"""

from collections.abc import Sequence

from war_oracle import SIDES, TIE, Table, card_name, round_winner

from ..played import Played
from .deal import Deal, deal_mistake, find_deal
from .history import POP, PUSH, History, card_moved, is_copy, stack_name
from .piles import DRAW, SPARE, TIES, Piles
from .winnings import find_winnings
from .wrong_moves import Stretch

_STEPS_FOR_A_ROUND = 3  # a program may ask before each card
_MOST_WRONG_MOVES = 30  # in one game


class Watcher:
    """All of one program's games."""

    def __init__(self, games: Sequence[Played]) -> None:
        histories = [History(game.recording) for game in games]
        self._deals = {
            game.case.name: (history, deal)
            for game, history in zip(games, histories, strict=True)
            if (deal := find_deal(game, history))
        }
        self._keeps_copies = any(
            is_copy(name) for each in histories[:8] for stacks in each.after for name in stacks
        )
        self._winnings = find_winnings(self._deals.values())

    @property
    def sees_hands(self) -> bool:
        return bool(self._deals)

    @property
    def sees_win_piles(self) -> bool:
        return any(outcome != TIE for outcome in self._winnings.values())

    def follow(self, game: Played, *, swapped: bool) -> None:
        """`swapped`: the Stack that gets the first card is the player's."""
        if game.case.name in self._deals:
            history, deal = self._deals[game.case.name]
            piles = Piles(deal, self._winnings, swapped=swapped, keeps_copies=self._keeps_copies)
            _Referee(game, history, piles).follow(deal, swapped=swapped)


class _Referee:
    def __init__(self, game: Played, history: History, piles: Piles) -> None:
        self._game, self._history, self._piles = game, history, piles
        self._table = Table([[], []])

    def follow(self, deal: Deal, *, swapped: bool) -> None:
        game, history = self._game, self._history
        self._table = Table([hand[:] for hand in deal.hands(history)[:: -1 if swapped else 1]])
        dies_here = game.died and deal.step == game.last_step and not deal.is_right
        if dies_here and not history.find(POP, deal.moment, history.ends[deal.step]):
            return  # it never finished dealing
        if swapped or not deal.is_right:
            game.mistakes.append(deal_mistake(game, history, deal, self._table))
        game.followed_to_the_end = not self._table.over
        moment = deal.moment
        for step in range(deal.step, game.last_step + 1):
            if self._table.over or not game.followed_to_the_end:
                break
            game.tables[step] = self._table
            if step < history.whole_steps:
                moment = self._follow_step(step, moment)
            elif not (game.died and step == game.last_step):
                game.followed_to_the_end = False
        game.table = self._table
        if self._piles.has_tie_pile and self._table.ties:
            self._note_the_tie_pile(moment)

    def _follow_step(self, step: int, moment: int) -> int:
        game, end = self._game, self._history.ends[step]
        answer = game.steps[step - 1].answer
        if answer == "n" and moment <= end:
            # A program may take its piles apart to count them, once the game has stopped.
            cards = self._table.copy().play()
            if set.intersection(*self._put_away(cards, moment, end)):
                game.add_round(step, cards, round_winner(cards))
                game.followed_to_the_end = False
            return end
        while moment < end and not self._table.over and game.followed_to_the_end:
            moment = self._advance(step, moment)
        if answer == "y" and game.round_step < step and game.followed_to_the_end:
            self._check_for_a_round_without_effect(step)
        return moment

    def _advance(self, step: int, moment: int) -> int:
        """Takes in the next round or turn-over, and gives the moment after it."""
        game, history, piles = self._game, self._history, self._piles
        next_table = self._table.copy()
        cards = next_table.play()
        for later in range(step, min(step + _STEPS_FOR_A_ROUND, history.whole_steps)):
            if (turning := piles.fit(history.after[later], next_table)) is not None:
                self._accept_round(later, cards, next_table, turning)
                return history.ends[later]
            turning = piles.fit(history.after[later], self._table)
            if turning is not None and not self._came_back(cards, moment, later):
                self._turn_over(later, turning)
                return history.ends[later]
            if history.find(PUSH, moment, history.ends[later]):
                break  # no card is merely waiting for the next answer
        # What it does with its piles once the game is over is free, and a crash speaks for itself.
        is_dying = game.died and step == game.last_step
        is_undone = (
            self._pops_a_copy(moment, history.ends[step])
            and piles.table(history.after[step]).draw == self._table.draw
        )
        if is_dying or (next_table.over and round_winner(cards) != TIE and not is_undone):
            for later_moment, stacks in history.states(moment, history.ends[step]):
                if piles.fit(stacks, next_table) is not None:
                    self._accept_round(step, cards, next_table, [])
                    return later_moment
        stretch = Stretch(game, history, piles, self._table, moment)
        self._table = stretch.judge()
        game.followed_to_the_end &= len(game.mistakes) < _MOST_WRONG_MOVES
        return stretch.end

    def _accept_round(self, step: int, cards: list[int], table: Table, turning: list[int]) -> None:
        if not all(self._table.draw):
            self._turn_over(step, SIDES)
        self._game.add_round(step, cards, round_winner(cards))
        self._table = table
        self._turn_over(step, turning)

    def _turn_over(self, step: int, sides: Sequence[int]) -> None:
        for side in sides:
            self._table = self._table.copy()  # the game keeps the tables of earlier steps
            if moved := self._table.turn_over(side):
                self._game.add_turn_over(step, moved)

    def _came_back(self, cards: list[int], start: int, step: int) -> bool:
        """Whether the piles are as they were only because a round's cards went round in a ring."""
        end = self._history.ends[step]
        return not self._pops_a_copy(start, end) and any(self._put_away(cards, start, end))

    def _pops_a_copy(self, start: int, end: int) -> bool:
        popped = (stack_name(self._history.moves[at]) for at in self._history.find(POP, start, end))
        return self._piles.is_passing_copy(next(popped, ""))

    def _put_away(self, cards: list[int], start: int, end: int) -> list[set[int]]:
        """For each of these cards, the win or tie piles that it was put on between two moments."""
        piles: list[set[int]] = [set(), set()]
        for moment in self._history.find(PUSH, start, end):
            move = self._history.moves[moment]
            if card_moved(move) in cards:
                piles[cards.index(card_moved(move))].add(self._piles.pile(stack_name(move)))
        return [each - {DRAW, DRAW + 1, SPARE} for each in piles]

    def _check_for_a_round_without_effect(self, step: int) -> None:
        """A program may show the top cards and leave them there, or move copies of its piles."""
        game, history = self._game, self._history
        tops = [pile[-1] for pile in self._table.draw if pile]
        shown = len(tops) == 2 and all(card_name(top) in game.steps[step].output for top in tops)
        stays = self._piles.fit(history.after[history.whole_steps - 1], self._table) is not None
        if shown and stays and not (game.died and step == game.last_step):
            start = history.start_of(step)
            Stretch(game, history, self._piles, self._table, start).without_effect(step, tops)

    def _note_the_tie_pile(self, moment: int) -> None:
        history, game = self._history, self._game
        step = min(game.round_step, history.whole_steps - 1)
        game.tie_pile = self._piles.table(history.after[step]).ties
        if len(game.tie_pile) != len(self._table.ties):
            pushes = (history.moves[at] for at in history.find(PUSH, 0, moment))
            game.tie_move = next(
                (m for m in pushes if self._piles.pile(stack_name(m)) == TIES), None
            )
