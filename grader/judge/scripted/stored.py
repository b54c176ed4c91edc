"""transcripts.json, which stands in for the model solution where that must not travel."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from grader.cache import digest
from grader.config.assignment import Assignment
from grader.config.needs import TRANSCRIPTS
from grader.errors import UsageError
from grader.files import decode
from grader.intake.names import language
from grader.judge.scripted.cases import dialogue, listed_cases
from grader.judge.scripted.expected import Expected, Reference, Role
from grader.judge.scripted.results.wording import recurring_strings
from grader.model.recording import Step
from grader.model.spec import Script

FORMAT = 2

_REMEDY = (
    "The model solution is not here to record it again. Get a fresh copy of the assignment or, "
    "if you wrote it, make `solution` name the model's folder and run `grader verify`."
)


class _Turn(Struct, frozen=True, omit_defaults=True):
    printed: list[str]  # the last line is unfinished: a prompt, or nothing
    typed: str | None = None


class _Input(Struct, frozen=True, omit_defaults=True):
    args: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    stdin: bytes | None = None
    writes: tuple[str, ...] = ()


class _Game(Struct, frozen=True, omit_defaults=True):
    script: str
    turns: list[_Turn]
    exit_code: int | None
    chance: bool = False
    made_for: str = ""  # a digest of what the spec says of this case
    role: Role = "listed"
    given: _Input | None = None  # for a case whose input is not in the spec
    errors: str = ""
    files: dict[str, bytes] = {}


class _Version(Struct, frozen=True):
    format: int


class _Stored(_Version, frozen=True, kw_only=True):
    solution: str  # a digest, so that the file changes whenever the model does
    scripts_and_build: str
    strings: tuple[str, ...] = ()
    transcripts: list[_Game]


def encoded(recorded: Assignment, reference: Reference, copy: Assignment) -> bytes:
    """For `copy`, which is `recorded` itself or an export with fewer cases."""
    wanted = {key for key, _ in _wanted(copy)}
    keys = {each.case.name: key for key, each in _wanted(recorded)}
    games = [
        _game(each, key)
        for each in reference.runs
        if (key := keys.get(_listed_name(each), "")) in wanted and each.source == "model"
    ]
    printed = "\n".join(line for game in games for turn in game.turns for line in turn.printed)
    # The model's other strings could give away what a hidden case prints.
    symbols = sorted({each for each in "".join(reference.strings) if not each.isalnum()})
    strings = (*(each for each in reference.strings if each in printed), *symbols)
    stored = _Stored(
        format=FORMAT,
        solution=digest(recorded.solution()) if recorded.has_solution else "",
        scripts_and_build=_build_digest(copy),
        strings=tuple(dict.fromkeys(strings)),
        transcripts=games,
    )
    return msgspec.json.format(msgspec.json.encode(stored), indent=1) + b"\n"


def read_stored(assignment: Assignment) -> Reference:
    """Generated cases come as they were drawn when the file was written."""
    path = assignment.folder / TRANSCRIPTS
    stored = _read(path)
    stale = UsageError(f"{path} was recorded for other scripts or another build. {_REMEDY}")
    if stored.format == 1:
        stored = _from_format_1(assignment, stored)
    if stored.scripts_and_build != _build_digest(assignment):
        raise stale
    games: dict[str, dict[_Input | None, _Game]] = defaultdict(dict)
    for game in stored.transcripts:
        games[game.made_for][game.given] = game
    runs: list[Expected] = []
    for key, each in _wanted(assignment):
        if each.source != "model":
            runs.append(each)
        elif not games[key]:
            raise stale
        else:
            runs += [
                _expected(assignment, each, game, n) for n, game in enumerate(games[key].values())
            ]
    return Reference(tuple(runs), stored.strings)


def _read(path: Path) -> _Stored:
    if not path.is_file():
        raise UsageError(f"There is no {path}. {_REMEDY}")
    text = decode(path.read_bytes()) or ""
    try:
        if msgspec.json.decode(text, type=_Version).format not in (1, FORMAT):
            raise UsageError(f"{path} is from another version of the grader. {_REMEDY}")
        return msgspec.json.decode(text, type=_Stored)
    except msgspec.DecodeError as error:
        raise UsageError(f"{path} is damaged ({error}). {_REMEDY}") from error


def _from_format_1(assignment: Assignment, old: _Stored) -> _Stored:
    """It has one digest for all the scripts, and none of the model's strings."""
    listed = list(_wanted(assignment))
    scripts = [(e.rule, e.case.answers, str(e.case.seed), e.case.end_input) for _, e in listed]
    newer_keys = any(e.case.args or e.case.stdin is not None or e.case.writes for _, e in listed)
    if newer_keys or old.scripts_and_build != digest(scripts, *_build(assignment)):
        return old
    games = zip(old.transcripts, listed, strict=False)
    printed = [[line for turn in game.turns for line in turn.printed] for game in old.transcripts]
    typed = [turn.typed or "" for game in old.transcripts for turn in game.turns]
    return structs.replace(
        old,
        scripts_and_build=digest(*_build(assignment), {}, {}),
        strings=recurring_strings(printed, typed),
        transcripts=[structs.replace(game, made_for=key) for game, (key, _) in games],
    )


