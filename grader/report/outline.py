"""What a student is told, in the same words on the page and in the terminal."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from grader.model.cases import Dialogue
from grader.model.findings import Finding, Note, RuleState
from grader.model.recording import Place
from grader.model.result import Deduction, Points, Result, RuleResult, tidy
from grader.model.reviews import Review
from grader.report.arithmetic import Breakdown
from grader.text import clipped, counted, one_line

MOST_INPUT_LINES = 8
ON_HOLD = "These points are not lost. Your instructor will decide them."
UNTRIED = "The program did not get far enough for these to be checked."
ALSO_UNTRIED = "Until this is fixed, these cannot be checked:"
FIRST_ERROR = "Fix this error first. Later ones often follow from it."
NEVER_NEGATIVE = "A score does not go below 0"
STATES: dict[RuleState, str] = {
    "held": "This works.",
    "broken": "This does not work yet.",
    "unshown": "The program did not get far enough for this to be checked.",
    "unclear": "These points are on hold, not lost. Your instructor will decide them.",
}
NOTE_LABELS = {"remark": "Note", "compiler": "Compiler", "sanitizer": "Memory", "style": "Style"}


def rules_in(result: Result, state: RuleState) -> list[RuleResult]:
    return [rule for rule in result.rules if rule.state == state]


def signed(change: Points, minus: str = "−") -> str:
    return f"{minus if change < 0 else '+'}{abs(change)}"


def effect(deduction: Deduction) -> str:
    """On the score, which the instructor may raise."""
    return signed(-deduction.points)


def open_reviews(result: Result) -> dict[str, list[str]]:
    """What waits for the instructor, in a student's words, with the lines that it is about."""
    reviews: Iterable[Review] = result.reviews if result.status == "review" else ()
    lines: dict[str, list[str]] = {}
    for review in reviews:
        found = lines.setdefault(review.told, [])
        found += [clipped(line.text) for line in review.lines]
    return {reason: list(dict.fromkeys(found)) for reason, found in lines.items()}


def decisions(points: Breakdown) -> Iterator[tuple[str, Points]]:
    """Each part and rule that the instructor decided, and what that changes."""
    for name, part in points.set_parts.items():
        yield (
            f"Your instructor set {name} to {part.score} of {part.max}.",
            tidy(part.score - part.max),
        )
    for rule in points.decided:
        settled = rule.state == "unclear" and not rule.by_hand
        did = "has settled this at" if settled else "gave"
        worth = counted(rule.max, "extra point" if rule.extra else "point")
        said = f"Your instructor {did} {rule.score} of {worth}."
        yield (
            f"“{rule.text}” {rule.finding.message if rule.finding else said}",
            points.change([rule]),
        )


def build_trouble(result: Result) -> str:
    """The heading for what stopped the program, or for what the compiler objects to."""
    objection = "It compiles, but not with the compiler options that the assignment asks for."
    if result.problem or result.compiler_output:
        return result.problem or objection
    return next((each.reason for each in result.deductions if each.kind == "build"), "")


def trouble_change(result: Result, points: Breakdown) -> Points:
    """What `build_trouble` costs."""
    flags = sum(each.points for each in result.deductions if each.kind == "build")
    return tidy(points.never_run - flags)


def first_error(result: Result) -> Note | None:
    errors = (note for note in result.notes if note.kind == "compiler")
    return next(errors, None) if build_trouble(result) else None


def explanations(finding: Finding) -> list[Note]:
    """Without those that the message, or a longer note on the same line, already says."""
    notes = [note for note in dict.fromkeys(finding.explained_by) if note.text != finding.message]
    return [
        note
        for note in notes
        if not any(n != note and n.place == note.place and note.text in n.text for n in notes)
    ]


def free_notes(result: Result, points: Breakdown) -> list[Note]:
    """Those that neither explain a lost point nor belong to the compiler's errors."""
    findings = [mistake.finding for mistake in points.mistakes]
    told = {(note.text, note.place) for finding in findings for note in finding.explained_by}
    told |= {(each.message, place) for each in findings for place in (each.place, None)}
    error = first_error(result)
    return [
        note
        for note in dict.fromkeys(result.notes)
        if note != error
        and (note.text, note.place) not in told
        and not (note.kind == "compiler" and result.compiler_output)
    ]


def piped_input(finding: Finding) -> list[str]:
    """The first lines of what was piped into the failing run."""
    case = finding.evidence.case if finding.evidence else None
    if not isinstance(case, Dialogue) or not case.stdin:
        return []
    lines = case.stdin.decode(errors="surrogateescape").removesuffix("\n").split("\n")
    more = len(lines) - MOST_INPUT_LINES
    shown = [clipped(line) for line in lines[:MOST_INPUT_LINES]]
    return shown + [f"… and {counted(more, 'more line')}"] * (more > 0)


def typed(inputs: Iterable[str]) -> str:
    """Answers on one line, with long runs of the same one counted: "4, y (12 times), n"."""
    words = []
    for answer, run in groupby(answer or "Enter" for answer in inputs):
        times = len(list(run))
        words += [f"{answer} ({times} times)"] if times > 3 else [answer] * times
    return ", ".join(words)


def verdict(result: Result, points: Breakdown) -> str:
    """The result in one short sentence."""
    if result.status == "error":
        return "Not graded: the grader itself failed."
    if waiting := points.waiting():
        more = counted(waiting, "more point")
        if result.status == "review":
            return f"This score is provisional, with {more} on hold."
        return f"{_standing(result, points)} Your instructor marks {more} by hand."
    return "This score is provisional." if result.status == "review" else _standing(result, points)


def _standing(result: Result, points: Breakdown) -> str:
    if not result.was_run:
        return "The program could not be run." if result.files else "There is nothing to grade."
    mistakes = sum(not mistake.optional for mistake in points.mistakes)
    if to_fix := mistakes + (trouble_change(result, points) < 0):
        return f"{counted(to_fix, 'thing')} to fix."
    if points.change(points.untried):
        return "Some things could not be checked."
    if (result.score or 0) >= result.max:
        return "Full marks."
    if points.decided or points.set_parts:
        return "Your instructor has decided some of the points."
    taken = any(each.points > 0 for each in result.deductions)
    return "Everything that was checked works" + (", but points were taken off." if taken else ".")


def located(place: Place) -> str:
    """The form that editors and terminals turn into a link."""
    return f"{one_line(place.file)}:{place.line}"


def placed(note: Note, unless: Place | None = None) -> str:
    """The note after its FILE:LINE, unless that has just been given."""
    place = note.place
    return f"{located(place)}: {note.text}" if place and place != unless else note.text
