"""What `grader check` prints. No text here ends in a newline."""

import shlex
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

from grader.intake.names import listed
from grader.model.findings import Finding, Note
from grader.model.result import Marked, Result, RuleResult
from grader.report import outline
from grader.report.difference import BLANKS_KEY, difference
from grader.report.outline import located
from grader.report.screen import WIDEST, Screen, Tone
from grader.text import clipped, counted, one_line

MOST_LISTED = 4

Mark = tuple[str, Tone]
_GOOD: Mark = ("✓", "good")
_BAD: Mark = ("✗", "bad")
_ON_HOLD: Mark = ("?", "warning")


def check_text(marked: Marked, *, colour: bool, width: int) -> str:
    screen, result = Screen(colour=colour, width=width), marked.result
    _score(screen, marked)
    _reviews(screen, result)  # first, since the mistakes below may only follow from these
    mistakes = outline.mistakes(result)
    for finding, rules in mistakes:
        screen.heading("✗", f"{finding.message} (-{outline.points_lost(rules)})", "bad")
        _proof(screen, finding, rules)
    _build_trouble(screen, result)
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


def _score(screen: Screen, marked: Marked) -> None:
    result = marked.result
    score = "no score" if result.score is None else f"{result.score} / {result.max}"
    screen.say(f"{marked.title}: {score}. {outline.verdict(result)}", "bold")
    if result.score is None or not result.rules:
        return
    longest = max(map(len, result.parts), default=0)
    for name, part in result.parts.items():
        mark, tone = _mark(result, name)
        screen.say(f"{name:{longest}}  {part.score:>3} / {part.max}", lead=f"  {mark} ", sign=tone)
    for deduction in result.deductions:
        mark, tone = _BAD if deduction.points > 0 else _GOOD
        text = f"{deduction.reason} ({outline.effect(deduction, minus='-')})"
        screen.say(text, lead=f"  {mark} ", sign=tone)


def _mark(result: Result, part: str) -> Mark:
    if result.parts[part].score >= result.parts[part].max:
        return _GOOD
    states = {rule.state for rule in result.rules if rule.part == part}
    return _ON_HOLD if states - {"held"} == {"unclear"} else _BAD


def _build_trouble(screen: Screen, result: Result) -> None:
    if trouble := outline.build_trouble(result):
        screen.heading("✗", trouble, "bad")
    lines = result.compiler_output.strip("\n").splitlines()
    screen.quote("", list(map(clipped, lines[: outline.MOST_COMPILER_LINES])))
    if len(lines) > outline.MOST_COMPILER_LINES:
        more = counted(len(lines) - outline.MOST_COMPILER_LINES, "more line")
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
    for rule in outline.on_hold(result):
        screen.field("On hold", f"{rule.text} ({counted(rule.max, 'point')})")
    if outline.on_hold(result):
        screen.field("Next", outline.ON_HOLD)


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
    if not result.files and result.found:
        found = listed(map(one_line, result.found), MOST_LISTED)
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
