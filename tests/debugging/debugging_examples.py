"""A small assignment with scripts, and ways to mark a program for it."""

import tempfile
from functools import cache
from pathlib import Path

from grader.cache import Cache, cache_folder
from grader.config.assignment import Assignment
from grader.model.config import AssignmentOptions
from grader.model.submission import SourceFile, Submission
from grader.pipeline.marker import Marker
from grader.sandbox.policy import Confinement

SPEC = """
name: sums
files: [main.SUFFIX]
solution: solution
limits: {cpu_seconds: 0.2}
parts:
  all:
    three: {points: 40, text: Three., scripts: [{answers: [3, 4, 9, 2]}]}
    one: {points: 20, text: One., scripts: [{answers: [1, 7]}]}
    negative: {points: 30, text: Negative., scripts: [{answers: [2, -31415, -6], hidden: true}]}
"""
MEMORY_RULE = "    sound: {points: 10, text: No memory error., memory: true}\n"

MODEL = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
TOP
int main(void) {
    int count = 0;
    int sum = 0;
    int largest = -99999;
    printf("How many? ");
    if (scanf("%d", &count) != 1) return 1;
    FIRST
    for (int i = 0; i < count; i++) {
        int number = 0;
        printf("Number? ");
        if (scanf("%d", &number) != 1) return 1;
        sum += number;
        if (number > largest) largest = number;
    }
    LAST
    printf("Sum %d\\nLargest %d\\n", sum, largest);
    return 0;
}
"""


def program(first="", last="", top="", **changes):
    """Each of `changes` replaces the declaration of that variable."""
    text = MODEL.replace("FIRST", first).replace("LAST", last).replace("TOP", top)
    for name, declaration in changes.items():
        start = text.index(f"int {name} = ")
        text = text[:start] + declaration + text[text.index(";", start) + 1 :]
    return text


@cache
def marker(suffix="c", memory=False, kernel=True, more=""):
    cache_folder().mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=cache_folder()))
    (folder / "solution").mkdir()
    (folder / "solution" / f"main.{suffix}").write_text(program())
    (folder / "spec.yaml").write_text(SPEC.replace("SUFFIX", suffix) + MEMORY_RULE * memory + more)
    confinement = Confinement(kernel=kernel)
    return Marker(Assignment(folder), AssignmentOptions(), 1, confinement, Cache(enabled=False))


def mark(text, suffix="c", **options):
    file = SourceFile(name=f"main.{suffix}", text=text, origin=f"main.{suffix}")
    result = marker(suffix, **options).mark(Submission(student="x", files=(file,))).result
    assert not result.problem, result.compiler_output
    return result


def lost(result):
    return {rule.id: rule.finding for rule in result.rules if rule.state != "held"}


def only_finding(result):
    findings = [rule.finding for rule in result.rules if rule.finding]
    assert findings and all(each == findings[0] for each in findings), findings
    return findings[0]


def marked_line(text):
    return text[: text.index("/* here */")].count("\n") + 1
