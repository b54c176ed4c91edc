"""All that an assignment's Python may import. docs/author.md describes it."""

from grader.judge.checks import Checks, Run, Settings
from grader.judge.endings import ending_finding
from grader.judge.findings import (
    Evidence,
    Exchange,
    Finding,
    HeatMap,
    Judgement,
    Note,
    Picture,
    Review,
    StyleCheck,
    Tile,
    TileRow,
    Tiles,
    UnreadLine,
)
from grader.judge.transcripts import beside, scripted_steps
from grader.judge.vocabulary import UNKNOWN, Vocabulary, Word, screen_lines
from grader.run.cases import Argument, Calls, Dialogue
from grader.run.recording import Ending, Fault, Place, Recording, Returned, Step

__all__ = [
    "UNKNOWN",
    "Argument",
    "Calls",
    "Checks",
    "Dialogue",
    "Ending",
    "Evidence",
    "Exchange",
    "Fault",
    "Finding",
    "HeatMap",
    "Judgement",
    "Note",
    "Picture",
    "Place",
    "Recording",
    "Returned",
    "Review",
    "Run",
    "Settings",
    "Step",
    "StyleCheck",
    "Tile",
    "TileRow",
    "Tiles",
    "UnreadLine",
    "Vocabulary",
    "Word",
    "beside",
    "ending_finding",
    "screen_lines",
    "scripted_steps",
]
