"""What a student is told, in the same words on the page and in the terminal."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from grader.model.findings import Finding, Note, RuleState
from grader.model.recording import Place
from grader.model.result import Deduction, Points, Result, RuleResult, tidy
from grader.text import counted, one_line

MOST_COMPILER_LINES = 16
ON_HOLD = "These points are not lost. Your instructor will decide them."
UNSHOWN = "No run got far enough to show these rules working."
STATES: dict[RuleState, str] = {
    "held": "This rule holds.",
    "broken": "This rule is broken.",
    "unshown": "No run got far enough to show this rule working.",
    "unclear": "The grader could not tell whether this rule holds. Its points are not lost yet.",
}


class Mistake(NamedTuple):
    """One finding, told once however many rules it breaks."""

    finding: Finding
    rules: list[RuleResult]


def mistakes(result: Result) -> list[Mistake]:
    found: dict[Finding, Mistake] = {}
    for rule in rules_in(result, "broken"):
        finding = rule.finding or Finding(message=rule.text)
        found.setdefault(replace(finding, evidence=None), Mistake(finding, [])).rules.append(rule)
    return list(found.values())


def rules_in(result: Result, state: RuleState) -> list[RuleResult]:
    return [rule for rule in result.rules if rule.state == state]


def on_hold(result: Result) -> list[RuleResult]:
    """The rules whose points wait for the instructor."""
    return rules_in(result, "unclear") if result.status == "review" else []


def effect(deduction: Deduction, minus: str = "−") -> str:
    """On the score, which an override may raise."""
    return f"{minus if deduction.points > 0 else '+'}{abs(deduction.points)}"


def build_trouble(result: Result) -> str:
    """The heading for what stopped the program, or for what the compiler objects to."""
    objection = "It builds, but not with the compiler flags that the assignment asks for."
    return result.problem or (objection if result.compiler_output else "")


def free_notes(result: Result) -> list[Note]:
    """Compiler errors are told with the compiler's output, and may well have cost something."""
    return [n for n in result.notes if n.kind != "compiler" or not result.compiler_output]


def points_lost(rules: Iterable[RuleResult]) -> Points:
    return tidy(sum(rule.max - rule.score for rule in rules))


def typed(inputs: Iterable[str]) -> str:
    """Answers on one line, with long runs of the same one counted: "4, y (12 times), n"."""
    words = []
    for answer, run in groupby(answer or "Enter" for answer in inputs):
        times = len(list(run))
        words += [f"{answer} ({times} times)"] if times > 3 else [answer] * times
    return ", ".join(words)


def verdict(result: Result) -> str:
    """The result in one short sentence."""
    if result.status == "error":
        return "Not graded: the grader itself failed."
    if result.status == "missing":
        return "There is nothing to grade."
    if waiting := points_lost(on_hold(result)):
        return f"This score is provisional, with {counted(waiting, 'more point')} on hold."
    if result.status == "review":
        return "This score is provisional."
    if not result.rules:
        return "The program could not be run."
    unmet_flags = bool(result.compiler_output) and result.score != result.max
    if to_fix := len(mistakes(result)) + unmet_flags:
        return f"{counted(to_fix, 'thing')} to fix."
    if any(rule.state != "held" for rule in result.rules):
        return "Some rules could not be shown to work."
    if result.score == result.max:
        return "Full marks."
    return "Every rule holds" + (", but points were deducted." if result.deductions else ".")


def located(place: Place) -> str:
    """The form that editors and terminals turn into a link."""
    return f"{one_line(place.file)}:{place.line}"
