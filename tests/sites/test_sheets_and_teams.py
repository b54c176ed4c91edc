import csv
import io
from datetime import datetime, timedelta

import openpyxl
import pytest
import site_downloads as sites
from msgspec.structs import replace

from grader.errors import UsageError
from grader.intake import Intake, Wanted, read_class
from grader.intake.roster import with_roster
from grader.sites.names import Directory

WAR = Wanted(("war.cc",))
CODE = "#include <iostream>\nint main() {}\n"
SENT = {"war.cc": CODE}
TEAMS = {
    "Team A_3_assignsubmission_file/war.cc": CODE + "// A\n",
    "Team B_1_assignsubmission_file/war.cc": CODE + "// B\n",
}
TEAM_SHEET = """\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission)
Participant 1,First Of-A,Submitted for grading,Team A,,10.00,"Friday, 5 February 2027, 6:01 PM"
Participant 2,Second Of-A,Submitted for grading,Team A,,10.00,"Friday, 5 February 2027, 6:01 PM"
Participant 3,Only Of-B,Submitted for grading,Team B,,10.00,"Friday, 5 February 2027, 7:00 PM"
Participant 4,Idle Of-C,No submission,Team C,,10.00,-
"""


@pytest.fixture
def read(tmp_path):
    return lambda download: read_class(sites.write_zip(tmp_path / "d.zip", download), WAR)


@pytest.fixture
def enrol(tmp_path, read):
    def enrol(download, *rosters):
        paths = [tmp_path / f"roster-{n}" for n in range(len(rosters))]
        for path, roster in zip(paths, rosters, strict=True):
            path.write_bytes(sites.as_bytes(roster))
        intake = Intake("", download) if isinstance(download, tuple) else read(download)
        return with_roster(intake, *paths).submissions

    return enrol


def work(students):
    return {each.name: each.files[0].text[len(CODE) :].strip() for each in students if each.files}


def workbook(text):
    book = openpyxl.Workbook()
    book.active.append(["Exported for the spring term"])
    sheet = book.create_sheet("Students")
    for row in csv.reader(io.StringIO(text)):
        sheet.append([float(c) if c.replace(".", "").isdigit() else c or None for c in row])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def reversed_columns(text):
    written = io.StringIO()
    csv.writer(written).writerows(row[::-1] for row in csv.reader(io.StringIO(text)))
    return written.getvalue()


@pytest.mark.parametrize("save", [str, workbook, reversed_columns])
def test_a_moodle_teams_work_reaches_its_members_alone(enrol, save):
    students = enrol(TEAMS, save(TEAM_SHEET))
    assert work(students) == {"First Of-A": "// A", "Second Of-A": "// A", "Only Of-B": "// B"}
    assert [(each.site_id, each.team) for each in students] == [
        ("1", "Team A"),
        ("4", ""),
        ("3", "Team B"),
        ("2", "Team A"),
    ]
    assert students[0].submitted_at == datetime(2027, 2, 5, 18, 1)


@pytest.mark.parametrize("changed", [("Group", "Ryhmä"), ("Team A", "Renamed")])
def test_a_groups_id_is_never_taken_for_a_participants(enrol, changed):
    students = enrol(TEAMS, TEAM_SHEET.replace(*changed))
    assert work(students)["Team A"] == "// A" and work(students).get("Only Of-B") != "// A"
    ids = [each for student in students for each in student.ids]
    assert len(ids) == len(set(ids))


def test_before_moodle_4_1_each_member_has_a_folder(enrol):
    download = sites.moodle({"Team A-First Of-A": SENT})
    first = enrol(download, TEAM_SHEET.replace("Participant 1,", "Participant 1001,"))[-1]
    assert (first.name, first.team, first.ids[0]) == ("First Of-A", "Team A", "moodle:1001")


def test_a_teams_new_work_replaces_its_members_old_work(enrol, read):
    before = enrol(TEAMS, TEAM_SHEET)
    again = read({"Team A_3_assignsubmission_file/war.cc": CODE + "// new\n"}).submissions
    after = enrol(before + again, TEAM_SHEET)
    assert work(after) == {"First Of-A": "// new", "Second Of-A": "// new", "Only Of-B": "// B"}
    assert [each.ids for each in after] == [each.ids for each in before]


