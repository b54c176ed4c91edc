"""The model solution, the oracle and the handout's sample runs agree."""

import platform
import random
import subprocess
from pathlib import Path

import pexpect
import pytest
from simulated_war import WAR, usual_checks, war_checks

from grader.api import Dialogue
from grader.model.config import Config
from grader.pipeline.selfcheck import own_code_marker

SAMPLE_CARDS = (44, 1, 32, 31, 18, 46, 45, 24)  # 6S 2C 7H 6H 6D 8S 7S QD
SAMPLES = {1: ["27", "0", "4", *"yyyyy", "n"], 2: ["3", *"yyyyyyy"]}


def sample(number):
    return Path(__file__).with_name(f"sample_run_{number}.txt").read_text()


@pytest.fixture(scope="module")
def plain_build(tmp_path_factory):
    program, starter = tmp_path_factory.mktemp("plain") / "war", WAR.folder / "starter"
    sources = [WAR.folder / WAR.spec.solution / "war.cc", starter / "card.cc", starter / "stack.cc"]
    subprocess.run(["g++", "-Wall", "-Werror", f"-I{starter}", *sources, "-o", program], check=True)
    return program


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the samples come from glibc's rand")
@pytest.mark.parametrize("number", SAMPLES)
def test_the_model_with_the_plain_starter_prints_the_sample_run(plain_build, number):
    child = pexpect.spawn(str(plain_build), encoding="utf-8", timeout=60)
    child.delaybeforesend = None
    screen = ""
    for answer in SAMPLES[number]:
        child.expect(r"(\? |: )$")
        screen += child.before + child.after
        child.sendline(answer)
    screen += child.read()
    assert screen.replace("\r\n", "\n") == sample(number)


@pytest.mark.parametrize("number", SAMPLES)
def test_the_oracle_tells_the_sample_run(number):
    deck = "".join(chr(ord("0") + card) for card in SAMPLE_CARDS)
    steps = usual_checks().expected(Dialogue("sample", tuple(SAMPLES[number]), deck))
    told = "".join(step.output + (f"{step.answer}\n" if step.answer else "") for step in steps)
    assert told == sample(number)


def test_the_model_and_the_oracle_agree_on_random_games():
    chance = random.Random(7)
    games = [
        Dialogue(
            f"game {index}",
            (str(chance.randint(1, 26)), *"y" * chance.randint(0, 120), "n"),
            "".join(chr(ord("0") + card) for card in chance.sample(range(52), 52)),
        )
        for index in range(150)
    ]
    marker = own_code_marker(WAR, Config())
    with marker.executor.build(WAR.solution()) as built:
        recordings = built.run(games)
    for game, recording in zip(games, recordings, strict=True):
        assert list(recording.steps) == list(marker.checks.expected(game))


@pytest.mark.parametrize("seed", range(5))
def test_the_games_meet_every_pair_of_values(seed):
    cases = war_checks(seed).cases()
    import war_oracle as oracle

    met = set()
    for case in cases:
        if not case.probe and not case.name.startswith("refuse"):
            table = oracle.Table.deal([ord(c) - ord("0") for c in case.setup], int(case.answers[0]))
            met |= {
                tuple(card % 13 for card in table.play()) for _ in range(case.answers.count("y"))
            }
    assert len(met) == 13 * 13
    assert {"1", "2", "3", "4", "26"} <= {case.answers[0] for case in cases}
