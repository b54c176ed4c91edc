"""A case, and what is expected of a program in it."""

from typing import Literal

from msgspec import Struct, structs

from grader.judge.transcripts import scripted_steps
from grader.model.cases import Dialogue
from grader.model.recording import Recording, Step

_ENTERS_FOR_A_PAUSE = ("", "")  # `cin.ignore(); cin.get();` may take both

Role = Literal[
    "listed",  # the spec gives its input
    "generated",
    "twin",  # a listed case of chance, under a secret seed
    "probe",  # a listed case with its input changed; only the model runs it, to show what varies
]


class Expected(Struct, frozen=True):
    rule: str
    case: Dialogue
    steps: tuple[Step, ...] = ()  # one for each answer that is read, and one after the last
    exit_code: int | None = 0  # None if the model was still asking when the answers ran out
    errors: str = ""  # the model's standard error
    files: tuple[tuple[str, bytes], ...] = ()  # those of the case's `writes` that the model left
    source: Literal["model", "file", "tests"] = "model"  # tests need only pass
    role: Role = "listed"
    origin: str = ""  # the name of the listed case that a twin or a probe is made from
    chance: bool = False  # under another seed the model prints something else
    choices: tuple[int, ...] = ()  # from which a generated case is made

    @property
    def played(self) -> Dialogue:
        """The case that students' programs get, with Enter pressed for any pause before exit."""
        case = self.case
        if self.exit_code is None or case.stdin is not None or case.end_input:
            return case
        read = case.answers[: len(self.steps) - 1]
        return structs.replace(case, answers=(*read, *_ENTERS_FOR_A_PAUSE))


class Reference(Struct, frozen=True):
    """All that is known of the right behaviour."""

    runs: tuple[Expected, ...]
    strings: tuple[str, ...] = ()  # the pieces of text that stand in the model's source

    @property
    def without_probes(self) -> list[Expected]:
        """The runs that students' programs get."""
        return [each for each in self.runs if each.role != "probe"]


def asks_for_more(recording: Recording) -> bool:
    return recording.ending.kind == "waiting" and recording.input_ended


def compared_steps(recording: Recording) -> tuple[Step, ...]:
    """One for each scripted answer. The question of an aside is left out."""
    return tuple(scripted_steps([_compared(step) for step in recording.steps]))


def spelled_out(data: bytes) -> str:
    """Bytes that are not UTF-8 become text such as \\x81, which can be compared and shown."""
    return data.decode(errors="backslashreplace")


def _compared(step: Step) -> Step:
    output = spelled_out(step.raw) if step.raw else step.output
    shown = output.rstrip().rpartition("\n")[0] if step.aside else output
    return Step(shown, step.answer, step.aside)
