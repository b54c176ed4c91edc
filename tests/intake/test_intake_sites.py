from datetime import datetime, timedelta, timezone

import pytest
import site_downloads as sites
from intake_examples import C_CODE, CARDS, CODE, OTHER, WAR, students, texts
from site_downloads import LAST_ATTEMPT, SITES, write_folder, write_zip

from grader.errors import UsageError
from grader.intake import guess_assignment, read_class

BUILDERS = [
    *SITES.items(),
    ("Moodle", lambda hand_ins: sites.moodle(hand_ins, flat=True)),
    ("Brightspace", lambda hand_ins: sites.brightspace(hand_ins, flat=True)),
]
CHOICES = {"war": WAR, "cards": CARDS}


def read(tmp_path, download, wanted=WAR):
    return read_class(write_zip(tmp_path / "download.zip", download), wanted)


@pytest.mark.parametrize("write", [write_zip, write_folder])
@pytest.mark.parametrize(("site", "build"), BUILDERS)
def test_a_messy_class_from_each_site(tmp_path, site, build, write):
    good, bad = sites.messy_hand_ins("war.cc", CODE), sites.ungradable_hand_ins("war.cc", CODE)
    everyone = good | {name: files for name, (files, _) in bad.items()}
    everyone |= {"Clean File#2": {"war.cc": CODE}, "Two Files": {"war.cc": CODE, "War.cpp": OTHER}}
    path = write(tmp_path / "download.zip", build(everyone))
    intake = read_class(path, WAR)
    assert intake.site == site
    assert len(intake.submissions) == len(everyone)
    assert students(intake) == sorted(set(students(intake)))
    for number, name in enumerate(everyone, sites.FIRST_ID):
        (submission,) = [each for each in intake.submissions if str(number) in each.student]
        if name in bad:
            assert not submission.files and bad[name][1] in submission.refusal
        else:
            assert texts(submission) in ({"war.cc": CODE}, {"war.cc": CODE + "/* café */\n"}), name
            assert bool(submission.doubts) == (name == "Two Files")
    assert guess_assignment(path, CHOICES) == "war"


@pytest.mark.parametrize(("site", "build"), BUILDERS)
def test_a_class_of_one_from_each_site(tmp_path, site, build):
    intake = read(tmp_path, build({"Only One": {"cards.c": C_CODE}}), CARDS)
    (only,) = intake.submissions
    assert (intake.site, texts(only)) == (site, {"cards.c": C_CODE})
    assert "1001" in only.student
    assert only.site_id in ("1001", "only_one1001") or site == "plain folder"


@pytest.mark.parametrize("build", [sites.blackboard, sites.brightspace])
def test_the_latest_attempt_is_taken(tmp_path, build):
    attempts = [{"war.cc": OTHER}] * 9 + [{"war.cc": CODE}]
    (only,) = read(tmp_path, build({"Many Attempts": attempts})).submissions
    assert (texts(only), only.doubts) == ({"war.cc": CODE}, ())
    assert (only.name, only.submitted_at) == ("Many Attempts", LAST_ATTEMPT)


def test_a_header_sent_afterwards_joins_the_code_in_review(tmp_path):
    download = sites.brightspace({"Forgot One": [{"cards.c": C_CODE}, {"cards.h": "int x;\n"}]})
    (only,) = read(tmp_path, download, CARDS).submissions
    assert texts(only) == {"cards.c": C_CODE, "cards.h": "int x;\n"}
    assert "earlier attempt" in only.doubts[0]


def test_a_header_left_behind_in_an_earlier_attempt_is_remarked(tmp_path):
    download = sites.blackboard({"Left One": [{"cards.h": "int x;\n"}, {"cards.c": C_CODE}]})
    (only,) = read(tmp_path, download, CARDS).submissions
    assert texts(only) == {"cards.c": C_CODE}
    assert "earlier attempt has cards.h" in only.remarks[-1]


@pytest.mark.parametrize(("when", "hour"), [("1201 AM", 0), ("1201 PM", 12), ("901 AM", 9)])
def test_brightspace_hours(tmp_path, when, hour):
    intake = read(tmp_path, {f"1-2 - Ann-Marie Hyphen - Sep 9, 2027 {when}/war.cc": CODE})
    assert intake.submissions[0].submitted_at == datetime(2027, 9, 9, hour, 1)


def test_attempts_whose_times_cannot_be_read_go_to_review(tmp_path):
    download = {
        "1-2 - A B - 9 août 2027 18h01/war.cc": CODE,
        "1-2 - A B - 10 août 2027/war.cc": OTHER,
    }
    (only,) = read(tmp_path, download).submissions
    assert only.doubts and only.submitted_at is None


@pytest.mark.parametrize("build", [sites.canvas, sites.moodle, sites.blackboard])
def test_a_text_entry_is_named(tmp_path, build):
    (only,) = read(tmp_path, build({"Text Entry": None})).submissions
    assert "text entry" in only.refusal


@pytest.mark.parametrize(
    ("entry", "student", "late"),
    [
        ("de_la_peña_LATE_12_345_war.cc", "de_la_peña_12", True),
        ("older--style_late_12_345_war.cc", "older--style_12", True),
        ("LATE_anon_12_345_war.cc", "anon_12", True),
        ("anon_12_345_war.cc", "anon_12", False),
        ("digits_12_345_hw_2_3_war.cc", "digits_12", False),
    ],
)
def test_canvas_names(tmp_path, entry, student, late):
    (only,) = read(tmp_path, {entry: CODE}).submissions
    assert (only.student, only.site_id, only.marked_late) == (student, "12", late)
    assert texts(only) == {"war.cc": CODE}


