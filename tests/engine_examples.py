"""Submissions made from the model solutions, and short ways to run them."""

import json
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import psutil

from grader.cache import Cache
from grader.config.assignment import Assignment, locate
from grader.model.config import AssignmentOptions
from grader.model.submission import SourceFile, Submission
from grader.pipeline.executor import Executor
from grader.pipeline.marker import Marker
from grader.sandbox.policy import Confinement

SOURCE = {"war": "war.cc", "cards": "cards.c"}
HEADERS = "".join(
    f"#include <{name}.h>\n"
    for name in ("errno", "fcntl", "pthread", "signal", "stdio", "stdlib", "string", "unistd")
)
ROUND = "    Card user_card = take_card"  # where each round of War starts
DEAL = "    deal(deck, hand_size"


@cache
def model(assignment):
    return Assignment(locate(assignment)).solution()[SOURCE[assignment]]


def edited(text, old, new):
    assert text.count(old) == 1, old
    return text.replace(old, new)


def war_with(statement, before=ROUND, top=""):
    text = edited(model("war"), "using namespace std;", f"{HEADERS}using namespace std;\n{top}")
    return edited(text, before, f"{statement}\n{before}")


def line_of(text, piece):
    return text[: text.index(piece)].count("\n") + 1


@cache
def marker(assignment, kernel=True, **limits):
    options = AssignmentOptions(limits=limits)
    confinement = Confinement(kernel=kernel)
    return Marker(Assignment(locate(assignment)), options, 1, confinement, Cache(enabled=False))


def mark(assignment, text, others=None, kernel=True, **limits):
    texts = {SOURCE[assignment]: text, **(others or {})}
    files = tuple(SourceFile(name=name, text=text, origin=name) for name, text in texts.items())
    return marker(assignment, kernel, **limits).mark(Submission(student="x", files=files)).result


def record(assignment, text, cases=None, kernel=True, **limits):
    chosen = marker(assignment, kernel, **limits)
    with chosen.executor.build({SOURCE[assignment]: text}) as built:
        assert built.report.built, built.report.output
        return built.run(cases or chosen.cases)


@contextmanager
def own_program(folder, files, kernel=True, data=None):
    """These files, built for an assignment that asks for nothing but them."""
    spec = {
        "name": "own",
        "files": list(files),
        "parts": {"all": {"r": {"points": 1, "text": "."}}},
    }
    for name, text in (data or {}).items():
        (folder / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "data" / name).write_text(text)
        spec["data"] = "data"
    (folder / "spec.yaml").write_text(json.dumps(spec))
    assignment = Assignment(folder)
    with Executor(assignment, assignment.spec, (), Confinement(kernel=kernel)).build(
        files
    ) as built:
        assert built.report.built, built.report.output
        yield built


def write_class(folder, file, texts):
    for student, text in texts.items():
        (folder / student).mkdir(parents=True, exist_ok=True)
        (folder / student / file).write_text(text)
    return folder


def results_in(out):
    stored = json.loads((out / "results.json").read_text())
    return {each["student"]: each for each in stored["submissions"]}


def snapshot(folder):
    """Every name, mode and content under it."""
    return {
        str(path.relative_to(folder)): (path.lstat().st_mode, path.is_file() and path.read_bytes())
        for path in folder.rglob("*")
    }


def working_in(folder):
    """Live processes whose working folder is, or was, under this one."""
    return [
        process
        for process in psutil.process_iter(["cwd"])
        if Path(process.info["cwd"] or "/").is_relative_to(folder)
    ]
