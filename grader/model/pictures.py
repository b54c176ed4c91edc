"""Pictures for a student's page."""

from msgspec import Struct


class Tile(Struct, frozen=True):
    text: str  # two or three characters: "Q♦"
    red: bool = False
    marked: bool = False  # the one to look at
    label: str = ""  # a few characters below it, such as its index
    outside: bool = False  # a place beyond the end of the row, where no tile belongs


class TileRow(Struct, frozen=True):
    label: str
    tiles: tuple[Tile, ...]
    expected: tuple[Tile, ...] | None = None  # drawn below, where they should be otherwise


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


class Bar(Struct, frozen=True):
    value: float
    label: str = ""  # a few characters; a phone has room for about eight labels
    marked: bool = False  # the one to look at


class BarChart(Struct, frozen=True, tag=True):
    """A picture: upright bars, with a line across them at `expected`."""

    title: str
    axis: str
    bars: tuple[Bar, ...]
    expected: float


Picture = Tiles | HeatMap | BarChart
