"""Who is in the class, and whose work is whose."""

import shutil

import pytest
import site_downloads as sites
from record.small_course import ALSO_RIGHT, LATE, RIGHT, RUDE, WRONG, folders

FULL, FORTY, SIXTY = ("graded", 100), ("graded", 40), ("graded", 60)
WORKSHEET = (
    "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,"
    "Last modified (submission)\n"
)


def worksheet(*rows):
    return WORKSHEET + "".join(
        f'Participant {number},{name},p{number}@example.edu,{status},{team},,100.00,"{when}"\n'
        for number, name, status, team, when in rows
    )


def test_a_second_section_and_a_resubmission_join_the_first(course):
    course.grade(course.hand_in("morning.zip", folders(right=RIGHT, wrong=WRONG)))
    course.grade(course.hand_in("evening.zip", folders(rude=RUDE, other=RIGHT)))
    course.grade(course.hand_in("again.zip", {"wrong/twice.c": ALSO_RIGHT["twice.c"]}))
    assert "wrong: 40/100 -> 100/100: new submission" in course.said
    assert course.outcomes() == {"right": FULL, "wrong": FULL, "rude": SIXTY, "other": FULL}
    sections = {row["student"]: row["section"] for row in course.table()}
    assert sections == {
        "right": "morning",
        "wrong": "morning",
        "rude": "evening",
        "other": "evening",
    }
    assert "<option>evening</option>" in (course.reports / "index.html").read_text()
    course.assert_files_agree()


def test_a_later_download_of_one_class_is_no_section(course):
    course.grade(course.hand_in("all.zip", folders(a=RIGHT, b=RIGHT)))
    course.grade(course.hand_in("all (1).zip", folders(a=RIGHT, b=WRONG, c=RIGHT)))
    assert course.outcomes()["b"] == FORTY and "section" not in course.table()[0]


def test_one_students_own_folder_joins_the_class(course):
    course.grade(course.hand_in("all.zip", sites.canvas({"Was Wrong": WRONG, "Is Rude": RUDE})))
    course.write("wrongwas_1001/twice.c", RIGHT["twice.c"])
    course.grade("wrongwas_1001")
    assert course.outcomes("site_id") == {"1001": FULL, "1002": SIXTY}


def test_an_old_download_does_not_bring_old_work_back(course):
    course.grade(course.hand_in("first.zip", folders(a=WRONG, b=RIGHT)))
    course.grade(course.hand_in("second.zip", folders(a=RIGHT, b=RIGHT)))
    course.grade("first.zip")
    assert course.outcomes()["a"] == FULL and "newer work" in course.said
    shutil.copy("first.zip", "copy.zip")
    course.grade("copy.zip")
    assert course.outcomes()["a"] == ("review", 100)


def test_work_that_is_put_back_in_its_own_folder_counts(course):
    for files, outcome in ((WRONG, FORTY), (RIGHT, FULL), (WRONG, FORTY)):
        course.grade(course.hand_in("all.zip", folders(a=files, b=RIGHT)))
        assert course.outcomes()["a"] == outcome


def test_a_later_hand_in_with_no_code_takes_no_grade_away(course):
    course.grade(course.hand_in("all.zip", sites.canvas({"Sends Pdf": RIGHT})))
    course.grade(course.hand_in("all.zip", sites.canvas({"Sends Pdf": {"a.pdf": sites.PDF}})))
    assert course.outcomes("site_id") == {"1001": ("review", 100)}


def test_namesakes_in_two_sections_stay_two(course):
    one = course.hand_in("one.zip", folders(same=RIGHT, a=RIGHT))
    two = course.hand_in("two.zip", folders(same=WRONG, b=RIGHT))
    expected = {"same": FULL, "same (two.zip)": ("review", 40), "a": FULL, "b": FULL}
    for downloads in ([one, two], [two], [two, one]):
        course.grade(*downloads)
        assert course.outcomes() == expected


def test_namesakes_with_ids_stay_two(course):
    both = sites.canvas({"Same Name": RIGHT, "Same Name#2": WRONG})
    for number, path in enumerate(both):
        course.grade(course.hand_in(f"{number}.zip", {path: both[path]}))
    assert course.outcomes("site_id") == {"1001": FULL, "1002": FORTY}


