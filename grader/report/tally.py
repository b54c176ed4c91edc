"""A class's results counted and grouped."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from grader.model.result import ClassResults, Points, Result, tidy
from grader.model.reviews import UnreadLine
from grader.report import outline
from grader.text import counted

BANDS = 10


class Group(NamedTuple):
    """Students of whom the same can be said."""

    text: str
    students: list[Result]


class Mistake(NamedTuple):
    """A broken rule, or a program that could not be run."""

    id: str  # empty for the latter
    text: str
    students: int
    causes: list[Group]


class Phrase(NamedTuple):
    """Wording that the grader could not read, and everyone who used it."""

    phrase: str
    example: str  # a whole line that holds it
    guesses: list[str]  # more than one if students seem to mean different things by it
    students: list[Result]


class Band(NamedTuple):
    label: str
    students: int


def part_names(results: ClassResults) -> list[str]:
    return list(dict.fromkeys(part for result in results.submissions for part in result.parts))


def scored(results: ClassResults) -> list[Points]:
    """The scores of those who handed something in, lowest first."""
    handed_in = (result for result in results.submissions if result.status != "missing")
    return sorted(result.score for result in handed_in if result.score is not None)


def median(scores: Sequence[Points]) -> Points:
    """Of sorted scores."""
    return tidy((scores[len(scores) // 2] + scores[(len(scores) - 1) // 2]) / 2)


def grouped(students: Iterable[Result], texts: Callable[[Result], Iterable[str]]) -> list[Group]:
    """The largest group first."""
    groups = defaultdict(list)
    for student in students:
        for text in dict.fromkeys(texts(student)):
            groups[text].append(student)
    return _largest_first(groups)


def causes(result: Result) -> Iterator[tuple[str, str]]:
    """Each mistake's id, and its cause."""
    if result.problem and result.status in ("graded", "review") and result.version:
        yield "", result.problem
    for rule in outline.rules_in(result, "broken"):
        if not rule.extra:
            yield rule.id, rule.finding.cause if rule.finding else ""


def mistakes(results: ClassResults) -> list[Mistake]:
    """The commonest first, each with its students grouped by cause."""
    texts = {"": "The program could not be run."}
    groups: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for result in results.submissions:
        texts.update((rule.id, rule.text) for rule in result.rules)
        for mistake, cause in causes(result):
            groups[mistake][cause].append(result)
    tallies = (
        Mistake(key, texts[key], sum(map(len, by_cause.values())), _largest_first(by_cause))
        for key, by_cause in groups.items()
    )
    return sorted(tallies, key=lambda tally: -tally.students)


def where_points_went(student: Result) -> list[str]:
    words = [cause or rule for rule, cause in causes(student)]
    if student.problem and not words:
        words.append(student.problem)
    if unshown := [rule for rule in outline.rules_in(student, "unshown") if not rule.extra]:
        words.append(f"{counted(len(unshown), 'rule')} not shown")
    if unclear := [rule for rule in outline.rules_in(student, "unclear") if not rule.decided]:
        doing = "mark" if all(rule.by_hand for rule in unclear) else "review"
        words.append(f"{counted(len(unclear), 'rule')} to {doing}")
    words += [
        f"{each.reason.removesuffix('.')} ({outline.effect(each)})" for each in student.deductions
    ]
    told = ("remark", "adjusted", "comment")  # by a deduction, or by the comment itself
    words += [each for each in student.overrides if not each.startswith(told)]
    return list(dict.fromkeys(each.removesuffix(".") for each in words))


def unread_phrases(students: Iterable[Result]) -> list[Phrase]:
    """The most used first."""
    lines: dict[str, list[UnreadLine]] = defaultdict(list)
    users: dict[str, dict[str, Result]] = defaultdict(dict)
    for student in students:
        for line in (line for review in student.reviews for line in review.lines):
            lines[line.phrase].append(line)
            users[line.phrase][student.student] = student
    phrases = (
        Phrase(phrase, uses[0].text, _guesses(uses), list(users[phrase].values()))
        for phrase, uses in lines.items()
    )
    return sorted(phrases, key=lambda phrase: -len(phrase.students))


def bands(scores: Sequence[Points], maximum: Points) -> list[Band]:
    """Tenths of the maximum, each named for where it starts, then full marks on their own."""
    counts = [0] * (BANDS + 1)
    for score in scores:
        counts[min(BANDS, int(score * BANDS / maximum)) if maximum else BANDS] += 1
    return [Band(str(tidy(maximum * i / BANDS)), count) for i, count in enumerate(counts)]


def _largest_first(groups: dict[str, list[Result]]) -> list[Group]:
    return sorted(map(Group._make, groups.items()), key=lambda group: -len(group.students))


def _guesses(lines: list[UnreadLine]) -> list[str]:
    return sorted({line.proposal for line in lines if line.proposal})
