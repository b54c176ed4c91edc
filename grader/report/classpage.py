"""index.html: what needs the instructor, what the class got wrong, and every student."""

from collections import defaultdict
from collections.abc import Sequence

import yaml

from grader.model.result import ClassResults, Result, tidy
from grader.report import tally
from grader.report.pages import render
from grader.text import printable


def class_page(
    results: ClassResults,
    understood: Sequence[str],
    changes: Sequence[str],
    similar_pairs: int | None,
) -> str:
    students, scores = results.submissions, tally.scored(results)
    having = defaultdict(list)
    for student in students:
        having[student.status].append(student)
    maximum = max((student.max for student in students), default=0)
    phrases = tally.unread_phrases(having["review"])
    # Each text is on the page once, however many students share it.
    searched: dict[str, int] = {}
    numbers = {
        each.student: [searched.setdefault(text, len(searched)) for text in _also_searched(each)]
        for each in students
    }
    return render(
        "class.html",
        results=results,
        understood=understood,
        changes=changes,
        similar_pairs=similar_pairs,
        having=having,
        errors=tally.grouped(having["error"], lambda student: [student.problem]),
        reviews=tally.grouped(having["review"], _review_reasons),
        missing=tally.grouped(having["missing"], lambda student: [student.problem]),
        remarks=tally.grouped(students, lambda student: student.remarks),
        phrases=phrases,
        snippet=phrases_snippet(phrases),
        mistakes=tally.mistakes(results),
        sections=sorted({student.section for student in students} - {""}),
        searched=searched,
        numbers=numbers,
        scores=scores,
        median=tally.median(scores) if scores else None,
        mean=tidy(round(sum(scores) / len(scores), 1)) if scores else None,
        bands=tally.bands(scores, maximum),
        parts=tally.part_names(results),
        summary=tally.where_points_went,
    )


def phrases_snippet(phrases: Sequence[tally.Phrase]) -> str:
    """Lines for an assignment in config.yaml, without the keys above it, which that file may have.

    A phrase with conflicting guesses is left out, since none would be fair.
    """
    meanings = defaultdict(list)
    for phrase in phrases:
        if len(phrase.guesses) < 2:
            meanings[phrase.guesses[0] if phrase.guesses else "ignore"].append(phrase.phrase)
    if not meanings:
        return ""
    lines = ["    phrases:"]
    for meaning, texts in meanings.items():
        doubt = "only if these say nothing that is graded" if meaning == "ignore" else "a guess"
        lines.append(f"      {_scalar(meaning)}:  # {doubt}: confirm it")
        lines += [f"        - {_quoted(text)}" for text in texts]
    return "\n".join(lines) + "\n"


def _scalar(word: str) -> str:
    is_plain = word.replace("-", "_").isidentifier() and yaml.safe_load(word) == word
    return word if is_plain else _quoted(word)


def _quoted(text: str) -> str:
    """YAML's own escapes stand for what the page could not show."""
    readable = printable(text) == text
    return yaml.safe_dump(text, default_style='"', allow_unicode=readable, width=1 << 30).rstrip()


def _review_reasons(student: Result) -> list[str]:
    return [review.reason for review in student.reviews] or [student.problem]


def _also_searched(student: Result) -> list[str]:
    """What a search should find a student by, beside their row's text."""
    words = [review.reason for review in student.reviews]
    for rule in student.rules:
        if rule.state in ("broken", "unshown"):
            words += [rule.id, rule.text]
        if rule.finding:
            words += [rule.finding.hint, rule.finding.cause]
    return words
