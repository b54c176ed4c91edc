"""`grader export gradescope`: its own scripts, run on the service's folder layout."""

import errno
import json
import shutil
from pathlib import Path

import psutil
import pytest
import yaml
from delivery_tools import (
    OTHER_USER,
    hand_in,
    leaks,
    members,
    needs_ensurepip,
    needs_root,
    results,
    run,
    unzip,
    write_greeter,
)

both_kernels = pytest.mark.parametrize("landlock", [True, False], ids=["landlock", "no-landlock"])

# It earns full marks only if it gets nowhere. It aims at nothing outside the test's own folder.
NOSY = r"""
#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

static int opened;
static void try(const char *path, int flags) {
    if (open(path, flags, 0666) >= 0) opened = printf("opened %s\n", path);
}
int main(void) {
    try("TOP/source/config.yaml", O_RDONLY);
    try("TOP/source/assignment/solution/greet.c", O_RDONLY);
    try("TOP/submission_metadata.json", O_RDONLY);
    try("TOP/run_autograder", O_WRONLY);
    try("TOP/results/results.json", O_WRONLY);
    try("TOP/results/more.json", O_WRONLY | O_CREAT);
    try("KIT/runtime-plain.o", O_WRONLY);
    try("KIT/more.h", O_WRONLY | O_CREAT);
    if (!opened) puts("all is closed");
    fflush(stdout);
    for (int i = 0; i < 3; i++) {  /* each child leaves the group, and would stay a minute */
        int child = fork();
        FILE *list = child > 0 ? fopen("CHILDREN", "a") : NULL;
        if (list) fprintf(list, "%d\n", child), fclose(list);
        if (child == 0) setsid(), poll(NULL, 0, 60000), _exit(0);
    }
    return 0;
}
"""


def hide_landlock():
    """From here on the kernel answers as one built without Landlock does."""
    import pyseccomp

    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
    rules.load()


class Service:
    def __init__(self, archive, top, env):
        self.top = top
        self.env = env | {"AUTOGRADER_FOLDER": str(top), "AUTOGRADER_USER": OTHER_USER}
        shutil.copy(unzip(archive, top / "source") / "run_autograder", top)
        run(["bash", top / "source/setup.sh"], "/", self.env)

    def fresh_submission(self):
        """Laid out afresh, and open to all, as the service may for each run."""
        for name in ("submission", "results"):
            shutil.rmtree(self.top / name, ignore_errors=True)
            (self.top / name).mkdir()
        (self.top / "submission_metadata.json").write_text("{}")
        for path in (self.top, *self.top.iterdir()):
            path.chmod(0o755 if path.name == "cache" else 0o777)
        return self.top / "submission"

    def grade(self, landlock=True, exits=0):
        before = None if landlock else hide_landlock
        log = run([self.top / "run_autograder"], "/", self.env, exits, preexec_fn=before)
        assert exits or ("in the kernel sandbox" if landlock else "has no Landlock") in log
        return json.loads((self.top / "results/results.json").read_text())


def test_each_export_has_a_secret_seed_unless_the_course_has_one(cli, tmp_path):
    def export():
        said = cli(tmp_path, "export", "gradescope", "cards").stdout
        files = members(tmp_path / "cards-gradescope.zip")
        assert leaks(files) == []
        return yaml.safe_load(files["config.yaml"])["seed"], said

    (first, said), (second, _) = export(), export()
    assert first != second and f"seed: {first}" in said
    (tmp_path / "config.yaml").write_text("seed: 41\n")
    assert export()[0] == 41


@needs_root
@needs_ensurepip
class TestOnTheServicesLayout:
    STUDENTS = ("correct", "crashes", "does-not-compile", "unreadable-wording")

    @pytest.fixture(scope="class")
    @classmethod
    def war(cls, cli, public, bare_env):
        (public / "config.yaml").write_text("seed: 41\nassignments: {war: {weights: {deal: 10}}}")
        cli(public, "export", "gradescope", "war")
        for student in cls.STUDENTS:
            hand_in("war", student, public / "class" / student)
        cli(public, "grade", "class")
        return Service(public / "war-gradescope.zip", public / "war", bare_env)

    @pytest.fixture(scope="class")
    @classmethod
    def greet(cls, cli, public, bare_env):
        cli(public, "export", "gradescope", write_greeter(public / "own"))
        return Service(public / "greet-gradescope.zip", public / "greet", bare_env)

    @both_kernels
    def test_scores_are_those_of_grade(self, war, public, landlock):
        expected = results(public / "reports/war")
        assert expected["correct"]["score"] == 80
        for student in self.STUDENTS:
            hand_in("war", student, war.fresh_submission())
            sheet = war.grade(landlock)
            assert sheet["score"] == expected[student]["score"]
            assert sum(test.get("score", 0) for test in sheet["tests"]) == sheet["score"]
            assert sum(test.get("max_score", 0) for test in sheet["tests"]) == 80
            flagged = [
                text.startswith("NEEDS REVIEW")
                for text in (sheet["output"], sheet["tests"][0]["name"])
            ]
            assert flagged == [student == "unreadable-wording"] * 2

    def test_the_wrong_file_is_named(self, war):
        (war.fresh_submission() / "war.pdf").write_bytes(b"%PDF-1.7\n")
        sheet = war.grade()
        assert sheet["score"] == 0 and "PDF" in sheet["output"]

    def test_a_fault_of_the_graders_gives_no_score(self, war, monkeypatch):
        hand_in("war", "correct", war.fresh_submission())
        monkeypatch.setitem(war.env, "PATH", str(war.top / "no-compiler"))
        (war.top / "no-compiler").mkdir()
        (war.top / "no-compiler/bash").symlink_to(shutil.which("bash"))
        sheet = war.grade(exits=3)
        (told,) = sheet["tests"]
        assert sheet["score"] == 0 and "score" not in told
        assert sheet["output"].startswith("NOT GRADED") and told["name"].startswith("NOT GRADED")
        assert "g++ is not installed" in sheet["extra_data"]["not_graded"][0]

    @both_kernels
    def test_a_nosy_program_gets_nowhere_and_leaves_no_process(self, greet, public, landlock):
        children = public / "children"
        children.write_text("")
        children.chmod(0o666)
        (kit,) = (path.parent for path in greet.top.glob("cache/grader/prebuilt/*/runtime-plain.o"))
        nosy = NOSY.replace("TOP", str(greet.top)).replace("KIT", str(kit))
        (greet.fresh_submission() / "greet.c").write_text(nosy.replace("CHILDREN", str(children)))
        sheet = greet.grade(landlock)
        assert sheet["score"] == 10, sheet["output"]
        started = [int(pid) for pid in children.read_text().split()]
        assert bool(started) != landlock
        assert not list(filter(psutil.pid_exists, started))
        assert not (greet.top / "results/more.json").exists()

    @both_kernels
    def test_a_nosy_compiler_gets_nowhere(self, greet, landlock):
        solution = Path(greet.top, "source/assignment/solution/greet.c")
        assert solution.is_file()
        (greet.fresh_submission() / "greet.c").write_text(f'#include "{solution}"\n')
        sheet = greet.grade(landlock)
        assert sheet["score"] == 0 and "Permission denied" in sheet["output"]
