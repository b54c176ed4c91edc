"""The cache changes how long grading takes, and nothing else."""

import os
import shutil
import subprocess
import sys

import pytest
from engine_examples import edited, results_in
from tiny_course import STUDENTS, configure, write_course

from grader.cache import Cache, cache_folder, prune
from grader.pipeline.executor import Executor


def is_students(files):
    """The grader also builds a program of its own, to prove the machine."""
    return "tiny.h" in files.get("tiny.c", "")


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Says how many submissions were built, in any process, since it was last asked."""
    log, built = tmp_path / "builds", Executor.build

    def logged(self, files):
        with log.open("a") as file:
            file.write("." * is_students(files))
        return built(self, files)

    def count():
        seen = len(log.read_text())
        log.write_text("")
        return seen

    log.touch()
    monkeypatch.setattr(Executor, "build", logged)
    return count


def replacing(name, old, new):
    return lambda top: (top / name).write_text(edited((top / name).read_text(), old, new))


EVERYONE = len(STUDENTS)
CHANGES = {  # and how many students' programs each one may run again
    "source": (replacing("class/says-hi/tiny.c", '"hi', '"well hello'), 1),
    "weight": (lambda top: configure(top, weights={"greets": 10}), 0),
    "phrase": (lambda top: configure(top, phrases={"greeting": ["hi"]}), 0),
    "vocabulary": (replacing("tiny/vocabulary.yaml", "hello", "hi"), 0),
    "limit": (lambda top: configure(top, limits={"output_kb": 1}), EVERYONE),
    "seed": (lambda top: configure(top, seed=2), EVERYONE),
    "points": (replacing("tiny/spec.yaml", "50, text: It greets", "5, text: It greets"), 0),
    "command": (replacing("tiny/spec.yaml", "-O0", "-DFACTOR=3"), EVERYONE),
    "oracle": (replacing("tiny/tiny_oracle.py", "2 * n", "30 * n"), 0),
    "checks": (replacing("tiny/checks.py", "greeting in", "greeting not in"), 0),
    "data beside the checks": (replacing("tiny/meaning.txt", "greeting", "other"), 0),
    "starter": (replacing("tiny/starter/tiny.h", "FACTOR 2", "FACTOR 3"), EVERYONE),
    "compiler": (replacing("bin/cc", "gcc", "gcc -DFACTOR=3"), EVERYONE),
}


@pytest.mark.parametrize("kind", CHANGES)
def test_a_warm_cache_gives_the_grades_of_none(kind, course, grade, builds):
    change, rebuilt = CHANGES[kind]
    if kind == "compiler":
        (course / "bin").mkdir()
        (course / "bin/cc").write_text('#!/bin/sh\nexec gcc "$@"\n')
        (course / "bin/cc").chmod(0o755)
        write_course(course, course / "bin/cc")
    assert grade("--out", "before") == 0
    builds()
    change(course)
    for name in [name for name in sys.modules if name.startswith(("assignment_", "tiny_oracle"))]:
        if str(course) in repr(vars(sys.modules[name]).get("__spec__")):
            del sys.modules[name]  # as a new process would not have them
    assert grade("--out", "warm") == 0
    assert builds() == rebuilt
    assert grade("--out", "cold", "--no-cache") == 0
    assert results_in(course / "warm") == results_in(course / "cold")
    assert results_in(course / "warm") != results_in(course / "before")


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return cache_folder()


def flip_a_byte(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize("damage", [flip_a_byte, lambda path: path.write_bytes(b"")])
def test_damaged_entries_and_prebuilt_are_rebuilt(damage, course, own_cache, grade, builds):
    grade("--out", "first")
    for path in (*own_cache.glob("entries/*"), *own_cache.glob("prebuilt/*/*.o")):
        damage(path)
    builds()
    assert (grade("--out", "second"), builds()) == (0, EVERYONE)
    assert results_in(course / "second") == results_in(course / "first")
    assert (grade("--out", "third"), builds()) == (0, 0)


def test_a_cache_cleared_in_mid_run_fails_no_student(course, own_cache, grade, monkeypatch):
    built = Executor.build
    (course / "class/a-typo").mkdir()
    (course / "class/a-typo/tiny.c").write_text("int main(")  # it proves the compiler sound

    def clearing(self, files):
        if is_students(files):
            shutil.rmtree(own_cache / "prebuilt", ignore_errors=True)
        return built(self, files)

    with monkeypatch.context() as patch:
        patch.setattr(Executor, "build", clearing)
        assert grade("--jobs", "1") == 3
    assert results_in(course / "out")["correct"]["score"] is None
    assert grade() == 0
    assert results_in(course / "out")["correct"]["score"] == 100


def test_two_runs_share_a_cold_cache(course, own_cache, grade_words):
    command = [sys.executable, "-m", "grader", *grade_words, "--out"]
    runs = [subprocess.Popen([*command, out]) for out in ("one", "two", "two")]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert results_in(course / "one") == results_in(course / "two")
    assert results_in(course / "one")["correct"]["score"] == 100


def test_pruning_removes_what_was_used_longest_ago(own_cache):
    cache = Cache()
    for age, key in enumerate("abcd"):
        cache.put(key, bytes(1000))
        os.utime(own_cache / "entries" / key, (age, age))
    for name in ("old", "in-use"):
        (own_cache / "prebuilt" / name).mkdir(parents=True)
    os.utime(own_cache / "prebuilt/old", (0, 0))
    assert cache.get("a", bytes)
    prune(2500 + (own_cache / "prebuilt/in-use").stat().st_size)
    assert {path.name for path in own_cache.glob("*/*")} == {"a", "d", "in-use"}
