"""Pictures for a student's page."""

from msgspec import Struct


class Tile(Struct, frozen=True):
    text: str  # two or three characters: "Q♦"
    red: bool = False
    marked: bool = False  # the one to look at


class TileRow(Struct, frozen=True):
    label: str
    tiles: tuple[Tile, ...]


class Tiles(Struct, frozen=True, tag=True):
    """A picture: labelled rows of small upright tiles."""

    title: str
    rows: tuple[TileRow, ...]


class HeatMap(Struct, frozen=True, tag=True):
    """A picture: counts in a grid, shaded by how far each is from `expected`."""

    title: str
    row_axis: str
    column_axis: str
    row_labels: tuple[str, ...]
    counts: tuple[tuple[int, ...], ...]
    expected: float


Picture = Tiles | HeatMap
