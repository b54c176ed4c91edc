"""The oracle, the model solution and the starter files agree with each other."""

import ctypes
import subprocess
from itertools import permutations, product
from pathlib import Path
from random import Random

import cards_oracle as oracle
import pytest

from specs.cards import layout

ROOT = Path(__file__).parents[2]
STARTER = ROOT / "specs/cards/starter"
MODEL = ROOT / "reference/cards/cards.c"


def build(folder, *arguments):
    flags = ["-ansi", "-pedantic", "-Wall", "-Werror", f"-I{STARTER}"]
    subprocess.run(["gcc", *flags, *arguments, "-o", folder / "built"], check=True)
    return folder / "built"


def output_of(program):
    return subprocess.run([program], capture_output=True, text=True, check=True, timeout=30).stdout


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return ctypes.CDLL(str(build(tmp_path_factory.mktemp("model"), "-shared", "-fPIC", MODEL)))


def array(data):
    return ctypes.create_string_buffer(data, len(data))


def test_they_compare_every_pair_alike(model):
    for first, second in permutations(oracle.DECK, 2):
        answer = model.compare_two_cards(first.encode(), second.encode())
        assert bool(answer) == oracle.compare_two_cards(first, second), (first, second)


def test_they_deal_alike_for_every_top_and_count(model):
    generator = Random(1)
    for top, count in product(range(-1, 52), range(27)):
        deck = oracle.shuffle(oracle.DECK, generator)
        hands = array(layout.blank(26)), array(layout.blank(26))
        total = model.deal_two_hands(array(layout.pack(deck)), top, count, *hands)
        got = tuple([card for card in layout.unpack(hand.raw) if card] for hand in hands)
        assert got == oracle.deal_two_hands(deck, top, count)
        assert total == sum(map(len, got))


def test_the_model_shuffles_any_deck_into_junk(model):
    generator = Random(1)
    for _ in range(50):
        deck = oracle.shuffle(oracle.DECK, generator)
        unshuffled, shuffled = array(layout.pack(deck)), array(generator.randbytes(208))
        model.shuffle(unshuffled, shuffled)
        assert layout.unpack(unshuffled.raw) == deck != layout.unpack(shuffled.raw)
        assert sorted(layout.unpack(shuffled.raw)) == sorted(oracle.DECK)


@pytest.mark.parametrize(
    "source", [MODEL, *sorted(ROOT.glob("submissions/cards/correct-*/cards.c"))]
)
def test_every_correct_solution_prints_test_output(source, tmp_path):
    program = build(tmp_path, source, STARTER / "cards_test.c")
    assert output_of(program) == (STARTER / "test_output").read_text()


@pytest.mark.parametrize("name", ["ace-low", "ten-and-odd-card", "only-cuts", "constant-seed"])
def test_the_starters_test_program_shows_a_bug(name, tmp_path):
    program = build(tmp_path, ROOT / f"submissions/cards/{name}/cards.c", STARTER / "cards_test.c")
    assert output_of(program) != (STARTER / "test_output").read_text()


def test_the_mini_test_passes_with_the_model(tmp_path):
    output = output_of(build(tmp_path, MODEL, STARTER / "compare_cards_mini_test.c"))
    assert output.count("(right)") == len(output.splitlines()) == 4


def test_the_rand_example_places_each_letter(tmp_path):
    output = output_of(build(tmp_path, STARTER / "rand_example.c"))
    assert "".join(line[0] for line in output.splitlines()) == "DIAMONDS"
