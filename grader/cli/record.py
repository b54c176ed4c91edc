"""`grader record`"""

from argparse import Namespace

from grader.authoring.editing import add_script
from grader.cli.console import say
from grader.cli.session import use_model
from grader.config.assignment import SPEC, Assignment
from grader.config.choice import named_assignment
from grader.config.course import read_config
from grader.errors import UsageError
from grader.judge.scripted.transcript import dialogue
from grader.model.spec import Script, Spec
from grader.pipeline.model_transcripts import store_transcripts


def run(arguments: Namespace) -> int:
    assignment = named_assignment(arguments.assignment, read_config())
    spec = assignment.spec
    if spec.checks:
        raise UsageError(f"{spec.name} takes its cases from {spec.checks}, so it has no scripts.")
    if not 0 <= arguments.seed <= 2**53:
        raise UsageError("--seed: expected a whole number from 0 to 2**53.")
    rule = _chosen(spec, arguments.rule)
    say(f"A script for {rule}: {spec.rules[rule].text}")
    say("It ends with the program, or at Ctrl-D. Ctrl-C discards it.\n")
    try:
        answers = use_model(assignment, dialogue(spec, rule, "this script", (), arguments.seed))
    except KeyboardInterrupt:
        say("\nNothing was saved.")
        return 130
    script = Script(answers, arguments.seed)
    if script in spec.rules[rule].scripts:
        say(f"\n{rule} has this script already.")
        return 0
    add_script(assignment.folder / SPEC, rule, script)
    say(f"\nAdded to {rule} in {assignment.folder / SPEC}.")
    edited = Assignment(assignment.folder)
    if waiting := [name for name, each in edited.spec.rules.items() if not each.scripts]:
        say(f"Still without a script: {', '.join(waiting)}.")
    elif stored := store_transcripts(edited):
        say(stored)
    return 0


def _chosen(spec: Spec, name: str | None) -> str:
    rules = spec.rules
    if name is None:
        return next((each for each in rules if not rules[each].scripts), list(rules)[-1])
    if name not in rules:
        raise UsageError(
            f"There is no rule {name!r}. Give one of {', '.join(rules)}, or first add it to {SPEC} "
            "with its points and text."
        )
    return name
