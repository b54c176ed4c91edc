"""Short ways to build and run Python and Java programs, with the real tools and sandbox."""

import shutil
import tempfile
import textwrap
from functools import cache
from pathlib import Path

import pytest
import yaml

from grader.config.assignment import Assignment
from grader.model.cases import Dialogue
from grader.pipeline.executor import Executor
from grader.sandbox.policy import Confinement
from grader.sandbox.process import why_unconfined

SANDBOX = not why_unconfined()
needs_jdk = pytest.mark.skipif(not shutil.which("javac"), reason="there is no JDK")
MAIN = {"python": "main.py", "java": "Main.java"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text))
    return folder


def assignment(folder, main, rules=None, files=None, **keys):
    rules = rules or {"runs": {"scripts": [{"answers": []}]}}
    parts = {"all": {name: {"points": 10, "text": "It works.", **r} for name, r in rules.items()}}
    limits = {"cpu_seconds": 0.2, "memory_mb": 64}
    spec = {"name": "example", "files": [main], "parts": parts, "limits": limits, **keys}
    return Assignment(write(folder, {"spec.yaml": yaml.safe_dump(spec), **(files or {})}))


def executor_of(made, kernel=SANDBOX):
    return Executor(made, made.spec, (), Confinement(kernel=kernel))


@cache
def executor(language, kernel=SANDBOX):
    with tempfile.TemporaryDirectory() as folder:
        return executor_of(assignment(Path(folder), MAIN[language]), kernel)


def talk(*answers, **more):
    return Dialogue("case", answers, **more)


def run(chosen, files, cases, variant="usual"):
    with chosen.build({name: textwrap.dedent(text) for name, text in files.items()}) as built:
        assert built.report.built, built.report.output
        return built.run(cases, variant)


def report_on(language, text):
    with executor(language).build({MAIN[language]: text}) as built:
        return built.report


def line_of(text, piece):
    assert text.count(piece) == 1, piece
    return text[: text.index(piece)].count("\n") + 1
