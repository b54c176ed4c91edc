"""What `grader check`, `replay` and `grade` print. No text here ends in a newline."""

import shlex
import textwrap
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import PurePosixPath

from grader.judge.findings import Exchange, Finding, Note
from grader.report import outline, tally
from grader.report.difference import BLANKS_KEY, difference
from grader.report.screen import NARROWEST, WIDEST, Screen, Tone
from grader.report.text import clipped, counted, located, one_line, printable
from grader.report.transcript import Row, aligned
from grader.score.result import ClassResults, Marked, Result, RuleResult

MOST_COMPILER_LINES = 16
MOST_LISTED = 4


def check_text(marked: Marked, *, colour: bool, width: int) -> str:
    screen, result = Screen(colour=colour, width=width), marked.result
    _score(screen, marked)
    mistakes = outline.mistakes(result)
    for finding, rules in mistakes:
        screen.heading("✗", f"{finding.message} (-{outline.points_lost(rules)})", "bad")
        _proof(screen, finding, rules)
    _build_trouble(screen, result)
    _reviews(screen, result)
    _unshown(screen, outline.rules_in(result, "unshown"))
    most = 1 if mistakes or result.problem else MOST_LISTED  # what costs points stays on screen
    if notes := outline.free_notes(result):
        _notes(screen, "Notes, which cost nothing", notes, most)
    if style := result.style:
        firsts = [check.problems[0] for check in style.checks if check.problems]
        _notes(screen, f"Style: {style.score} / {style.max}", firsts, most)
    _files(screen, result)
    return screen.text()


def finding_text(rule: RuleResult) -> str:
    """Why a rule has or lacks its points, in plain text."""
    screen = Screen(colour=False, width=WIDEST)
    if rule.finding:
        screen.say(rule.finding.message)
        _proof(screen, rule.finding, [rule])
    else:
        screen.say(f"{rule.text} {outline.STATES[rule.state]}")
    return screen.text()


def side_by_side(transcript: Sequence[Exchange], *, colour: bool, width: int) -> str:
    screen = Screen(colour=colour, width=width)
    column = (max(width, NARROWEST) - len("✗  │ ")) // 2
    screen.lines.append(screen.paint(f"  {'Your program':{column}} │ Expected", "bold"))
    screen.lines.append(screen.paint(f"  {'─' * column}─┼─{'─' * column}", "dim"))
    rows = aligned(transcript)
    for row in rows:
        _row(screen, row, column)
    screen.gap()
    wrong = any(row.wrong for row in rows)
    screen.say("«» holds what was typed." + " ✗ marks the first wrong line." * wrong, "dim")
    return screen.text()


def class_summary(results: ClassResults) -> str:
    students, scores = results.submissions, tally.scored(results)
    statuses = Counter(student.status for student in students)
    counts = ", ".join(f"{count:,} {status}" for status, count in statuses.most_common())
    title = one_line(results.title or results.assignment)
    lines = [f"{title}: {counted(len(students), 'student')}" + (f" ({counts})" if counts else "")]
    if scores:
        full = sum(student.score == student.max for student in students)
        spread = f"from {scores[0]} to {scores[-1]}"
        lines.append(f"  Median {tally.median(scores)}, {spread}; {full:,} with full marks")
    if broken := tally.broken_rules(results)[:3]:
        lines.append("  Most broken: " + ", ".join(f"{b.rule.id} ({b.broken_by})" for b in broken))
    for status, label in (("error", "Not graded"), ("review", "To review"), ("missing", "Missing")):
        if names := [one_line(student.student) for student in students if student.status == status]:
            lines.append(f"  {label}: {_some(names)}")
    return "\n".join(lines)


def _score(screen: Screen, marked: Marked) -> None:
    result = marked.result
    score = "no score" if result.score is None else f"{result.score} / {result.max}"
    screen.say(f"{marked.title}: {score}. {outline.verdict(result)}", "bold")
    if result.score is None or not result.rules:
        return
    longest = max(map(len, result.parts), default=0)
    for name, part in result.parts.items():
        mark, tone = _marks(part.score >= part.max)
        screen.say(f"{name:{longest}}  {part.score:>3} / {part.max}", lead=f"  {mark} ", sign=tone)
    for deduction in result.deductions:
        screen.say(f"{deduction.reason} (-{deduction.points})", lead="  ✗ ", sign="bad")


def _marks(good: bool) -> tuple[str, Tone]:
    return ("✓", "good") if good else ("✗", "bad")


