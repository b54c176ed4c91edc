"""Marks edited copies of War's model solution."""

from functools import cache

from simulated_war import WAR

from grader.model.config import Config
from grader.model.submission import SourceFile, Submission
from grader.pipeline.selfcheck import own_code_marker

MODEL = WAR.solution()["war.cc"]


@cache
def marker(wording, seed):
    return own_code_marker(WAR, Config(wording=wording), seed)


def mark(source, wording=None, seed=None):
    files = (SourceFile("war.cc", "war.cc", source),)
    return marker(wording, seed).mark(Submission(student="example", files=files)).result


def edited(find, replace):
    assert MODEL.count(find) == 1
    return MODEL.replace(find, replace)


def findings(result):
    return {rule.id: rule.finding for rule in result.rules if rule.state != "held"}
