"""Pictures of a program's piles."""

from collections.abc import Collection, Sequence

from war_oracle import SIDES, Table

from grader.api import Tile, TileRow, Tiles

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_OWNERS = ("Your", "Computer's")


def short_name(card: int) -> str:
    return _RANKS[card % 13] + "♣♦♥♠"[card // 13]


def piles_picture(
    when: str, real: Table, right: Table | None = None, tie_pile: Sequence[int] | None = None
) -> Tiles:
    """Under each pile that differs from the right one stands what it should hold."""
    right = right or real
    rows = []
    for side in SIDES:
        rows += _rows(f"{_OWNERS[side]} draw pile", real.draw[side], right.draw[side])
        rows += _rows(f"{_OWNERS[side]} win pile", real.win[side], right.win[side])
    if tie_pile is not None:  # its order is free
        same = sorted(tie_pile) == sorted(right.ties)
        rows += _rows("Tie pile", tie_pile, tie_pile if same else right.ties)
    return Tiles(f"The program's piles {when}, top card first", tuple(rows))


def _rows(label: str, real: Sequence[int], right: Sequence[int]) -> list[TileRow]:
    if real == right:
        return [_row(label, real, ())]
    wrong = {at for at in range(max(len(real), len(right))) if real[at:][:1] != right[at:][:1]}
    return [_row(label, real, wrong), _row("It should be", right, ())]


def _row(label: str, pile: Sequence[int], marked: Collection[int]) -> TileRow:
    tiles = [
        Tile(short_name(card), red=card // 13 in (1, 2), marked=at in marked)
        for at, card in enumerate(pile)
    ]
    return TileRow(label, tuple(reversed(tiles)))