def _build_trouble(screen: Screen, result: Result) -> None:
    if trouble := outline.build_trouble(result):
        screen.heading("✗", trouble, "bad")
    lines = result.compiler_output.strip("\n").splitlines()
    screen.quote("", list(map(clipped, lines[:MOST_COMPILER_LINES])))
    if len(lines) > MOST_COMPILER_LINES:
        more = counted(len(lines) - MOST_COMPILER_LINES, "more line")
        screen.say(f"… and {more}. Fix the first error first: others often follow.", "dim", "  ")


def _proof(screen: Screen, finding: Finding, rules: list[RuleResult]) -> None:
    for rule in rules:
        screen.field("Rule", rule.text)
    screen.field("Example", finding.example)
    screen.field("Typed", outline.typed(finding.inputs))
    screen.quote("Printed", list(map(clipped, finding.last_lines)))
    if finding.got or finding.expected:
        got, expected, invisible = difference(finding.got, finding.expected)
        screen.compare("Yours", got)
        screen.compare("Expected", expected)
        if invisible:
            screen.field("", BLANKS_KEY, "dim")
    if finding.place:
        screen.field("Where", located(finding.place))
    screen.field("Hint", finding.hint)
    if finding.evidence and finding.evidence.case:
        screen.field("See it", f"grader replay {shlex.quote(rules[0].id)}", "command")


def _reviews(screen: Screen, result: Result) -> None:
    for review in dict.fromkeys(result.reviews):
        screen.heading("?", review.reason, "warning")
        lines = dict.fromkeys(clipped(line.text) for line in review.lines)
        screen.quote("", list(lines)[:MOST_LISTED])
    for rule in outline.rules_in(result, "unclear"):
        screen.field("On hold", f"{rule.text} ({counted(rule.max, 'point')})")


def _unshown(screen: Screen, rules: list[RuleResult]) -> None:
    if not rules:
        return
    screen.heading("○", f"{outline.UNSHOWN} (-{outline.points_lost(rules)})", "warning")
    by_part = Counter(rule.part for rule in rules)
    counts = ", ".join(f"{counted(count, 'rule')} of {part}" for part, count in by_part.items())
    for text in [counts] if len(rules) > MOST_LISTED else [rule.text for rule in rules]:
        screen.say(text, lead="  - ")


def _notes(screen: Screen, title: str, notes: Sequence[Note], most: int) -> None:
    screen.gap()
    screen.say(title, "bold")
    for note in notes[:most]:
        screen.say(f"{located(note.place)}: {note.text}" if note.place else note.text, lead="  - ")
    if len(notes) > most:
        screen.say(f"… and {len(notes) - most} more: see grader check --html", "dim", "  ")


def _files(screen: Screen, result: Result) -> None:
    screen.gap()
    if not result.files:
        found = _some(list(map(one_line, result.found))) or "no files"
        screen.say(f"Nothing here is ready to hand in. Found: {found}", lead="✗ ", sign="bad")
    ready = [at for name, at in result.files.items() if PurePosixPath(at).name == name]
    if ready:
        names = "names" if len(ready) > 1 else "name"
        taken = ", ".join(map(one_line, ready))
        screen.say(f"Checked {taken}: the right {names} to hand in.", lead="✓ ", sign="good")
    for name, origin in result.files.items():
        if origin not in ready:
            advice = f"Checked {one_line(origin)} as {name}. Name it {name} before you hand it in."
            screen.say(advice, lead="! ", sign="warning")


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_LISTED
    return ", ".join(names[:MOST_LISTED]) + (f" and {rest:,} more" if rest > 0 else "")


def _row(screen: Screen, row: Row, column: int) -> None:
    sides = [printable(row.got), printable(row.expected)]
    if row.wrong:
        sides = ["".join(side) or "(nothing)" for side in difference(row.got, row.expected)[:2]]
    if row.typed is not None:
        sides = [f"{side.rstrip()} «{printable(row.typed)}»".lstrip() for side in sides]
    wrapped = (textwrap.wrap(side, column, subsequent_indent="  ") for side in sides)
    for got, expected in zip_longest(*wrapped, fillvalue=""):
        left = screen.paint(f"{'✗' if row.wrong else ' '} {got:{column}}", _if_wrong(row, "bad"))
        right = screen.paint(expected, _if_wrong(row, "good"))
        screen.lines.append(f"{left} {screen.paint('│', 'dim')} {right}".rstrip())


def _if_wrong(row: Row, tone: Tone) -> Tone:
    return tone if row.wrong else "plain"
