"""check50, tuned to its limit. It only ever runs with --dev, since otherwise it uploads."""

import json
import os
import shutil
import subprocess
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from grader.config.assignment import Assignment

VERSION = "3.5.0"
_GAMES, _ROUNDS = 20, 13  # with the size and the n, 300 inputs


class Check50:
    def __init__(self, environment: Path, work: Path) -> None:
        self._command = environment / "bin" / "check50"
        self._work = work
        if not self._command.exists():
            venv.create(environment, with_pip=True)
            pip = environment / "bin" / "pip"
            subprocess.run([pip, "install", "--quiet", f"check50=={VERSION}"], check=True)

    def prepare(self, assignment: Assignment) -> None:
        """Its checks, with all that can be built beforehand. This is not timed."""
        name = assignment.spec.name
        checks = self._work / f"{name}_checks"
        shutil.copytree(Path(__file__).with_name(checks.name), checks)
        shutil.copy(Path(__file__).with_name("all_checks") / "undelayed.py", checks)
        shutil.copytree(assignment.folder / "starter", checks, dirs_exist_ok=True)
        if name == "cards":
            subprocess.run(["gcc", "-O2", "-w", "-c", "driver.c"], cwd=checks, check=True)
            return
        (checks / "war.cc").write_text(assignment.solution()["war.cc"])
        subprocess.run(["g++", "-c", "card.cc", "stack.cc"], cwd=checks, check=True)
        subprocess.run(["g++", "war.cc", "card.o", "stack.o"], cwd=checks, check=True)
        scripts = [[str(size), *"y" * _ROUNDS, "n"] for size in range(27 - _GAMES, 27)]
        games = [
            (script, subprocess.check_output(checks / "a.out", input="\n".join(script), text=True))
            for script in scripts
        ]
        (checks / "games.json").write_text(json.dumps(games))

    def check(self, name: str, submission: Path, *, prebuilt: bool = True) -> list[bool]:
        """Whether each check passed."""
        command: list[str | Path] = [
            self._command,
            "--dev",
            self._work / f"{name}_checks",
            "--output",
            "json",
        ]
        starter = {"STARTER_SUFFIX": "o" if prebuilt else "cc"}
        done = subprocess.run(
            command, cwd=submission, env=os.environ | starter, capture_output=True, check=False
        )
        report = json.loads(done.stdout)
        if "results" not in report:
            raise SystemExit(f"check50 failed: {report}")
        return [bool(result["passed"]) for result in report["results"]]

    def grade(self, name: str, folder: Path, *, prebuilt: bool = True) -> None:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(
                pool.map(
                    lambda student: self.check(name, student, prebuilt=prebuilt),
                    sorted(folder.iterdir()),
                )
            )
