"""One game as a program told it: its rounds, and its result."""

from msgspec import Struct, field

from .claims import Claim
from .transcript import Said, Transcript


class Round(Struct, eq=False):
    step: int
    said: list[Said] = field(default_factory=list)  # up to the next round
    cards: list[int | None] = field(default_factory=lambda: [None, None])
    shown_on: list[Said | None] = field(default_factory=lambda: [None, None])
    unowned: list[tuple[int, Said]] = field(default_factory=list)
    claims: list[tuple[Claim, Said]] = field(default_factory=list)
    others: list[int] = field(default_factory=list)  # cards printed and not played
    named: dict[int, Said] = field(default_factory=dict)  # its winners, once claims are weighed
    unread: list[Said] = field(default_factory=list)  # lines that may name or contradict one
    doubted: bool = False  # it seems to name the wrong winner

    @property
    def shown(self) -> int:
        return len(self.unowned) + 2 - self.cards.count(None)


class Story(Struct, eq=False):
    transcript: Transcript
    last_step: int  # what follows is another game, or a program that would not stop
    stopped_at: int | None  # the step that was answered n
    rounds: list[Round] = field(default_factory=list)
    result: list[Said] = field(default_factory=list)  # all that follows the last round's winner
    claims: list[tuple[Claim, Said]] = field(default_factory=list)  # about the whole game
    named: dict[int, Said] = field(default_factory=dict)
    unread: list[Said] = field(default_factory=list)
    doubted: bool = False
    asked_on: bool = False  # after its last round it asked for another
    ignored_n: bool = False

    @property
    def whole(self) -> bool:
        return self.last_step == len(self.transcript.steps) - 1
