"""What the class page tells the instructor."""

import html
import re

import yaml
from record.small_course import AHOY, RIGHT, WRONG, folders

from grader.model.result import ClassResults
from grader.report.classpage import class_page


def test_the_commonest_mistake_is_first_even_if_it_is_not_compiling(course):
    broken = {"twice.c": "int main( {"}
    course.grade(course.hand_in("all.zip", folders(a=broken, b=broken, c=WRONG)))
    page = (course.reports / "index.html").read_text()
    wrongs = page[page.index("What the class got wrong") :]
    assert wrongs.index("could not be run") < wrongs.index("It doubles the number")


def test_the_snippet_fits_a_config_that_has_assignments(course):
    course.grade(course.hand_in("all.zip", folders(a=AHOY, b=RIGHT)))
    page = (course.reports / "index.html").read_text()
    snippet = html.unescape(re.search(r'id="snippet"[^>]*>(.*?)</pre>', page, re.S)[1])
    config = {"seed": 1, "assignments": {"twice": {"folder": "twice"}}}
    course.write("config.yaml", yaml.safe_dump(config, sort_keys=False) + snippet)
    course.grade()
    assert course.outcomes()["a"] == ("graded", 100)


def test_copies_need_attention():
    empty = ClassResults(assignment="a", seed=1, submissions=())
    assert "Every score stands" in class_page(empty, [], [], 0)
    assert "Every score stands" not in class_page(empty, [], [], 1)
