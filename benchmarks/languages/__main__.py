"""Times the grader beside check50 on a class in Python and one in Java, with ten cases each.

Each submission is the model solution of `grader new` under other names, and one in five has a bug.
Both must give the same verdicts. The grader starts with an empty cache, and writes its pages too.
"""

import argparse
import contextlib
import json
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.speed.rival import VERSION, Check50
from grader.authoring.scaffold import TEMPLATES
from grader.sandbox.linux.process import adopt_orphans

HERE = Path(__file__).parent
SCORES = [
    *([90], [80], [60], [0], [70, 69], [70, 95, 82], [89, 90, 90], [12, 100, 45, 77]),
    *([31, 58, 64, 99, 20], [55, 91, 78, 100, 64, 83, 0, 72, 88, 97]),
]
BUG = "mean >= 90", "mean > 90"
_QUICK_JAVA = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto")


class Language(NamedTuple):
    template: str
    file: str
    goal: int  # times as fast
    compile: list[str]  # check50's commands
    start: list[str]


LANGUAGES = (
    Language("python", "main.py", 3, [], [os.path.realpath(sys.executable), "-IS", "main.py"]),
    Language(
        "java",
        "Main.java",
        2,
        ["javac", *(f"-J{flag}" for flag in _QUICK_JAVA), "-XDstringConcat=inline", "Main.java"],
        ["java", *_QUICK_JAVA, "Main"],
    ),
)


def results(scores: list[int]) -> list[str]:
    mean = sum(scores) / len(scores)
    return [str(min(scores)), str(max(scores)), f"{mean:.2f}", "FFFFFFDCBAA"[int(mean // 10)]]


def write_inputs(language: Language, work: Path, count: int) -> None:
    solution = shutil.copytree(TEMPLATES / language.template / "solution", work / "scores/solution")
    answers = [[str(number) for number in (len(scores), *scores)] for scores in SCORES]
    rule = {"points": 100, "text": "It is right.", "scripts": [{"answers": a} for a in answers]}
    spec = {"name": "scores", "files": [language.file], "solution": "solution"}
    (work / "scores/spec.yaml").write_text(json.dumps(spec | {"parts": {"all": {"right": rule}}}))
    checks = shutil.copytree(HERE / "scores_checks", work / "scores_checks")
    shutil.copy(HERE.parent / "speed/all_checks/undelayed.py", checks)
    plan = {
        "compile": shlex.join(language.compile),
        "start": shlex.join(language.start),
        "cases": list(zip(answers, map(results, SCORES), strict=True)),
    }
    (checks / "plan.json").write_text(json.dumps(plan))
    model = (solution / language.file).read_text()
    for number in range(count):
        text = model.replace(*BUG) if number % 5 == 4 else model
        folder = work / "class" / f"student-{number:04}"
        folder.mkdir(parents=True)
        (folder / language.file).write_text(text.replace("count", f"count{number}"))


def by_grader(work: Path) -> list[bool]:
    for old in ("cache", "out"):
        shutil.rmtree(work / old, ignore_errors=True)
    words = ["grade", "class", "--assignment", "./scores", "--out", "out"]
    environment = os.environ | {"XDG_CACHE_HOME": str(work / "cache")}
    command = [sys.executable, "-m", "grader", *words]
    subprocess.run(command, cwd=work, env=environment, stdout=subprocess.DEVNULL, check=True)
    graded = json.loads((work / "out/results.json").read_text())["submissions"]
    return [each["score"] == 100 for each in sorted(graded, key=lambda each: each["student"])]


def by_check50(rival: Check50, work: Path) -> list[bool]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        students = sorted((work / "class").iterdir())
        return list(pool.map(lambda student: all(rival.check("scores", student)), students))


def timed(grade: Callable[[], list[bool]], expected: list[bool]) -> tuple[float, float]:
    """Seconds on the clock, and of CPU in all the processes that it started."""

    def busy() -> float:
        with contextlib.suppress(ChildProcessError):
            while True:  # a process that outlives its parent is counted once it is waited for
                os.wait()
        times = os.times()
        return times.children_user + times.children_system

    start, used = time.perf_counter(), busy()
    if (verdicts := grade()) != expected:
        raise SystemExit(f"The verdicts are wrong: {verdicts}")
    return time.perf_counter() - start, busy() - used


def compare(language: Language, work: Path, count: int, repeats: int) -> str:
    write_inputs(language, work, count)
    rival = Check50(Path(sys.prefix) / f"check50-{VERSION}", work)
    expected = [number % 5 != 4 for number in range(count)]
    cells, seconds = [], []
    for grade in (lambda: by_grader(work), lambda: by_check50(rival, work)):
        clock, cpu = map(
            median, zip(*(timed(grade, expected) for _ in range(repeats)), strict=True)
        )
        cells.append(f"{clock:.1f} s ({cpu:.1f} s of CPU)")
        seconds.append(clock)
    ratio = f"{seconds[1] / seconds[0]:.1f}x (goal {language.goal}x)"
    return f"| {count} {language.template.title()} submissions | {' | '.join(cells)} | {ratio} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="submissions in each class")
    parser.add_argument("--repeats", type=int, default=1, help="the median is reported")
    parser.add_argument("--only", choices=[each.template for each in LANGUAGES])
    arguments = parser.parse_args()
    adopt_orphans()
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print("| Work | grader | check50 | Result |\n|---|---|---|---|")
    for language in LANGUAGES:
        if arguments.only in (None, language.template):
            with tempfile.TemporaryDirectory() as work:
                print(compare(language, Path(work), arguments.count, arguments.repeats), flush=True)


main()
