"""What `grader check` prints. No text here ends in a newline."""

import shlex
from collections.abc import Sequence
from pathlib import PurePosixPath

from grader.intake.names import listed
from grader.model.findings import Finding, Note
from grader.model.recording import Place
from grader.model.result import Marked, Points, Result, RuleResult
from grader.model.submission import SourceFile
from grader.report import outline
from grader.report.arithmetic import Breakdown
from grader.report.difference import BLANKS_KEY, difference
from grader.report.outline import located, placed
from grader.report.screen import WIDEST, Screen, Tone
from grader.text import clipped, counted, one_line

MOST_LISTED = 4
MOST_COMPILER_LINES = 12

Mark = tuple[str, Tone]
_GOOD: Mark = ("✓", "good")
_BAD: Mark = ("✗", "bad")
_ON_HOLD: Mark = ("?", "warning")


def check_text(marked: Marked, *, colour: bool, width: int) -> str:
    screen, result = Screen(colour=colour, width=width), marked.result
    points = Breakdown(result)
    _score(screen, marked, points)
    _reviews(screen, result, points)  # first, since the mistakes below may only follow from these
    for mistake in points.mistakes:
        change = points.change([*mistake.rules, *mistake.untried])
        screen.heading("✗", _priced(mistake.finding.message, change), "bad")
        _proof(screen, mistake.finding, mistake.rules, marked.sources)
        if mistake.untried:
            screen.say(outline.ALSO_UNTRIED, "dim", "  ")
            _rules(screen, mistake.untried)
    _build_trouble(screen, marked, points)
    if points.untried:
        screen.heading("○", _priced(outline.UNTRIED, points.change(points.untried)), "warning")
        _rules(screen, points.untried)
    for rule in points.extra:
        screen.heading("✓", _priced(f"Extra credit: {rule.text}", points.change([rule])), "good")
    _from_instructor(screen, result, points)
    most = 1 if points.mistakes or result.problem else MOST_LISTED  # losses stay on screen
    if notes := outline.free_notes(result, points):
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
        _proof(screen, rule.finding, [rule], ())
    else:
        state = "Your instructor decided this." if rule.decided else outline.STATES[rule.state]
        screen.say(f"{rule.text} {state}")
    return screen.text()


def _priced(text: str, change: Points) -> str:
    return f"{text} ({outline.signed(change, minus='-')})" if change else text


def _score(screen: Screen, marked: Marked, points: Breakdown) -> None:
    result = marked.result
    score = "no score" if result.score is None else f"{result.score} / {result.max}"
    screen.say(f"{marked.title}: {score}. {outline.verdict(result, points)}", "bold")
    if result.score is None:
        return
    longest = max(map(len, result.parts), default=0)
    for name, part in result.parts.items() if result.was_run else ():
        waiting = points.waiting(name)
        mark, tone = _ON_HOLD if waiting else _GOOD
        if round(part.max - part.score - waiting, 2) > 0:
            mark, tone = _BAD
        text = f"{name:{longest}}  {part.score:>3} / {part.max}"
        screen.say(text + f", and {waiting} on hold" * bool(waiting), lead=f"  {mark} ", sign=tone)
    for deduction in result.deductions:
        mark, tone = _BAD if deduction.points > 0 else _GOOD
        screen.say(_priced(deduction.reason, -deduction.points), lead=f"  {mark} ", sign=tone)
    if points.back_to_zero:
        screen.say(_priced(outline.NEVER_NEGATIVE, points.back_to_zero), lead="    ")


def _build_trouble(screen: Screen, marked: Marked, points: Breakdown) -> None:
    result = marked.result
    if not (trouble := outline.build_trouble(result)):
        return
    change = 0 if result.score is None else points.never_run  # a deduction stands at the top
    screen.heading("✗", _priced(trouble, change), "bad")
    if error := outline.first_error(result):
        _where(screen, error.place, marked.sources)
        screen.field("Error", clipped(error.text))
        screen.field("Hint", outline.FIRST_ERROR)
    if lines := result.compiler_output.strip("\n").splitlines():
        screen.gap()
        screen.say("The compiler's own words:", "dim", "  ")
        screen.quote("", list(map(clipped, lines[:MOST_COMPILER_LINES])), "dim")
    if len(lines) > MOST_COMPILER_LINES:
        more = counted(len(lines) - MOST_COMPILER_LINES, "more line")
        screen.say(f"… and {more}: see grader check --html", "dim", "  ")


def _where(screen: Screen, place: Place | None, sources: Sequence[SourceFile]) -> None:
    if place is None:
        return
    screen.field("Where", located(place))
    for source in sources:
        if source.name == place.file:
            lines = source.text.split("\n")[place.line - 1 : place.line]
            screen.quote(" ", [clipped(line.strip()) for line in lines], "command")


def _proof(
    screen: Screen, finding: Finding, rules: list[RuleResult], sources: Sequence[SourceFile]
) -> None:
    _where(screen, finding.place, sources)
    for note in outline.explanations(finding):
        screen.field(outline.NOTE_LABELS[note.kind], placed(note, unless=finding.place))
    for rule in rules[:MOST_LISTED]:
        screen.field("Extra" if rule.extra else "Rule", rule.text)
    if len(rules) > MOST_LISTED:
        screen.field("", f"… and {len(rules) - MOST_LISTED} more", "dim")
    screen.field("Example", finding.example)
    screen.field("Typed", outline.typed(finding.inputs))
    screen.quote("Input", outline.piped_input(finding))
    screen.quote("Printed", list(map(clipped, finding.last_lines)))
    if finding.got or finding.expected:
        got, expected, invisible = difference(finding.got, finding.expected)
        screen.compare("Yours", got)
        screen.compare("Expected", expected)
        if invisible:
            screen.field("", BLANKS_KEY, "dim")
    screen.field("Hint", finding.hint)
    if finding.evidence and finding.evidence.case:
        screen.field("See it", f"grader replay {shlex.quote(rules[0].id)}", "command")


def _rules(screen: Screen, rules: Sequence[RuleResult]) -> None:
    shown = rules if len(rules) <= MOST_LISTED else rules[: MOST_LISTED - 1]
    for rule in shown:
        screen.say(rule.text, lead="  - ")
    if len(shown) < len(rules):
        screen.say(f"… and {len(rules) - len(shown)} more", "dim", "  ")


def _reviews(screen: Screen, result: Result, points: Breakdown) -> None:
    for reason, lines in outline.open_reviews(result).items():
        screen.heading("?", reason, "warning")
        screen.quote("", lines[:MOST_LISTED])
    if points.on_hold and result.status != "review":
        screen.heading("?", "Your instructor marks these by hand.", "warning")
    for rule in points.on_hold:
        screen.field("On hold", f"{rule.text} ({counted(rule.max, 'point')})")
    if points.on_hold and result.status == "review":
        screen.field("Next", outline.ON_HOLD)


def _from_instructor(screen: Screen, result: Result, points: Breakdown) -> None:
    lines = [
        *filter(None, result.comment.splitlines()),
        *(f"{located(each.place)}: {each.text}" for each in result.line_comments),
        *result.decided,
        *(_priced(text, change) for text, change in outline.decisions(points)),
    ]
    if lines:
        screen.gap()
        screen.say("From your instructor", "bold")
    for line in lines:
        screen.say(line, lead="  - ")


def _notes(screen: Screen, title: str, notes: Sequence[Note], most: int) -> None:
    screen.gap()
    screen.say(title, "bold")
    for note in notes[:most]:
        screen.say(placed(note), lead="  - ")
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
