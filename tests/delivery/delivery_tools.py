"""What the end-to-end tests share."""

import importlib.util
import json
import os
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]
OTHER_USER = "nobody"

needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="a second user takes root")
needs_ensurepip = pytest.mark.skipif(
    not importlib.util.find_spec("ensurepip"), reason="this Python has no ensurepip"
)


def example(assignment, student):
    return ROOT / "submissions" / assignment / student


def source(assignment, student):
    (path,) = example(assignment, student).glob("*.c*")
    return path.read_text()


def hand_in(assignment, student, folder):
    return shutil.copytree(example(assignment, student), folder, dirs_exist_ok=True)


def results(reports):
    """By student."""
    listed = json.loads((reports / "results.json").read_text())["submissions"]
    return {each["student"]: each for each in listed}


def outcomes(reports, key="student"):
    return {each[key]: (each["status"], each["score"]) for each in results(reports).values()}


def members(archive):
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def unzip(archive, folder):
    """Keeps the files' modes, as unzip does."""
    with ZipFile(archive) as opened:
        for entry in opened.infolist():
            Path(opened.extract(entry, folder)).chmod(entry.external_attr >> 16)
    return folder


def run(command, folder, env=None, exits=0, **more):
    """All that it printed. Text is a command for the shell."""
    done = subprocess.run(
        command,
        shell=isinstance(command, str),
        cwd=folder,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=600,
        **more,
    )
    assert exits in (None, done.returncode), f"exit {done.returncode}\n{done.stdout}"
    return done.stdout


def leaks(files):
    """The names of those that hold a shipped assignment's model solution or patches."""
    solutions = [path for path in ROOT.glob("reference/*/*") if path.suffix in (".c", ".cc")]
    patches = [*ROOT.glob("specs/*/bugs.yaml"), *ROOT.glob("specs/*/variants.yaml")]
    assert len(solutions) == len(list(ROOT.glob("specs/*/spec.yaml")))
    secrets = [path.read_bytes() for path in solutions + patches]
    return [name for name, data in files.items() if any(each in data for each in secrets)]


GREETER = '#include <stdio.h>\nint main(void) { puts("all is closed"); return 0; }\n'


def write_greeter(folder, more=""):
    """The smallest assignment with no code of its own."""
    (folder / "solution").mkdir(parents=True)
    (folder / "solution/greet.c").write_text(GREETER)
    (folder / "spec.yaml").write_text(
        "name: greet\nfiles: [greet.c]\nsolution: solution\nbuild: {command: gcc greet.c}\n"
        "parts: {all: {says: {points: 10, text: It says so., scripts: [{answers: []}]}}}\n" + more
    )
    return folder
