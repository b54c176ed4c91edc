"""Decides which claims to believe, and which lines a person must read.

A plain claim always stands. Any other could be our misreading, so it stands only if it is true
most of the times that the program prints it. A line with no claim never names a winner, however
well it matches the outcomes: with its messages swapped, a program would match just as well.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from war_oracle import COMPUTER, PLAYER, Table, larger, round_winner

from grader.api import UNKNOWN, UnreadLine

from .claims import Claim, Force
from .notation import CARD, NUMBER
from .story import Round, Story
from .transcript import Said
from .verbs import FIRST_CARD, SIDE

OUTCOMES = ("player-wins", "computer-wins", "tie")
_MOSTLY = 0.7
_PLAIN = Force.PLAIN

Occasion = tuple[Round | Story, int, Sequence[Said]]  # with its true outcome, and its lines


def weigh(stories: Sequence[Story], questions: set[str]) -> dict[str, str]:
    """Fills in `named` and `unread`. Gives the meaning that fits each telling line, by its key."""
    rounds: list[Occasion] = []
    for story in stories:
        rounds += zip(story.rounds, _outcomes(story), _lines_of_rounds(story), strict=True)
    proposals = _weigh(rounds, questions)
    results: list[Occasion] = []
    outcome_of = {each: outcome for each, outcome, _ in rounds}
    for story in stories:
        won = Counter(next(iter(each.named), outcome_of[each]) for each in story.rounds)
        if story.result and not story.ignored_n:
            results.append((story, larger(won[PLAYER], won[COMPUTER]), story.result))
    return _weigh(results, questions) | proposals


def unread_line(said: Said, proposal: str) -> UnreadLine:
    """The phrase is the line's longest stretch with no card or number in it."""
    stretches = re.split(f"[{CARD}{NUMBER}]", said.line.sense.template)
    trimmed = [re.sub(r"^\W+|\W+$", "", stretch) for stretch in stretches]
    phrase = max(trimmed, key=len) or max(map(str.strip, stretches), key=len)
    return UnreadLine(said.line.text.strip()[:200], " ".join(phrase.split()), proposal)


def _lines_of_rounds(story: Story) -> list[list[Said]]:
    """An unread verdict may come before its cards, and so have gone to the round before."""
    lines = [each.said for each in story.rounds]
    for at, each in enumerate(story.rounds):
        if any(not claim.faint for claim, _ in each.claims):
            continue
        if at == 0:
            earlier = story.transcript.said[each.step]
            lead = [said for said in earlier if said.index < each.said[0].index]
        elif story.rounds[at - 1].step < each.step:
            lead = [said for said in lines[at - 1] if said.step == each.step]
            lines[at - 1] = [said for said in lines[at - 1] if said.step < each.step]
        else:
            continue
        lines[at] = lead + each.said
    return lines


def _outcomes(story: Story) -> list[int]:
    """By the cards shown, or else by the oracle's."""
    shown = [[card for card in each.cards if card is not None] for each in story.rounds]
    if any(len(cards) < 2 for cards in shown):
        game = story.transcript.game
        table = Table.deal(game.deck, game.size)
        dealt = [[0, 0] if table.over else table.play() for _ in shown]
        shown = [cards if len(cards) == 2 else dealt[i] for i, cards in enumerate(shown)]
    return [round_winner(cards) for cards in shown]


def _winner(claim: Claim, said: Said, occasion: Round | Story) -> int | None:
    if claim.winner < FIRST_CARD:
        return claim.winner
    card = said.line.cards[claim.winner - FIRST_CARD]
    cards = occasion.cards if isinstance(occasion, Round) else []
    return cards.index(card) if card in cards else None


def _is_certain(claim: Claim, said: Said, occasion: Round | Story) -> bool:
    """Not beside cards that are only being moved, as in "Computer win->draw: 4S 9S"."""
    if claim.force is not Force.PLAIN or not said.line.cards:
        return claim.force is Force.PLAIN
    if not isinstance(occasion, Round):
        return False
    own = set(said.line.cards) <= set(occasion.cards)
    return said in occasion.shown_on or (own and not said.line.sense.meanings & {"draw", "move"})


