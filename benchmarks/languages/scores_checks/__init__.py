"""Scores for check50, as fast as it goes: all input at once, no delays, and tuned commands."""

import json
from pathlib import Path

import check50

PLAN = json.loads(Path(__file__).with_name("plan.json").read_text())

run = check50.internal.import_file("undelayed", Path(__file__).with_name("undelayed.py")).run


@check50.check()
def compiles():
    """it compiles"""
    if PLAN["compile"]:
        run(PLAN["compile"]).exit(0, timeout=60)


def case_check(index, answers, results):
    def case():
        """its results are right"""
        program = run(PLAN["start"]).stdin("\n".join(answers), prompt=False)
        if program.stdout(timeout=60).split()[-7::2] != results:
            raise check50.Failure("the results differ")

    case.__name__ = case.__qualname__ = f"case_{index}"
    return check50.check(compiles)(case)


for number, each in enumerate(PLAN["cases"]):
    globals()[f"case_{number}"] = case_check(number, *each)
