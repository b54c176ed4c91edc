"""A decision stays with the student, the version and the question that it was made for."""

import shutil
from pathlib import Path

import pytest
import site_downloads as sites
from record.small_course import (
    AHOY,
    ALSO_RIGHT,
    LATE,
    RIGHT,
    RUBRIC,
    RUDE,
    TWO_CANDIDATES,
    WRONG,
    folders,
)

OVERRIDES = ("--overrides", "mine.yaml")


def graded(course, overrides, **hand_ins):
    course.grade(course.hand_in("all.zip", folders(other=RIGHT, **hand_ins)))
    course.write("mine.yaml", overrides)
    course.grade(*OVERRIDES)


@pytest.mark.parametrize("site", ["Canvas", "folders"])
def test_a_zero_for_nothing_does_not_stay_on_a_later_hand_in(course, site):
    def download(*, late=False):
        if site == "Canvas":
            return sites.canvas(dict.fromkeys(["On Time", "Comes Late"][: 1 + late], RIGHT))
        return folders(**dict.fromkeys(["on-time", "other", "comes-late"][: 2 + late], RIGHT))

    course.write("sheet.csv", sites.canvas_sheet(["On Time", "Comes Late"]))
    course.grade(course.hand_in("all.zip", download()), "--roster", "sheet.csv")
    (absent,) = (key for key, each in course.outcomes().items() if each[0] == "missing")
    course.write("mine.yaml", f"'{absent}': {{score: 0}}")
    course.grade("all.zip", *OVERRIDES)
    assert course.filled()["1002"] == "0.00"
    course.grade(course.hand_in("all.zip", download(late=True)))
    assert course.outcomes("site_id")["1002"] == ("review", 100)
    assert course.filled()["1002"] == ""
    course.write("mine.yaml", "")
    course.grade()
    assert course.filled()["1002"] == "50.00"


@pytest.mark.parametrize("meanwhile", ["renamed", "section", "no flag", "moved", "line gone"])
def test_a_score_never_lands_on_new_work_unasked(course, meanwhile):
    course.write("mine.yaml", "wrongwas_1001: {score: 50}")
    course.grade(course.hand_in("all.zip", sites.canvas({"Was Wrong": WRONG})), *OVERRIDES)
    assert course.outcomes("site_id")["1001"] == ("graded", 50)
    name = "New Name" if meanwhile == "renamed" else "Was Wrong"
    course.hand_in("new.zip", sites.canvas({name: RIGHT}))
    if meanwhile == "section":
        course.grade(course.hand_in("two.zip", {"other_7_1_twice.c": RIGHT["twice.c"]}))
    elif meanwhile == "no flag":
        course.grade("all.zip")
        assert course.outcomes("site_id")["1001"] == ("graded", 50)
    elif meanwhile == "moved":
        course.reports = Path(shutil.move(course.reports, "elsewhere"))
    elif meanwhile == "line gone":
        course.write("mine.yaml", "")
        course.grade("new.zip")
        course.write("mine.yaml", "1001: {score: 50}")
    course.grade("new.zip", *OVERRIDES)
    assert course.outcomes("site_id")["1001"] == ("review", 100)
    (result,) = (each for each in course.results().values() if each["site_id"] == "1001")
    for private in (result["version"], result["reviews"][0]["id"], "version:", "score set"):
        assert private not in course.page(result["student"])
    course.write("mine.yaml", f"1001: {{score: 50, version: {result['version']}}}")
    course.grade()
    assert course.outcomes("site_id")["1001"] == ("graded", 50)


def test_a_score_does_not_follow_a_renamed_folder_to_new_work(course):
    graded(course, "old: {score: 50}", old=WRONG)
    course.write("mine.yaml", "new: {score: 50}")
    course.grade(course.hand_in("all.zip", folders(other=RIGHT, new=RIGHT)))
    assert course.outcomes()["new"] == ("review", 100)


def test_an_entry_written_between_two_downloads_is_for_the_first(course):
    course.grade(course.hand_in("all.zip", folders(a=WRONG, b=RIGHT)))
    course.write("mine.yaml", "a: {adjust: +3}")
    course.grade(course.hand_in("all.zip", folders(a=RUDE, b=RIGHT)), *OVERRIDES)
    assert course.outcomes()["a"] == ("review", 60)


