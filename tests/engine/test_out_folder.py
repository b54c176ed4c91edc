"""What `grade` writes, keeps and leaves alone."""

import json
import shutil

import pytest
from engine_examples import snapshot
from tiny_course import configure


def test_submissions_and_the_assignment_are_unchanged(course, grade):
    before = snapshot(course / "class"), snapshot(course / "tiny/starter")
    assert grade("--no-cache") == 0
    assert (snapshot(course / "class"), snapshot(course / "tiny/starter")) == before


@pytest.mark.parametrize("edited", [False, True], ids=["foreign", "edited"])
@pytest.mark.parametrize(
    "name", ["index.html", "grades.csv", "results.json", "students/correct.html"]
)
def test_a_file_that_is_not_as_we_wrote_it_stops_the_run(name, edited, course, grade, capsys):
    if edited:
        assert grade() == 0
    path = course / "out" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("the instructor's own")
    assert grade() == 2
    assert name in capsys.readouterr().err
    assert path.read_text() == "the instructor's own"


def test_a_link_is_not_written_through(course, grade):
    (course / "out").mkdir()
    (course / "out/grades.csv").symlink_to(course / "elsewhere")
    assert grade() == 2
    assert not (course / "elsewhere").exists()


def test_only_our_own_stale_pages_are_removed(course, grade):
    grade()
    pages = course / "out/students"
    (pages / "notes.html").write_text("mine")
    (pages / "wordy.html").write_text("annotated")
    for student in ("wordy", "says-hi"):
        shutil.rmtree(course / "class" / student)
    assert grade("--remove", "wordy", "--remove", "says-hi") == 0
    assert {page.stem for page in pages.iterdir()} == {"correct", "hard-coded", "notes", "wordy"}


def test_the_seed_is_drawn_once_and_kept(course, grade):
    def seed(out):
        assert grade("--out", out) == 0
        return json.loads((course / out / "results.json").read_text())["seed"]

    configure(course, seed=None)
    first = seed("one")
    assert seed("one") == first != seed("two")
    configure(course, seed=7)
    assert seed("one") == 7
