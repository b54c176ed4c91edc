"""Turns the rules of a spec into cases."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from grader.config.assignment import Assignment
from grader.config.case_files import case_files
from grader.files import decode
from grader.judge.scripted.expected import Expected, spelled_out
from grader.model.cases import Dialogue
from grader.model.recording import Step
from grader.model.spec import Script, Spec
from grader.text import clipped, one_line


def dialogue(
    spec: Spec, rule: str, name: str, script: Script, stdin: bytes | None = None
) -> Dialogue:
    """`rule` may be empty, for a run that tests none."""
    own = spec.rules.get(rule)
    return Dialogue(
        name,
        script.answers,
        seed=script.seed,
        end_input=stdin is not None
        or (spec.end_input if own is None or own.end_input is None else own.end_input),
        args=script.args,
        stdin=stdin,
        writes=script.writes,
        driver=own.driver or own.pytest if own else "",
        separate_errors=True,
        hidden=script.hidden or bool(own and own.hidden),
    )


def listed_cases(assignment: Assignment) -> list[Expected]:
    """Those whose input the spec gives. The model has yet to say what most of them expect."""
    return [each for rule in assignment.spec.rules for each in _of_rule(assignment, rule)]


def described(case: Dialogue) -> str:
    """How a student would run it. What is typed is shown apart, so it needs no words here."""
    if case.driver:
        return (
            f"your instructor's test program {Path(case.driver).name} {_arguments(case)}".rstrip()
        )
    parts = [f"with the arguments {_arguments(case)}"] if case.args else []
    if case.stdin is not None:
        text = one_line(spelled_out(case.stdin[:200]))
        parts.append(f'with the input "{clipped(text, 60)}"' if text else "with empty input")
    if not parts and not any(case.answers):
        parts.append("with no arguments")
    return f"run {', '.join(parts)}" if parts else ""


def _arguments(case: Dialogue) -> str:
    return clipped(one_line(shlex.join(case.args)), 200)


def _of_rule(assignment: Assignment, name: str) -> Iterator[Expected]:
    spec, rule = assignment.spec, assignment.spec.rules[name]
    if rule.pytest:
        yield Expected(
            name, dialogue(spec, name, f"the tests of {name}", Script(), b""), source="tests"
        )
        return
    if rule.driver and not (rule.scripts or rule.cases or rule.generate):
        yield Expected(name, dialogue(spec, name, f"the driver of {name}", Script(), b""))
    for number, script in enumerate(rule.scripts, 1):
        stdin = (assignment.folder / script.stdin).read_bytes() if script.stdin else None
        yield Expected(name, dialogue(spec, name, f"script {number} of {name}", script, stdin))
    for number, (given, wanted) in enumerate(case_files(assignment, name).items(), 1):
        title = f"{given.name}, case {number} of {name}"
        each = Expected(name, dialogue(spec, name, title, Script(), given.read_bytes()))
        if wanted:
            exact = (rule.compare or spec.compare) == "exact"
            steps = (Step(_expected_text(wanted.read_bytes(), exact=exact)),)
            each = structs.replace(each, steps=steps, source="file")
        yield each


def _expected_text(data: bytes, *, exact: bool) -> str:
    """An editor's encoding and line ends are not the program's, unless every byte counts."""
    text = None if exact else decode(data)
    return spelled_out(data) if text is None else text
