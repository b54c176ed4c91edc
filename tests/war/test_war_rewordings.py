"""A few of the random rewordings in benchmarks/wording, built and played for real."""

import runpy
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest


@cache
def rewording():
    path = Path(__file__).parents[2] / "benchmarks/wording/rewording.py"
    return SimpleNamespace(**runpy.run_path(str(path)))


@pytest.mark.parametrize("seed", [*range(12), 14, 16, 63, 84, 272, 508])
def test_no_wording_costs_a_point_and_accepting_the_proposals_gives_100(seed):
    source = rewording().reworded(seed)
    result = rewording().graded(source)
    assert not [rule.finding.message for rule in result.rules if rule.finding]
    if result.status == "review":
        assert all(line.context for review in result.reviews for line in review.lines)
        result = rewording().graded(source, rewording().proposals(result))
    assert (result.status, result.score) == ("graded", 100)
