"""The limits on randomness part sound shuffles from unsound ones, with room to spare."""

from random import Random

import pytest
from example_shuffles import SOUND, TIED_DOWN, UNMIXED, one_grading

from specs.cards import randomness
from specs.cards.shuffle_findings import bias


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_shuffle_is_far_inside_every_limit(name):
    mixing = one_grading(SOUND[name], seed=1)
    assert mixing.in_place < 0.75 * randomness.MOST_IN_PLACE
    assert mixing.in_step < 0.75 * randomness.MOST_IN_STEP
    assert mixing.favourite[0] / mixing.orders < 0.75 * randomness.MOST_AT_ONE_POSITION
    assert mixing.unreached < 0.75 * randomness.MOST_UNREACHED


@pytest.mark.parametrize("name", UNMIXED)
def test_a_shuffle_that_hardly_mixes_is_caught(name):
    mixing = one_grading(UNMIXED[name], seed=1)
    assert mixing.barely_moved or mixing.patterned


@pytest.mark.parametrize("name", TIED_DOWN)
def test_cards_tied_down_are_told_from_poor_mixing(name):
    mixing = one_grading(TIED_DOWN[name], seed=1)
    assert mixing.pinned or mixing.confined
    assert not (mixing.barely_moved or mixing.patterned)


@pytest.mark.parametrize(
    ("name", "words", "label"),
    [
        ("next free position", "old neighbour", "1"),
        ("swap with any position", "favour some positions", ""),
        ("no card stays", "no card ever stays", "0"),
    ],
)
def test_a_bias_gets_its_note_and_a_chart_in_which_it_stands_out(name, words, label):
    (note,), (chart,) = bias(one_grading(SOUND[name], seed=1))
    assert words in note.text
    assert label in [bar.label for bar in chart.bars if bar.marked]


def test_a_uniform_shuffle_gets_no_note():
    assert bias(one_grading(SOUND["uniform"], seed=1)) == ((), ())


def test_the_one_order_of_a_constant_seed_still_counts_as_mixed():
    for seed in range(100):
        mixing = randomness.measure([bytes(SOUND["52 random swaps"](Random(seed)))] * 10)
        assert not (mixing.barely_moved or mixing.patterned or mixing.pinned or mixing.confined)
