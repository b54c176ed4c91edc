"""A heat map's cells as a few SVG paths, one for each shade. A cell's side is 1."""

from bisect import bisect
from collections import defaultdict
from math import ceil, sqrt

from grader.model.pictures import HeatMap

SIDE = 520  # of the whole grid, so that labels keep their size whatever the number of cells
MOST_LABELS = 11  # along one side; more could not be read on a phone
THRESHOLDS = (-4.5, -2, 2, 4.5)  # standard deviations
SHADES = ("far-fewer", "fewer", "even", "more", "far-more")


def cell_size(heat_map: HeatMap) -> float:
    return SIDE / _longer_side(heat_map)


def label_step(heat_map: HeatMap) -> int:
    return ceil(_longer_side(heat_map) / MOST_LABELS)


def _longer_side(heat_map: HeatMap) -> int:
    return max(1, len(heat_map.counts), *map(len, heat_map.counts))


def shaded_paths(heat_map: HeatMap) -> dict[str, str]:
    """Too many is a square and too few a dash, so that the map also reads without colour."""
    cells = defaultdict(list)
    for y, row in enumerate(heat_map.counts):
        for x, count in enumerate(row):
            # The root of a count left to chance is near normal, with a deviation of one half.
            shade = SHADES[bisect(THRESHOLDS, 2 * (sqrt(count) - sqrt(heat_map.expected)))]
            if shade != "even":
                shape = "m.1 .1h.8v.8h-.8z" if count > heat_map.expected else "m.1 .35h.8v.3h-.8z"
                cells[shade].append(f"M{x} {y}{shape}")
    return {shade: "".join(paths) for shade, paths in cells.items()}
