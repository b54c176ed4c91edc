"""Which submissions resemble each other. It never changes a score."""

from grader.analysis.similarity.matches import Match, Span
from grader.analysis.similarity.ranking import Comparison, Group, Pair, compare

__all__ = ["Comparison", "Group", "Match", "Pair", "Span", "compare"]
