"""A course whose one assignment is quick to grade, and the tools to play an evening in it."""

import contextlib
import csv
import gc
import io
import json
import re
from pathlib import Path

import site_downloads as sites

from grader.cli import main
from grader.sandbox.process import why_unconfined

SPEC = """
name: twice
title: Twice
files: [twice.c]
checks: checks.py
vocabulary: vocabulary.yaml
parts:
  sums: {doubles: {points: 60, text: It doubles the number.}}
  words: {greets: {points: 40, text: It greets.}}
"""
CHECKS = """
from grader.api import Checks, Dialogue, Finding, Judgement, Review, UnreadLine

class Twice(Checks):
    def cases(self):
        return [Dialogue("one", ("21",))]

    def judge(self, runs):
        *_, word, number = runs[0].recording.output.split()
        meaning = self.settings.phrases.get(word)
        broken = {}
        if number != "42":
            broken["doubles"] = Finding(message="Not doubled.", cause="adds two", hint="Multiply.")
        if meaning == "farewell":
            broken["greets"] = Finding(message="It takes its leave.")
        line = UnreadLine(f"{word} {number}", word, "greeting", ("21", f"{word} {number}"))
        unclear = {} if meaning else {"greets": Review("A word cannot be read.", (line,))}
        return Judgement(held=frozenset({"doubles", "greets"}), broken=broken, unclear=unclear)
"""
LATE = {"due": "2027-02-04 23:59", "zone": "UTC", "percent_per_day": 10}
RUBRIC = {
    "quality": {
        "design": {"points": 10, "text": "It is well divided.", "by_hand": True},
        "flair": {"points": 5, "text": "It goes further.", "by_hand": True, "extra": True},
    }
}


def program(word="hello", answer="2 * n"):
    body = f'    int n;\n    scanf("%d", &n);\n    printf("{word} %d\\n", {answer});\n'
    return {"twice.c": f"#include <stdio.h>\nint main(void) {{\n{body}    return 0;\n}}\n"}


RIGHT, ALSO_RIGHT = program(), program(answer="n + n")  # 100
WRONG, RUDE = program(answer="n + 2"), program("bye")  # 40 and 60
AHOY = program("ahoy")  # 60, with a question of wording
TWO_CANDIDATES = RIGHT | {"old.zip": sites.zipped(WRONG)}


class Course:
    """Its folder must be the current one."""

    def __init__(self, folder):
        self.folder, self.reports, self.said = folder, Path("reports/twice"), ""
        self.write("twice/spec.yaml", SPEC)
        self.write("twice/checks.py", CHECKS)
        self.write("twice/vocabulary.yaml", "greeting: [hello]\nfarewell: [bye]\n")
        self.configure()

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def configure(self, **options):
        own = {"folder": "twice", **options}
        self.write("config.yaml", json.dumps({"seed": 1, "assignments": {"twice": own}}))

    def run(self, *words, exits=0):
        """In this process, which is quick and lets a test stand in its way."""
        output = io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            code = main(list(map(str, words)))
        gc.unfreeze()
        self.said = output.getvalue()
        assert exits in (None, code), self.said
        return code

    def grade(self, *words, exits=0, assignment="twice"):
        unconfined = ["--no-sandbox"] if why_unconfined() else []
        same = ["--assignment", assignment, "--out", self.reports, "--jobs", "1", *unconfined]
        return self.run("grade", *words, *same, exits=exits)

    def hand_in(self, name, download):
        sites.write_zip(self.folder / name, download)
        return name

    def results(self):
        listed = json.loads((self.reports / "results.json").read_text())["submissions"]
        return {each["student"]: each for each in listed}

    def outcomes(self, key="student"):
        return {each[key]: (each["status"], each["score"]) for each in self.results().values()}

    def page(self, student):
        """Its words."""
        html = (self.reports / self.results()[student]["page"]).read_text()
        return " ".join(re.sub(r"<style.*?</style>|<[^>]*>", " ", html, flags=re.S).split())

    def table(self, path=None):
        path = Path(path or self.reports / "grades.csv")
        return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))

    def filled(self):
        """The grades in a filled Canvas sheet, by id."""
        self.run("gradebook", self.reports, "sheet.csv")
        rows = [row for row in self.table("sheet-filled.csv") if row["ID"].startswith("100")]
        return {row["ID"]: row["Homework 2 (42)"] for row in rows}

    def files(self):
        shown = [*self.reports.glob("*.*"), *self.reports.glob("students/*")]
        return {path: path.read_bytes() for path in shown if path.is_file()}

    def assert_files_agree(self):
        """Those that are there, since a kill may leave some absent."""
        results = self.results() if (self.reports / "results.json").exists() else {}
        if (self.reports / "grades.csv").exists():
            scores = {row["student"]: (row["status"], float(row["score"])) for row in self.table()}
            assert scores == self.outcomes()
        pages = {self.reports / each["page"]: student for student, each in results.items()}
        for path in self.reports.glob("students/*"):
            result = results[pages[path]]
            if result["status"] != "missing":
                assert f"{result['score']} / {result['max']}" in self.page(pages[path])


def folders(**hand_ins):
    return {
        f"class/{student}/{name}": sites.as_bytes(text)
        for student, files in hand_ins.items()
        for name, text in files.items()
    }
