"""What judging says about a submission, before any points are given."""

from typing import Literal

from msgspec import Struct, structs

from grader.model.cases import Case
from grader.model.pictures import Picture
from grader.model.recording import Observation, Place
from grader.model.reviews import Review


class Exchange(Struct, frozen=True):
    """One step of a dialogue, the student's beside the expected one."""

    got: tuple[str, ...]  # lines printed; the last is the prompt
    expected: tuple[str, ...]
    answer: str | None = None  # what was typed next
    wrong_line: int | None = None  # index in `got` of the first wrong line
    expected_line: int | None = None  # index in `expected` of its counterpart


class Evidence(Struct, frozen=True, kw_only=True):
    """The bulky proof of a finding. It is on the student's page and not in results.json."""

    case: Case | None = None  # what `grader replay` runs
    transcript: tuple[Exchange, ...] = ()
    caption: str = ""  # what the transcript is of, if not the screen: "The file out.txt"
    pictures: tuple[Picture, ...] = ()
    observation: Observation | None = None  # the wrong move, whose caller becomes the `place`


class Finding(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Why a rule is broken."""

    message: str  # what happened, in one sentence
    hint: str = ""  # the likely cause; never code
    cause: str = ""  # a few words, the same for all students who made this mistake
    example: str = ""  # the shortest failing game or call, on one line
    inputs: tuple[str, ...] = ()  # what was typed in that game, up to the mistake
    got: str = ""  # the first wrong line or value
    expected: str = ""
    last_lines: tuple[str, ...] = ()  # what it printed before it crashed or was stopped
    place: Place | None = None
    ended_run: bool = False  # a crash or hang, which kept the rest of its run from being tried
    withheld: bool = False  # its evidence is from a hidden case, and has been left out
    explained_by: "tuple[Note, ...]" = ()  # a compiler's warning, or a sanitizer's report
    evidence: Evidence | None = None

    def __post_init__(self) -> None:
        for name in ("got", "expected"):  # untyped checks pass what a function returned
            value = getattr(self, name)
            text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
            structs.force_setattr(self, name, text)


class Note(Struct, frozen=True, omit_defaults=True):
    """A remark that costs nothing."""

    text: str
    kind: Literal["remark", "compiler", "sanitizer", "style"] = "remark"
    place: Place | None = None


class StyleCheck(Struct, frozen=True, omit_defaults=True):
    """One style rule. It is met when it has no problems."""

    id: str
    text: str
    problems: tuple[Note, ...] = ()


RuleState = Literal[
    "held",
    "broken",
    "unshown",  # no case could show it holding
    "unclear",  # it waits for a review
]


class Judgement(Struct, frozen=True, kw_only=True):
    """A rule that is in none of `held`, `broken` and `unclear` was never shown, and earns nothing.

    If nothing explains why it was never shown, it goes to review.
    `broken` outranks `unclear`, which outranks `held`.
    """

    held: frozenset[str] = frozenset()
    broken: dict[str, Finding] = {}
    unclear: dict[str, Review] = {}
    notes: tuple[Note, ...] = ()
    pictures: tuple[Picture, ...] = ()  # shown whatever the score
    style: tuple[StyleCheck, ...] = ()  # style rules that need the program to run
    shorter: tuple[Case, ...] = ()  # cases that may prove a broken rule in fewer steps

    def state(self, rule: str) -> RuleState:
        if rule in self.broken:
            return "broken"
        if rule in self.unclear:
            return "unclear"
        return "held" if rule in self.held else "unshown"
