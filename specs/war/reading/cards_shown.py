"""Judges whether each round shows its two cards, and asks its question."""

from collections.abc import Sequence

from war_oracle import TIE, card_name

from ..narration import CARD_LABELS
from ..played import OWNERS, Marks, Mistake, Round
from .lexicon import Opinion
from .notation import all_among, missing_from
from .rounds import RoundsAsTold, quoted
from .verdicts import cannot_read

_WAYS_TO_TELL_A_ROUND = 8  # at most, for a program that shows no cards


def check_cards(told: RoundsAsTold, marks: Marks) -> None:
    cards_in = told.notation.cards
    unshown = [each for each in told.rounds if not all_among(each.cards, cards_in(each.text))]
    if not unshown:
        marks.held.update(["ask-and-show"] if told.rounds else [])
        _check_card_labels(told, marks)
        if not marks.is_broken("ask-and-show"):
            _check_that_it_prompts(told, marks)
    elif _may_have_its_own_notation(told, unshown):
        first = unshown[0]
        marks.ask(["ask-and-show"], cannot_read("which cards are played"), quoted(first))
    else:
        marks.mistakes.append(_card_not_shown(told, unshown[0]))


def _check_card_labels(told: RoundsAsTold, marks: Marks) -> None:
    if told.card_labels() == Opinion(-1, plain=True):
        first, (line, sides) = told.occasions[0], told.card_lines()[0]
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


def _check_that_it_prompts(told: RoundsAsTold, marks: Marks) -> None:
    """It reads an answer before each round. It must also have said that it wants one."""
    lasts = [each.lines[-1] for each in told.occasions[:12] if each.outcome != TIE]
    are_verdicts = (
        "?" not in line.text and any(claim.plain for claim in told.lexicon.claims(line))
        for line in lasts
    )
    if told.continuing and len({line.template for line in lasts}) > 1 and all(are_verdicts):
        first = told.continuing[0]
        message = "It waits for an answer without asking a question."
        hint = "Print the question before you read the answer."
        marks.mistakes.append(
            Mistake(("ask-and-show",), first.game, first.step, message, "no question", hint)
        )


def _may_have_its_own_notation(told: RoundsAsTold, unshown: Sequence[Round]) -> bool:
    """Whether its words follow the cards, and we miss most of them or a whole value or suit."""
    firsts = {each.game.rounds[0].text for each in told.rounds}
    missing = [missing_from(each.cards, told.notation.cards(each.text)) for each in unshown]
    misses_most = 4 * sum(len(cards) == 2 for cards in missing) > len(told.rounds)
    are_strange = all(told.is_never_read(card) for cards in missing for card in cards)
    return len(firsts) > _WAYS_TO_TELL_A_ROUND and (misses_most or are_strange)


def _card_not_shown(told: RoundsAsTold, each: Round) -> Mistake:
    printed = told.notation.read(each.text)
    card = missing_from(each.cards, told.notation.cards(each.text))[0]
    side, shown = each.cards.index(card), [p for p in printed if p.cards][:2]
    strays = [p for p in shown if not set(p.cards) <= set(each.cards)]
    twice = shown[1:] if len(shown) == 2 and shown[0].cards == shown[1].cards else []
    labelled = [p for p in shown if told.lexicon.label(p.line).sides == (side,)]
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
