"""Times the grader beside its rivals, in one run and on the same classes: `make benchmark`."""

import argparse
import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path

from grader.config.assignment import Assignment, locate

from .classes import TRIALS, programs
from .commands import EXAMPLES, on_an_assignment
from .measurements import Measurements
from .rival import VERSION, Check50

PARTS = ("war", "check", "cards", "small", "commands", "500", "5000")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="which rows")
    parser.add_argument("--war-class", type=Path, default=TRIALS / "war", help="of War submissions")
    parser.add_argument("--repeats", type=int, default=3, help="the median is reported")
    arguments = parser.parse_args()
    war, cards = Assignment(locate("war")), Assignment(locate("cards"))
    sources = programs(arguments.war_class, "war.cc")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print("| Work | grader | Against | Result |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        rival = Check50(Path(sys.prefix) / f"check50-{VERSION}", work)
        rival.prepare(war)
        timed = Measurements(work, rival, arguments.repeats)
        if "war" in arguments.only:
            timed.again(*timed.a_class(war, sources))
        if "check" in arguments.only:
            timed.self_check(Path(shutil.copytree(EXAMPLES / "war/correct", work / "own")))
        if "cards" in arguments.only:
            rival.prepare(cards)
            timed.a_class(cards, programs(TRIALS / "cards", "cards.c"))
        if "small" in arguments.only:
            timed.small_programs()
        if "commands" in arguments.only:
            timed.start_up()
            timed.once_each(on_an_assignment())
        if "500" in arguments.only:
            timed.large_class(war, sources)
        if "5000" in arguments.only:
            timed.huge_class(sources)


main()
