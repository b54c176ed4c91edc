"""What `grader verify` and `grader export` have to say about a spec, beside its scores."""

import copy
import re
from collections.abc import Iterator
from pathlib import Path

from grader.config.assignment import Assignment
from grader.config.case_files import case_files
from grader.config.needs import needed_files
from grader.files import decode
from grader.judge.scripted.expected import Expected
from grader.pipeline.model_solution import built_model
from grader.pipeline.model_transcripts import (
    has_something_to_compare,
    own_executor,
    practice_reference,
)


def refuse_unused_files(assignment: Assignment) -> None:
    """A file that is named and never used means that the spec does not do what its author meant."""
    for key, expected in _unused(assignment):
        raise assignment.mistake(key, expected)


def warnings(assignment: Assignment) -> Iterator[str]:
    if assignment.spec.checks:
        return
    runs = practice_reference(assignment).without_probes
    by_rule = {name: [each for each in runs if each.rule == name] for name in assignment.spec.rules}
    if recited := [name for name, own in by_rule.items() if _can_be_recited(own)]:
        yield (
            f"A program that only recites the exported output would earn {', '.join(recited)}. "
            "To prevent that, give each `generate` or a case with `hidden: true`."
        )
    for name, own in by_rule.items():
        silent = not any(has_something_to_compare(assignment, each) for each in own)
        if own and silent and all(each.exit_code is None for each in own):
            yield (
                f"In {name} the model prints nothing to compare, and is still reading when the "
                "answers run out. If it reads until its input ends, set `end_input: true`."
            )


def _can_be_recited(own: list[Expected]) -> bool:
    guarded = (each.case.hidden or each.chance or each.role == "generated" for each in own)
    return bool(own) and not any(guarded)


def _unused(assignment: Assignment) -> Iterator[tuple[str, str]]:
    """Each key that names such a file, with what was expected of it."""
    spec = assignment.spec
    if spec.checks:
        return
    for key in ("oracle", "vocabulary"):
        if name := getattr(spec, key):
            yield key, f"`checks` as well, since nothing else uses {name}"
    yield from _never_built(assignment)
    played = practice_reference(assignment).without_probes
    for each in played:
        for name in set(each.case.writes) - {file for run in played for file, _ in run.files}:
            yield f"{each.rule}.writes", f"a file that the model solution writes, but not {name}"
    yield from _out_of_reach(assignment, played)
    if spec.data and assignment.has_solution and not _reads_data(assignment, played):
        yield "data", "a folder that some case uses, but the model does the same without it"
    for rule in spec.rules:
        inputs = case_files(assignment, rule)
        lacking = [given.name for given, wanted in inputs.items() if not wanted]
        if lacking and not assignment.has_solution:
            yield f"{rule}.cases", f"a `solution`, or a .out file beside {lacking[0]}"


def _never_built(assignment: Assignment) -> Iterator[tuple[str, str]]:
    spec = assignment.spec
    if not (spec.build.command and assignment.has_solution):
        return
    texts = {path.name: decode(path.read_bytes()) or "" for path in needed_files(assignment)}
    texts |= assignment.solution()
    for name in spec.files:
        is_source = name.endswith(assignment.language.suffixes)
        users = [spec.build.command, *(text for other, text in texts.items() if other != name)]
        if is_source and "*" not in spec.build.command and not any(name in each for each in users):
            yield "build.command", f"a command that names {name}, which `files` asks students for"


def _out_of_reach(assignment: Assignment, played: list[Expected]) -> Iterator[tuple[str, str]]:
    """A case names a file that lies in the assignment, but not where the program runs."""
    spec = assignment.spec
    for each in played:
        for name in (*each.case.args, *each.case.answers):
            if not re.fullmatch(r"\w[\w/-]{0,99}\.\w{1,9}", name) or name in each.case.writes:
                continue
            for folder in (spec.starter, spec.solution, "data", "."):
                if name not in assignment.data and Path(assignment.folder, folder, name).is_file():
                    yield "data", f"a folder that holds {name}, or {each.case.name} cannot read it"


def _reads_data(assignment: Assignment, played: list[Expected]) -> bool:
    """Tests and files of expected output are taken to need it."""
    if any(each.source != "model" for each in played):
        return True
    bare = copy.copy(assignment)
    bare.data = {}
    with built_model(own_executor(bare), assignment.solution()) as model:
        return any(model.answered([each]) != [each] for each in played)
