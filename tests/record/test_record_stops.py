"""A run takes effect whole or not at all, and the folder knows what was written."""

import os
import shutil
import signal
import zipfile
from pathlib import Path

import pytest
import site_downloads as sites
from record.small_course import RIGHT, WRONG, folders

from grader.errors import UsageError
from grader.overwrite import write_export


def test_a_slip_in_one_override_changes_nothing(course):
    course.grade(course.hand_in("all.zip", folders(a=WRONG, z=WRONG)))
    before = course.files()
    for slip in ("parts: {smus: 1}", "review: setled"):
        course.write("mine.yaml", f"a: {{score: 85}}\nz: {{{slip}}}")
        new = course.hand_in("new.zip", folders(a=WRONG, z=WRONG, new=RIGHT))
        course.grade(new, "--overrides", "mine.yaml", exits=2)
        assert course.files() == before
    course.grade()
    assert course.outcomes() == {"a": ("graded", 40), "z": ("graded", 40)}


@pytest.mark.parametrize("step", ["write_bytes", "unlink", "replace"])
@pytest.mark.parametrize("nth", [1, 2, 4])
def test_a_kill_leaves_no_two_files_that_disagree(course, step, nth):
    course.grade(course.hand_in("all.zip", folders(a=WRONG, b=WRONG)))
    course.write("mine.yaml", "a: {adjust: 1}\nb: {adjust: 2}")
    if (child := os.fork()) == 0:
        real, calls = getattr(Path, step), []

        def fatal(path, *more, **keys):
            calls.extend([path] * ("reports" in path.parts))
            if len(calls) == nth:
                os.kill(os.getpid(), signal.SIGKILL)
            return real(path, *more, **keys)

        setattr(Path, step, fatal)
        try:
            course.grade("--overrides", "mine.yaml")
        finally:
            os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    course.assert_files_agree()
    course.run("bundle", course.reports)
    course.assert_files_agree()
    assert [score for _, score in course.outcomes().values()] == (
        [40, 40] if step == "write_bytes" else [41, 42]
    )
    with zipfile.ZipFile("twice-feedback.zip") as bundle:
        assert bundle.read("a.html") == (course.reports / "students/a.html").read_bytes()
    assert len(course.files()) >= 5


def test_the_sheet_and_the_bundle_are_known_without_the_cache(course, monkeypatch):
    course.write("sheet.csv", sites.canvas_sheet(["Is Wrong"], points=100))
    course.grade(course.hand_in("all.zip", sites.canvas({"Is Wrong": WRONG})))
    assert course.filled() == {"1001": "40.00"}
    course.run("bundle", course.reports)
    course.write("mine.yaml", "1001: {adjust: 2}")
    course.grade("--overrides", "mine.yaml")
    monkeypatch.setenv("XDG_CACHE_HOME", str(course.folder / "empty"))
    course.reports = Path(shutil.move(course.reports, "elsewhere"))
    assert course.filled() == {"1001": "42.00"}
    course.run("bundle", course.reports)


def test_an_edited_table_does_not_stop_the_upload(course):
    course.grade(course.hand_in("all.zip", folders(a=WRONG, b=RIGHT)))
    course.write(course.reports / "grades.csv", "saved by a spreadsheet")
    course.run("bundle", course.reports)
    assert (course.reports / "grades.csv").read_text() == "saved by a spreadsheet"


def test_a_damaged_record_is_named(course):
    course.grade(course.hand_in("all.zip", folders(a=WRONG, b=RIGHT)))
    course.write(course.reports / ".grader/record.sqlite", "not a database" * 99)
    course.grade("all.zip", exits=2)
    assert "record.sqlite is damaged" in course.said


@pytest.mark.parametrize("make", [lambda text: sites.zipped({"a": text}), str.encode])
def test_a_sealed_file_is_replaced_only_while_it_is_as_written(tmp_path, make):
    path = tmp_path / "handed-out"
    write_export(path, make("first"))
    write_export(path, make("second"))
    for changed in (b" " + path.read_bytes(), make("their own"), b""):
        path.write_bytes(changed)
        with pytest.raises(UsageError, match="will not be overwritten"):
            write_export(path, make("third"))
        assert path.read_bytes() == changed


def test_the_upload_tells_of_overrides_that_were_not_yet_graded(course):
    course.write("sheet.csv", sites.canvas_sheet(["Adds Two"], points=100))
    course.write("mine.yaml", "Adds Two: {adjust: +3}")
    course.hand_in("all.zip", sites.canvas({"Adds Two": WRONG}))
    course.grade("all.zip", "--overrides", "mine.yaml")
    course.write("mine.yaml", "Adds Two: {adjust: +5}")
    assert course.filled() == {"1001": "43.00"} and "mine.yaml has changed" in course.said
    course.grade()
    assert course.filled() == {"1001": "45.00"} and "has changed" not in course.said


def test_a_download_graded_from_elsewhere_does_not_drop_the_config(course):
    course.configure(weights={"sums": 10})
    course.grade(course.hand_in("all.zip", sites.canvas({"Is Right": RIGHT})))
    (course.folder / "config.yaml").unlink()
    course.grade("all.zip", exits=2)
    assert "this folder has none" in course.said


def test_a_reports_folder_is_never_taken_for_a_download(course):
    course.grade(course.hand_in("all.zip", sites.canvas({"Tries Again": WRONG})))
    course.grade(course.reports, course.hand_in("new.zip", sites.canvas({"Tries Again": RIGHT})))
    assert course.outcomes("site_id") == {"1001": ("graded", 100)}
    course.run("grade", course.reports, "--out", "other", exits=2)
    assert "is a reports folder" in course.said
