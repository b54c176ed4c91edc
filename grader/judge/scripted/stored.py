"""transcripts.json, which stands in for the model solution where that must not travel."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from grader.cache import digest
from grader.config.assignment import Assignment
from grader.errors import UsageError
from grader.files import decode
from grader.intake.names import language
from grader.judge.scripted.transcript import Transcript, scripts
from grader.model.recording import Step

TRANSCRIPTS = Path("transcripts.json")
FORMAT = 1

_REMEDY = (
    "The model solution is not here to record it again. Get a fresh copy of the assignment or, "
    "if you wrote it, make `solution` name the model's folder and run `grader verify`."
)


class _Turn(Struct, frozen=True, omit_defaults=True):
    printed: list[str]  # the last line is unfinished: a prompt, or nothing
    typed: str | None = None


class _Game(Struct, frozen=True):
    script: str
    turns: list[_Turn]
    exit_code: int | None
    chance: bool


class _Version(Struct, frozen=True):
    format: int


class _Stored(_Version, frozen=True):
    solution: str  # a digest, so that the file changes whenever the model does
    scripts_and_build: str
    transcripts: list[_Game]


def encoded(assignment: Assignment, transcripts: Sequence[Transcript]) -> bytes:
    games = [
        _Game(
            each.case.name,
            [_Turn(step.output.split("\n"), step.answer) for step in each.steps],
            each.exit_code,
            each.chance,
        )
        for each in transcripts
    ]
    stored = _Stored(FORMAT, digest(assignment.solution()), _key(assignment), games)
    return msgspec.json.format(msgspec.json.encode(stored), indent=1) + b"\n"


def read_stored(assignment: Assignment) -> list[Transcript]:
    path = assignment.folder / TRANSCRIPTS
    if not path.is_file():
        raise UsageError(f"There is no {path}. {_REMEDY}")
    text = decode(path.read_bytes()) or ""
    try:
        if msgspec.json.decode(text, type=_Version).format != FORMAT:
            raise UsageError(f"{path} is from another version of the grader. {_REMEDY}")
        stored = msgspec.json.decode(text, type=_Stored)
    except msgspec.DecodeError as error:
        raise UsageError(f"{path} is damaged ({error}). {_REMEDY}") from error
    listed = scripts(assignment.spec, assignment.folder)
    if stored.scripts_and_build != _key(assignment) or len(stored.transcripts) != len(listed):
        raise UsageError(f"{path} was recorded for other scripts or another build. {_REMEDY}")
    return [
        Transcript(
            rule,
            case,
            tuple(Step("\n".join(turn.printed), turn.typed) for turn in game.turns),
            game.exit_code,
            game.chance,
        )
        for (rule, case), game in zip(listed, stored.transcripts, strict=True)
    ]


def _key(assignment: Assignment) -> str:
    """The same on any machine and in any folder, whatever students do to their own files."""
    spec, home = assignment.spec, assignment.folder
    folders = [home / name for name in (*spec.build.include, spec.starter) if name]
    headers = [
        file
        for folder in folders
        for file in sorted(folder.glob("[!.]*"))
        if language(file.name) == "header" and file.name not in spec.files + spec.optional_files
    ]
    sources = [*headers, *(home / name for name in spec.build.support)]
    return digest(
        [(rule, case.answers, str(case.seed), case.end_input) for rule, case in scripts(spec, home)],
        [(aside.prompt, aside.answer, aside.opening) for aside in spec.asides],
        spec.build.command,
        [decode(file.read_bytes()) for file in sources],
    )