def test_removing_takes_a_word_and_lasts_until_new_work(course):
    course.grade(course.hand_in("all.zip", folders(stays=RIGHT, leaves=WRONG)))
    course.grade("--remove", "leaves")
    assert "leaves: removed from the class, had 40/100" in course.said
    course.grade("all.zip")
    assert list(course.outcomes()) == ["stays"]
    assert [page.stem for page in course.reports.glob("students/*")] == ["stays"]
    course.grade("--restore", "leaves")
    assert course.outcomes()["leaves"] == FORTY
    course.grade("--remove", "leaves")
    course.grade(course.hand_in("all.zip", folders(stays=RIGHT, leaves=RIGHT)))
    assert course.outcomes()["leaves"] == FULL


def test_the_roster_is_remembered_even_when_its_file_is_gone(course):
    course.write("roster.csv", "Name,Username\nAll Right,right\nNo Show,absent\n")
    course.grade(course.hand_in("all.zip", folders(right=RIGHT, b=RIGHT)), "--roster", "roster.csv")
    before = course.outcomes("name")
    assert before["No Show"] == ("missing", 0) and before["All Right"] == FULL
    (course.folder / "roster.csv").unlink()
    course.grade("all.zip")
    assert course.outcomes("name") == before
    course.grade("--forget", "roster.csv")
    assert list(course.outcomes()) == ["b", "right"]


def test_a_roster_that_comes_later_adds_no_doubles(course):
    course.grade(course.hand_in("all.zip", folders(**{"all-right": RIGHT, "b7": WRONG})))
    course.write("roster.txt", "Right, All\nNot Yet\n")
    course.grade("--roster", "roster.txt")
    assert course.outcomes() == {"all-right": FULL, "b7": FORTY, "Not Yet": ("missing", 0)}
    course.write("roster.txt", "Name,Username\nAll Right,all-right\nNot Yet,b7\n")
    course.grade("all.zip")
    assert course.outcomes("name") == {"All Right": FULL, "Not Yet": FORTY}


@pytest.mark.parametrize("again", [[], ["all.zip"]], ids=["from the record", "from the download"])
def test_a_teams_grade_reaches_its_members_and_no_one_else(course, again):
    folder = "Team A_3_assignsubmission_file/twice.c"
    course.grade(course.hand_in("all.zip", {folder: WRONG["twice.c"]}))
    sent, none = "Submitted for grading", "No submission"
    rows = [(1, "First Member", sent, "Team A", ""), (2, "Second Member", sent, "Team A", "")]
    course.write("sheet.csv", worksheet(*rows, (3, "Other Team", none, "Team B", "")))
    for words in ([*again, "--roster", "sheet.csv"], again):
        course.grade(*words)
        assert course.outcomes("site_id") == {"1": FORTY, "2": FORTY, "3": ("missing", 0)}


def test_a_remembered_worksheet_does_not_date_newer_work(course):
    course.configure(late=LATE)
    row = (1001, "On Time", "Submitted for grading", "", "Thursday, 4 February 2027, 6:00 PM")
    course.write("sheet.csv", worksheet(row))
    course.grade(course.hand_in("a.zip", sites.moodle({"On Time": WRONG})), "--roster", "sheet.csv")
    assert course.outcomes("site_id") == {"1001": FORTY}
    for _ in range(2):
        course.grade(course.hand_in("a.zip", sites.moodle({"On Time": RIGHT})))
        assert course.outcomes("site_id") == {"1001": ("review", 100)}
    course.write("sheet.csv", worksheet((*row[:4], "Saturday, 6 February 2027, 6:00 PM")))
    course.grade("a.zip")
    assert course.outcomes("site_id") == {"1001": ("graded", 80)}


def test_an_extension_must_name_a_student(course):
    course.configure(late=LATE | {"extensions": {"ful-marks": 1}})
    course.grade(course.hand_in("a.zip", folders(**{"full-marks": RIGHT, "b": RIGHT})), exits=2)
    assert "`ful-marks` is not in this class. Did you mean `full-marks`" in course.said


def test_a_class_is_graded_again_without_its_download(course):
    course.grade(course.hand_in("all.zip", folders(a=RIGHT, b=WRONG)))
    (course.folder / "all.zip").unlink()
    course.configure(weights={"sums": 10})
    course.grade("--no-cache")
    assert course.outcomes() == {"a": ("graded", 50), "b": FORTY}


def test_excel_can_tell_that_the_grades_are_utf8(course):
    course.grade(course.hand_in("all.zip", sites.moodle({"Accent Égu": RIGHT})))
    assert (course.reports / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")
    assert course.table()[0]["name"] == "Accent Égu"
