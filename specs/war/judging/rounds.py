"""Referees the rounds of one game, each given what the program has shown so far."""

from collections import Counter
from copy import deepcopy

from war_oracle import SIDES, TIE, VALUES, Table, round_winner

from grader.api import UNKNOWN

from ..narration import CARD_LABELS, ROUND_RESULTS
from ..reading.notation import CARD_LIKE, SUITLESS, named_values, same_card
from ..reading.story import Round, Story
from ..reading.transcript import Said
from . import habits as moves
from .habits import Habits
from .slips import Doubt, Sheet, Slip, shown_name

_OWNERS = ("Your", "The computer's")
_WINNERS = ("you", "the computer", "a tie")


class Referee:
    """Keeps the five piles as the program should have them, given its habits and its verdicts."""

    def __init__(self, story: Story, habits: Habits, *, keep_tables: bool = False) -> None:
        game = story.transcript.game
        self.story = story
        self.habits = habits
        self.sheet = Sheet()
        self.table = moves.deal(habits, game.deck, game.size)
        self.on_track = True
        self.turned_over = False
        self.last_outcome: int | None = None
        self.tables: dict[int, Table] | None = {} if keep_tables else None  # before each step
        self._dealt_left = [len(pile) for pile in self.table.draw]
        self._played: list[list[int]] = []
        self._slipped: set[tuple[str, ...]] = set()
        self._previous: Round | None = None
        self.muddled = False  # it is not clear where some round's cards went

    def follow_rounds(self) -> None:
        story = self.story
        for each in story.rounds:
            if story.stopped_at is not None and each.step > story.stopped_at:
                break
            unfinished = each is story.rounds[-1] and not each.named and self._cut_short(each)
            if unfinished:
                self.on_track &= not story.transcript.run.recording.ending.clean
                break
            self._round(each)
            self._previous = each
        if self.tables is not None:
            for step in range(len(story.transcript.steps)):
                self.tables.setdefault(step, self.table)

    def slip(self, slip: Slip) -> None:
        excused = self.muddled and (slip.derails or slip.suspects[0] in ("totals", "ends"))
        if not excused and (slip.cards or slip.suspects not in self._slipped):
            self._slipped.add(slip.suspects)
            self.sheet.slips.append(slip)
        self.on_track &= not slip.derails

    def credit_moves(self, pile: list[int], around: list[Round]) -> None:
        """Where play never gets past a turn-over, the first card moved still shows two rules."""
        printed = [card for each in around for card in each.others if card in pile]
        if printed:
            self.sheet.held.add("print-moves")
        if printed[:1] == pile[:1]:
            self.sheet.held.add("win-pile")

    def _cut_short(self, last: Round) -> bool:
        transcript = self.story.transcript
        died = last.step == len(transcript.steps) - 1 and not transcript.run.recording.ending.clean
        return (died and not self.story.claims) or (last.shown == 1 and not last.unread)

    def _round(self, this: Round) -> None:
        self._check_asked(this)
        shown = moves.as_meant(self.habits, this.cards)
        known = self._draw(this, shown) if self.on_track else shown
        cards = [card for card in known if card is not None]
        if len(cards) < 2:
            return
        self.last_outcome = higher = round_winner(cards)
        named = self._check_winner(this, cards, higher)
        if None in shown and named == higher and self.on_track and this.named:
            self.sheet.held.update(
                ("win-pile", "turn-over") if self.turned_over else ["deal-order"]
            )
        self._played.append(cards)
        moves.collect(self.habits, self.table, cards, named, higher)
        self.on_track &= not moves.may_overflow(self.table)

    def _check_asked(self, this: Round) -> None:
        transcript, previous = self.story.transcript, self._previous
        first = this.said[0] if this.said else None
        before = transcript.said[this.step - 1]
        unasked = this.step < transcript.first_round or (previous and previous.step == this.step)
        if unasked or not before or _is_silent(before):
            message = "A round was played without asking first."
            hint = "The question belongs before every round, the first one too."
            self._slip("ask-and-show", this, first, message, "does not ask", hint)
        elif None not in this.cards:
            self.sheet.held.add("ask-and-show")
        elif hidden := [
            s for s in transcript.said[this.step] if not s.line.cards and _may_hold_a_card(s)
        ]:
            self.sheet.doubts.append(Doubt("ask-and-show", hidden[0]))
        else:
            absent = this.cards.index(None)
            message = f"{_OWNERS[absent]} card is not shown."
            hint = "Each round prints both cards before it names the winner."
            self._slip("ask-and-show", this, first, message, "card not shown", hint)

    def _draw(self, this: Round, shown: list[int | None]) -> list[int | None]:
        """Takes both top cards, and compares them with those shown. Gives the cards in play."""
        if self.table.over:
            message = "Another round was played after a side had run out of cards."
            hint = "Check both sides' totals after every round, ties too."
            self._slip("ends", this, this.said[0], message, "plays on", hint, derails=True)
            return shown
        moved = moves.turn_over(self.habits, self.table)
        self.turned_over |= bool(moved)
        if self.tables is not None:
            self.tables.setdefault(this.step, deepcopy(self.table))
        cards: list[int | None] = []
        for side in SIDES:
            dealt = len(self.table.draw[side]) <= self._dealt_left[side]
            self._dealt_left[side] -= dealt
            top, card = self.table.draw[side].pop(), shown[side]
            if card is None or same_card(card, top):
                if card is not None:
                    self.sheet.held.update(["deal-order"] if dealt else ("win-pile", "turn-over"))
                card = top
            elif self.on_track:
                self._wrong_card(this, side, card, top, dealt=dealt)
            cards.append(card)
        for pile in moved:
            if self.on_track:
                self._check_moves(this, pile)
            else:
                self.credit_moves(pile, [each for each in (self._previous, this) if each])
        return cards if self.on_track else shown

    def _wrong_card(self, this: Round, side: int, card: int, top: int, *, dealt: bool) -> None:
        message = (
            f"In round {len(self._played) + 1} {_OWNERS[side].lower()} card is the "
            f"{shown_name(card)}; it should be the {shown_name(top)}."
        )
        expected = CARD_LABELS[side] + shown_name(top)
        said = this.shown_on[side if this.cards[side] == card else 1 - side]
        again = card < SUITLESS and any(card in cards for cards in self._played)
        if dealt and (not again or ("deal-order",) in self._slipped):
            cause, hint = self._deal_mistake(side, card)
            self._slip("deal-order", this, said, message, cause, hint, expected)
            return
        if card in self.table.ties and card not in self._played[-1]:
            rule, cause, hint = "tie", "tied card returns", "A tied card must stay out of play."
        elif card == self._played[-1][side] and (dealt or card not in self.table.draw[side]):
            rule, cause = "turn-over" if not dealt else "win-pile", "same card again"
            hint = "This card was just played. Was it left on its pile, or was the pile empty?"
        elif any(
            card in cards and top in cards for cards in self._played
        ) and not self._was_moved_right(this, card, top):
            rule, cause = "win-pile", "pair in the wrong order"
            hint = "These two cards were won together. Look at the order they are pushed in."
        else:
            rule, cause = "turn-over", "wrong card after a turn-over"
            hint = "Check when a win pile is turned over, and that every card moves just once."
        self._slip(rule, this, said, message, cause, hint, expected, derails=True)

    def _was_moved_right(self, this: Round, card: int, top: int) -> bool:
        """Whether the turn-over printed `card` ahead of `top`, as a right win pile gives them."""
        printed = [c for each in (self._previous, this) if each for c in each.others]
        return card in printed and top not in printed[: printed.index(card)]

    def _deal_mistake(self, side: int, card: int) -> tuple[str, str]:
        game = self.story.transcript.game
        dealt = Table.deal(game.deck, game.size).draw
        if card == dealt[1 - side][-1]:
            return "player dealt first", "The hands are swapped: the computer gets the first card."
        if card == dealt[side][0]:
            return "hand reversed", "The first card dealt came up first; on a stack it is the last."
        return "wrong deal", "Deal one card to the computer, then one to the player, and so on."

    def _check_moves(self, this: Round, pile: list[int]) -> None:
        around = [each for each in (self._previous, this) if each]
        printed = {card for each in around for card in each.others}
        missing = [card for card in pile if not {card, SUITLESS + card % 13} & printed]
        lines = [said for each in around for said in each.said if not said.line.cards]
        if missing:  # the handout asks only for their values
            values = Counter(value for said in lines for value in named_values(said.line.text))
            missing = missing if Counter(card % 13 for card in pile) - values else []
        if not missing:
            self.sheet.held.add("print-moves")
        elif not printed and (hidden := [said for said in lines if _may_hold_a_card(said)]):
            self.sheet.doubts.append(Doubt("print-moves", hidden[0]))
        else:
            name = shown_name(missing[0])
            message = f"The {name} was moved from a win pile to a draw pile, and not printed."
            cause = "some moves not printed" if len(missing) < len(pile) else "moves not printed"
            hint = "Print each card inside the loop that moves it."
            if len(pile) > 2 and set(missing) == set(self._played[-1]):
                message = f"The {name} was just won, and is missing from the turn-over."
                cause, hint = "turns over early", "Put the round's cards away before turning over."
            self._slip("print-moves", around[0], None, message, cause, hint, f"Moving {name}")

    def _check_winner(self, this: Round, cards: list[int], higher: int) -> int:
        """Gives the outcome that the program went by."""
        rule = "tie" if higher == TIE else "higher-wins"
        wrong = [winner for winner in this.named if winner != higher]
        self.muddled |= this.doubted or (len(this.named) > 1 and TIE in this.named)
        if not wrong and this.unread:
            self.sheet.doubts += [Doubt(rule, said) for said in this.unread]
        elif not wrong and this.named:
            self.sheet.held.add(rule)
        else:
            pair = f"Your {VALUES[cards[0] % 13]} met the computer's {VALUES[cards[1] % 13]}"
            if not this.named:
                cause, told = "no result named", "no result was named"
            elif len(this.named) > 1:
                cause, told = "two results named", "more than one result was named"
            else:
                cause = ""
                told = "it was called a tie" if wrong == [TIE] else f"{_WINNERS[wrong[0]]} won"
            said = this.named[wrong[0]] if wrong else None
            slip = Slip((rule,), self.story, this.step, said, f"{pair}, and {told}.", cause)
            self.slip(slip._replace(expected=ROUND_RESULTS[higher], cards=(*cards, *wrong[:1])))
        return wrong[0] if len(this.named) == 1 and wrong else higher

    def _slip(
        self,
        rule: str,
        this: Round,
        said: Said | None,
        message: str,
        cause: str,
        hint: str,
        expected: str = "",
        *,
        derails: bool = False,
    ) -> None:
        step = said.step if said else this.step
        self.slip(Slip((rule,), self.story, step, said, message, cause, hint, expected, derails))


def _is_silent(step: list[Said]) -> bool:
    """Whether a step ends with the round's own report, and so with no question."""
    last = step[-1].line
    reports = (last.cards or last.sense.claims) and UNKNOWN not in last.sense.meanings
    ends_as_prompt = last.text.rstrip().endswith((":", ">"))
    return bool(reports) and not ends_as_prompt and not any(s.line.sense.asks for s in step)


def _may_hold_a_card(said: Said) -> bool:
    sense = said.line.sense
    if "ignore" in sense.meanings or sense.asks:
        return False
    about_a_card = bool(said.line.numbers) and not sense.meanings & {"prize", "tally", "total"}
    several = "cards" in said.line.text.lower()
    return bool(CARD_LIKE.search(said.line.text)) or (about_a_card and not several)