@pytest.mark.parametrize(
    "download",
    [
        {"red-team/war.cc": CODE, "visitor/a.txt": "", "third/": ""},
        {"redteam_1001_7_war.cc": CODE},
        {"55-6 - Red Team - One Red - Feb 5, 2027 601 PM/war.cc": CODE},
    ],
)
def test_any_roster_can_name_the_teams(enrol, download):
    roster = "name,group_name\nOne Red,Red Team\nTwo Red,Red Team\nOne Blue,Blue Team\n"
    assert set(work(enrol(download, roster))) == {"One Red", "Two Red"}


def test_a_lab_group_shares_nobodys_own_work(enrol):
    students = enrol({"on-time/war.cc": CODE, "b/": ""}, "Name,Group\nOn Time,L1\nAbsent One,L1\n")
    assert set(work(students)) == {"On Time"} and not any(each.team for each in students)


def test_sites_that_name_the_partners_themselves(read):
    canvas = {"a_1_70_war.cc": CODE, "b_2_70_war.cc": CODE, "c_3_71_war.cc": CODE}
    assert [each.team for each in read(canvas).submissions] == ["a_1 & b_2", "a_1 & b_2", ""]
    metadata = "submission_1:\n  :submitters:\n  - {':name': A, ':sid': 1}\n  - {':name': B}\n"
    gradescope = {"submission_1/war.cc": CODE, "submission_metadata.yml": metadata}
    assert [each.team for each in read(gradescope).submissions] == ["A & B", "A & B"]


def test_moodles_worksheet_gives_times_drafts_and_extensions(enrol):
    extended = "Submitted for grading - Extension granted until: Monday, 8 February 2027, 9:00 AM"
    sheet = f"""\
Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)
Participant 1001,A Late,Submitted for grading - 3 days 2 hours late,,10,"Monday, 8 February 2027, 2:00 AM"
Participant 1002,B Draft,Draft (not submitted),,10,"Friday, 5 February 2027, 6:01 PM"
Participant 1003,C Extended,"{extended}",,10,02/03/2027 10:00
Participant 1004,D Newer,No submission,,10,-
"""  # noqa: E501
    names = ["A Late", "B Draft", "C Extended", "D Newer"]
    late, draft, extension, newer = enrol(sites.moodle(dict.fromkeys(names, SENT)), sheet)
    assert (late.submitted_at, late.late_by) == (datetime(2027, 2, 8, 2), timedelta(3, hours=2))
    assert "draft" in draft.doubts[0] and not late.doubts
    assert extension.extended_to == datetime(2027, 2, 8, 9)
    assert (extension.submitted_at, extension.unread_time) == (None, "02/03/2027 10:00")
    assert "older than the work" in newer.unread_time


def test_a_translated_worksheet_gives_times_but_another_assignments_does_not(enrol):
    sheet = (
        "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Geändert (Abgabe),Geändert (Note)\n"
        'Teilnehmer/in1001,On Time,Abgegeben,,"10,00","Freitag, 5. März 2027, 18:01",-\n'
    )
    download = sites.moodle({"On Time": SENT})
    assert enrol(download, sheet)[0].submitted_at == datetime(2027, 3, 5, 18, 1)
    (only,) = enrol(download, sheet.replace("1001", "7"))
    assert (only.submitted_at, only.ids) == (None, ("moodle:1001",))


@pytest.mark.parametrize(
    "printed",
    [
        "Sep 13, 2025 310 PM",
        "13 September 2025 310 PM",
        "13 September, 2025 3_10 PM",
        "September 13, 2025 0310 p.m.",
        "13 sept. 2025 15 h 10",
        "13 Sep 2025 1510",
        "2025-09-13 1510",
    ],
)
def test_brightspace_times(read, printed):
    (only,) = read({f"1-2 - Two Words - {printed} - war.cc": CODE}).submissions
    assert (only.name, only.submitted_at) == ("Two Words", datetime(2025, 9, 13, 15, 10))


def test_a_time_that_cannot_be_read_is_kept_for_a_person(read):
    (only,) = read({"1-2 - Two Words - 13 syyskuuta 2025 1510/war.cc": CODE}).submissions
    assert (only.submitted_at, only.unread_time) == (None, "13 syyskuuta 2025 1510")


