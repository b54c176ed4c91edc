"""What a program does on input that the handout does not foresee. It counts only as style."""

from collections.abc import Mapping

from grader.api import Dialogue, Note, Recording, StyleCheck

from ..games import game_on

_DECK = (44, 1, 32, 31, 18, 46)
LETTERS = game_on("letters for a size", _DECK, ["abc", "3", "n", "n"], probe=True)
CAPITAL = game_on("a capital Y", _DECK, ["3", "Y", "n", "n"], probe=True)
SILENCE = game_on("end of input", _DECK, ["3"], probe=True)
CASES: tuple[Dialogue, ...] = (LETTERS, CAPITAL, SILENCE)
NAMES = {case.name for case in CASES}

_LINES_OF_A_FAREWELL = 25


def check_manners(recordings: Mapping[str, Recording]) -> StyleCheck:
    problems = []
    letters, capital, silence = (recordings[case.name] for case in CASES)
    if letters.ending.kind != "exited":
        problems.append("Typing abc for the hand size sends it into a loop, or crashes it.")
    elif _answers(letters) < 3 and _runs_on(letters):
        problems.append("Typing abc for the hand size makes it play without asking.")
    if _answers(capital) < 3 or capital.ending.kind != "exited":
        problems.append("Typing a capital Y ends the game. Accept it, or ask again.")
    if silence.ending.kind != "exited":
        problems.append("When the input ends (Ctrl-D), it loops or crashes.")
    elif _runs_on(silence):
        problems.append("When the input ends (Ctrl-D), it plays on by itself.")
    notes = tuple(Note(problem, "style") for problem in problems)
    return StyleCheck("bad-input", "It copes with abc, a capital Y and the end of input.", notes)


def _answers(recording: Recording) -> int:
    return sum(step.answer is not None and not step.aside for step in recording.steps)


def _runs_on(recording: Recording) -> bool:
    return recording.steps[-1].output.count("\n") > _LINES_OF_A_FAREWELL
