"""Small results and submissions for the bookkeeping tests."""

from msgspec.structs import replace

from grader.model.result import ClassResults, Result, RuleResult, parts_of, retotal
from grader.model.reviews import Review, UnreadLine
from grader.model.submission import SourceFile, Submission
from grader.score.deciding import decide
from grader.score.overrides import Override, settings_of
from grader.score.questions import basis_of

POINTS = {"shuffle": ("deal", 30), "ties": ("play", 20), "order": ("play", 50)}
UNREAD = Review(
    "A line cannot be read.", (UnreadLine("arr, ye win", "ye win"),), rules=("ties", "order")
)


def result(student="full-marks", states=None, points=POINTS, **fields):
    rules = []
    for rule, (part, most) in points.items():
        state = (states or {}).get(rule, "held")
        rules.append(RuleResult(rule, part, rule, state, most * (state == "held"), most))
    made = Result(
        student=student,
        status="graded",
        score=0,
        max=100,
        parts=parts_of(rules),
        rules=tuple(rules),
        version="aaaa1111",
    )
    return retotal(replace(made, **fields))


def unrun(student, status, **fields):
    """A result with no rules: `missing`, `error`, or code that does not compile."""
    nothing = result(student, dict.fromkeys(POINTS, "unshown"))
    return retotal(replace(nothing, **{"status": status, "rules": (), "version": ""} | fields))


def overridden(before, policy=None, **settings):
    """As if the entry had been written on seeing `before`."""
    made = []
    for each in settings_of(Override(**settings)):
        basis = basis_of(each, decide(before, made, policy=policy))
        made.append(replace(each, version=before.version, basis=basis))
    return decide(before, made, policy=policy)


def submission(student="full-marks", text="int main() {}", **fields):
    return Submission(student=student, files=(SourceFile("a.cc", "a.cc", text),), **fields)


def class_of(*results, seed=1):
    return ClassResults(assignment="war", title="The Game of War", seed=seed, submissions=results)
