import pytest
import site_downloads as sites
from record.small_course import (
    AHOY,
    LATE,
    RIGHT,
    RUBRIC,
    TWO_CANDIDATES,
    WRONG,
    Course,
    program,
)

HAND_INS = {
    "Adds Two": WRONG,  # 1001
    "Also Adds": WRONG,
    "Says Ahoy": AHOY,  # 1003
    "Too Ahoy": program("ahoy", "n + 2"),
    "Two Files": TWO_CANDIDATES,  # 1005
    "Marked Late": RIGHT,
}


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A graded class with a question of each usual kind. 1007 handed in nothing."""
    monkeypatch.chdir(tmp_path)
    course = Course(tmp_path)
    course.configure(late=LATE)
    course.write("sheet.csv", sites.canvas_sheet([*HAND_INS, "No Show"], points=100))
    course.hand_in("all.zip", sites.canvas(HAND_INS, late=["Marked Late"]))
    course.grade("all.zip", "--roster", "sheet.csv")
    return course


@pytest.fixture
def with_rubric(course):
    course.configure(parts=RUBRIC)
    course.grade()
    return course