def _heads_moves(said: Said, occasion: Round | Story) -> bool:
    """As "You pick up your winnings:" does, after the round's own result."""
    lines = occasion.said if isinstance(occasion, Round) else occasion.result
    following = lines[lines.index(said) :][:2] if said in lines else []
    follows_a_claim = any(
        other.index < said.index
        for _, other in occasion.claims
        if other.step == said.step and not other.line.cards
    )
    heads = said.line.text.rstrip().endswith((":", "...")) or follows_a_claim
    played = occasion.shown_on if isinstance(occasion, Round) else []
    return heads and any(each.line.cards and each not in played for each in following)


def _weigh(occasions: Sequence[Occasion], questions: set[str]) -> dict[str, str]:
    record: dict[tuple[str, Claim], list[bool]] = defaultdict(list)
    for occasion, outcome, _ in occasions:
        for claim, said in occasion.claims:
            if not _is_certain(claim, said, occasion):
                record[said.key, claim].append(_winner(claim, said, occasion) == outcome)
    truth = {key: sum(truths) / len(truths) for key, truths in record.items()}
    for occasion, outcome, _ in occasions:
        _name_winners(occasion, outcome, truth)
    if all(occasion.named and not occasion.unread for occasion, _, _ in occasions):
        return {}
    telling = _telling(occasions, questions)
    for occasion, _, lines in occasions:
        if not occasion.named and not occasion.unread:
            likely = [said for said in lines if said.key in telling]
            occasion.unread += sorted(likely, key=lambda said: telling[said.key][1])[-1:]
    return {key: proposal for key, (proposal, _) in telling.items()}


def _name_winners(
    occasion: Round | Story, outcome: int, truth: Mapping[tuple[str, Claim], float]
) -> None:
    """`truth` is the share of the times that each claim was true."""
    if len(occasion.claims) == 1 and (only := occasion.claims[0])[0] == (outcome, _PLAIN, False):
        occasion.named[outcome] = only[1]  # the usual round
        return
    read = [(claim, said, _winner(claim, said, occasion)) for claim, said in occasion.claims]
    told_truth = any(winner == outcome and not claim.faint for claim, _, winner in read)
    faint: list[tuple[float, int, Said]] = []
    for claim, said, winner in read:
        if winner is None:
            continue
        share = truth.get((said.key, claim), 1)
        if claim.faint:
            faint += [(share, winner, said)] if share > _MOSTLY else []
        elif _is_certain(claim, said, occasion) or (share > _MOSTLY and winner == outcome):
            occasion.named.setdefault(winner, said)
        elif _heads_moves(said, occasion):
            occasion.doubted |= not told_truth and share > _MOSTLY
        elif share > _MOSTLY and not told_truth:
            occasion.named.setdefault(winner, said)
        elif not said.line.cards:  # beside a card, "champion" or "takes" is only a turn of phrase
            occasion.unread.append(said)
            occasion.doubted |= winner != outcome
    if faint and not occasion.named:
        _, winner, said = max(faint, key=lambda each: each[0])
        if winner == outcome:
            occasion.named[winner] = said
        else:  # too weak a reading to take points for
            occasion.unread.append(said)
            occasion.doubted = True


def _telling(occasions: Sequence[Occasion], questions: set[str]) -> dict[str, tuple[str, float]]:
    """The lines that come and go with the outcome: the one that each fits, and how well."""
    outcomes: dict[str, Counter[int]] = defaultdict(Counter)
    for _, outcome, lines in occasions:
        for key in {said.key for said in lines if _could_name_a_winner(said, questions)}:
            outcomes[key][outcome] += 1
    telling = {}
    for key, counts in outcomes.items():
        usual, times = counts.most_common(1)[0]
        if times > _MOSTLY * counts.total() and counts.total() < len(occasions):
            telling[key] = OUTCOMES[usual], times * (times / counts.total()) ** 8
        elif counts.total() < len(occasions) / 2:
            telling[key] = "", 0.0
    return telling


def _could_name_a_winner(said: Said, questions: set[str]) -> bool:
    sense = said.line.sense
    if "ignore" in sense.meanings or (sense.key in questions and len(questions) <= 2):
        return False
    if not said.line.cards:
        return True
    marked = any(len(meaning) == 1 and meaning in "<>*^+←→" for meaning in sense.meanings)
    return not sense.moves and (marked or bool(sense.claims or sense.meanings & {UNKNOWN, *SIDE}))
