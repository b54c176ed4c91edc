"""What the referee writes down about one game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from war_oracle import SUITS, VALUES

from ..reading.notation import SUITLESS
from ..reading.story import Story
from ..reading.transcript import Said


class Slip(NamedTuple):
    """One thing that went wrong."""

    suspects: tuple[str, ...]  # the rules that it could be charged to, likeliest first
    story: Story
    step: int
    said: Said | None  # the wrong line, if one is there
    message: str  # empty for a bad ending, which has its own words
    cause: str = ""
    hint: str = ""
    expected: str = ""
    derails: bool = False  # from here on the piles are unknown
    cards: tuple[int, ...] = ()  # the two that were misjudged
    recognised: bool = False  # a known mistake in its own right, whatever else is wrong

    @property
    def length(self) -> tuple[int, int, int]:
        game = self.story.transcript.game
        return self.step, game.size, len(game.case.answers)


class Doubt(NamedTuple):
    """A line that a rule depends on, and that we cannot read."""

    rule: str
    said: Said
    proposal: str = ""


@dataclass
class Sheet:
    held: set[str] = field(default_factory=set)
    slips: list[Slip] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def add(self, other: "Sheet") -> None:
        self.held |= other.held
        self.slips += other.slips
        self.doubts += other.doubts


def shown_name(card: int) -> str:
    value = VALUES[card % 13]
    return value if card >= SUITLESS else f"{value} of {SUITS[card // 13]}"
