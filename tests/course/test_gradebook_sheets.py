import csv
import io
import os
from zipfile import ZipFile

import openpyxl
import pytest
from course_examples import UNREAD, class_of, result, unrun
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from grader.errors import UsageError
from grader.gradebook import bundle_pages, fill_gradebook
from grader.overwrite import content_of, write_guarded
from grader.sites.csvfile import with_cell

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),War (71),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,25.00,(read only)
"Marks, Füll",1,900,full,"A, ""B""
C",9.50,{},95.00
"Broken, Ties",2,1,ties,A,,{},
"Review, In",3,902,review,A,,3.00,
"Error, Grader",4,903,error,A,,,
"Excused, Is",5,904,excused,A,,EX,
"Nothing, Sent",6,905,nothing,A,,,
"Student, Test",7,,,A,,,
"""
MOODLE = """\
Identifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Feedback comments"
"Participant 1","Füll Marks",Submitted,{},10.00,Yes,
"Participant 2","Ties Broken",Submitted,{},10.00,Yes,"=a, b"
"Participant 5","Is Locked",Submitted,1.00,10.00,No,
"""
GERMAN = """\
ID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Zuletzt geändert (Abgabe)"
Teilnehmer/in1,"Füll Marks",Abgegeben,{},"10,00",-
Teilnehmer/in2,"Ties Broken",Abgegeben,{},"10,00",-
"""
RESULTS = class_of(
    result("full_1", site_id="1"),
    result("ties_2", {"ties": "broken"}, site_id="2"),
    result("review_3", site_id="3", reviews=(UNREAD,)),
    unrun("error_4", "error", site_id="4"),
    result("excused_5", site_id="5"),
    unrun("nothing_6", "missing", site_id="6"),
    result("dropped_8", site_id="8"),
)


class Graded:
    """Stands for a class's record. `written` is shared with its neighbours'."""

    def __init__(self, results, written):
        self.results, self.written = results, written

    def wrote(self, path):
        return content_of(path) in self.written

    def wrote_itself(self, path):
        return self.written.get(content_of(path)) == self.results.assignment

    def write(self, path, data):
        write_guarded(path, data, self.written)
        self.written[content_of(path)] = self.results.assignment


@pytest.fixture
def fill(tmp_path):
    written = {}

    def fill(sheet, results=RESULTS, column=None, out="filled.csv"):
        data, path = sheet if isinstance(sheet, bytes) else sheet.encode(), tmp_path / "sheet.csv"
        if not path.exists() or path.read_bytes() != data:
            path.write_bytes(data)
        lines = fill_gradebook(path, Graded(results, written), tmp_path / out, column)
        assert path.read_bytes() == data
        return (tmp_path / out).read_bytes(), "\n".join(lines)

    return fill


SAVED = {
    "plain": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "latin": lambda text: text.encode("cp1252"),
    "utf-16 tabs": lambda text: text.replace(",", "\t").encode("utf-16"),
    "decimal commas": lambda text: text.replace(",", ";").replace(".", ",").encode(),
    "titled": lambda text: ("Autumn grades\n\n" + text + "\n\n").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(
    ("sheet", "grades"), [(CANVAS, ("25.00", '"20.00"')), (MOODLE, ("10.00", '"8.00"'))]
)
def test_only_grade_cells_change(fill, saved, sheet, grades):
    save = SAVED[saved]
    assert fill(save(sheet.format("", '""')))[0] == save(sheet.format(*grades))


def test_numbers_that_a_spreadsheet_has_respelled(fill):
    sheet = MOODLE.replace("10.00", "1.000E+01")
    assert fill(sheet.format("", ""))[0] == sheet.format("10.00", "8.00").encode()


def test_a_translated_moodle_sheet_with_decimal_commas(fill):
    assert fill(GERMAN.format("", ""))[0] == GERMAN.format('"10,00"', '"8,00"').encode()


def test_lists_everyone_who_got_no_grade(fill):
    _, said = fill(CANVAS.format("25", "5.00"))
    for expected in [
        "2 of 6 grades in Canvas's column 'War (71)', out of 25",
        "replaced:\n  Broken, Ties (2): 5.00 to 20.00\n",
        "in review:\n  Review, In (3)",
        "grader failed:\n  Error, Grader (4)",
        "excused:\n  Excused, Is (5)",
        "gives 0):\n  Nothing, Sent (6)",
        "given no grade:\n  dropped_8",
    ]:
        assert expected in said


@pytest.mark.parametrize("column", ["Homework (71)", "homework", "71"])
def test_the_column_is_named_when_it_cannot_be_told(fill, column):
    sheet = CANVAS.replace("War", "Homework")
    with pytest.raises(UsageError, match="cannot tell which column"):
        fill(sheet.format("", ""))
    assert fill(sheet.format("", ""), column=column)[0] == sheet.format("25.00", "20.00").encode()


@pytest.mark.parametrize(
    "students", [("full", "TIES"), ("0900", "1"), ("füll_marks", "Ties Broken")]
)
def test_plain_folders_match_by_login_id_or_name(fill, students):
    results = class_of(result(students[0]), result(students[1], {"ties": "broken"}))
    assert fill(CANVAS.format("", ""), results)[0] == CANVAS.format("25.00", "20.00").encode()


def test_an_only_column_under_another_name_is_taken_only_while_empty(fill):
    sheet = "Student,ID,Section,Homework (7)\nPoints Possible,,,5.0\nFull Marks,1,A,{}\n"
    assert fill(sheet.format(""))[0] == sheet.format("5.00").encode()
    with pytest.raises(UsageError, match="cannot tell which column"):
        fill(sheet.format("3"))


@pytest.mark.parametrize("column", [None, "war"])
def test_a_graded_column_is_not_taken_on_a_loose_match(fill, column):
    sheet = CANVAS.replace("War (", "Homework 3 (").replace("Quiz (", "Cold War quiz (")
    with pytest.raises(UsageError, match=r"already holds grades(.|\n)*Homework 3"):
        fill(sheet.format("", ""), column=column)


def test_two_assignments_never_share_a_sheets_only_column(fill):
    sheet = "Student,ID,Section,Homework (7)\nPoints Possible,,,5.0\nFull Marks,1,A,\n"
    fill(sheet)
    with pytest.raises(UsageError, match="another assignment's grades"):
        fill(sheet, replace(RESULTS, assignment="pig", title="Pig"))


def test_a_second_assignment_joins_the_first_in_one_file(fill, tmp_path):
    sheet = "Student,ID,War (1),Pig (2)\nPoints Possible,,5.00,10.00\nFull Marks,1,{},{}\n"
    pig = replace(RESULTS, assignment="pig", title="Pig")
    fill(sheet.format("1.00", ""))
    assert fill(sheet.format("1.00", ""), pig)[0] == sheet.format("5.00", "10.00").encode()
    in_review = class_of(result(site_id="1", reviews=(UNREAD,)))
    assert fill(sheet.format("1.00", ""), in_review)[0] == sheet.format("1.00", "10.00").encode()
    os.utime(tmp_path / "filled.csv", (0, 0))  # the site's later grade stands
    assert fill(sheet.format("", "7.00"))[0] == sheet.format("5.00", "7.00").encode()


def test_a_moodle_teams_grade_reaches_its_members_alone(fill):
    sheet = (
        "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 1,One Red,Red,{0},10.00\n"
        "Participant 2,Two Red,Red,{0},10.00\nParticipant 3,One Blue,Blue,,10.00\n"
    )
    results = class_of(result("Red_3", name="Red", site="Moodle", site_id="3", ids=("moodle:3",)))
    assert fill(sheet.format(""), results)[0] == sheet.format("10.00").encode()


def test_lateness_that_only_the_sheet_knows_is_pointed_out(fill):
    sheet = (
        "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
        "Participant 1,Full Marks,Submitted for grading - 2 days late,,10.00,2027-02-07 10:00\n"
    )
    assert "as --roster):\n  Full Marks (1)" in fill(sheet)[1]


def test_an_anonymous_download_is_told_why_no_sheet_fits(fill):
    with pytest.raises(UsageError, match="while grading was anonymous"):
        fill(CANVAS.format("", ""), class_of(result("anon_a1B2c", site="Canvas", site_id="a1B2c")))


def test_extra_credit_is_capped_only_where_the_site_would_skip_it(fill):
    results = class_of(replace(result(site_id="1"), score=110))
    assert fill(CANVAS.format("", ""), results)[0] == CANVAS.format("27.50", "").encode()
    filled, said = fill(MOODLE.format("", ""), results)
    assert filled == MOODLE.format("10.00", "").encode() and "(1): 11.00" in said


@pytest.mark.parametrize(
    ("sheet", "grades"), [(CANVAS, ("25.00", "20.00")), (MOODLE, ("10.00", "8.00"))]
)
def test_columns_in_another_order(fill, sheet, grades):
    def turned(text):
        written = io.StringIO()
        csv.writer(written).writerows(row[::-1] for row in csv.reader(io.StringIO(text)))
        return written.getvalue().encode()

    assert fill(turned(sheet.format("", "")))[0] == turned(sheet.format(*grades))


def test_a_workbook_is_filled_as_a_workbook_or_for_upload(fill):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [["Student", "ID", "War (1)"], ["Points Possible", None, 5], ["Broken, Ties", 2]]:
        book.active.append(row)
    book.create_sheet("Notes").append(["=1+1"])
    book.save(data)
    filled = openpyxl.load_workbook(io.BytesIO(fill(data.getvalue(), out="filled.xlsx")[0]))
    assert list(filled.active.values)[2] == ("Broken, Ties", 2, 4)
    assert filled["Notes"]["A1"].value == "=1+1"
    assert fill(data.getvalue())[0].endswith(b'"Broken, Ties",2,4.00\r\n')


def test_namesakes_are_not_guessed(fill):
    sheet = CANVAS.replace("Student, Test", "Broken, Ties")
    filled, said = fill(sheet.format("", ""), class_of(result("full"), result("Ties Broken")))
    assert filled == sheet.format("25.00", "").encode()
    assert "given no grade:\n  Ties Broken" in said


def test_another_assignments_moodle_sheet_is_refused(fill):
    results = class_of(result("Ties Broken_52", name="Ties Broken", site_id="52"))
    with pytest.raises(UsageError, match="none of its students"):
        fill(MOODLE.format("", ""), results)


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (CANVAS.replace("25.00", "0.00"), "Points Possible for War"),
        (CANVAS.replace("25.00", '"1,000"'), "thousands or decimals"),
        (MOODLE.replace("10.00", "Pass"), "the maximum grade is 'Pass'"),
        ("name,mark\na,1\n", "expected a Canvas gradebook"),
        ("", "expected a Canvas gradebook"),
    ],
)
def test_a_sheet_that_cannot_be_scaled_to_is_refused(fill, sheet, message):
    with pytest.raises(UsageError, match=message):
        fill(sheet.format("", ""))


def test_replaces_only_its_own_untouched_file(fill, tmp_path):
    with pytest.raises(UsageError, match="the sheet that you downloaded"):
        fill(MOODLE.format("", ""), out="sheet.csv")
    fill(MOODLE.format("", ""))
    assert b"25.00" in fill(CANVAS.format("", ""))[0]
    (tmp_path / "filled.csv").write_text("edited by hand")
    with pytest.raises(UsageError, match="will not be overwritten"):
        fill(CANVAS.format("", ""))
    assert (tmp_path / "filled.csv").read_text() == "edited by hand"


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.text('a,"\n', max_size=4), min_size=1, max_size=5), st.integers(0, 6))
def test_setting_a_cell_leaves_the_others(cells, column):
    written = io.StringIO()
    csv.writer(written).writerow(cells)
    expected = cells + [""] * (column + 1 - len(cells))
    expected[column] = "1,5"
    changed = with_cell(written.getvalue(), ",", column, "1,5")
    assert list(csv.reader(io.StringIO(changed, newline=""))) == [expected]


def test_bundles_final_pages_under_names_that_moodle_matches(tmp_path):
    (tmp_path / "students").mkdir()
    for name in "abc":
        (tmp_path / "students" / f"{name}.html").write_text(name)
    results = class_of(
        result("Under_Score_12", name="Under_Score", site_id="12", page="students/a.html"),
        result("plain", page="students/b.html"),
        result("unsettled", page="students/c.html", reviews=(UNREAD,)),
    )
    lines = bundle_pages(results, tmp_path, tmp_path / "pages.zip")
    with ZipFile(tmp_path / "pages.zip") as bundle:
        assert {name: bundle.read(name) for name in bundle.namelist()} == {
            "Under Score_12_assignsubmission_file_feedback.html": b"a",
            "b.html": b"b",
        }
    assert lines[1:] == ("Left out, in review:", "  unsettled")
    with pytest.raises(UsageError, match="Grade the class again"):
        bundle_pages(class_of(result(page="students/gone.html")), tmp_path, tmp_path / "pages.zip")
