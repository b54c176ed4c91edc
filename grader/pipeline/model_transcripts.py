"""Where transcripts come from: the model solution if it is here, else the stored file."""

from pathlib import Path

from grader.cache import Cache, code_digest, digest
from grader.config.assignment import Assignment
from grader.files import write_whole
from grader.judge.scripted.comparing import comparison
from grader.judge.scripted.stored import TRANSCRIPTS, encoded, read_stored
from grader.judge.scripted.transcript import Transcript, scripts
from grader.pipeline.executor import Executor
from grader.pipeline.model_solution import built_model
from grader.sandbox.policy import Confinement
from grader.sandbox.process import why_unconfined


def own_executor(assignment: Assignment) -> Executor:
    """For the author's own code, which runs even where the kernel cannot confine it."""
    return Executor(assignment, assignment.spec, (), Confinement(kernel=not why_unconfined()))


def model_transcripts(
    assignment: Assignment, executor: Executor, cache: Cache, seed: int | None
) -> list[Transcript]:
    """Those of the scripts and, given the model and a seed, their twins. It writes no file."""
    spec = executor.spec
    for name, rule in spec.rules.items():
        if not (rule.has_cases or rule.memory or rule.by_hand):
            raise assignment.mistake(
                name, "`scripts`, as the spec names no `checks`. `grader record` writes one"
            )
    if not assignment.has_solution:
        return read_stored(assignment)
    files, listed = assignment.solution(), scripts(spec, assignment.folder)
    key = digest(code_digest("pipeline", "judge"), executor.key, files, listed, str(seed))
    transcripts = cache.get(key, list[Transcript])
    if transcripts is None:
        with built_model(executor, files) as model:
            transcripts = model.transcripts(listed)
            if seed is not None:
                transcripts += list(model.twins(transcripts, seed))
        cache.put(key, transcripts)
    _require_something_to_compare(assignment, transcripts)
    return transcripts


def files_to_travel(assignment: Assignment) -> dict[Path, bytes]:
    """What a copy without the model solution needs beside its spec.yaml."""
    if assignment.spec.checks:
        return {}
    transcripts = model_transcripts(assignment, own_executor(assignment), Cache(), None)
    if not assignment.has_solution:
        return {TRANSCRIPTS: (assignment.folder / TRANSCRIPTS).read_bytes()}
    return {TRANSCRIPTS: encoded(assignment, transcripts)}


def store_transcripts(assignment: Assignment) -> str:
    """Brings the stored file up to date, and says so if that took anything."""
    for name, data in files_to_travel(assignment).items():
        path = assignment.folder / name
        try:
            if not path.exists() or path.read_bytes() != data:
                write_whole(path, data)
                return f"Recorded the model solution in {path}."
        except OSError as error:
            return f"{path} is out of date ({error.strerror}). Grading here does not need it."
    return ""


def _require_something_to_compare(assignment: Assignment, transcripts: list[Transcript]) -> None:
    """Otherwise a program that only reads its input would earn the rule."""
    for name in {each.rule for each in transcripts if not each.case.driver}:
        compare = comparison(assignment.spec, name, exact=False)
        own = [each for each in transcripts if each.rule == name and not each.twin_of]
        if not any(each.exit_code or compare.has_content(each.steps) for each in own):
            raise assignment.mistake(
                name,
                "a script in which the model solution prints something to compare. Check any "
                "`values`, and set `end_input: true` if the program reads until its input ends",
            )
