"""Several rosters, and sheets that are older or newer than the work."""

import pytest
import site_downloads as sites
from record.small_course import LATE, RIGHT, RUDE, WRONG, folders
from record.test_record_students import FORTY, FULL, SIXTY, worksheet
from review.test_review_server import Person

THURSDAY, SATURDAY = "Thursday, 4 February 2027, 6:00 PM", "Saturday, 6 February 2027, 6:00 PM"


def one_student(course, files, when=None, *words):
    """Grades their Moodle download, if there are `files`, with a worksheet that says `when`."""
    course.configure(late=LATE)
    if when:
        course.write("sheet.csv", worksheet((1001, "Sends Twice", "Submitted", "", when)))
    download = [course.hand_in("a.zip", sites.moodle({"Sends Twice": files}))] if files else []
    course.grade(*download, "--roster", "sheet.csv", *words)
    return course.outcomes("site_id")["1001"]


@pytest.mark.parametrize("first", [WRONG, {"a.pdf": sites.PDF}], ids=["code", "no code"])
def test_a_worksheets_time_is_for_one_version_whatever_else_changes(course, first):
    one_student(course, first, THURSDAY)
    for number in range(2):
        course.write("more.txt", f"Newcomer {number}\n")
        assert one_student(course, RIGHT, None, "--roster", "more.txt") == ("review", 100)
    assert one_student(course, None, SATURDAY) == ("graded", 80)


def test_a_newer_worksheet_does_not_make_earlier_work_late(course):
    one_student(course, WRONG, THURSDAY)
    assert one_student(course, None, SATURDAY) == ("review", 40)
    assert "later hand-in" in course.page("Sends Twice_1001")
    assert one_student(course, RIGHT) == ("graded", 80)


def test_a_zero_for_nothing_does_not_outlast_a_worksheet_that_shows_a_hand_in(course):
    other = (1001, "Is There", "Submitted", "", THURSDAY)
    course.write("sheet.csv", worksheet(other, (1002, "Comes After", "No submission", "", "-")))
    course.write("mine.yaml", "Comes After: {score: 0}")
    course.hand_in("a.zip", sites.moodle({"Is There": RIGHT}))
    course.grade("a.zip", "--roster", "sheet.csv", "--overrides", "mine.yaml")
    course.write("new.csv", worksheet(other, (1002, "Comes After", "Submitted", "", SATURDAY)))
    course.run("gradebook", course.reports, "new.csv")
    assert "before you upload):\n  Comes After (1002)" in course.said
    course.grade("--roster", "new.csv")
    assert course.outcomes("site_id") == {"1001": FULL, "1002": ("review", 0)}
    course.write("mine.yaml", "")
    course.grade(course.hand_in("a.zip", sites.moodle({"Is There": RIGHT, "Comes After": RIGHT})))
    assert course.outcomes("site_id") == {"1001": FULL, "1002": FULL}


def test_gradebook_warns_of_a_resubmission_that_was_not_graded(course):
    one_student(course, WRONG, THURSDAY)
    for when in (THURSDAY, SATURDAY):
        course.write("new.csv", worksheet((1001, "Sends Twice", "Submitted", "", when)))
        course.run("gradebook", course.reports, "new.csv")
        assert ("handed in later" in course.said) == (when == SATURDAY)


def test_a_teams_grade_does_not_follow_a_student_who_has_left_it(course):
    stays = (1, "Stays On", "Submitted", "Red", THURSDAY)
    course.write("sheet.csv", worksheet(stays, (2, "Moves Out", "Submitted", "Red", THURSDAY)))
    course.hand_in("a.zip", {"Red_7_assignsubmission_file/twice.c": RIGHT["twice.c"]})
    course.grade("a.zip", "--roster", "sheet.csv")
    course.write("sheet.csv", worksheet(stays, (2, "Moves Out", "No submission", "Blue", "-")))
    for _ in range(2):
        course.grade("a.zip")
        assert course.outcomes("site_id") == {"1": FULL, "2": ("review", 100)}
    course.write("mine.yaml", "Red_7: {adjust: -1}")
    course.grade("--overrides", "mine.yaml", exits=2)
    assert "is a team" in course.said


def test_the_same_files_sent_again_have_the_later_time(course):
    one_student(course, RIGHT, THURSDAY)
    assert one_student(course, RIGHT, SATURDAY) == ("graded", 80)


