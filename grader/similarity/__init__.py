"""Which submissions resemble each other. It never changes a score."""

from grader.similarity.matches import Match, Span
from grader.similarity.ranking import Pair, rank_pairs

__all__ = ["Match", "Pair", "Span", "rank_pairs"]
