"""War for check50, as fast as it goes: all input at once, and no delays."""

import json
import os
from pathlib import Path

import check50

GAMES = json.loads(Path(__file__).with_name("games.json").read_text())


run = check50.internal.import_file("undelayed", Path(__file__).with_name("undelayed.py")).run


@check50.check()
def compiles():
    """war.cc compiles"""
    here = check50.internal.check_dir
    suffix = os.environ["STARTER_SUFFIX"]
    run(f"g++ -O0 -I{here} war.cc {here}/card.{suffix} {here}/stack.{suffix} -o war").exit(
        0, timeout=60
    )


def game_check(index, answers, expected):
    def play():
        """plays a game"""
        program = run("./war").stdin("\n".join(answers), prompt=False)
        if program.stdout().split() != expected.split():
            raise check50.Failure("the output differs")

    play.__name__ = play.__qualname__ = f"game_{index}"
    return check50.check(compiles)(play)


for number, game in enumerate(GAMES):
    globals()[f"game_{number}"] = game_check(number, *game)
