"""Runs one of the instructor's pytest tests, or a file of them, on the student's modules."""

from __future__ import annotations

import os
import sys

from . import stand_ins
from .importing import Importer
from .reporting import own_frames, report, report_raised
from .server import next_case

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    import pytest

_EXCUSES = ("skip", "skipif", "xfail")  # marks, which only the instructor can put on a test
_LINES_OF_ASSERTION = 3


class Verdict:
    """A plugin. Each test must be seen to pass: one that is skipped or never reached has not."""

    def __init__(self) -> None:
        self.waiting: set[str] = set()
        self.passed = 0
        self.failure: tuple[str, BaseException] | None = None

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        excused = (item for item in session.items if any(map(item.get_closest_marker, _EXCUSES)))
        self.waiting = {item.nodeid for item in session.items} - {item.nodeid for item in excused}

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" and report.passed:
            self.waiting.discard(report.nodeid)
            self.passed += 1

    def pytest_exception_interact(self, node: pytest.Item, call: pytest.CallInfo[Any]) -> None:
        if call.excinfo and not self.failure:
            error = call.excinfo.value
            if call.when == "collect":  # pytest wraps an error in importing
                error = error.__cause__ or error
            self.failure = node.name, error

    def tell(self, exit_code: int) -> None:
        import pytest

        if self.failure is None:
            passed = exit_code == 0 and self.passed and not self.waiting
            report("passed" if passed else "failed")
            return
        test, error = self.failure
        if isinstance(error, AssertionError | pytest.fail.Exception):
            lines = [line.strip(" +") for line in str(error).split("\n") if line.strip()]
            said = ", ".join(lines[:_LINES_OF_ASSERTION]) or "an assertion does not hold"
            report("failed", "", f"The test {test} fails: {said}", own_frames(error))
        else:
            report_raised(error)


def main() -> None:
    own, top, _, tracing = sys.argv[1:5]
    Importer(traced=tracing == "traced")
    import pytest  # before the student's folder can be searched, and once for all the cases

    seed, test, _ = next_case()
    stand_ins.begin(seed)
    del sys.argv[1:]
    sys.path[:0] = [top, own]
    verdict = Verdict()
    options = [
        *(f"--rootdir={top}", f"--confcutdir={top}", "-c", os.devnull),
        *(f"--basetemp={os.path.abspath('pytest')}", "--capture=sys", "--tb=no", "-x"),
        *("-p", "no:cacheprovider", "-p", "no:faulthandler"),
    ]
    try:
        verdict.tell(pytest.main([*options, f"{top}/{test}"], plugins=[verdict]))
    except BaseException as error:
        report_raised(error)
    os._exit(0)  # nothing that the student's code left to run at exit has the last word
