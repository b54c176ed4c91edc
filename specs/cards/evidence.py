"""What the three parts share: reading how a run ended, and showing calls and cards."""

from collections.abc import Container, Sequence

import cards_oracle as oracle
from msgspec.structs import replace

from grader.api import Calls, Evidence, Fault, Finding, Note, Picture, Run, Tile, TileRow

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def stopped(run: Run[Calls]) -> bool:
    """Whether a call never returned. Its index is the number that did."""
    return len(run.recording.returned) < len(run.case.arguments)


def strays(run: Run[Calls]) -> list[Fault]:
    """The accesses out of bounds."""
    return [fault for fault in run.recording.faults if fault.out_of_bounds]


def one_call(run: Run[Calls], index: int, *pictures: Picture) -> Evidence:
    case = replace(run.case, arguments=run.case.arguments[index : index + 1])
    return Evidence(case=case, pictures=pictures)


def stray_finding(fault: Fault, example: str, hint: str) -> Finding:
    return Finding(
        message=fault.text,
        hint=hint,
        cause="access out of bounds",
        example=example,
        place=fault.place,
    )


def explained(finding: Finding, faults: Sequence[Fault], example: str = "") -> Finding:
    """With the access out of bounds that the same mistake made, in the call `example`."""
    if not faults or finding.explained_by:
        return finding
    elsewhere = f" That happens in {example}." if example not in ("", finding.example) else ""
    note = Note(faults[0].text + elsewhere, "sanitizer", faults[0].place)
    return replace(finding, place=finding.place or note.place, explained_by=(note,))


def card_count(number: int) -> str:
    return f"{number} card" if number == 1 else f"{number} cards"


def listed(cards: Sequence[str]) -> str:
    return " ".join(_printable(card) or "(empty)" for card in cards) or "nothing"


def tile_row(label: str, cards: Sequence[str], marked: Container[int] = ()) -> TileRow:
    return TileRow(label, tuple(_tile(card, i in marked) for i, card in enumerate(cards)))


def _tile(card: str, marked: bool) -> Tile:
    if card not in oracle.DECK:
        return Tile(_printable(card), marked=marked)
    suit = oracle.suit(card)
    return Tile(oracle.face(card) + SUIT_SIGNS[suit], red=suit in "DH", marked=marked)


def _printable(text: str) -> str:
    return "".join(char if char.isascii() and char.isprintable() else "?" for char in text)
