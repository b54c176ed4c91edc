import gc

import pytest
from tiny_course import write_course

from grader.cli import main
from grader.sandbox.process import why_unconfined


@pytest.fixture
def course(tmp_path, monkeypatch):
    """The current folder, which holds the tiny assignment, its class and a config.yaml."""
    monkeypatch.chdir(tmp_path)
    return write_course(tmp_path)


@pytest.fixture
def grade_words():
    return ["grade", *(["--no-sandbox"] if why_unconfined() else [])]


@pytest.fixture
def grade(grade_words):
    """`grader grade` in this process, which is quick and lets a test stand in its way."""
    yield lambda *words: main([*grade_words, *words])
    gc.unfreeze()
