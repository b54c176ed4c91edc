import pytest
import site_downloads as sites
from intake_examples import CODE, WAR, students

from grader.errors import UsageError
from grader.intake import read_class
from grader.intake.roster import with_roster
from grader.sites.csvfile import CsvFile

SENT = {"war.cc": CODE}


@pytest.fixture
def enrol(tmp_path):
    def read(download, roster):
        (tmp_path / "roster.csv").write_bytes(sites.as_bytes(roster))
        intake = read_class(sites.write_zip(tmp_path / "d.zip", download), WAR)
        return with_roster(intake, tmp_path / "roster.csv")

    return read


def absent(intake):
    return [(each.name, each.site_id) for each in intake.submissions if not each.files]


SAVED_AS = [
    lambda text: text,
    lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    lambda text: text.replace(",", ";").replace("; ", ", ").encode("cp1252"),
    lambda text: "Students\n\n" + text.replace("\n", "\n,,\n"),
]


@pytest.mark.parametrize("save", SAVED_AS)
@pytest.mark.parametrize(
    ("build", "sheet", "name"),
    [
        (sites.canvas, sites.canvas_sheet, "Nothing, Sént"),
        (sites.moodle, sites.moodle_sheet, "Sént Nothing"),
        (sites.plain, sites.canvas_sheet, "Nothing, Sént"),
        (sites.blackboard, sites.canvas_sheet, "Nothing, Sént"),
    ],
)
def test_a_gradebook_as_roster(enrol, build, sheet, name, save):
    hand_ins = {"On Time": SENT, "On Time#2": SENT}
    intake = enrol(build(hand_ins), save(sheet([*hand_ins, "Sént Nothing"]).lstrip("\ufeff")))
    assert absent(intake) == [(name, "1003")]
    assert len(intake.submissions) == 3 and all(each.name for each in intake.submissions)


@pytest.mark.parametrize(
    "sheet",
    [
        "Section,ID,Student\nA,1001.0,On Time\nA,1002.0,Sent Nothing\n,9,Test Student\n",
        "Full name,Status,Identifier\nOn Time,x,Participant 1001\nSent Nothing,x,Participant 1002",
    ],
)
def test_a_gradebook_that_a_spreadsheet_has_rearranged(enrol, sheet):
    assert absent(enrol(sites.canvas({"On Time": SENT}), sheet)) == [("Sent Nothing", "1002")]


def test_a_german_moodle_sheet(enrol):
    sheet = "ID,Vollständiger Name,Status,Bewertung\n"
    sheet += "Teilnehmer/in1001,On Time,x,\nTeilnehmer/in1002,Sent Nothing,x,\n"
    assert absent(enrol(sites.moodle({"On Time": SENT}), sheet)) == [("Sent Nothing", "1002")]


@pytest.mark.parametrize(
    "roster",
    [
        "on-time\nnothing\n",
        "# Spring\nOn Time\nnothing",
        "Time, On\nnothing\n",
        "Name\nTime, On\nnothing\n",
        "on-time,Prompt Person\nnothing,Sent Nothing\n",
        "Last Name\tFirst Name\tUsername\nP\tP\tON-TIME\nN\tS\tnothing\n",
        "email,name\non-time@example.edu,P\n,nothing\n",
    ],
)
def test_lists_and_sheets(enrol, roster):
    intake = enrol({"on-time/war.cc": CODE, "visitor/war.cc": CODE}, roster)
    assert students(intake) == ["nothing", "on-time", "visitor"]
    assert intake.understood[-1] == "Handed in, but not on the roster: visitor."


def test_canvas_names_match_a_list_of_names(enrol):
    intake = enrol(sites.canvas({"Zoe Accent": SENT}), "Zoë Accent\nSent Nothing\n")
    assert [each.name for each in intake.submissions] == ["Sent Nothing", "Zoë Accent"]


def test_a_namesake_with_another_id_is_another_person(enrol):
    download = {"a_1001_5_war.cc": CODE, "namesame_7_6_war.cc": CODE}
    assert absent(enrol(download, sites.canvas_sheet(["A A", "Same Name"]))) == [
        ("Name, Same", "1002")
    ]


def test_no_id_is_guessed_between_namesakes(enrol):
    intake = enrol({"Same Name/war.cc": CODE}, sites.canvas_sheet(["Same Name", "Same Name#2"]))
    assert [each.site_id for each in intake.submissions] == ["", ""]
    assert "namesake" in intake.understood[-1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "names no students"),
        (b"Name,ID\n", "names no students"),
        (sites.zipped({"xl/workbook.xml": ""}), "Save it from your spreadsheet as CSV"),
        (b'Name,ID\n"Open,1\nNext,2\n', "line 2: a quote is never closed"),
    ],
)
def test_a_roster_that_cannot_be_read(enrol, data, cause):
    with pytest.raises(UsageError, match=cause):
        enrol({"a/war.cc": CODE}, data)


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("Grades, spring\nStudent;ID;Hw\nTime, On;1;9,5\nLate, Very;2;1,5\n", ";"),
        ("Student;Hw\nTime, On;9,5\nLate, Very;1,5\n", ";"),
        ('Student,Note\n"A",x;y;z\n', ","),
        ('"a";"b"\n"";"\n,"",\n,,"\n', ";"),
        ("sep=;\na,b;c,d\n", ";"),
    ],
)
def test_the_separator(tmp_path, text, separator):
    assert CsvFile(tmp_path, text.encode()).separator == separator