def test_work_that_a_translated_worksheet_has_no_time_for_is_not_on_time(course):
    course.configure(late=LATE)
    rows = (1001, "On Time", "Abgegeben", "", THURSDAY), (1002, "Came After", "Nichts", "", "-")
    course.write("sheet.csv", worksheet(*rows))
    course.hand_in("a.zip", sites.moodle({"On Time": RIGHT, "Came After": RIGHT}))
    course.grade("a.zip", "--roster", "sheet.csv")
    assert course.outcomes("site_id") == {"1001": FULL, "1002": ("review", 100)}


def grade_sections(course, at_once):
    runs = [[f"{name}.zip", "--roster", f"{name}.csv"] for name in ("one", "two")]
    for words in [["one.zip", "two.zip", *runs[0][1:], *runs[1][1:]]] if at_once else runs:
        course.grade(*words)


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize("site", ["canvas", "moodle"])
def test_namesakes_on_two_sections_sheets_stay_two(course, site, at_once):
    everyone = {"Same Name": RIGHT, "In One": RUDE, "Same Name#2": WRONG, "In Two": RUDE}
    download = getattr(sites, site)(everyone)
    sheet = getattr(sites, f"{site}_sheet")(everyone).splitlines(keepends=True)
    for name, others in (("one", ("1003", "1004")), ("two", ("1001", "1002"))):
        course.hand_in(
            f"{name}.zip", {k: v for k, v in download.items() if all(n not in k for n in others)}
        )
        course.write(f"{name}.csv", "".join(r for r in sheet if all(n not in r for n in others)))
    grade_sections(course, at_once)
    assert course.outcomes("site_id") == {"1001": FULL, "1002": SIXTY, "1003": FORTY, "1004": SIXTY}
    ids = [each for result in course.results().values() for each in result["ids"]]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("at_once", [False, True])
def test_folders_of_namesakes_on_two_rosters_stay_two(course, at_once):
    for name, files in (("one", RIGHT), ("two", WRONG)):
        course.hand_in(f"{name}.zip", folders(**{"Same Name": files, f"In {name}": RUDE}))
        rows = f"Same Name,same.{name}@example.edu\nIn {name},in.{name}@example.edu\n"
        course.write(f"{name}.csv", f"Name,Email\n{rows}")
    grade_sections(course, at_once)
    for _ in range(2):
        assert {key: each for key, each in course.outcomes().items() if each[1]} == {
            "Same Name": FULL,
            "Same Name (two.zip)": ("review", 40),
            "In one": SIXTY,
            "In two": SIXTY,
        }
        course.grade("two.zip", "one.zip")


def test_a_named_section_tells_namesakes_apart(course):
    course.grade(course.hand_in("one.zip", folders(same=RIGHT, a=RUDE)), "--section", "A")
    course.grade(course.hand_in("two.zip", folders(same=WRONG, b=RUDE)), "--section", "B")
    assert course.outcomes()["same"] == FULL
    assert course.outcomes()["same (two.zip)"] == ("review", 40)


@pytest.mark.parametrize("roster", [[], ["--roster", "sheet.csv"]], ids=["no roster", "roster"])
def test_decisions_on_anonymous_work_reach_its_author(course, roster):
    named = {"Adds Two": WRONG, "Is Rude": RUDE, "Is Right": RIGHT, "Also Right": RIGHT}
    course.write("sheet.csv", sites.canvas_sheet(named, points=100))
    hidden = {
        f"anon_x{n}_7000{n}_twice.c": files["twice.c"] for n, files in enumerate(named.values())
    }
    course.write("mine.yaml", "anon_x1: {adjust: -5}")
    course.grade(course.hand_in("hidden.zip", hidden), "--overrides", "mine.yaml", *roster)
    marker = Person(course.reports)
    with marker.desk.reading() as grades:
        (key,) = (each.id for each in grades.students.values() if each.label == "anon_x0")
    marker.open(f"student/{key}").send("adjust", points="+3")
    for download in (course.hand_in("named.zip", sites.canvas(named)), "hidden.zip"):
        course.grade(download)
        assert len(course.results()) == 4
        assert list(course.filled().values()) == ["43.00", "55.00", "100.00", "100.00"]
