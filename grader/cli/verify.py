"""`grader verify`"""

from argparse import Namespace
from collections import Counter

from grader.cache import prune
from grader.cli.console import say
from grader.config.choice import named_assignment
from grader.config.course import read_config
from grader.model.config import Config
from grader.pipeline.model_transcripts import store_transcripts
from grader.pipeline.scripted_spec_checks import refuse_unused_files, warnings
from grader.pipeline.selfcheck import own_code_marker
from grader.pipeline.verification import verify


def run(arguments: Namespace) -> int:
    config = read_config()
    assignment = named_assignment(arguments.assignment, config)
    refuse_unused_files(assignment)
    if stored := store_transcripts(assignment):
        say(stored)
    # The assignment as its author wrote it: a course's weights and wording are left out.
    graded = verify(
        own_code_marker(assignment, Config(seed=config.seed), arguments.seed), arguments.jobs
    )
    prune()
    column = max((len(each.sample.name) for each in graded), default=0)
    for each in graded:
        caught = f"caught by {', '.join(each.lost)}" if each.lost else ""
        verdict = f"FAILED: {each.failure}" if each.failure else caught
        name, score = each.sample.name, each.result.score
        say(f"{each.sample.kind:8}  {name:{column}}  {score!s:>5}  {verdict}".rstrip())
    failures = sum(bool(each.failure) for each in graded)
    # Scripts need no bugs to show that they can fail: each compares something.
    spec = assignment.spec
    checked = [name for name, rule in spec.rules.items() if not rule.by_hand]
    for rule in checked if spec.checks or spec.bugs else ():
        if not any(rule in each.sample.breaks for each in graded):
            say(f"FAILED: no known bug breaks the rule {rule}")
            failures += 1
    if not graded:
        say("There is no model solution to try. Every case has its expected output.")
    for warning in warnings(assignment):
        say(f"Warning: {warning}")
    kinds = Counter(each.sample.kind for each in graded)
    outcome = f"{failures} failed" if failures else "the checks hold"
    say(f"\n{spec.name}: {outcome} (bugs: {kinds['bug']}, variants: {kinds['variant']})")
    return 1 if failures else 0
