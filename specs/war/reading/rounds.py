"""Gathers what a program prints of each round, and learns its notation and its messages."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from war_oracle import COMPUTER, PLAYER, SIDES, card_name

from grader.api import Line, UnreadLine, with_slots

from ..played import Played, Round, TurnOver
from .lexicon import COMPUTERS_CARD, PLAYERS_CARD, Lexicon, Opinion, opinion_of
from .notation import SUITLESS, all_among, best_notation
from .verdicts import Occasion, learn_verdicts

_CARD_KINDS = (PLAYERS_CARD, COMPUTERS_CARD, "card")
_ROUNDS_FOR_LABELS = 6


class RoundsAsTold:
    """All the rounds of one program, shortest game first, with the lines that tell each."""

    def __init__(self, games: Sequence[Played], lexicon: Callable[[int], Lexicon]) -> None:
        self.games = games
        self.rounds = [each for game in games for each in game.rounds if not _is_cut_short(each)]
        self.turn_overs = [each for game in games for each in game.turn_overs]
        turning = {(each.game, each.step) for each in self.turn_overs}
        in_step = Counter((each.game, each.step) for each in self.rounds)
        alone = [each for each in self.rounds if in_step[each.game, each.step] == 1]
        self.continuing = [each for each in alone if not _is_the_last(each)]
        quiet = [each for each in self.continuing if (each.game, each.step) not in turning]
        if not _has_both_sides(quiet) and len(alone) < len(self.rounds):
            self.continuing = quiet = [each for game in games for each in _taken_apart(game)]
        # The less else a step holds, the more it teaches.
        self.plain = next(filter(_has_both_sides, (quiet, self.continuing)), alone)
        self.notation = best_notation([(each.text, each.cards) for each in self.plain])
        self.occasions = [self.occasion(each) for each in self.plain]
        self.lexicon = lexicon(self._speaker(lexicon(COMPUTER)))
        self.verdicts = learn_verdicts(self.occasions, self.lexicon.claims)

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

    def is_never_read(self, card: int) -> bool:
        """Whether we read no card of this value, or none of this suit: "V♠" is a French Jack."""
        read = self._cards_read
        has_value = any(each % 13 == card % 13 for each in read)
        return not (has_value and any(each // 13 == card // 13 for each in read))

    def card_labels(self) -> Opinion:
        labels = [(self.lexicon.label(line), sides) for line, sides in self.card_lines()]
        return opinion_of(labels)

    def has_numbered_players(self) -> bool:
        return any("first-player" in self.lexicon.meanings(e.text) for e, _ in self.card_lines())

    def occasion(self, each: Round) -> Occasion:
        lines = [
            _with_owners(line, _owners(cards, each.cards)) if cards else line
            for line, cards in self.notation.read(each.text)
        ]
        return Occasion(each.game, each.step, each.outcome, lines, each.cards)

    @cached_property
    def _cards_read(self) -> set[int]:
        cards_in = self.notation.cards
        return {c for each in self.plain for c in each.cards if all_among([c], cards_in(each.text))}

    @cached_property
    def _usual_templates(self) -> tuple[list[set[str]], set[str]]:
        """Those of rounds with each outcome, and those of turn-overs alone."""
        usual: list[set[str]] = [set(), set(), set()]
        turning: set[str] = set()
        plain = set(map(id, self.plain))
        for each in self.continuing:
            templates = [printed.line.template for printed in self.notation.read(each.text)]
            (usual[each.outcome] if id(each) in plain else turning).update(templates)
        return usual, turning.difference(*usual)

    def card_lines(self) -> list[tuple[Line, tuple[int, ...]]]:
        """The lines that show the played cards in every round, with whose cards those are."""
        some = [each for each in self.occasions if each.outcome == PLAYER][:_ROUNDS_FOR_LABELS]
        some += [each for each in self.occasions if each.outcome == COMPUTER][:_ROUNDS_FOR_LABELS]
        found = []
        for line in some[0].lines if some else ():
            kinds = [slot.kind for slot in line.slots if slot.kind in _CARD_KINDS[:2]]
            if kinds and all(any(o.template == line.template for o in e.lines) for e in some):
                found.append((line, tuple(dict.fromkeys(map(_CARD_KINDS.index, kinds)))))
        return found

    def _speaker(self, lexicon: Lexicon) -> int:
        """The side that says "my card": the computer, unless that is named beside it."""
        words = {word for line, _ in self.card_lines() for word in lexicon.meanings(line.text)}
        return PLAYER if words >= {"speaker", "computer"} and "player" not in words else COMPUTER


def _is_the_last(each: Round) -> bool:
    game = each.game
    return each.step == game.last_step or (game.is_over and each is game.rounds[-1])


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
def _with_owners(line: Line, owners: tuple[int, ...]) -> Line:
    kinds = (_CARD_KINDS[owner] for owner in owners)
    slots = [
        slot._replace(kind=next(kinds)) if slot.kind == "card" else slot for slot in line.slots
    ]
    return with_slots(line.text, slots)


def quoted(each: Round | TurnOver) -> list[UnreadLine]:
    lines = each.game.lines(each.step)[:12]
    return [UnreadLine(line, line.strip(), "", tuple(lines)) for line in lines[:1]]
