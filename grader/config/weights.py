"""Shares out points."""

from collections.abc import Sequence
from itertools import accumulate, pairwise


def scaled(points: Sequence[float], total: float) -> list[float]:
    """Hundredths in the same proportions, which add up to exactly `total`."""
    shares = points if any(points) else [1] * len(points)
    marks = [round(total * running / sum(shares), 2) for running in accumulate(shares)]
    return [round(after - before, 2) for before, after in pairwise([0, *marks])]
