"""Judges what is printed of each round: its cards, its winner and the cards turned over."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import pairwise

from war_oracle import COMPUTER, PLAYER, SIDES, TIE, card_name, round_winner

from grader.api import Line, UnreadLine, with_slots

from ..narration import CARD_LABELS, ROUND_RESULTS
from ..played import NAMES, OWNERS, Marks, Mistake, Played, Round, TurnOver, meeting
from .lexicon import COMPUTERS_CARD, PLAYERS_CARD, Lexicon, Opinion, opinion_of
from .notation import SUITLESS, Notation, Printed, all_among, best_notation, missing_from
from .verdicts import FalseVerdict, Occasion, cannot_read, learn_verdicts

_CARD_KINDS = (PLAYERS_CARD, COMPUTERS_CARD, "card")
_ROUNDS_FOR_LABELS = 6
_WORDS_FOR_A_PILE = 10


class RoundsAsTold:
    """All the rounds of one program, shortest game first, with the lines that tell each."""

    def __init__(self, games: Sequence[Played], lexicon: Callable[[int], Lexicon]) -> None:
        self._games = games
        self._rounds = [each for game in games for each in game.rounds if not _is_cut_short(each)]
        self._turn_overs = [each for game in games for each in game.turn_overs]
        turning = {(each.game, each.step) for each in self._turn_overs}
        in_step = Counter((each.game, each.step) for each in self._rounds)
        alone = [each for each in self._rounds if in_step[each.game, each.step] == 1]
        self._continuing = [each for each in alone if not _is_the_last(each)]
        quiet = [each for each in self._continuing if (each.game, each.step) not in turning]
        if not _has_both_sides(quiet) and len(alone) < len(self._rounds):
            self._continuing = quiet = [each for game in games for each in _taken_apart(game)]
        # The less else a step holds, the more it teaches.
        self._plain = next(filter(_has_both_sides, (quiet, self._continuing)), alone)
        self.notation = best_notation([(each.text, each.cards) for each in self._plain])
        self._occasions = [self._occasion(each) for each in self._plain]
        self.lexicon = lexicon(self._speaker(lexicon(COMPUTER)))
        self.verdicts = learn_verdicts(self._occasions, self.lexicon.claims)

    def own_lines(self, game: Played, step: int) -> list[Line]:
        """What a step holds beside the telling of its round and turn-overs."""
        lines = [printed.line for printed in self.notation.read(game.output(step, game.last_step))]
        if not game.rounds or game.round_step != step:
            return lines
        usual, turning = self._usual_templates
        if game.rounds_in(step) > 1:
            turning = turning.union(*usual)
        left = set(usual[game.rounds[-1].outcome])
        own = []
        for line in lines:
            if line.template in left:
                left.remove(line.template)
            elif line.template not in turning:
                own.append(line)
        return own

    def card_labels(self) -> Opinion:
        labels = [(self.lexicon.label(line), sides) for line, sides in self._card_lines()]
        return opinion_of(labels)

    def has_numbered_players(self) -> bool:
        return any("first-player" in self.lexicon.meanings(e.text) for e, _ in self._card_lines())

    def check_cards(self, marks: Marks) -> None:
        cards_in = self.notation.cards
        unshown = [each for each in self._rounds if not all_among(each.cards, cards_in(each.text))]
        if not unshown:
            marks.held.update(["ask-and-show"] if self._rounds else [])
            self._check_card_labels(marks)
            if not marks.is_broken("ask-and-show"):
                self._check_that_it_prompts(marks)
        elif self._may_have_its_own_notation():
            first = unshown[0]
            marks.ask(["ask-and-show"], cannot_read("which cards are played"), _quoted(first))
        else:
            marks.mistakes.append(self._card_not_shown(unshown[0]))

    def check_verdicts(self, marks: Marks) -> None:
        """A message is held against the cards' real fate, so that a wrong move costs once."""
        verdicts = self.verdicts
        false = sorted(verdicts.false_verdicts(), key=lambda each: each.obscurity)
        decided = [each for each in false if each.occasion.outcome != TIE]
        # A program that names no result at all has made one mistake, not two.
        tied = [
            each
            for each in false
            if each.occasion.outcome == TIE and (each.claimed is not None or not decided)
        ]
        marks.mistakes += [_false_verdict(each[0]) for each in (decided, tied) if each]
        if any(each.outcome == TIE for each in self._rounds):
            marks.held.add("tie")
        if verdicts.has_both_sides:
            marks.held.add("higher-wins")
            if not decided and not verdicts.is_settled():
                marks.ask(["higher-wins"], cannot_read("who wins a round"), verdicts.questions())

    def names_the_rightful_winners(self) -> bool:
        """Whether its messages follow the cards' values, even where the cards went astray."""
        occasions = [replace(each, outcome=round_winner(each.cards)) for each in self._occasions]
        verdicts = learn_verdicts(occasions, self.lexicon.claims)
        return verdicts.is_settled() and not any(verdicts.false_verdicts())

    def check_moves(self, marks: Marks) -> None:
        due = list(filter(_must_be_printed, self._turn_overs))
        unprinted = [each for each in due if not _is_printed(each, self.notation)]
        if not unprinted:
            is_printed = (_is_printed(each, self.notation) for each in self._turn_overs)
            if any(is_printed) or any(map(self._prints_a_failed_turn_over, self._games)):
                marks.held.add("print-moves")
            return
        notation = best_notation([(_text_of(each), each.cards) for each in due])
        unprinted = [each for each in due if not _is_printed(each, notation)]
        largest = max(due, key=lambda each: len(each.cards))
        # In a large turn-over, many cards are printed or none that we can read.
        shows_cards = len(set(notation.cards(_text_of(largest))) & set(largest.cards)) > 2
        if not unprinted:
            marks.held.add("print-moves")
        elif shows_cards or not self._has_room_for(largest):
            marks.mistakes.append(_move_not_printed(unprinted[0], notation))
        else:
            marks.ask(["print-moves"], cannot_read("which cards are moved"), _quoted(unprinted[0]))

    def _occasion(self, each: Round) -> Occasion:
        lines = [
            _with_owners(printed, _owners(printed.cards, each.cards))
            if printed.cards
            else printed[0]
            for printed in self.notation.read(each.text)
        ]
        return Occasion(each.game, each.step, each.outcome, lines, each.cards)

    @cached_property
    def _usual_templates(self) -> tuple[list[set[str]], set[str]]:
        """Those of rounds with each outcome, and those of turn-overs alone."""
        usual: list[set[str]] = [set(), set(), set()]
        turning: set[str] = set()
        plain = set(map(id, self._plain))
        for each in self._continuing:
            templates = [printed.line.template for printed in self.notation.read(each.text)]
            (usual[each.outcome] if id(each) in plain else turning).update(templates)
        return usual, turning.difference(*usual)

    def _card_lines(self) -> list[tuple[Line, tuple[int, ...]]]:
        """The lines that show the played cards in every round, with whose cards those are."""
        some = [each for each in self._occasions if each.outcome == PLAYER][:_ROUNDS_FOR_LABELS]
        some += [each for each in self._occasions if each.outcome == COMPUTER][:_ROUNDS_FOR_LABELS]
        found = []
        for line in some[0].lines if some else ():
            kinds = [slot.kind for slot in line.slots if slot.kind in _CARD_KINDS[:2]]
            if kinds and all(any(o.template == line.template for o in e.lines) for e in some):
                found.append((line, tuple(dict.fromkeys(map(_CARD_KINDS.index, kinds)))))
        return found

    def _speaker(self, lexicon: Lexicon) -> int:
        """ "My card" is the computer's, unless the other card is called the computer's."""
        words = {word for line, _ in self._card_lines() for word in lexicon.meanings(line.text)}
        return PLAYER if words >= {"speaker", "computer"} and "player" not in words else COMPUTER

    def _check_card_labels(self, marks: Marks) -> None:
        if self.card_labels() == Opinion(-1, plain=True):
            first, (line, sides) = self._occasions[0], self._card_lines()[0]
            got = next((o.text for o in first.lines if o.template == line.template), "")
            other = 1 - sides[0]
            marks.mistakes.append(
                Mistake(
                    ("ask-and-show",),
                    first.game,
                    first.step,
                    "Each side's card is shown as the other side's.",
                    "cards' labels swapped",
                    "Check which card is printed after each label.",
                    got,
                    CARD_LABELS[other] + card_name(first.cards[other]),
                )
            )

    def _check_that_it_prompts(self, marks: Marks) -> None:
        """It reads an answer before each round. It must also have said that it wants one."""
        lasts = [each.lines[-1] for each in self._occasions[:12] if each.outcome != TIE]
        are_verdicts = (
            "?" not in line.text and any(claim.plain for claim in self.lexicon.claims(line))
            for line in lasts
        )
        if self._continuing and len({line.template for line in lasts}) > 1 and all(are_verdicts):
            first = self._continuing[0]
            message = "It waits for an answer without asking a question."
            hint = "Print the question before you read the answer."
            marks.mistakes.append(
                Mistake(("ask-and-show",), first.game, first.step, message, "no question", hint)
            )

    def _may_have_its_own_notation(self) -> bool:
        """Whether it shows hardly a card that we know, and yet its words follow the cards."""
        cards_in = self.notation.cards
        found = sum(len(missing_from(e.cards, cards_in(e.text))) < 2 for e in self._plain)
        first_rounds = [e for e in self._plain if e.game.rounds[0] is e and e.outcome != TIE]
        varies = len({each.text for each in first_rounds}) > 4
        return 4 * found < 3 * len(self._plain) and varies

    def _card_not_shown(self, each: Round) -> Mistake:
        printed = self.notation.read(each.text)
        card = missing_from(each.cards, self.notation.cards(each.text))[0]
        side, shown = each.cards.index(card), [p for p in printed if p.cards][:2]
        strays = [p for p in shown if not set(p.cards) <= set(each.cards)]
        twice = shown[1:] if len(shown) == 2 and shown[0].cards == shown[1].cards else []
        labelled = [p for p in shown if self.lexicon.label(p.line).sides == (side,)]
        wrong = next(iter(labelled or strays or twice), None)
        hint = "Print both cards in every round, before you compare them."
        return Mistake(
            ("ask-and-show",),
            each.game,
            each.step,
            f"{OWNERS[side].capitalize()} card was the {card_name(card)}, and it was not shown.",
            "wrong card shown" if wrong else "card not shown",
            "Check which card's value and suit this line prints." if wrong else hint,
            wrong.line.text if wrong else "",
            CARD_LABELS[side] + card_name(card),
        )

    def _prints_a_failed_turn_over(self, game: Played) -> bool:
        """One that never ends, or that is made on a copy, can still show its cards."""
        if not game.table or all(game.table.draw):
            return False
        counts = sorted(len(self.notation.cards(each.text)) for each in self._plain) or [2]
        usual = counts[len(counts) // 2]
        return any(
            len(self.notation.cards(s.output)) > usual for s in game.steps[game.round_step :]
        )

    def _has_room_for(self, turn_over: TurnOver) -> bool:
        """Whether it prints so many different words that they could name the cards."""
        usual = max((len(set(each.text.split())) for each in self._plain), default=0)
        text = _text_of(turn_over).replace(",", " ")
        return len(set(text.split())) - usual >= _WORDS_FOR_A_PILE


def _is_the_last(each: Round) -> bool:
    game = each.game
    return each.step == game.last_step or (game.is_over and each is game.rounds[-1])


def _must_be_printed(each: TurnOver) -> bool:
    """Turning over is free once the game is over, and so is printing it."""
    game = each.game
    if game.died and each.step == game.last_step:
        return False
    return not game.is_over or each.rounds_before < len(game.rounds)


def _taken_apart(game: Played) -> Iterator[Round]:
    """For a program that plays on unasked: each round runs up to the next one's first card."""
    fresh = game.rounds[: game.size]
    starts = [min(each.text.find(card_name(card)) for card in each.cards) for each in fresh]
    for (each, start), (following, end) in pairwise(zip(fresh, starts, strict=True)):
        if each.step == following.step and 0 <= start < end:
            first, last = (each.text.rfind("\n", 0, at) + 1 for at in (start, end))
            yield each._replace(text=each.text[first:last])


def _is_cut_short(each: Round) -> bool:
    return each.game.died and each.step == each.game.last_step


def _has_both_sides(rounds: Sequence[Round]) -> bool:
    return {each.outcome for each in rounds}.issuperset(SIDES)


def _owners(printed: Sequence[int], played: Sequence[int]) -> tuple[int, ...]:
    owners = []
    for card in printed:
        if card >= SUITLESS and played[0] % 13 != played[1] % 13:
            card = next((each for each in played if each % 13 == card % 13), card)
        owners.append(played.index(card) if card in played else 2)
    return tuple(owners)


@lru_cache(maxsize=1 << 13)
def _with_owners(printed: Printed, owners: tuple[int, ...]) -> Line:
    kinds = (_CARD_KINDS[owner] for owner in owners)
    line = printed.line
    slots = [
        slot._replace(kind=next(kinds)) if slot.kind == "card" else slot for slot in line.slots
    ]
    return with_slots(line.text, slots)


def _text_of(turn_over: TurnOver) -> str:
    return turn_over.game.steps[turn_over.step].output


def _is_printed(turn_over: TurnOver, notation: Notation) -> bool:
    """It may be told on the other side of the question."""
    steps, at = turn_over.game.steps, turn_over.step
    if (
        rounds := turn_over.game.rounds_in(at)
    ) > 1:  # its cards are also printed as they are played
        return len(notation.cards(steps[at].output)) >= 2 * rounds + len(turn_over.cards)
    return any(
        all_among(turn_over.cards, notation.cards(step.output))
        for step in (steps[at], *steps[at - 1 : at], *steps[at + 1 : at + 2])
    )


def _move_not_printed(turn_over: TurnOver, notation: Notation) -> Mistake:
    printed = notation.cards(_text_of(turn_over))
    name = card_name([*missing_from(turn_over.cards, printed), *turn_over.cards][0])
    some = len(printed) > 2
    return Mistake(
        ("print-moves",),
        turn_over.game,
        turn_over.step,
        f"The {name} moved from a win pile to a draw pile, and that move was not printed.",
        "a move not printed" if some else "moves not printed",
        "Inside the loop that moves the cards, print each one after you have looked at it.",
        expected=f"Moving {name}",
    )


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


def _quoted(each: Round | TurnOver) -> list[UnreadLine]:
    lines = each.game.lines(each.step)[:12]
    return [UnreadLine(line, line.strip(), "", tuple(lines)) for line in lines[:1]]
