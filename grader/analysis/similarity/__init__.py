"""Which submissions resemble each other. It never changes a score."""

from grader.analysis.similarity.matches import Match, Span
from grader.analysis.similarity.ranking import Pair, rank_pairs

__all__ = ["Match", "Pair", "Span", "rank_pairs"]
