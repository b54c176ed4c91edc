"""`grader check` as pytest tests, one for each rule.

It is not a plugin, so it has no effect on a pytest run that does not import it.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import pytest

from grader.pipeline.selfcheck import SelfCheck
from grader.report.outline import first_error, placed
from grader.report.terminal import finding_text
from grader.text import printable


def rule_tests(path: Path | str, assignment: Path | str | None = None) -> Callable[[str], None]:
    """In a test file: `test_rule = rule_tests(Path(__file__).parent)`."""
    check = SelfCheck(Path(path), str(assignment) if assignment else None)
    checked = cache(check.run)
    spec = check.marker.spec
    names = [name for part in spec.parts.values() for name in part]

    @pytest.mark.parametrize("rule", [*names, "no-deductions"])
    def test_rule(rule: str) -> None:
        result = checked().result
        found = next((each for each in result.rules if each.id == rule), None)
        if found and (found.by_hand or found.extra) and found.state != "held":
            pytest.skip(finding_text(found))
        if found and found.state != "held":
            pytest.fail(finding_text(found), pytrace=False)
        reasons = [result.problem] if result.problem else []
        if not found:
            reasons += [each.reason for each in result.deductions]
            reasons += [each.told for each in result.reviews]
        if reasons:
            error = first_error(result)
            lines = [
                *reasons,
                *([placed(error)] if error else []),
                *result.compiler_output.splitlines(),
            ]
            pytest.fail("\n".join(map(printable, lines)), pytrace=False)

    return test_rule
