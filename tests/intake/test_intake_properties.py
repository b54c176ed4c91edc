"""Whatever arrives, intake answers or raises UsageError, and no student is lost."""

import csv
import io
import os
from contextlib import suppress

import msgspec
import pytest
import site_downloads as sites
from hypothesis import given, settings
from hypothesis import strategies as st
from intake_examples import CODE, WAR, texts

from grader.errors import UsageError
from grader.files import decode
from grader.intake import Intake, read_class, read_submission
from grader.intake.roster import with_roster
from grader.sites.csvfile import CsvFile

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "60"))
quick = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None)


def made_of(*fragments):
    return st.lists(st.sampled_from(fragments), max_size=12).map("".join)


PATHS = made_of(
    *(
        "/",
        "\\",
        "..",
        ".",
        "_",
        "-",
        " - ",
        "1",
        "2027",
        "é",
        "\n",
        "~",
        "war",
        ".cc",
        ".h",
        ".zip",
    ),
    *("_LATE", "anon_", "_1_2_", "text.html", "_1_assignsubmission_file", "submission_1", ".txt"),
    *(
        "a_b_attempt_2027-13-01-00-00-00",
        "1-2 - A - Feb 31, 2027 601 PM",
        "submission_metadata.yml",
    ),
).filter(bool)
SHEETS = made_of(
    *(
        ",",
        ";",
        "\t",
        '"',
        "\n",
        "\r",
        " ",
        "#",
        "Student,ID,Section\n",
        "Identifier,a,b\n",
        "Name",
    ),
    *("Participant 1", "1", "é", "@", "First Name", "sep="),
)
NAMES = st.text("abéß_-' .", min_size=1, max_size=8).map(lambda name: f"A{name}z")


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("properties")


@quick
@given(st.dictionaries(PATHS, st.sampled_from([CODE, "", "a: [", sites.PDF]), max_size=6))
def test_any_names_in_a_download(scratch, files):
    with suppress(UsageError):
        intake = read_class(sites.write_zip(scratch / "any.zip", files), WAR)
        msgspec.json.encode(intake)
        assert len({each.student for each in intake.submissions}) == len(intake.submissions)
        assert all(bool(each.files) != bool(each.refusal) for each in intake.submissions)


@quick
@given(st.sampled_from(list(sites.SITES)), st.lists(NAMES, min_size=1, max_size=4, unique=True))
def test_everyone_gets_their_own_file(scratch, site, names):
    sent = {name: {"war.cc": f"// {n}\n"} for n, name in enumerate(names, sites.FIRST_ID)}
    intake = read_class(sites.write_zip(scratch / "all.zip", sites.SITES[site](sent)), WAR)
    assert (intake.site, len(intake.submissions)) == (site, len(names))
    for each in intake.submissions:
        assert texts(each) == {"war.cc": f"// {each.student[-4:]}\n"}


ARCHIVES = [
    sites.zipped({"é/war.cc": CODE}),
    *(sites.tarred({"é/war.cc": CODE}, kind) for kind in ("", "gz", "bz2", "xz")),
]


@quick
@given(
    st.integers(0, 4), st.lists(st.tuples(st.integers(0, 1600), st.integers(0, 255)), max_size=4)
)
def test_any_damage_to_an_archive(scratch, kind, damage):
    data = bytearray(ARCHIVES[kind])
    for position, byte in damage:
        data[position % len(data)] = byte
    (scratch / "damaged.zip").write_bytes(data)
    submission = read_submission(scratch / "damaged.zip", WAR)
    msgspec.json.encode(submission)
    assert bool(submission.files) != bool(submission.refusal)


@quick
@given(SHEETS, st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16"]))
def test_any_sheet_is_kept_byte_for_byte(scratch, text, encoding):
    path = scratch / "any.csv"
    path.write_bytes(text.encode(encoding))
    with suppress(UsageError):
        assert CsvFile(path, path.read_bytes()).saved({}, ".csv") == path.read_bytes()
        assert all(each.student for each in with_roster(Intake("Canvas", ()), path).submissions)


@quick
@given(st.lists(st.tuples(*[made_of("a", ",", ";", '"', "\n", "é")] * 3)), st.sampled_from(",;\t"))
def test_cells_come_back_as_written(scratch, rows, separator):
    rows = [("Student", "ID", "Grade"), *rows]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(rows)
    cells = [row.cells for row in CsvFile(scratch, text.getvalue().encode()).rows]
    assert cells == list(filter(any, (tuple(cell.strip() for cell in row) for row in rows)))


@quick
@given(st.binary(max_size=20))
def test_decoded_text_can_always_be_written(data):
    assert b"\r" not in (decode(data) or "").encode()
