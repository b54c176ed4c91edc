"""Evenings played at random, against a model that is too simple to be wrong."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
import site_downloads as sites
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from record.small_course import ALSO_RIGHT, RIGHT, RUDE, WRONG, Course

from grader.cache import cache_folder
from grader.review.desk import Desk
from grader.review.server import application

# Everyone hands these in, in this order, so that two students often have the same version.
VERSIONS = [(None, 0), (WRONG, 40), (RUDE, 60), (RIGHT, 100), (ALSO_RIGHT, 100)]
SECTIONS = {"one": ["1001", "1002"], "two": ["1003", "1004"]}
students = st.sampled_from([each for section in SECTIONS.values() for each in section])
sections = st.sampled_from(list(SECTIONS))


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home, self.folder = Path.cwd(), Path(tempfile.mkdtemp())
        os.chdir(self.folder)
        self.course = Course(self.folder)
        self.count = 0
        self.names = dict.fromkeys(("1001", "1002", "1003", "1004"), "Same Name")
        self.on_site = {"1001": 1, "1002": 0, "1003": 1, "1004": 0}
        self.graded = dict.fromkeys(self.names, 0)  # the version that counts
        self.typed = {}  # points in the overrides file
        self.in_file = {}  # the points and their version, once a run has read them
        self.in_browser = {}  # points, by student and version
        self.course.write("mine.yaml", "")
        self.write_roster()
        self.grade("one", ["--roster", "sheet.csv", "--overrides", "mine.yaml"])

    def teardown(self):
        os.chdir(self.home)
        shutil.rmtree(self.folder)

    def fresh(self):
        self.count += 1
        return self.count

    def write_roster(self):
        names = [f"{name}#{key}" for key, name in self.names.items()]
        self.course.write("sheet.csv", sites.canvas_sheet(names, points=100))

    def download(self, section):
        files = {
            f"{self.names[key].replace(' ', '').lower()}_{key}_1_twice.c": work["twice.c"]
            for key in SECTIONS[section]
            if (work := VERSIONS[self.on_site[key]][0])
        }
        return self.course.hand_in(f"{section}.zip", files)

    def take_effect(self, section):
        for key, points in self.typed.items():
            if self.in_file.get(key, [None])[0] != points:
                self.in_file[key] = points, self.graded[key]
        self.in_file = {key: self.in_file[key] for key in self.typed}
        self.graded |= {key: self.on_site[key] for key in SECTIONS.get(section, ())}

    def expected(self, key):
        version = self.graded[key]
        points, made_for = self.in_file.get(key, (0, version))
        browser = {v: p for (student, v), p in self.in_browser.items() if student == key}
        is_held = made_for != version or (browser and version not in browser)
        score = VERSIONS[version][1] + points * (made_for == version) + browser.get(version, 0)
        return "review" if is_held else "graded" if version else "missing", score

    @rule(section=sections, words=st.sampled_from([[], ["--overrides", "mine.yaml"]]))
    def grade(self, section, words):
        self.course.grade(self.download(section), *words)
        self.take_effect(section)

    @rule()
    def grade_from_the_record(self):
        self.course.grade()
        self.take_effect(None)

    @rule(key=students)
    def resubmit(self, key):
        self.on_site[key] = min(self.on_site[key] + 1, len(VERSIONS) - 1)

    @rule(key=students, on_the_roster=st.booleans())
    def rename(self, key, on_the_roster):
        self.names[key] = f"Renamed {'x' * self.fresh()}"
        if on_the_roster:
            self.write_roster()

    @rule(key=students, keep=st.sampled_from([True, True, False]))
    def override(self, key, keep):
        self.typed[key] = self.fresh()
        self.typed = {k: points for k, points in self.typed.items() if keep or k != key}
        lines = (f"{k}: {{adjust: +{points}}}\n" for k, points in self.typed.items())
        self.course.write("mine.yaml", "".join(lines))

    @rule(key=students)
    def adjust_in_the_browser(self, key):
        desk = Desk(self.course.reports)
        with desk.reading() as grades:
            (student,) = (s for s in grades.students.values() if s.submission.site_id == key)
        form = {"who": f"{student.id}:{student.version}", "points": self.fresh()}
        client = application(desk, "secret", "marker").test_client()
        assert client.post("/secret/do/adjust", data=form).status_code == 303
        desk.finish()
        self.in_browser[key, self.graded[key]] = form["points"]

    @rule()
    def move_the_folder(self):
        self.course.reports = Path(shutil.move(self.course.reports, f"moved-{self.fresh()}"))

    @precondition(lambda self: self.count % 4 == 1)  # seldom, since all is then built again
    @rule()
    def empty_the_cache(self):
        self.fresh()
        shutil.rmtree(cache_folder() / "entries", ignore_errors=True)

    @rule(section=sections, step=st.sampled_from(["write_bytes", "replace"]), nth=st.integers(1, 4))
    def stop_midway(self, section, step, nth):
        real, calls = getattr(Path, step), []

        def stopping(path, *more):
            calls.extend([path] * (".grader" in path.parts))
            if len(calls) == nth:
                raise KeyboardInterrupt
            return real(path, *more)

        download = self.download(section)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, step, stopping)
            code = self.course.grade(download, exits=None)
        assert code in (0, 130)
        self.course.assert_files_agree()
        if code == 0 or step == "replace":
            self.take_effect(section)
        self.fill_the_sheet()

    @rule()
    def fill_the_sheet(self):
        outcomes = {key: self.expected(key) for key in self.names}
        cells = {k: f"{score}.00" * (status == "graded") for k, (status, score) in outcomes.items()}
        assert self.course.filled() == cells

    @invariant()
    def every_grade_is_the_models(self):
        assert len(self.course.results()) == len(self.names)
        assert self.course.outcomes("site_id") == {key: self.expected(key) for key in self.names}
        self.course.assert_files_agree()


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=int(os.environ.get("GRADER_EVENINGS", 6)),
    stateful_step_count=20,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture(autouse=True, scope="module")
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield
