"""Pictures of a program's piles."""

from collections.abc import Collection, Sequence

from war_oracle import SIDES, Table

from grader.api import Tile, TileRow, Tiles

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_OWNERS = ("Your", "Computer's")


def short_name(card: int) -> str:
    return _RANKS[card % 13] + "♣♦♥♠"[card // 13]


def piles_picture(
    when: str,
    real: Table,
    right: Table | None = None,
    tie_pile: Sequence[int] | None = None,
    sides: Sequence[int] = SIDES,
) -> Tiles:
    """Under each pile that differs from the right one stands what it should hold."""
    right = right or real
    rows = []
    for side in sides:
        rows.append(_row(f"{_OWNERS[side]} draw pile", real.draw[side], right.draw[side]))
        rows.append(_row(f"{_OWNERS[side]} win pile", real.win[side], right.win[side]))
    if tie_pile is not None:  # its order is free
        same = sorted(tie_pile) == sorted(right.ties)
        rows.append(_row("Tie pile", tie_pile, tie_pile if same else right.ties))
    return Tiles(f"The program's piles {when}, top card first", tuple(rows))


def _row(label: str, real: Sequence[int], right: Sequence[int]) -> TileRow:
    wrong = {at for at in range(len(real)) if real[at] not in right[at : at + 1]}
    return TileRow(
        label, _tiles(real, wrong), expected=None if real == right else _tiles(right, ())
    )


def _tiles(pile: Sequence[int], marked: Collection[int]) -> tuple[Tile, ...]:
    return tuple(
        Tile(short_name(pile[at]), red=pile[at] // 13 in (1, 2), marked=at in marked)
        for at in reversed(range(len(pile)))
    )
