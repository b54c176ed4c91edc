"""`grader record`"""

import os
from argparse import Namespace
from pathlib import Path

from msgspec import structs

from grader.authoring.editing import add_script
from grader.cli.console import say
from grader.cli.session import split_arguments, use_model
from grader.config.assignment import SPEC, Assignment
from grader.config.choice import named_assignment
from grader.config.course import read_config
from grader.errors import UsageError
from grader.files import read_saved
from grader.judge.scripted.cases import dialogue
from grader.model.spec import Rule, Script, Spec
from grader.pipeline.model_transcripts import store_transcripts

_MOST_PIPED = 10**8  # bytes


def run(arguments: Namespace) -> int:
    assignment = named_assignment(arguments.assignment, read_config())
    spec = assignment.spec
    if spec.checks:
        raise UsageError(f"{spec.name} takes its cases from {spec.checks}, so it has no scripts.")
    if not 0 <= arguments.seed <= 2**53:
        raise UsageError("--seed: expected a whole number from 0 to 2**53.")
    rule = _chosen(spec, arguments.rule)
    script = _script(arguments, assignment.folder)
    piped = (
        read_saved(Path(arguments.stdin), _MOST_PIPED, "a file to pipe") if script.stdin else None
    )
    say(f"A script for {rule}: {spec.rules[rule].text}")
    say("It ends with the program, or at Ctrl-D. Ctrl-C discards it.\n")
    try:
        answers = use_model(assignment, dialogue(spec, rule, "this script", script, piped))
    except KeyboardInterrupt:
        say("\nNothing was saved.")
        return 130
    script = structs.replace(script, answers=answers)
    if script in spec.rules[rule].scripts:
        say(f"\n{rule} has this script already.")
        return 0
    add_script(assignment.folder / SPEC, rule, script)
    say(f"\nAdded to {rule} in {assignment.folder / SPEC}.")
    edited = Assignment(assignment.folder)
    if waiting := [name for name, each in edited.spec.rules.items() if _needs_a_case(each)]:
        say(f"Still without a script: {', '.join(waiting)}.")
    elif stored := store_transcripts(edited):
        say(stored)
    return 0


def _chosen(spec: Spec, name: str | None) -> str:
    rules = spec.rules
    if name is None:
        scripted = [each for each, rule in rules.items() if rule.scripts] or list(rules)
        name = next((each for each in rules if _needs_a_case(rules[each])), scripted[-1])
    if name not in rules:
        raise UsageError(
            f"There is no rule {name!r}. Give one of {', '.join(rules)}, or first add it to {SPEC} "
            "with its points and text."
        )
    if rules[name].pytest or rules[name].by_hand:
        how = "by its tests" if rules[name].pytest else "by hand"
        raise UsageError(f"{name} is checked {how}, so it has no scripts. Name another rule.")
    return name


def _needs_a_case(rule: Rule) -> bool:
    return not (rule.has_cases or rule.memory or rule.by_hand)


def _script(arguments: Namespace, home: Path) -> Script:
    """As yet without its answers."""
    try:
        return Script(
            seed=arguments.seed,
            args=split_arguments(arguments.args),
            stdin=os.path.relpath(Path(arguments.stdin).resolve(), home) if arguments.stdin else "",
            writes=tuple(arguments.writes),
            hidden=arguments.hidden,
        )
    except ValueError as error:
        raise UsageError(f"--{error}") from error