@pytest.mark.parametrize("shown", ["otime On Time", "20271234 Time", "On Time"])
def test_brightspace_names_meet_its_class_list(enrol, shown):
    roster = "OrgDefinedId,Username,Last Name,First Name\n#20271234,#otime,Time,On\n"
    (only,) = enrol({f"1-2 - {shown} - Feb 5, 2027 601 PM/war.cc": CODE}, roster)
    assert only.files and only.ids == ("brightspace:1", "id:20271234", "login:otime")


@pytest.mark.parametrize("save", [str, workbook, reversed_columns])
def test_canvas_with_first_and_last_names_apart(enrol, save):
    sheet = (
        "LastName,FirstName,ID,SIS Login ID,Section,War (7)\n    Points Possible,,,,,10.00\n"
        "Time,On,1001,otime,Monday,\nNothing,Sent,1002,snothing,Tuesday,\nStudent,Test,9,0a1b,A,\n"
    )
    students = enrol(sites.canvas({"On Time": SENT}), save(sheet))
    assert [(each.name, each.section, each.ids) for each in students] == [
        ("Nothing, Sent", "Tuesday", ("canvas:1002", "login:snothing")),
        ("Time, On", "Monday", ("canvas:1001", "login:otime")),
    ]


@pytest.mark.parametrize(
    ("build", "roster"),
    [
        (sites.canvas, sites.canvas_sheet(["On Time", "Hands In"])),
        (sites.moodle, sites.moodle_sheet(["On Time", "Hands In"])),
        (sites.blackboard, "Username,Name\non_time1001,On Time\nhands_in1002,Hands In\n"),
        (lambda sent: {f"{n}/war.cc": CODE for n in sent} | {"x/": ""}, "On Time\nHands In\n"),
    ],
)
def test_a_missing_student_keeps_their_ids_on_handing_in(enrol, build, roster):
    def ids(sent):
        students = enrol(build(dict.fromkeys(sent, SENT)), roster)
        (found,) = [each for each in students if "Hands" in each.name]
        return found.ids

    assert ids(["On Time"]) == ids(["On Time", "Hands In"]) != ()


def test_numbered_usernames_are_no_moodle_worksheet(enrol):
    roster = "ID,Name,Year,Section\nstudent1,On Time,2,1\nstudent2,Sent Nothing,3,1\n"
    students = enrol({"student1/war.cc": CODE, "student2/": ""}, roster)
    assert [each.ids for each in students] == [("id:student1",), ("id:student2",)]


def test_two_sections_that_number_their_rows_share_no_id(enrol):
    rosters = ["ID,Name,Email\n1,On Time,n/a\n", "ID,Name,Email\n1,Other Section,n/a\n"]
    students = enrol({"on-time/war.cc": CODE, "x/war.cc": CODE}, *rosters)
    assert {each.name: each.ids for each in students if each.name} == {
        "On Time": ("name:on time",),
        "Other Section": ("name:other section",),
    }


def test_its_own_answer_comes_back_whole(enrol):
    roster = "On Time\nSame Name\nSame Name\nSent Nothing\n"
    once = enrol({"on-time/war.cc": CODE, "same-name/war.cc": CODE}, roster)
    tagged = tuple(replace(each, ids=(*each.ids, f"own:{each.student}")) for each in once)
    assert len(once) == 4 and enrol(tagged, roster) == tagged


def test_a_workbook_that_is_too_large_unpacked(enrol, monkeypatch):
    monkeypatch.setattr("grader.sites.workbook.MAX_SHEET_BYTES", 1000)
    with pytest.raises(UsageError, match="past the limit"):
        enrol(TEAMS, workbook(TEAM_SHEET))


def test_whom_an_instructor_means():
    directory = Directory([(1, ["leeann_7", "007"], ["Lee, Ánn"]), (2, ["ann-lee"], ["Other One"])])
    meant = {"ann lee": {1}, "leeann": {1}, "7": {1}, "ann-lee": {2}, "nobody": set(), "": set()}
    assert {who: directory.matches(who) for who in meant} == meant
