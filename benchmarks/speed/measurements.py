"""Each row of the benchmark's table."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from statistics import median

from grader.config.assignment import Assignment

from . import small_programs
from .classes import write_class
from .commands import Command, on_a_class
from .rival import Check50

GRADER = str(Path(sys.executable).with_name("grader"))
CLASS_SIZE, LARGE = 60, 500
LONGEST_CHECK = 1.2  # seconds; about twice what check50 usually takes


def seconds(work: Callable[[], object], times: int = 1) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return median(once() for _ in range(times))


def row(work: str, ours: str, against: str, ratio: str) -> None:
    print(f"| {work} | {ours} | {against} | {ratio} |", flush=True)


class Measurements:
    def __init__(self, work: Path, rival: Check50, repeats: int) -> None:
        self.work, self.rival, self.repeats = work, rival, repeats
        self.peak_mb = 0

    def grader(self, *words: object) -> None:
        environment = self._environment()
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
        row("After a changed weight and phrase", f"{seconds(regrade):.2f} s", "", "")
        (self.work / "config.yaml").unlink()
        self.once_each(on_a_class(self.work, folder), f", {CLASS_SIZE} students")

    def self_check(self, student: Path) -> None:
        def edit() -> None:
            with (student / "war.cc").open("a") as source:
                source.write("// edited\n")

        def edit_and_check() -> None:
            edit()
            self.grader("check", student)

        theirs = seconds(lambda: self.rival.check("war", student), 5)
        self.compare("`grader check` after an edit", seconds(edit_and_check, 9), theirs)
        command = [GRADER, "check", "--watch", str(student)]
        with subprocess.Popen(command, env=self._environment(), stdout=subprocess.PIPE) as watch:

            def save_and_wait() -> None:
                edit()
                next(line for line in watch.stdout or () if line.startswith(b"Waiting for a save"))

            next(line for line in watch.stdout or () if line.startswith(b"Waiting for a save"))
            self.compare(
                "From a save to the result, with `--watch`", seconds(save_and_wait, 9), theirs
            )
            watch.terminate()

    def start_up(self) -> None:
        bare = seconds(lambda: subprocess.run([sys.executable, "-c", "pass"], check=True), 31)
        ours = seconds(lambda: self.grader("--help"), 31)
        against = f"bare Python: {bare * 1000:.0f} ms"
        row("`grader --help`", f"{ours * 1000:.0f} ms", against, f"{ours / bare:.1f}x as long")

    def once_each(self, commands: Iterable[Command], note: str = "") -> None:
        for words in commands:
            shown = " ".join(word for word in words if isinstance(word, str))
            row(f"`{shown}`{note}", f"{seconds(partial(self.grader, *words)):.2f} s", "", "")

    def small_programs(self) -> None:
        size = small_programs.CLASS_SIZE
        assignment = small_programs.write_assignment(self.work / "sums")
        folder = write_class(self.work / "sums-class", "main.c", small_programs.sources(size), size)
        ours = self.cold(folder, "--assignment", assignment)
        results = json.loads((self.work / "out/results.json").read_text())["submissions"]
        loop = partial(small_programs.shell_loop, assignment, folder)
        if {each["student"] for each in results if each["score"] != 100} != loop():
            raise SystemExit("The grader and the shell loop disagree on who is wrong.")
        theirs = seconds(loop, self.repeats)
        against = f"gcc and diff: {theirs:.2f} s"
        row(f"{size} small C programs", f"{ours:.2f} s", against, f"{theirs / ours:.2f}x")

    def large_class(self, war: Assignment, sources: list[str]) -> None:
        folder = write_class(self.work / "large", "war.cc", self._prompt(war, sources), LARGE)
        two, one = (self.cold(folder, "--jobs", jobs, times=1) for jobs in (2, 1))
        theirs = seconds(lambda: self.rival.grade("war", folder))
        self.compare(f"{LARGE} war submissions, empty cache", two, theirs)
        row(
            "The same with 2 workers", f"{two:.1f} s", f"1 worker: {one:.1f} s", f"{one / two:.2f}x"
        )

    def huge_class(self, sources: list[str]) -> None:
        """Drawn from all the trial programs, those that hang among them."""
        each = {}
        for size in (LARGE, 10 * LARGE):
            folder = write_class(self.work / f"all-{size}", "war.cc", sources, size)
            each[size] = self.cold(folder, times=1) / size
        row(
            f"{size} submissions",
            f"{each[size] * 1000:.0f} ms each, {self.peak_mb} MB at most",
            f"{LARGE}: {each[LARGE] * 1000:.0f} ms each",
            f"{each[size] / each[LARGE] - 1:+.0%}",
        )
        self.once_each(on_a_class(self.work, folder), f", {size} students")

    def _prompt(self, assignment: Assignment, sources: list[str]) -> list[str]:
        """Without those that make check50 sit out a pause or a timeout, which would flatter us."""
        name, kept = assignment.spec.name, []
        for source in sources:
            shutil.rmtree(self.work / "alone", ignore_errors=True)
            alone = write_class(self.work / "alone", assignment.spec.files[0], [source], 1)
            if seconds(partial(self.rival.check, name, alone / "student-0000")) < LONGEST_CHECK:
                kept.append(source)
            if len(kept) == CLASS_SIZE:
                break
        return kept

    def _environment(self) -> dict[str, str]:
        return os.environ | {"XDG_CACHE_HOME": str(self.work / "cache")}
