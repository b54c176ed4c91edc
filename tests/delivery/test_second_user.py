"""`grader grade --run-as`"""

import os
import pwd
import sys

import psutil
import pytest
from delivery_tools import OTHER_USER, hand_in, needs_root, outcomes, run, write_greeter

pytestmark = needs_root

# Forks and exits over and over, so that no list of processes stays true. It stops by itself.
HOPPER = r"""
#include <stdio.h>
#include <unistd.h>
int main(void) {
    printf(getuid() == UID ? "all is closed\n" : "the wrong user\n");
    fflush(stdout);
    if (fork()) {
        while (access("hopping", F_OK)) {}
        return 0;
    }
    setsid();
    FILE *list = fopen("LIST", "a");
    for (int hops = 0; hops < 20000; hops++) {
        fprintf(list, "%d\n", getpid());
        fflush(list);
        if (hops == 5) fopen("hopping", "w");
        if (fork() > 0) _exit(0);
    }
    return 0;
}
"""


def grade_as_other(folder, *words, umask=0o022, exits=0):
    command = [sys.executable, "-m", "grader", "grade", "class", "--run-as", OTHER_USER, *words]
    env = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
    return run(command, folder, env, exits, umask=umask)


@pytest.mark.parametrize(("words", "umask"), [((), 0o077), (("--no-sandbox",), 0)])
def test_scores_stand_and_the_prebuilt_folder_is_read_only_under_any_umask(public, words, umask):
    folder = public / f"umask-{umask}"
    for student in ("correct", "crashes"):
        hand_in("cards", student, folder / "class" / student)
    grade_as_other(folder, *words, umask=umask)
    expected = {"correct": ("graded", 100), "crashes": ("graded", 65)}
    assert outcomes(folder / "reports/cards") == expected
    prebuilt = folder / "cache/grader/prebuilt"
    lent = [path for path in prebuilt.rglob("*") if path.suffix != ".lock"]
    paths = [folder / "cache", prebuilt.parent, prebuilt, *lent]
    assert {(path.owner(), path.stat().st_mode & 0o066) for path in paths} == {("root", 0o044)}


def test_a_program_that_keeps_forking_does_not_outlive_the_run(public):
    folder = public / "hopper"
    write_greeter(folder / "greet")
    (folder / "class/hopper").mkdir(parents=True)
    hops = folder / "hops"
    hops.write_text("")
    hops.chmod(0o666)
    program = HOPPER.replace("UID", str(pwd.getpwnam(OTHER_USER).pw_uid))
    (folder / "class/hopper/greet.c").write_text(program.replace("LIST", str(hops)))
    grade_as_other(folder, "--assignment", "greet", "--no-sandbox")
    assert outcomes(folder / "reports/greet") == {"hopper": ("graded", 10)}
    pids = set(map(int, hops.read_text().split()))
    assert len(pids) > 5 and not list(filter(psutil.pid_exists, pids))


def test_a_cache_out_of_that_users_reach_is_named(tmp_path):
    tmp_path.chmod(0o700)
    hand_in("cards", "correct", tmp_path / "class/correct")
    assert "Set XDG_CACHE_HOME" in grade_as_other(tmp_path, exits=2)


@pytest.mark.parametrize(("user", "said"), [("root", "root's rights"), ("no-such", "no user")])
def test_a_user_who_will_not_do_is_refused(cli, tmp_path, user, said):
    hand_in("cards", "correct", tmp_path / "class/correct")
    assert said in cli(tmp_path, "grade", "class", "--run-as", user, exits=2).stderr
