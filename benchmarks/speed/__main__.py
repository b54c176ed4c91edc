"""Times the grader beside check50, in one run and on the same classes: `make benchmark`."""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from statistics import median

from grader.config.assignment import Assignment, locate

from .classes import TRIALS, programs, write_class
from .commands import EXAMPLES, Command, on_a_class, on_an_assignment
from .rival import VERSION, Check50

GRADER = str(Path(sys.executable).with_name("grader"))
CLASS_SIZE = 60
LONGEST_CHECK = 1.2  # seconds; about twice what check50 usually takes


def seconds(work: Callable[[], object], times: int = 1) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return median(once() for _ in range(times))


def row(work: str, ours: str, against: str, ratio: str) -> None:
    print(f"| {work} | {ours} | {against} | {ratio} |", flush=True)


class Bench:
    def __init__(self, work: Path, rival: Check50, repeats: int) -> None:
        self.work, self.rival, self.repeats = work, rival, repeats
        self.peak_mb = 0

    def grader(self, *words: object) -> None:
        environment = os.environ | {"XDG_CACHE_HOME": str(self.work / "cache")}
        command = [GRADER, *map(str, words)]
        child = subprocess.Popen(command, cwd=self.work, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode > 1:
            raise SystemExit(f"{command} exited with {child.returncode}")
        self.peak_mb = usage.ru_maxrss >> 10  # of the largest process that it waited for

    def cold(self, folder: Path, *words: object, times: int = 0) -> float:
        def once() -> float:
            for old in ("cache", "out"):
                shutil.rmtree(self.work / old, ignore_errors=True)
            return seconds(lambda: self.grader("grade", folder, "--out", "out", *words))

        return median(once() for _ in range(times or self.repeats))

    def compare(self, work: str, ours: float, theirs: float) -> None:
        row(work, f"{ours:.2f} s", f"check50: {theirs:.2f} s", f"{theirs / ours:.1f}x")

    def a_class(self, assignment: Assignment, sources: list[str]) -> tuple[Path, float]:
        name, file = assignment.spec.name, assignment.spec.files[0]
        self.rival.prepare(assignment)
        model = write_class(self.work / f"{name}-model", file, [assignment.solution()[file]], 1)
        if not all(self.rival.check(name, model / "student-0000")):
            raise SystemExit(f"check50's checks fail the model solution of {name}")
        folder = write_class(self.work / name, file, self._prompt(assignment, sources), CLASS_SIZE)
        ours, theirs = self.cold(folder), seconds(lambda: self.rival.grade(name, folder))
        self.compare(f"{CLASS_SIZE} {name} submissions, empty cache", ours, theirs)
        if name == "war":
            plain = seconds(lambda: self.rival.grade(name, folder, prebuilt=False))
            self.compare("The same, with check50 compiling all three files", ours, plain)
        return folder, theirs

    def again(self, folder: Path, theirs: float) -> None:
        def regrade() -> None:
            self.grader("grade", folder, "--out", "out")

        self.compare("The same class again, unchanged", seconds(regrade, self.repeats), theirs)
        changes = {"weights": {"deal": 20}, "phrases": {"player-wins": ["the sun rises"]}}
        (self.work / "config.yaml").write_text(json.dumps({"assignments": {"war": changes}}))
        recordings = self._recordings()
        taken = seconds(regrade)
        ran = len(self._recordings() - recordings) - CLASS_SIZE  # less each student's new page
        row("After a changed weight and phrase", f"{taken:.2f} s", "", f"{ran} programs ran")
        (self.work / "config.yaml").unlink()
        self.once_each(on_a_class(self.work, folder), f", {CLASS_SIZE} students")

    def self_check(self, student: Path) -> None:
        def edit_and_check() -> None:
            with (student / "war.cc").open("a") as source:
                source.write("// edited\n")
            self.grader("check", student)

        theirs = seconds(lambda: self.rival.check("war", student), 5)
        self.compare("`grader check` after an edit", seconds(edit_and_check, 9), theirs)

    def start_up(self) -> None:
        bare = seconds(lambda: subprocess.run([sys.executable, "-c", "pass"], check=True), 31)
        ours = seconds(lambda: self.grader("--help"), 31)
        against = f"bare Python: {bare * 1000:.0f} ms"
        row("`grader --help`", f"{ours * 1000:.0f} ms", against, f"{ours / bare:.1f}x as long")

    def once_each(self, commands: Iterable[Command], note: str = "") -> None:
        for words in commands:
            shown = " ".join(word for word in words if isinstance(word, str))
            row(f"`{shown}`{note}", f"{seconds(partial(self.grader, *words)):.2f} s", "", "")

    def scale(self, sources: list[str], large: int) -> None:
        small = write_class(self.work / "small", "war.cc", sources, large // 10)
        two, one = (self.cold(small, "--jobs", jobs, times=1) for jobs in (2, 1))
        against = f"1 worker: {one:.1f} s"
        row(f"2 workers, {large // 10} submissions", f"{two:.1f} s", against, f"{one / two:.2f}x")
        folder = write_class(self.work / "large", "war.cc", sources, large)
        each, before = self.cold(folder, "--jobs", 2, times=1) / large, two / (large // 10)
        row(
            f"{large} submissions",
            f"{each * 1000:.0f} ms each, {self.peak_mb} MB at most",
            f"{large // 10}: {before * 1000:.0f} ms each",
            f"{each / before - 1:+.0%}",
        )
        self.once_each(on_a_class(self.work, folder), f", {large} students")

    def _prompt(self, assignment: Assignment, sources: list[str]) -> list[str]:
        """Without those that make check50 sit out a pause or a timeout, which would flatter us."""
        name, kept = assignment.spec.name, []
        for index, source in enumerate(sources):
            alone = write_class(
                self.work / f"{name}-{index}", assignment.spec.files[0], [source], 1
            )
            if seconds(partial(self.rival.check, name, alone / "student-0000")) < LONGEST_CHECK:
                kept.append(source)
            if len(kept) == CLASS_SIZE:
                break
        return kept

    def _recordings(self) -> set[Path]:
        return set((self.work / "cache/grader/entries").iterdir())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", type=int, default=5000, help="the large class; 0 skips it")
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
        bench = Bench(work, rival, arguments.repeats)
        bench.again(*bench.a_class(war, sources))
        bench.self_check(Path(shutil.copytree(EXAMPLES / "war/correct", work / "own")))
        bench.a_class(cards, programs(TRIALS / "cards", "cards.c"))
        bench.start_up()
        bench.once_each(on_an_assignment())
        if arguments.large:
            bench.scale(sources, arguments.large)


main()