def _wanted(assignment: Assignment) -> Iterator[tuple[str, Expected]]:
    """Each listed case, and a stand-in for each rule's generated ones, with a digest of it."""
    spec = assignment.spec
    for each in listed_cases(assignment):
        case = each.case
        given = (case.args, case.answers, case.stdin, case.writes, str(case.seed), case.end_input)
        yield digest(each.rule, given, case.hidden), each
    for name, rule in spec.rules.items():
        if rule.generate:
            case = dialogue(spec, name, f"generated for {name}", Script())
            function = rule.generate.function.rpartition("::")[2]
            generate = structs.replace(rule.generate, function=function)
            yield digest(name, generate, case.end_input), Expected(name, case, role="generated")


def _listed_name(each: Expected) -> str:
    """The name, in `_wanted`, of the case that it comes from."""
    if each.role == "generated":
        return f"generated for {each.rule}"
    return each.origin if each.role == "probe" else each.case.name


def _game(each: Expected, key: str) -> _Game:
    case = each.case
    return _Game(
        case.name,
        [_Turn(step.output.split("\n"), step.answer) for step in each.steps],
        each.exit_code,
        each.chance,
        key,
        each.role,
        None if each.role == "listed" else _Input(case.args, case.answers, case.stdin, case.writes),
        each.errors,
        dict(each.files),
    )


def _expected(assignment: Assignment, listed: Expected, game: _Game, number: int) -> Expected:
    case = listed.case
    if given := game.given:
        script = Script(given.answers, case.seed, given.args, "", given.writes, case.hidden)
        case = dialogue(assignment.spec, listed.rule, f"{case.name}, {number}", script, given.stdin)
    return Expected(
        listed.rule,
        case,
        tuple(Step("\n".join(turn.printed), turn.typed) for turn in game.turns),
        game.exit_code,
        game.errors,
        tuple(game.files.items()),
        role=game.role,
        origin=listed.case.name if game.role == "probe" else "",
        chance=game.chance,
    )


def _build_digest(assignment: Assignment) -> str:
    return digest(*_build(assignment), _drivers(assignment), assignment.data)


def _build(assignment: Assignment) -> tuple[object, ...]:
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
    return (
        [(aside.prompt, aside.answer, aside.opening) for aside in spec.asides],
        spec.build.command,
        [decode(file.read_bytes()) for file in sources],
    )


def _drivers(assignment: Assignment) -> dict[str, str | None]:
    drivers = {name: rule.driver for name, rule in assignment.spec.rules.items() if rule.driver}
    return {name: decode((assignment.folder / path).read_bytes()) for name, path in drivers.items()}
