"""The page that a student gets back."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from grader.model.recording import Place
from grader.model.result import Marked, Result
from grader.model.submission import SourceFile
from grader.report import heatmap, outline
from grader.report.arithmetic import Breakdown
from grader.report.difference import BLANKS_KEY, difference
from grader.report.highlight import highlighted
from grader.report.pages import compile_ahead, render
from grader.report.transcript import folded

MOST_SOURCE_LINES = 5000

# On import, so that workers forked afterwards do not each load them.
compile_ahead("base.html", "student.html", "evidence.html")


class Annotation(NamedTuple):
    label: str
    text: str
    costs: bool = False


class Anchor(NamedTuple):
    """A line of source that has notes."""

    id: str
    code: Markup


class Stretch(NamedTuple):
    """Lines of source, and the notes on the last of them."""

    lines: Markup
    notes: list[Annotation]


class Listing(NamedTuple):
    source: SourceFile
    stretches: list[Stretch]
    left_out: int


def student_page(marked: Marked) -> str:
    result = marked.result
    points = Breakdown(result)
    notes: dict[Place, list[Annotation]] = defaultdict(list)
    for place, note in _annotations(result, points):
        if place and all(note.text != earlier.text for earlier in notes[place]):
            notes[place].append(note)
    anchors: dict[Place, Anchor] = {}
    listings = [_listing(i, source, notes, anchors) for i, source in enumerate(marked.sources)]
    return render(
        "student.html",
        marked=marked,
        result=result,
        points=points,
        listings=listings,
        anchors=anchors,
        outline=outline,
        heatmap=heatmap,
        folded=folded,
        difference=difference,
        blanks_key=BLANKS_KEY,
    )


def _annotations(result: Result, points: Breakdown) -> Iterator[tuple[Place | None, Annotation]]:
    if error := outline.first_error(result):
        yield error.place, Annotation("Error", error.text, costs=True)
    for mistake in points.mistakes:
        yield mistake.finding.place, Annotation("To fix", mistake.finding.message, costs=True)
        for note in mistake.finding.explained_by:
            yield note.place, Annotation(outline.NOTE_LABELS[note.kind], note.text, costs=True)
    for comment in result.line_comments:
        yield comment.place, Annotation("Your instructor", comment.text)
    for note in outline.free_notes(result, points):
        yield note.place, Annotation(outline.NOTE_LABELS[note.kind], note.text)
    for check in result.style.checks if result.style else ():
        for problem in check.problems:
            yield problem.place, Annotation("Style", problem.text)


def _listing(
    index: int,
    source: SourceFile,
    notes: dict[Place, list[Annotation]],
    anchors: dict[Place, Anchor],
) -> Listing:
    """Adds the lines that have notes to `anchors`. Lines are joined here, as Jinja is slower."""
    lines = source.text.removesuffix("\n").split("\n")
    shown = highlighted(source.name, "\n".join(lines[:MOST_SOURCE_LINES]) + "\n")
    stretches, pending = [], []
    for number, line in enumerate(shown, 1):
        place = Place(source.name, number)
        if place not in notes:
            pending.append(f'<div data-n="{number}">{line}</div>')
            continue
        anchors[place] = anchor = Anchor(f"file{index}-line{number}", line.lstrip())
        mark = "noted costs" if any(note.costs for note in notes[place]) else "noted"
        pending.append(f'<div data-n="{number}" id="{anchor.id}" class="{mark}">{line}</div>')
        stretches.append(Stretch(Markup("".join(pending)), notes[place]))
        pending = []
    stretches.append(Stretch(Markup("".join(pending)), []))
    return Listing(source, stretches, max(0, len(lines) - MOST_SOURCE_LINES))
