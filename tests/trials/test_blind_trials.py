from pathlib import Path

import pytest
import yaml

from grader.cli import main
from grader.score.stored import read_results

HERE = Path(__file__).parent


def losses(result):
    return [
        rule.id if rule.state == "broken" else f"{rule.id} is {rule.state}"
        for rule in result.rules
        if rule.state != "held"
    ] + ["compiler flags" for _ in result.deductions]


@pytest.mark.parametrize("assignment", ["war", "cards"])
def test_each_program_loses_what_it_should_and_no_more(assignment, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config.yaml").write_text("seed: 1\n")
    main(["grade", str(HERE / assignment), "--out", "out"])
    results = read_results(tmp_path / "out/results.json").submissions
    assert len(results) == len(list((HERE / assignment).iterdir()))
    lost = {
        result.student: losses(result)
        for result in results
        if (result.score, result.status) != (100, "graded")
    }
    assert lost == yaml.safe_load((HERE / "expected.yaml").read_text())[assignment]
