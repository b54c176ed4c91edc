"""`grader verify`"""

from argparse import Namespace

from grader.cache import prune
from grader.cli.console import say
from grader.config.choice import named_assignment
from grader.config.course import read_config
from grader.model.config import Config
from grader.pipeline.model_transcripts import store_transcripts
from grader.pipeline.selfcheck import own_code_marker
from grader.pipeline.verification import verify


def run(arguments: Namespace) -> int:
    config = read_config()
    assignment = named_assignment(arguments.assignment, config)
    if stored := store_transcripts(assignment):
        say(stored)
    # The assignment as its author wrote it: a course's weights and wording are left out.
    tried = verify(
        own_code_marker(assignment, Config(seed=config.seed), arguments.seed), arguments.jobs
    )
    prune()
    column = max(len(each.trial.name) for each in tried)
    for each in tried:
        caught = f"caught by {', '.join(each.lost)}" if each.lost else ""
        verdict = f"FAILED: {each.failure}" if each.failure else caught
        name, score = each.trial.name, each.result.score
        say(f"{each.trial.kind:8}  {name:{column}}  {score!s:>5}  {verdict}".rstrip())
    failures = sum(bool(each.failure) for each in tried)
    # Scripts need no bugs to show that they can fail: each compares something.
    for rule in assignment.spec.rules if assignment.spec.checks or assignment.spec.bugs else ():
        if not any(rule in each.trial.breaks for each in tried):
            say(f"FAILED: no known bug breaks the rule {rule}")
            failures += 1
    bugs = sum(each.trial.kind == "bug" for each in tried)
    outcome = f"{failures} failed" if failures else "the checks hold"
    say(f"\n{assignment.spec.name}: {outcome} (bugs: {bugs}, variants: {len(tried) - bugs - 1})")
    return 1 if failures else 0
