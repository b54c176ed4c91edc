"""Finds the wrong move in a round or turn-over that left the piles wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from war_oracle import PLAYER, SIDES, TIE, Table, card_name, round_winner

from grader.api import Observation

from ..pictures import piles_picture
from ..played import NAMES, OWNERS, Mistake, Played, meeting
from .history import ASSIGN, POP, PUSH, UNDERFLOW, History, card_moved, is_copy, stack_name
from .move_words import (
    BY_REFERENCE,
    ON_A_COPY,
    Words,
    from_one_pile,
    not_taken_once,
    turn_over_words,
)
from .piles import DRAW, SPARE, TIES, WIN, Piles


class _Move(NamedTuple):
    moment: int
    action: str
    pile: int
    seen: Observation

    @property
    def card(self) -> int:
        return card_moved(self.seen)


class Stretch:
    """The moves from one moment up to the start of the next round, or the next question."""

    def __init__(
        self, game: Played, history: History, piles: Piles, before: Table, start: int
    ) -> None:
        self._game, self._history, self._piles, self._before = game, history, piles, before
        self._start = self.end = start
        self._moves: list[_Move] = []
        self._taken: list[list[_Move]] = [[], []]  # from each draw pile
        self._put_away: list[_Move] = []
        self._step = 0

    def judge(self) -> Table:
        """Adds its rounds, turn-overs and mistakes to the game, and gives the piles after it."""
        self._gather()
        game, after = self._game, self._real(self.end)
        after.ties = self._before.ties
        dying = game.died and self._step == game.last_step
        if dying and len(self._put_away) < 2:
            self.end = self._history.ends[self._step]
            return self._before
        if not (self._put_away or any(self._taken)):
            for side in SIDES:
                self._check_turn_over(side, self._before, after, self._moves)
        elif not self._put_away and not all(self._taken):
            game.followed_to_the_end = False  # it was stopped between one card and the other
        elif (ready := self._before_the_round()) is not None:
            after = self._check_round(ready, after, judge_turn_overs=not dying)
        game.miscounted |= _count(after) != _count(self._before)
        return after

    def without_effect(self, step: int, cards: Sequence[int]) -> None:
        """For a round that was shown, and that left every pile as it was."""
        self._step = step
        self._game.add_round(step, cards, round_winner(cards))
        self._game.miscounted = True
        right = self._before.copy()
        right.play()
        moves = takewhile(lambda move: move.moment < self._history.ends[step], self._each_move())
        pop = next((move for move in moves if move.action == POP), None)
        words = ON_A_COPY if pop else not_taken_once(PLAYER, 0)
        self._add("win-pile", words, pop, self._before, right)

    def _gather(self) -> None:
        history = self._history
        self._step = history.step_of(self._start)
        is_turning = False
        for move in self._each_move():
            step, side = history.step_of(move.moment), move.pile % 2
            if step != self._step and (self._put_away or not any(self._taken) or self._is_a_tie()):
                break
            if move.action == POP and move.pile < WIN:
                if self._taken[side] and (self._put_away or step != self._step or self._is_a_tie()):
                    break
                self._taken[side].append(move)
            elif move.action == POP and move.pile < TIES:
                is_turning = True
            elif move.action == PUSH and self._puts_away(move, is_turning=is_turning):
                self._put_away.append(move)
            if move.action == PUSH or step == self._step:
                self._step = step
            self._moves.append(move)
            self.end = move.moment + 1

    def _each_move(self) -> Iterator[_Move]:
        history = self._history
        for moment in range(self._start, history.start_of(history.whole_steps)):
            seen = history.moves[moment]
            yield _Move(moment, seen.text[0], self._piles.pile(stack_name(seen)), seen)

    def _puts_away(self, push: _Move, *, is_turning: bool) -> bool:
        """A push onto a draw pile is part of a turn-over, unless its card is still in play."""
        if push.pile >= WIN:
            return push.pile != SPARE
        is_taken = any(move.card == push.card for moves in self._taken for move in moves)
        is_won = any(move.card == push.card for move in self._put_away if move.pile != TIES)
        return is_taken and not (is_won or is_turning)

    def _is_a_tie(self) -> bool:
        return all(self._taken) and round_winner([moves[0].card for moves in self._taken]) == TIE

    def _real(self, moment: int) -> Table:
        return self._piles.table(self._history.at(moment))

    def _first_moment(self, side: int) -> int:
        return min(move.moment for move in self._taken[side][:1] + self._put_away[:1])

    def _before_the_round(self) -> Table | None:
        """The piles from which the cards were played, or None if one of them was empty."""
        ready = self._before.copy()
        for side in SIDES:
            real = self._real(self._first_moment(side))
            ready.draw[side], ready.win[side] = real.draw[side], real.win[side]
            earlier = [move for move in self._moves if move.moment < self._first_moment(side)]
            self._check_turn_over(side, self._before, ready, earlier)
        if not all(ready.draw):
            self._game.mistakes.append(not_turned_over(self._game, self._step, ready))
            self._game.followed_to_the_end = False
            return None
        return ready

    def _check_round(self, ready: Table, after: Table, *, judge_turn_overs: bool) -> Table:
        cards = [pile[-1] for pile in ready.draw]
        moved = ready.copy()  # as the round's own moves leave it
        for side in SIDES:
            del moved.draw[side][max(0, len(moved.draw[side]) - len(self._taken[side])) :]
        piles = [*moved.draw, *moved.win, []]
        for move in self._put_away:
            piles[move.pile].append(move.card)
        gainers = {move.pile % 2 for move in self._put_away if move.pile != TIES}
        is_tied = any(move.pile == TIES for move in self._put_away) and round_winner(cards) == TIE
        outcome = gainers.pop() if len(gainers) == 1 and not is_tied else round_winner(cards)
        if self._put_away and all(move.pile == TIES for move in self._put_away):
            outcome = TIE
        twice = self._plays_both_from_one_pile()
        if twice:  # the round is then between those two
            cards = [move.card for move in twice]
            cards = cards if round_winner(cards) == outcome else cards[::-1]
        moved.ties = after.ties = [*ready.ties, *(cards if outcome == TIE else piles[TIES])]
        self._game.add_round(self._step, cards, outcome)
        if twice:
            right = ready.copy()
            right.play()
            self._add("ask-and-show", from_one_pile(twice[0].pile), twice[1], moved, right)
        else:
            self._check_putting_away(ready, moved, cards, outcome)
        popped = [stack_name(move.seen) for moves in self._taken for move in moves]
        is_undone = after.draw == ready.draw and any(map(self._piles.is_passing_copy, popped))
        if (moved.over and not is_undone) or not judge_turn_overs:
            return moved
        for side in SIDES:
            later = [move for move in self._moves if move.moment >= self._first_moment(side)]
            if any(self._turns(move, side) for move in later):
                self._check_turn_over(side, moved, after, later)
            elif (moved.draw[side], moved.win[side]) != (after.draw[side], after.win[side]):
                copied = (m for m in later if m.action in PUSH + POP and m.pile % 2 == side)
                self._add("win-pile", ON_A_COPY, next(copied, None), after, moved)
        return after

    def _plays_both_from_one_pile(self) -> list[_Move]:
        taken = max(self._taken, key=len)
        are_played = {move.card for move in taken} == {move.card for move in self._put_away}
        return taken if len(taken) == 2 and not all(self._taken) and are_played else []

    def _check_putting_away(
        self, ready: Table, moved: Table, cards: list[int], outcome: int
    ) -> None:
        right, winner = ready.copy(), round_winner(cards)
        right.play()
        kept = [move for move in self._put_away if move.pile != TIES]
        first = next(iter(kept or self._put_away), None)
        if outcome != winner or (winner == TIE and kept):
            went = f"{NAMES[outcome]} got the cards" if outcome != TIE else "it counted as a tie"
            went = "they did not both leave play" if outcome == winner else went
            words = Words(f"{meeting(cards)}, and {went}.", "", "")
            self._add("tie" if winner == TIE else "higher-wins", words, first, moved, right)
            mistakes = self._game.mistakes
            mistakes[-1] = mistakes[-1]._replace(cards=cards, outcome=outcome)
            return
        for side in SIDES:
            if len(taken := self._taken[side]) != 1:
                rules = ("tie", "win-pile") if winner == TIE else ("win-pile",)
                words = not_taken_once(side, len(taken))
                self._add(rules, words, taken[-1] if taken else first, moved, right)
                return
        if winner != TIE and len(kept) < len(self._put_away):
            words = Words(
                f"{meeting(cards)}, and cards went onto the tie pile as well as a win pile.",
                "won and tied at once",
                "A round has one result. Look for a missing else.",
            )
            tied = next(move for move in self._put_away if move.pile == TIES)
            self._add("higher-wins", words, tied, moved, right)
        elif winner != TIE and moved.win != right.win:
            self._check_winnings(kept, [cards[winner], cards[1 - winner]], winner, moved, right)

    def _check_winnings(
        self, kept: list[_Move], due: list[int], winner: int, moved: Table, right: Table
    ) -> None:
        got, pile = [move.card for move in kept], f"{OWNERS[winner]} win pile"
        wrong = next((m for m, card in zip(kept, [*due, -1], strict=False) if m.card != card), None)
        rules: tuple[str, ...] = ("win-pile",)
        if not kept:
            wrong = next((move for move in self._moves if move.action == PUSH), None)
            hint = "Push both cards onto the winner's win pile."
            if wrong and is_copy(stack_name(wrong.seen)):
                hint = BY_REFERENCE
            words = Words(f"The cards that were won never reached {pile}.", "cards not kept", hint)
        elif any(move.pile != WIN + winner for move in kept):
            wrong = next(move for move in kept if move.pile != WIN + winner)
            words = Words(
                f"The {card_name(wrong.card)} was won, and did not go onto {pile}.",
                "won cards on the wrong pile",
                "Check which pile each push goes to. Both cards go onto the winner's win pile.",
            )
        elif got == due[::-1]:
            words = Words(
                f"The loser's card went onto {pile} before the winner's.",
                "loser's card first",
                "Check the order of the two pushes, for each side: the winner's own card is first.",
            )
        elif len(got) > 2 and set(got) & set(self._before.ties):
            rules = ("tie",)
            words = Words(
                f"Cards that had tied went onto {pile}.",
                "tied cards come back",
                "Tied cards leave play for good.",
            )
        else:
            listed = " and the ".join(map(card_name, got[:3]))
            words = Words(
                f"In this round {pile} got the {listed}. It should get the {card_name(due[0])} "
                f"and then the {card_name(due[1])}.",
                "wrong cards won",
                "Push each of the round's two cards once: the winner's, then the loser's.",
            )
        self._add(rules, words, wrong or next(iter(kept), None), moved, right)

    def _turns(self, move: _Move, side: int) -> bool:
        """Whether this move is part of that side's turn-over."""
        if move.action == ASSIGN:
            return move.pile in (DRAW + side, WIN + side) and not is_copy(stack_name(move.seen))
        if move.action == PUSH:
            return move.pile == DRAW + side and move not in self._put_away
        return move.action == POP and move.pile == WIN + side

    def _check_turn_over(self, side: int, before: Table, after: Table, moves: list[_Move]) -> None:
        draw, win = after.draw[side], after.win[side]
        if (draw, win) == (before.draw[side], before.win[side]):
            return
        right = after.copy()
        right.draw[side], right.win[side] = before.draw[side], before.win[side]
        right.turn_over(side)
        arrived = Counter(draw) - Counter(before.draw[side]) & Counter(before.win[side])
        if arrived:
            self._game.add_turn_over(self._step, list(arrived))
        if (draw, win) != (right.draw[side], right.win[side]):
            own = [move for move in moves if self._turns(move, side)]
            laid = [move for move in own if move.pile == DRAW + side]
            early = bool(own and self._put_away) and own[0].moment < self._put_away[-1].moment
            words = turn_over_words(side, before, after, early=early and own[0] in moves[1:])
            # The other side's piles may be wrong too, and must not be shown as right.
            self._add("turn-over", words, next(iter(laid or own), None), after, right, (side,))

    def _add(
        self,
        rules: str | tuple[str, ...],
        words: Words,
        move: _Move | None,
        real: Table,
        right: Table,
        sides: Sequence[int] = SIDES,
    ) -> None:
        game = self._game
        when = f"after round {len(game.rounds)}" if game.rounds else "before the first round"
        tie_pile = self._real(self.end).ties if self._piles.has_tie_pile else None
        ties = tie_pile if tie_pile or right.ties else None
        picture = piles_picture(when, real, right, ties, sides)
        rules = (rules,) if isinstance(rules, str) else rules
        seen = move.seen if move else None
        game.mistakes.append(Mistake(rules, game, self._step, *words, move=seen, picture=picture))


def not_turned_over(game: Played, step: int, table: Table) -> Mistake:
    """For a round that was begun while a draw pile was empty."""
    side, right = table.draw.index([]), table.copy()
    right.turn_over(side)
    tries = (move for move in game.recording.observations if move.text[0] == UNDERFLOW)
    return Mistake(
        ("turn-over",),
        game,
        step,
        f"A round began while {OWNERS[side]} draw pile was empty and had not been refilled.",
        "not turned over",
        "Test each side's draw pile by itself, since both can be empty at once. "
        "Check too that the piles are passed by reference.",
        move=next((move for move in tries if game.step_of(move) == step), None),
        picture=piles_picture("at that moment", table, right, sides=(side,)),
    )


def _count(table: Table) -> int:
    return sum(map(table.total, SIDES)) + len(table.ties)
