"""Reads all of one program's games into lines, in the notation and the names that it uses."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec import Struct
from war_oracle import SIDES

from grader.api import Dialogue, Run, Step, Vocabulary, screen_lines, scripted_steps

from ..games import Game
from .lines import Line, LineReader, Sense
from .notation import NOTATIONS, STARTER_CARD, mark, unstacked
from .run_ons import parted
from .verbs import SIDE

_LIBRARYS_LAST_WORDS = re.compile(r"terminate called |(?<!\S)\S+: \S+:\d+: .{0,300}Assertion ")
_NUMBERED = re.compile(r"\b(?:player|p) ?#?(?:(1|one)|2|two)\b", re.IGNORECASE)
_MEANING_OF_SIDE = {side: meaning for meaning, side in SIDE.items()}
_GAMES_TO_LEARN_FROM = 12


class Said(Struct, eq=False, gc=False):
    """A line, and where it stands."""

    step: int
    index: int  # among the step's lines
    row: int  # on the screen, where two lines may have run together
    line: Line
    heading: tuple[int, ...]  # whose the line above says that this one is
    key: str  # its key, with the heading's if it needs one


@dataclass(eq=False)
class Transcript:
    game: Game
    run: Run[Dialogue]
    steps: list[Step]
    said: list[list[Said]]  # by step, without blank lines

    @property
    def first_round(self) -> int:
        """The step that follows the first y."""
        return self.game.refused + 2


class _Manner(NamedTuple):
    numbered: bool  # its sides are "Player 1" and "Player 2"
    drawn: bool  # its cards are pictures


class Transcriber:
    def __init__(self, phrases: Mapping[str, str]) -> None:
        self._vocabulary = Vocabulary(phrases)
        self._reader = lru_cache(maxsize=16)(self._new_reader)

    def read(self, runs: Sequence[Run[Dialogue]]) -> tuple[list[Transcript], bool]:
        """Also says whether the sides are "Player 1" and "Player 2", which is a guess."""
        games = [(Game(run.case), run, scripted_steps(run.recording.steps)) for run in runs]
        openings = [
            "\n".join(screen_lines("\n".join(step.output for step in steps[1:4])))
            for game, _, steps in games
            if game.size > 4 and len(steps) > 1
        ][:_GAMES_TO_LEARN_FROM]
        drawn = _all_show_two_cards(["\n".join(unstacked(text.split("\n"))) for text in openings])
        manner = _Manner(
            numbered=bool(openings) and all(_NUMBERED.search(text) for text in openings),
            drawn=drawn and not _all_show_two_cards(openings),
        )
        notation = NOTATIONS[0] if drawn else _notation_of(openings)
        reader = self._reader(notation, ())
        first = [_said(0, text, reader, manner) for text in openings]
        if names := _names_by_elimination(first):
            reader = self._reader(notation, names)
        transcripts = []
        for game, run, steps in games:
            outputs = [step.output for step in steps]
            if run.recording.ending.kind == "crashed":
                outputs[-1] = _LIBRARYS_LAST_WORDS.split(outputs[-1])[0]
            said = [_said(i, output, reader, manner) for i, output in enumerate(outputs)]
            transcripts.append(Transcript(game, run, steps, said))
        return transcripts, manner.numbered

    def _new_reader(
        self, notation: re.Pattern[str], names: tuple[tuple[str, str], ...]
    ) -> LineReader:
        return LineReader(self._vocabulary, notation, dict(names))


def _all_show_two_cards(openings: Sequence[str]) -> bool:
    """In the usual notation."""
    return all(
        len(STARTER_CARD.findall(text)) >= 2 or len(mark(text[:2000], NOTATIONS[0]).cards) >= 2
        for text in openings
    )


def _notation_of(openings: Sequence[str]) -> re.Pattern[str]:
    """The one that finds the most cards. Values alone are the last resort."""
    *whole, suitless = NOTATIONS

    def found(notation: re.Pattern[str]) -> int:
        return sum(len(mark(text[:2000], notation).cards) for text in openings)

    best = max(whole, key=found)
    return (
        suitless if found(suitless) > 2 * found(best) and found(suitless) > len(openings) else best
    )


def _said(step: int, output: str, reader: LineReader, manner: _Manner) -> list[Said]:
    said: list[Said] = []
    above: Sense | None = None  # the last line with words and no cards
    rows = screen_lines(output)
    lines = [
        (row, line)
        for row, text in enumerate(unstacked(rows) if manner.drawn else rows)
        for line in _lines_on(text, reader, manner.numbered)
    ]
    for row, line in lines:
        sense = line.sense
        key, heading = sense.key, above.heading if above else ()
        if sense.labels_a_card:
            above, heading = None, ()
        elif above and line.cards:
            key, heading = f"{above.key}\n{key}", () if above.moves else heading
        elif above and above.awaits_a_name and sense.only_a_name:
            line = reader.read(f"{above.template} {sense.template}")._replace(text=line.text)
            key, heading = line.sense.key, ()
        if sense.can_head:
            above = sense
        said.append(Said(step, len(said), row, line, heading, key))
    return said


@lru_cache(maxsize=1 << 13)
def _lines_on(row: str, reader: LineReader, numbered: bool) -> Sequence[Line]:
    if not row or row.isspace():
        return ()
    read = partial(_read_numbered, reader) if numbered else reader.read
    line = read(row)
    return parted(line, read) if line.sense.claims else (line,)


def _read_numbered(reader: LineReader, text: str) -> Line:
    return reader.read(_NUMBERED.sub(_spelt_out, text))._replace(text=text)


def _spelt_out(match: re.Match[str]) -> str:
    return "playerone" if match[1] else "playertwo"


def _names_by_elimination(openings: Sequence[Sequence[Said]]) -> tuple[tuple[str, str], ...]:
    """Where one card is "yours", the name on the other is the computer's, and the reverse."""
    votes: Counter[tuple[str, str]] = Counter()
    for said in openings:
        shown = [each.line.sense for each in said if each.line.cards and not each.line.sense.moves]
        senses = shown[:1] if shown and len(shown[0].owners) > 1 else shown[:2]
        owners = [owner for sense in senses for owner in sense.owners][:2]
        known = {owner for owner in owners if owner is not None}
        if len(owners) < 2 or len(known) != 1:
            continue
        other = _MEANING_OF_SIDE[next(side for side in SIDES if side not in known)]
        if None not in owners:  # "My card" and "Computer's card"
            words = [word for sense in senses for word in sense.strange if word == "speaker"]
        else:
            labelled = [sense for sense in senses if None not in sense.owners]
            shared = {word for sense in labelled for word in sense.strange}
            words = [word for sense in senses for word in sense.strange if word not in shared]
        votes.update((word, other) for word in dict.fromkeys(words))
    return tuple(name for name, count in votes.items() if count == len(openings))[:1]
