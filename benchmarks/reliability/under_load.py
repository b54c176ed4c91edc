"""Grades one submission many times with the cache off, on a busy machine: is there one result?

python benchmarks/reliability/under_load.py [--times 1000] [--submission DIR]
"""

import argparse
import contextlib
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from grader.cache import Cache, digest
from grader.config.choice import choose_assignment
from grader.intake import read_submission
from grader.model.config import AssignmentOptions, Config
from grader.pipeline.marker import Marker
from grader.pipeline.pool import each_done
from grader.sandbox.policy import Confinement

EXAMPLE = Path(__file__).parents[2] / "submissions/war/ace-high"
BUSY_FOR_EACH_CORE = 4
BUSY = "import os, sys\nwhile os.getppid() == int(sys.argv[1]): sum(range(100000))"


@contextlib.contextmanager
def busy_processes(count: int) -> Iterator[None]:
    """Each also ends by itself if this process is killed."""
    with contextlib.ExitStack() as stack:
        for _ in range(count):
            command = [sys.executable, "-c", BUSY, str(os.getpid())]
            stack.callback(stack.enter_context(subprocess.Popen(command)).kill)
        yield


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=1000)
    parser.add_argument("--submission", type=Path, default=EXAMPLE)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    assignment = choose_assignment(None, arguments.submission, Config())
    submission = read_submission(arguments.submission, assignment.wanted)
    marker = Marker(assignment, AssignmentOptions(), 1, Confinement(), Cache(enabled=False))

    def grade(_: int) -> str:
        marked = marker.mark(submission)  # the digest covers findings and transcripts too
        return f"{marked.result.status}, {marked.result.score}, digest {digest(marked)[:8]}"

    undisturbed = grade(0)
    busy = BUSY_FOR_EACH_CORE * (os.cpu_count() or 1)
    started = time.monotonic()
    with busy_processes(busy):
        seen = Counter(each_done(grade, range(arguments.times), arguments.jobs, lambda _: "died"))
    print(f"{time.monotonic() - started:.0f} s beside {busy} busy processes")
    print(f"without them: {undisturbed}")
    for outcome, count in seen.most_common():
        print(f"{count} times: {outcome}")
    return 0 if seen.keys() == {undisturbed} else 1


if __name__ == "__main__":
    sys.exit(main())
