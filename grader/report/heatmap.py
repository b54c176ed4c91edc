"""A heat map's cells as a few SVG paths, one for each shade."""

from bisect import bisect
from collections import defaultdict
from math import sqrt

from grader.model.pictures import HeatMap

CELL = 10
THRESHOLDS = (-4.5, -2, 2, 4.5)  # standard deviations
SHADES = ("far-fewer", "fewer", "even", "more", "far-more")


def shaded_paths(heat_map: HeatMap) -> dict[str, str]:
    """Too many is a square and too few a dash, so that the map also reads without colour."""
    cells = defaultdict(list)
    for y, row in enumerate(heat_map.counts):
        for x, count in enumerate(row):
            # The root of a count left to chance is near normal, with a deviation of one half.
            shade = SHADES[bisect(THRESHOLDS, 2 * (sqrt(count) - sqrt(heat_map.expected)))]
            if shade != "even":
                shape = "m1 1h8v8h-8z" if count > heat_map.expected else "m1 3.5h8v3h-8z"
                cells[shade].append(f"M{x * CELL} {y * CELL}{shape}")
    return {shade: "".join(paths) for shade, paths in cells.items()}