def test_what_a_site_did_not_name_is_never_dropped(tmp_path):
    download = sites.canvas({"A B": {"war.cc": CODE}}) | {"by-email.cc": CODE, "roster.csv": "x"}
    intake = read(tmp_path, download)
    assert students(intake) == ["ba_1001", "by-email"]
    assert "roster.csv" in intake.understood[-1]


def test_blackboard_without_receipts(tmp_path):
    download = {f"Hw_2_{user}_attempt_2027-01-02-03-04-05_war.cc": CODE for user in ("a_b", "ac")}
    assert students(read(tmp_path, download)) == ["a_b", "ac"]


def test_gradescope_groups_and_times(tmp_path):
    metadata = (
        "submission_1:\n  :submitters:\n  - :name: One\n    :sid: 007\n"
        "  - :name: Two\n    :sid:\n    :email: two@example.edu\n"
        "  :created_at: 2027-02-05 18:01:00.500000000 -08:00\n"
    )
    files = {"submission_1/war.cc": CODE, "submission_2/war.cc": CODE}
    intake = read(tmp_path, files | {"submission_metadata.yml": metadata})
    assert students(intake) == ["One_007", "Two_two@example.edu", "submission_2"]
    at = LAST_ATTEMPT.replace(microsecond=500000, tzinfo=timezone(timedelta(hours=-8)))
    assert [each.submitted_at for each in intake.submissions] == [at, at, None]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a/war.cc": CODE, "b.zip": sites.zipped({"war.cc": CODE}), "c.cc": CODE}, "a b c"),
        ({"a/war.cc": CODE, "empty/": "", "README.txt": "Hello", "card.h": "x"}, "a empty"),
        ({"a/war.cc": CODE, "b.pdf": sites.PDF, "handout.pdf": sites.PDF}, "a b"),
        ({"a/war.cc": CODE, "a.cc": OTHER, "a.zip": b""}, "a a.cc a.zip"),
        ({"a_2027_01_15.cc": CODE, "b_2027_01_16.cc": CODE}, "a_2027_01_15 b_2027_01_16"),
        ({"a/war.cc": CODE, "b/war.cc": CODE, "war.cc": CODE}, "a b war"),
        ({"war-1.cc": CODE, "war-2.cc": CODE, "war-3.cc": CODE}, "war-1 war-2 war-3"),
        ({"alone/src/war.cc": CODE}, "alone"),
        ({"alone/deep/er/war.cc": CODE}, "alone"),
        ({"alone/old/war.cc": OTHER, "alone/new/war.cc": CODE}, "alone"),
        ({"alone/main.cpp": CODE, "alone/card.cc": "x", "alone/stack.h": "x"}, "alone"),
        ({f"wrap/{name}/war.cc": CODE for name in "abc"} | {"__MACOSX/wrap/._a": "x"}, "a b c"),
        ({"submissions/alone/war.cc": CODE}, "alone"),
        ({"submissions.zip": sites.zipped(sites.canvas({"A B": {"war.cc": CODE}}))}, "ba_1001"),
        ({"war.cc": CODE, "card.cc": "x", "stack.cc": "x", "card.h": "x"}, "given"),
        ({"hw2.cpp": CODE, "card.cc": "x", "stack.h": "x"}, "given"),
        ({"src/war.cc": CODE, "Makefile": "all:"}, "given"),
    ],
)
@pytest.mark.parametrize("zip_it", [False, True])
def test_who_is_in_a_plain_folder(tmp_path, files, expected, zip_it):
    write, name = (write_zip, "given.zip") if zip_it else (write_folder, "given")
    assert students(read_class(write(tmp_path / name, files), WAR)) == expected.split()


def test_loose_headers_go_with_their_sources(tmp_path):
    intake = read(tmp_path, {"a.c": C_CODE, "a.h": "int a;\n", "b.c": C_CODE}, CARDS)
    assert [texts(each).get("cards.h") for each in intake.submissions] == ["int a;\n", None]


def test_a_class_in_a_tar(tmp_path):
    (tmp_path / "c.tgz").write_bytes(sites.tarred({"./a/war.cc": CODE, "./b/war.cc": CODE}))
    assert students(read_class(tmp_path / "c.tgz", WAR)) == ["a", "b"]


def test_the_output_folder_is_skipped(tmp_path):
    write_folder(tmp_path, {"a/war.cc": CODE, "out/index.html": "x"})
    assert students(read_class(tmp_path, WAR, skip=[tmp_path / "a/../out"])) == ["a"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone", "No such file"), ("empty", "no submissions"), ("cut.zip", "broken")],
)
def test_a_path_that_is_no_class(tmp_path, name, cause):
    write_folder(tmp_path, {"empty/": "", "cut.zip": sites.zipped({"a/war.cc": CODE})[:-30]})
    with pytest.raises(UsageError, match=cause):
        read_class(tmp_path / name, WAR)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"cards.c": C_CODE, "kit/a/war.cc": CODE, "more/war.cc": CODE}, "cards"),
        ({"main.cpp": CODE}, "war"),
        ({"a/Cards.c": C_CODE, "b/hw.c": C_CODE, "c/cards.c": C_CODE, "d/war.cc": CODE}, "cards"),
        ({"a/cards.c": C_CODE, "b/war.cc": CODE}, None),
        ({"cards.c": C_CODE, "war.cc": CODE}, None),
        ({"hello.cpp": "int main() {}\n"}, None),
        ({}, None),
    ],
)
def test_guessing_the_assignment(tmp_path, files, expected):
    write_folder(tmp_path, files)
    if expected:
        assert guess_assignment(tmp_path, CHOICES) == expected
    else:
        with pytest.raises(UsageError, match="--assignment"):
            guess_assignment(tmp_path, CHOICES)
