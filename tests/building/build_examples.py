"""Small assignments, and the compilers to build them with."""

import json
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from grader.cache import Cache
from grader.config.assignment import Assignment
from grader.model.cases import Dialogue
from grader.model.config import AssignmentOptions
from grader.model.submission import SourceFile, Submission
from grader.pipeline.executor import Executor
from grader.pipeline.marker import Marker
from grader.sandbox.policy import Confinement
from grader.sandbox.process import why_unconfined

CONFINEMENT = Confinement(kernel=not why_unconfined())
RULE = {"points": 100, "text": "It doubles.", "scripts": [{"answers": ["21"]}]}


def clang(name):
    """The path of clang or clang++, which Debian installs with its version in the name."""
    names = [name, *(f"{name}-{version}" for version in range(25, 13, -1))]
    return next(filter(None, map(shutil.which, names)), None)


def assignment(texts=None, **spec):
    """Its folder lies in the tests' cache, which is removed when they end."""
    home = Path(tempfile.mkdtemp(dir=os.environ["XDG_CACHE_HOME"]))
    spec = {"name": "small", "parts": {"all": {"doubles": RULE}}} | spec
    for name, text in {**(texts or {}), "spec.yaml": json.dumps(spec)}.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    return Assignment(home)


@cache
def executor(command, strict=""):
    """For an assignment whose files are the ones that the command names."""
    files = [word for word in command.split() if word.endswith((".c", ".cc"))]
    build = {"command": command} | ({"strict": {"flags": strict}} if strict else {})
    chosen = assignment(files=files, build=build)
    return Executor(chosen, chosen.spec, (), CONFINEMENT)


def build(command, text, answers=("21",), strict="", others=None):
    """The report on the build, and the recording of one run if it built."""
    chosen = executor(command, strict)
    with chosen.build({chosen.spec.files[0]: text, **(others or {})}) as built:
        runs = built.run([Dialogue("one", tuple(answers))]) if built.report.built else [None]
        return built.report, runs[0]


def marker(chosen, **options):
    return Marker(chosen, AssignmentOptions(**options), 1, CONFINEMENT, Cache(enabled=False))


def mark(chosen_marker, texts):
    files = tuple(SourceFile(name=name, text=text, origin=name) for name, text in texts.items())
    return chosen_marker.mark(Submission(student="x", files=files)).result
