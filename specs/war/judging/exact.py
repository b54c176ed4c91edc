"""`wording: exact`: a game that is played rightly must also read as the sample runs do."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from grader.api import Evidence, Finding, beside

from ..narration import Text, as_steps, narration
from ..played import Played
from .findings import describe


def wording_findings(games: Sequence[Played]) -> dict[str, Finding]:
    """Each line that differs is charged to the rule that it speaks for."""
    findings: dict[str, Finding] = {}
    for game in sorted(games, key=lambda each: len(each.steps)):
        for step, (got, lines) in enumerate(zip(game.steps, narration(game.case), strict=False)):
            if not all(line.in_samples for line in lines):
                continue
            printed = got.output.split("\n")
            for at, ours in _differences(printed, lines):
                if lines[ours].rule not in findings:
                    findings[lines[ours].rule] = _finding(game, step, printed, at, lines, ours)
    return findings


def _differences(printed: list[str], lines: Sequence[Text]) -> Iterator[tuple[int | None, int]]:
    """The index of each wrong line (None if it is absent), and of the sample's line there."""
    expected = [line.text for line in lines]
    if printed == expected:
        return
    matcher = SequenceMatcher(None, printed, expected, autojunk=False)
    for kind, start, end, ours_start, ours_end in matcher.get_opcodes():
        if kind == "delete":
            yield start, min(ours_start, len(lines) - 1)
        elif kind != "equal":
            for offset, ours in enumerate(range(ours_start, ours_end)):
                yield start + offset if start + offset < end else None, ours


def _finding(
    game: Played,
    step: int,
    printed: Sequence[str],
    at: int | None,
    lines: Sequence[Text],
    ours: int,
) -> Finding:
    both = beside(
        game.steps,
        as_steps(game.case, narration(game.case)),
        step=step,
        wrong_line=at,
        expected_line=ours,
    )
    return Finding(
        message="A line of the sample runs is missing."
        if at is None
        else "A line differs from the sample runs.",
        hint="This course wants the samples' text exactly, with its spaces and blank lines.",
        cause="wording",
        example=describe(game),
        inputs=game.case.answers[:step],
        got="" if at is None else printed[at][:400] or "(a blank line)",
        expected=lines[ours].text or "(a blank line)",
        evidence=Evidence(case=game.case, transcript=both),
    )
