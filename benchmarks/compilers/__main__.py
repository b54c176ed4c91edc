"""Grades the example classes, the trials and the known bugs under each compiler, and compares.

    python benchmarks/compilers gcc /opt/gcc-15/bin/gcc clang-19

Each argument is a C compiler, with its C++ compiler beside it. Exits 1 if any score differs.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from grader.config.assignment import Assignment
from grader.config.patches import Patch
from grader.languages.c import C
from grader.yamlfile import read_yaml

ROOT = Path(__file__).resolve().parents[2]

Grades = dict[str, tuple[float | None, str]]  # each program's score and status


def assignments(only: list[str]) -> Iterator[Assignment]:
    for spec in sorted([*ROOT.glob("specs/*/spec.yaml"), *ROOT.glob("examples/*/spec.yaml")]):
        assignment = Assignment(spec.parent)
        if isinstance(assignment.language, C) and (not only or spec.parent.name in only):
            yield assignment


def write_class(assignment: Assignment, folder: Path, every: int) -> None:
    """A folder for each program. Its name says where the program is from."""
    name, spec = assignment.folder.name, assignment.spec
    for kind, top in {"class": "submissions", "trial": "tests/trials"}.items():
        for program in sorted((ROOT / top).glob(f"{name}/*/"))[::every]:
            if program.is_dir():
                shutil.copytree(program, folder / f"{kind}-{program.name}")
    if not assignment.has_solution:
        return
    solution = assignment.solution()
    programs = {"model": solution}
    for kind, file in {"bug": spec.bugs, "variant": spec.variants}.items():
        patches = read_yaml(assignment.folder / file, dict[str, Patch]) if file else {}
        for title, patch in list(patches.items())[::every]:
            programs[f"{kind}-{title}"] = patch.apply(title, solution)
    for title, files in programs.items():
        (folder / title).mkdir(parents=True)
        for file, text in files.items():
            (folder / title / file).write_text(text, encoding="utf-8")


def path_with(compiler: str, folder: Path) -> str:
    """A PATH on which gcc and g++ are that compiler."""
    found = Path(shutil.which(compiler) or sys.exit(f"There is no compiler {compiler}."))
    twin = found.with_name(found.name.replace("gcc", "g++").replace("clang", "clang++"))
    folder.mkdir()
    (folder / "gcc").symlink_to(found.absolute())
    (folder / "g++").symlink_to(twin.absolute())
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def grade(assignment: Assignment, course: Path, path: str, jobs: list[str]) -> Grades:
    out = Path(tempfile.mkdtemp(dir=course)) / "reports"
    words = ["grade", "class", "--assignment", str(assignment.folder), "--out", str(out), *jobs]
    done = subprocess.run(
        [sys.executable, "-m", "grader", *words],
        cwd=course,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    if not (out / "results.json").exists():
        sys.exit(done.stdout + done.stderr)
    results = json.loads((out / "results.json").read_text(encoding="utf-8"))["submissions"]
    return {each["student"]: (each["score"], each["status"]) for each in results}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compilers", nargs="+")
    parser.add_argument("--only", action="append", default=[], help="an assignment's name")
    parser.add_argument("--every", type=int, default=1, help="take one program in so many")
    parser.add_argument("--jobs")
    options = parser.parse_args()
    jobs = ["--jobs", options.jobs] if options.jobs else []
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        paths = [path_with(c, Path(scratch, f"bin{i}")) for i, c in enumerate(options.compilers)]
        for assignment in assignments(options.only):
            course = Path(scratch, assignment.folder.name)
            write_class(assignment, course / "class", options.every)
            if not course.exists():  # it has no model solution and no class
                continue
            (course / "config.yaml").write_text("seed: 1\n")
            grades = [grade(assignment, course, path, jobs) for path in paths]
            rows = {name: [each[name] for each in grades] for name in grades[0]}
            odd = {n: row for n, row in rows.items() if len(set(row)) > 1 or row[0][1] == "error"}
            print(
                f"{assignment.folder.name}: {len(rows) - len(odd)} of {len(rows)} alike", flush=True
            )
            for name, row in odd.items():
                print(f"  {name}: {', '.join(f'{score} {status}' for score, status in row)}")
            failures += len(odd)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
