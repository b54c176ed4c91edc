"""Grades twenty programs with unset variables many times with the cache off: one result each?

Each must also lose the cheapest rule alone, with a finding that names its variable and its line.
To try another compiler, put it first on PATH as gcc and g++.

python -m benchmarks.reliability.unset [--times 20]
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.reliability.unset_programs import MODEL, SPEC, programs
from grader.cache import Cache, digest
from grader.config.assignment import Assignment
from grader.model.config import AssignmentOptions
from grader.model.result import Result
from grader.model.submission import SourceFile, Submission
from grader.pipeline.marker import Marker
from grader.sandbox.policy import Confinement


def marker_for(suffix: str, folder: Path, confinement: Confinement) -> Marker:
    (folder / "solution").mkdir(parents=True)
    (folder / "solution" / f"main.{suffix}").write_text(MODEL)
    (folder / "spec.yaml").write_text(SPEC.replace("SUFFIX", suffix))
    return Marker(Assignment(folder), AssignmentOptions(), 1, confinement, Cache(enabled=False))


def is_named_once(result: Result, variable: str, text: str) -> bool:
    line = text[: text.index("// unset")].count("\n") + 1
    lost = [rule.finding for rule in result.rules if rule.state != "held"]
    return [
        bool(each and each.place and each.place.line == line and f" {variable} " in each.message)
        for each in lost
    ] == [True]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=20)
    parser.add_argument("--no-sandbox", action="store_true")
    arguments = parser.parse_args()
    confinement, failures = Confinement(kernel=not arguments.no_sandbox), 0
    with tempfile.TemporaryDirectory() as top:
        markers = {each: marker_for(each, Path(top, each), confinement) for each in ("c", "cc")}
        for name, (suffix, variable, text) in programs().items():
            file = SourceFile(name=f"main.{suffix}", text=text, origin=f"main.{suffix}")
            submission, started = Submission(student=name, files=(file,)), time.monotonic()
            marked = [markers[suffix].mark(submission) for _ in range(arguments.times)]
            seconds = (time.monotonic() - started) / arguments.times
            results = {digest(each) for each in marked}  # it covers findings and transcripts too
            is_named = is_named_once(marked[0].result, variable, text)
            failures += len(results) > 1 or not is_named
            verdict = "named once" if is_named else "NOT NAMED ONCE"
            score = marked[0].result.score
            print(f"{name:18} {len(results)} result, score {score}, {verdict}, {seconds:.2f} s")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
