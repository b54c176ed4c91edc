"""All that an assignment's Python may import. docs/author-checks.md describes it."""

from grader.judge.checks import Checks, Run
from grader.judge.endings import ending_finding
from grader.judge.templates import NUMBER, Field, Line, LineReader, Sightings, Slot, with_slots
from grader.judge.transcripts import beside, scripted_steps
from grader.judge.vocabulary import UNKNOWN, Vocabulary, Word
from grader.model.cases import Argument, Calls, Dialogue
from grader.model.config import Settings
from grader.model.findings import Evidence, Exchange, Finding, Judgement, Note, StyleCheck
from grader.model.pictures import Bar, BarChart, HeatMap, Picture, Tile, TileRow, Tiles
from grader.model.recording import Ending, Fault, Observation, Place, Recording, Returned, Step
from grader.model.reviews import Review, UnreadLine
from grader.text import screen_lines

__all__ = [
    "NUMBER",
    "UNKNOWN",
    "Argument",
    "Bar",
    "BarChart",
    "Calls",
    "Checks",
    "Dialogue",
    "Ending",
    "Evidence",
    "Exchange",
    "Fault",
    "Field",
    "Finding",
    "HeatMap",
    "Judgement",
    "Line",
    "LineReader",
    "Note",
    "Observation",
    "Picture",
    "Place",
    "Recording",
    "Returned",
    "Review",
    "Run",
    "Settings",
    "Sightings",
    "Slot",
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
    "with_slots",
]
