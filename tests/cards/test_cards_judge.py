"""The judge, on recordings made without a compiler by Python stand-ins for the three functions."""

import signal
from random import Random

import cards_oracle as oracle
import pytest

from grader.api import Ending, Fault, Place, Recording, Returned, Run, Settings
from specs.cards import layout
from specs.cards.checks import CardsChecks

CHECKS = CardsChecks(Settings(seed=1, wording="any", phrases={}))
CRASH = Ending("crashed", signal.SIGSEGV, Place("cards.c", 7))


class Stop(Exception):
    """Ends a stand-in's process with the `Ending` given."""


def right_deal(deck, top, count):
    hand1, hand2 = oracle.deal_two_hands(deck, top, count)
    return hand1, hand2, len(hand1) + len(hand2)


def right_shuffle(old, generator):
    return oracle.shuffle(oracle.DECK, generator)


def record(case, compare, deal, shuffle):
    generator = Random(case.seed)

    def call(*arguments):
        if case.function == layout.COMPARE:
            return Returned(int(compare(*map(layout.text, arguments))), arguments)
        if case.function == layout.SHUFFLE:
            cards = shuffle(layout.unpack(arguments[1]), generator)
            return Returned(None, (arguments[0], layout.pack(cards)))
        deck, top, count, before, _ = arguments
        *hands, total = deal(layout.unpack(deck), top, count)
        return Returned(total, (deck, *(layout.pack(h) + before[4 * len(h) :] for h in hands)))

    returned, ending = [], Ending("exited")
    try:
        for arguments in case.arguments:
            returned.append(call(*arguments))
    except Stop as stop:
        (ending,) = stop.args
    return {"ending": ending, "returned": tuple(returned)}


def judge(compare=oracle.compare_two_cards, deal=right_deal, shuffle=right_shuffle, **extra):
    return CHECKS.judge(
        [
            Run(case, Recording((), **record(case, compare, deal, shuffle), **extra))
            for case in CHECKS.cases()
        ]
    )


def earned(judgement, part):
    return {r for r in judgement.held if r.startswith(part) and judgement.state(r) == "held"}


def stop(ending):
    raise Stop(ending)


def test_right_functions_hold_every_rule_and_get_no_picture():
    judgement = judge()
    assert len(judgement.held) == 23
    assert not (judgement.broken or judgement.unclear or judgement.notes or judgement.pictures)


def test_every_pair_of_different_cards_is_tried_once():
    pairs = [
        a for case in CHECKS.cases() if case.function == layout.COMPARE for a in case.arguments
    ]
    assert len(pairs) == len(set(pairs)) == 52 * 51


def test_a_low_ace_is_shown_against_a_two_of_its_own_suit():
    def strength(card):
        return (oracle.DECK.index(card) + 4) % 52

    broken = judge(compare=lambda first, second: strength(first) > strength(second)).broken
    assert list(broken) == ["compare-ace"]
    assert broken["compare-ace"].example == 'compare_two_cards("2C", "AC")'
    assert broken["compare-ace"].cause == "ace low"


def test_comparing_as_text_is_two_mistakes():
    broken = judge(compare=lambda first, second: first > second).broken
    assert {rule: finding.cause for rule, finding in broken.items()} == {
        "compare-ten": "ten ranked lowest",
        "compare-faces": "faces in alphabetical order",
    }


@pytest.mark.parametrize("answer", [0, 1, -1])
def test_a_constant_answer_is_one_mistake_and_earns_nothing(answer):
    judgement = judge(compare=lambda first, second: answer)
    assert earned(judgement, "compare") == set()
    assert len(set(judgement.broken.values())) == 1


def test_a_crash_on_kings_costs_the_picture_cards_alone():
    def compare(*pair):
        return stop(CRASH) if "K" in map(oracle.face, pair) else oracle.compare_two_cards(*pair)

    judgement = judge(compare=compare)
    assert list(judgement.broken) == ["compare-faces"]
    assert judgement.broken["compare-faces"].place == CRASH.place
    assert len(earned(judgement, "compare")) == 6


@pytest.mark.parametrize(("part", "others"), [("compare", 16), ("deal", 14), ("shuffle", 16)])
def test_a_missing_function_loses_its_own_part_with_one_finding(part, others):
    judgement = judge(**{part: lambda *_: stop(Ending("missing"))})
    assert earned(judgement, part) == set()
    assert len(earned(judgement, "")) == others
    assert [finding.cause for finding in judgement.broken.values()] == ["function missing"]


def test_swapped_hands_are_shown_on_the_smallest_deal():
    def deal(*arguments):
        hand1, hand2, total = right_deal(*arguments)
        return hand2, hand1, total

    (finding,) = judge(deal=deal).broken.values()
    assert finding.cause == "hands swapped"
    assert finding.example == "deal_two_hands(deck, 25, 1, hand1, hand2)"


def test_a_hang_on_short_decks_costs_that_rule_alone():
    def deal(deck, top, count):
        return stop(Ending("spinning")) if top + 1 < 2 * count else right_deal(deck, top, count)

    assert list(judge(deal=deal).broken) == ["deal-short"]


def test_a_deal_that_only_returns_the_total_earns_nothing():
    assert earned(judge(deal=lambda *call: ([], [], right_deal(*call)[2])), "deal") == set()


def test_old_cards_left_in_place_break_the_junk_rule():
    def shuffle(old, generator):
        return old if old[0] in oracle.DECK else right_shuffle(old, generator)

    assert list(judge(shuffle=shuffle).broken) == ["shuffle-junk"]


def test_a_fixed_reversal_earns_next_to_nothing():
    assert earned(judge(shuffle=lambda *_: oracle.DECK[::-1]), "shuffle") == {"shuffle-input"}


def test_one_bad_shuffle_in_a_hundred_is_found():
    def shuffle(old, generator):
        cards = right_shuffle(old, generator)
        return [cards[1], *cards[1:]] if generator.random() < 0.01 else cards

    broken = judge(shuffle=shuffle).broken
    assert {rule: finding.cause for rule, finding in broken.items()} == {
        "shuffle-complete": "cards repeated"
    }


def test_a_shuffle_that_may_only_be_slow_goes_to_review():
    calls = {}

    def shuffle(old, generator):
        calls[generator] = calls.get(generator, 0) + 1
        return stop(Ending("spinning")) if calls[generator] > 90 else right_shuffle(old, generator)

    judgement = judge(shuffle=shuffle)
    assert not judgement.broken
    assert list(judgement.unclear) == ["shuffle-complete"]


def test_a_constant_seed_is_shown_by_two_calls_together():
    judgement = judge(shuffle=lambda old, _: right_shuffle(old, Random(42)), events=("srand",))
    assert list(judgement.broken) == ["shuffle-seed"]
    (picture,) = judgement.broken["shuffle-seed"].evidence.pictures
    first, second = picture.rows
    assert first.tiles == second.tiles != ()


def test_a_seed_that_does_no_harm_is_a_note():
    judgement = judge(events=("srand",))
    assert not judgement.broken
    assert ["srand" in note.text for note in judgement.notes] == [True]


@pytest.mark.parametrize(
    ("out_of_bounds", "rules"),
    [(True, {"compare-bounds", "deal-bounds", "shuffle-bounds"}), (False, set())],
)
def test_a_sanitizer_report_costs_points_only_when_out_of_bounds(out_of_bounds, rules):
    fault = Fault("any", "It went wrong.", out_of_bounds, call=0, place=Place("cards.c", 3))
    assert set(judge(faults=(fault,)).broken) == rules
