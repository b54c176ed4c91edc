"""A reports folder that the grader wrote at c34fbd6, before there were records, opens whole."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
import site_downloads as sites
from record.small_course import AHOY, RIGHT, RUDE, WRONG

from grader.cache import Cache, digest

HAND_INS = {
    "Score Set": WRONG,
    "Held Back": {"twice.c": RIGHT["twice.c"].rstrip()},
    "Word Settled": AHOY,
    "Odd Bytes": {"twice.c": RUDE["twice.c"] + "// \x1b\n"},  # its page cannot give its source back
}
OVERRIDES = """
1001: {score: 47, comment: Three off for style.}
1002: {parts: {sums: 30}}
1003: {review: settled}
1004: {rules: {greets: held}}
1005: {score: 0}
"""
AS_IT_WAS = {
    "1001": ("graded", 47),
    "1002": ("review", 100),
    "1003": ("graded", 60),
    "1004": ("graded", 100),
    "1005": ("graded", 0),
}


@pytest.fixture
def old(course):
    with zipfile.ZipFile(Path(__file__).with_name("folder_from_before_records.zip")) as folder:
        folder.extractall(course.reports)
    course.write("config.yaml", "assignments: {twice: {folder: twice}}")
    course.write("sheet.csv", sites.canvas_sheet([*HAND_INS, "No Show"], points=100))
    course.write("mine.yaml", OVERRIDES)
    course.hand_in("all.zip", sites.canvas(HAND_INS))
    assert course.outcomes("site_id") == AS_IT_WAS
    return course


@pytest.mark.parametrize(
    "words",
    [[], ["all.zip"], ["all.zip", "--roster", "sheet.csv", "--overrides", "mine.yaml"]],
    ids=["no download", "no options", "as before"],
)
def test_grading_again_changes_no_grade(old, words):
    old.grade(*words)
    assert old.outcomes("site_id") == AS_IT_WAS and "Changed" not in old.said
    assert json.loads((old.reports / "results.json").read_text())["seed"] == 481999117036517
    assert "Three off for style." in old.page("setscore_1001")
    old.assert_files_agree()


def test_the_upload_needs_no_new_run(old):
    before = old.files()
    assert old.filled()["1001"] == "47.00"
    old.run("bundle", old.reports)
    assert old.files() == before


def test_its_overrides_stay_with_their_versions(old):
    old.hand_in("all.zip", sites.canvas(HAND_INS | {"Score Set": RIGHT}))
    old.write("mine.yaml", OVERRIDES.replace("1004: {rules: {greets: held}}", ""))
    old.grade("all.zip", "--overrides", "mine.yaml")
    assert old.outcomes("site_id") == AS_IT_WAS | {"1001": ("review", 100), "1004": ("graded", 60)}


def test_review_makes_its_record_first(old):
    command = [sys.executable, "-m", "grader", "review", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with build_opener(ProxyHandler({})).open(server.stdout.readline().split()[-1]) as queue:
                assert "Decided for earlier work" in queue.read().decode()
        finally:
            server.terminate()
    assert server.returncode == 0 and old.outcomes("site_id") == AS_IT_WAS


def test_what_it_handed_out_is_replaced_unless_it_was_changed(old):
    for name in ("sheet-filled.csv", "twice-feedback.zip"):
        old.write(name, sites.canvas_sheet(HAND_INS))
        path = Path(name).resolve()
        Cache().put(digest("export", bytes(path)), digest(path.read_bytes()))
    assert old.filled()["1001"] == "47.00"
    old.run("bundle", old.reports)
    old.write("twice-feedback.zip", "changed")
    old.run("bundle", old.reports, exits=2)
    old.write("page.html", "<p>A page.</p>\n<!-- written by grader check -->\n")
    old.write("mine/twice.c", RIGHT["twice.c"])
    old.run("check", "mine", "--assignment", "twice", "--html", "page.html")
    assert "A page." not in Path("page.html").read_text()