def test_adjust_survives_a_mended_spec_and_a_score_comes_back(course):
    graded(
        course, "a: {score: 57}\nb: {adjust: -3}\nc: {parts: {words: 9}}", a=RUDE, b=RUDE, c=RUDE
    )
    assert course.outcomes()["a"] == course.outcomes()["b"] == ("graded", 57)
    course.configure(phrases={"greeting": ["bye"]})
    course.grade()
    assert [course.outcomes()[s] for s in "abc"] == [("review", 57), ("graded", 97), ("review", 69)]
    (review,) = course.results()["a"]["reviews"]
    assert "words 0/40" in review["reason"] and "words 40/40" in review["reason"]
    course.write("mine.yaml", f"a: {{score: 57, review: {review['id']}}}")
    course.grade()
    assert course.outcomes()["a"] == ("graded", 57)


def test_settling_two_candidates_waives_no_late_mark(course):
    course.configure(late=LATE)
    download = sites.canvas({"Two Files": TWO_CANDIDATES}, late=["Two Files"])
    course.write("mine.yaml", "1001: {review: settled}")
    for _ in range(2):
        course.grade(course.hand_in("all.zip", download), *OVERRIDES)
        (result,) = course.results().values()
        assert [each["kind"] for each in result["reviews"]] == ["late"]


def test_settling_answers_no_question_that_comes_later(course):
    graded(course, "a: {review: settled}", a=TWO_CANDIDATES)
    assert course.outcomes()["a"] == ("graded", 100)
    course.write("twice/vocabulary.yaml", "greeting: [hi]\n")
    course.grade()
    assert course.outcomes()["a"] == ("review", 60)


def test_two_files_both_count_and_must_agree(course):
    course.hand_in("all.zip", folders(a=WRONG, b=WRONG))
    course.write("one.yaml", "a: {adjust: 1, comment: 'See item #3'}")
    course.write("two.yaml", "b: {adjust: 2}")
    both = ("--overrides", "one.yaml", "--overrides", "two.yaml")
    course.grade("all.zip", *both)
    (course.folder / "one.yaml").unlink()
    course.grade("all.zip")
    assert course.outcomes() == {"a": ("graded", 41), "b": ("graded", 42)}
    assert course.table()[0]["comment"] == "See item #3"
    assert "See item #3" in (course.reports / "index.html").read_text()
    course.write("one.yaml", "b: {adjust: 1}")
    course.grade(*both, exits=2)
    assert "differ on `adjust`" in course.said
    course.grade("--forget", "two.yaml")
    assert course.outcomes() == {"a": ("graded", 40), "b": ("graded", 41)}


def test_a_file_that_nothing_names_is_not_passed_over(course):
    course.grade(course.hand_in("all.zip", folders(a=WRONG, b=RIGHT)))
    course.write("overrides.yaml", "a: {adjust: 3}")
    course.grade("all.zip", exits=2)
    assert "--overrides overrides.yaml" in course.said
    course.grade("--forget", "overrides.yaml")
    course.grade("all.zip")
    assert course.outcomes()["a"] == ("graded", 40)
    course.grade("--overrides", "overrides.yaml")
    assert course.outcomes()["a"] == ("graded", 43)


def test_rules_marked_by_hand_and_extra_credit(course):
    course.configure(parts=RUBRIC)
    overrides = "a: {marks: {design: 8, flair: 5}}\nb: {marks: {design: 8}}\n"
    overrides += "broken: {marks: {design: 4, flair: 0}}\nother: {review: settled}"
    graded(course, overrides, a=RIGHT, b=RIGHT, broken={"twice.c": "int main( {"})
    assert course.outcomes() == {
        "a": ("graded", 113),
        "b": ("review", 108),
        "broken": ("graded", 4),
        "other": ("review", 100),
    }
    assert course.results()["a"]["max"] == 110
    assert course.results()["a"]["parts"]["quality"] == {"score": 13, "max": 10}
    course.assert_files_agree()


def test_config_adds_only_rules_that_a_person_marks(course):
    course.configure(parts={"more": {"fast": {"points": 1, "text": "It is fast."}}})
    course.grade(course.hand_in("all.zip", folders(a=RIGHT, b=RIGHT)), exits=2)
    assert "by_hand: true" in course.said


def test_a_grade_has_a_history_and_changes_outlast_the_next_run(course):
    graded(course, "a: {adjust: 5, comment: Nearly.}", a=AHOY)
    course.grade(course.hand_in("all.zip", folders(other=RIGHT, a=ALSO_RIGHT)))
    course.grade()
    assert "60/100 (review) -&gt; 65/100" in (course.reports / "index.html").read_text()
    course.run("history", "a")
    steps = ["new in the class, 60", "mine.yaml: adjusted by +5", "Nearly.", "-> 65", "-> 100"]
    places = [course.said.index(step) for step in steps]
    assert places == sorted(places) and course.said.count("in all.zip") == 2
