"""A small assignment with one of everything that can change a grade, and a class for it."""

import json

from engine_examples import write_class

SPEC = """
name: tiny
files: [tiny.c]
starter: starter
oracle: tiny_oracle.py
checks: checks.py
vocabulary: vocabulary.yaml
build: {command: COMPILER -O0 tiny.c}
parts:
  all:
    doubles: {points: 50, text: It doubles.}
    greets: {points: 50, text: It greets.}
"""
CHECKS = """
from pathlib import Path
from tiny_oracle import double
from grader.api import Checks
from grader.api import Dialogue
from grader.api import Finding
from grader.api import Judgement

class Tiny(Checks):
    def cases(self):
        return [Dialogue("one", (str(100 + self.settings.seed % 100),))]

    def judge(self, runs):
        (run,) = runs
        words = run.recording.output.split()
        if "trip" in words:
            raise KeyError("a slip in the checks")
        greeting = Path(__file__).with_name("meaning.txt").read_text()
        held = {
            "doubles": str(double(int(run.case.answers[0]))) in words,
            "greets": greeting in map(self.settings.phrases.get, words),
        }
        return Judgement(
            held=frozenset(rule for rule in held if held[rule]),
            broken={rule: Finding(message="No.") for rule in held if not held[rule]},
        )
"""


def program(greeting="hello", answer="FACTOR * n", first=""):
    return (
        '#include <signal.h>\n#include <stdio.h>\n#include "tiny.h"\n'
        f'int main(void) {{ int n = 0; scanf("%d", &n); {first}\n'
        f'printf("{greeting} %d\\n", {answer}); return 0; }}\n'
    )


STUDENTS = {
    "correct": program(),
    "says-hi": program("hi"),
    "hard-coded": program(answer="202"),
    "wordy": program(first='for (int i = 0; i < 150; i++) puts("some padding");'),
}


def write_course(top, compiler="gcc"):
    files = {
        "tiny/spec.yaml": SPEC.replace("COMPILER", str(compiler)),
        "tiny/checks.py": CHECKS,
        "tiny/meaning.txt": "greeting",
        "tiny/tiny_oracle.py": "def double(n):\n    return 2 * n\n",
        "tiny/vocabulary.yaml": "greeting: [hello]\n",
        "tiny/starter/tiny.h": "#ifndef FACTOR\n#define FACTOR 2\n#endif\n",
    }
    for name, text in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text)
    configure(top)
    write_class(top / "class", "tiny.c", STUDENTS)
    return top


def configure(top, seed=1, **options):
    own = {"folder": "tiny", "submissions": "class", "out": "out", **options}
    (top / "config.yaml").write_text(json.dumps({"seed": seed, "assignments": {"tiny": own}}))
