"""An assignment as students get it: without its hidden cases."""

import copy
import re
from collections.abc import Iterable
from pathlib import Path

from msgspec import structs

from grader.config.assignment import Assignment
from grader.config.course import course_spec
from grader.config.needs import files_in, files_of_rule
from grader.errors import UsageError
from grader.judge.scripted.cases import listed_cases
from grader.model.cases import Dialogue
from grader.model.config import AssignmentOptions
from grader.model.spec import Rule


def without_hidden(assignment: Assignment) -> Assignment:
    """A rule that has only hidden cases is left out whole."""
    parts = {
        part: {name: shown for name, rule in rules.items() if (shown := _shown(rule))}
        for part, rules in assignment.spec.parts.items()
    }
    public = copy.copy(assignment)
    public.spec = structs.replace(assignment.spec, parts={k: v for k, v in parts.items() if v})
    if not (public.spec.checks or any(rule.has_cases for rule in public.spec.rules.values())):
        raise UsageError("Every case is hidden, so students would have nothing to check.")
    return public


def weights_for(
    assignment: Assignment, public: Assignment, options: AssignmentOptions
) -> AssignmentOptions:
    """Each rule that students get keeps the points that it has in the whole assignment."""
    left_out = assignment.spec.rules.keys() - public.spec.rules.keys()
    if not (left_out and options.weights):
        return options
    rules = course_spec(assignment.spec, options).rules
    weights = {name: rule.points for name, rule in rules.items() if name not in left_out}
    return structs.replace(options, weights=weights)


def hidden_files(assignment: Assignment, public: Assignment) -> set[Path]:
    """Those that only hidden cases use: their input, their tests, and the data that they name."""
    spec = assignment.spec
    every = {path for rule in spec.rules for path in files_of_rule(assignment, rule)}
    shown = {path for rule in public.spec.rules for path in files_of_rule(public, rule)}
    # The tests of a hidden rule give themselves away even if another rule uses their file.
    tests = [rule.pytest.partition("::")[0] for rule in spec.rules.values() if rule.hidden]
    cases = [] if spec.checks else [each.case for each in listed_cases(assignment)]
    only_hidden = _named(c for c in cases if c.hidden) - _named(c for c in cases if not c.hidden)
    top = assignment.folder / spec.data
    data = files_in(top) if spec.data else ()
    return {
        *(every - shown),
        *(assignment.folder / name for name in tests if name),
        *(path for path in data if path.relative_to(top).as_posix() in only_hidden),
    }


def _shown(rule: Rule) -> Rule | None:
    shown = structs.replace(rule, scripts=tuple(each for each in rule.scripts if not each.hidden))
    emptied = rule.scripts and not (shown.scripts or shown.cases or shown.generate)
    if not (rule.hidden or emptied):
        return shown
    if rule.memory or rule.by_hand:  # it is judged without cases of its own, too
        return Rule(
            rule.points, rule.text, memory=rule.memory, by_hand=rule.by_hand, extra=rule.extra
        )
    return None


def _named(cases: Iterable[Dialogue]) -> set[str]:
    given = [(*c.args, *c.answers, (c.stdin or b"").decode(errors="replace")) for c in cases]
    texts = [text for each in given for text in each]
    return {name.removeprefix("./") for text in texts for name in (text, *re.split(r"[\s=]", text))}
