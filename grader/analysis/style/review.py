"""Reviews a submission's style by the rules that its assignment switches on."""

from collections.abc import Iterator, Sequence
from itertools import islice

from grader.analysis.style.checked_calls import unchecked_problems
from grader.analysis.style.comments import comment_problems
from grader.analysis.style.indentation import indentation_problems
from grader.analysis.style.names import name_problems
from grader.analysis.style.prologue import listed, prologue_problems
from grader.analysis.style.required_types import type_problems
from grader.analysis.style.source import Source
from grader.analysis.style.structure import break_problems, function_problems
from grader.model.findings import Note, StyleCheck
from grader.model.recording import Place
from grader.model.style import StyleSpec
from grader.model.submission import SourceFile

MAX_PROBLEMS = 3  # for each rule: enough to show the habit
MAX_CHARACTERS = 100_000  # about 3,000 lines


def review_style(files: Sequence[SourceFile], spec: StyleSpec) -> tuple[StyleCheck, ...]:
    """One check for each rule that is switched on. Code too long to review meets none."""
    if not files or spec == StyleSpec():
        return ()
    if sum(len(file.text) for file in files) > MAX_CHARACTERS:
        reason = f"Not checked: the code is longer than {MAX_CHARACTERS:,} characters."
        refusal = (Note(reason, "style", Place(files[0].name, 1)),)
        return tuple(StyleCheck(rule, text, refusal) for rule, text, _ in _rules((), spec))
    return tuple(
        StyleCheck(rule, text, tuple(sorted(islice(problems, MAX_PROBLEMS), key=_position)))
        for rule, text, problems in _rules([Source(file) for file in files], spec)
    )


def _position(note: Note) -> tuple[str, int]:
    return (note.place.file, note.place.line) if note.place else ("", 0)


def _rules(sources: Sequence[Source], spec: StyleSpec) -> Iterator[tuple[str, str, Iterator[Note]]]:
    """Each rule's id and words, and its problems, which are not looked for until asked for."""
    if spec.prologue:
        text = "The file opens with a prologue comment."
        yield "prologue", text, prologue_problems(sources, spec.prologue)
    if comments := spec.function_comments:
        wanted = "pre and post conditions" if comments.conditions else "a comment"
        yield (
            "function-comments",
            f"Each function has {wanted}.",
            comment_problems(sources, comments),
        )
    if spec.functions:
        text = "The work is split into functions."
        yield "functions", text, function_problems(sources, spec.functions)
    if spec.names:
        yield "names", "Names are informative.", name_problems(sources)
    if spec.indentation:
        yield "indentation", "Indentation is consistent.", indentation_problems(sources)
    if spec.no_break:
        yield "no-break", "No `break` leaves the main loop.", break_problems(sources)
    if spec.types:
        text = f"The program is built on {_named(list(spec.types.required))}."
        yield "types", text, type_problems(sources, spec.types)
    if spec.checked_calls:
        text = f"Calls to {_named(spec.checked_calls.calls)} are checked for errors."
        yield "checked-calls", text, unchecked_problems(sources, spec.checked_calls)


def _named(names: Sequence[str]) -> str:
    return listed([f"`{name}`" for name in names])
