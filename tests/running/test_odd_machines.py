"""On a machine that lacks something, a correct program gets full marks or no grade at all."""

import errno
import os
import resource
import shutil
import subprocess
import sys
import termios
from pathlib import Path

import pytest
from engine_examples import SOURCE, model, results_in, write_class

from grader.sandbox.process import why_unconfined

pytestmark = pytest.mark.skipif(bool(why_unconfined()), reason=why_unconfined())

GRADER = [sys.executable, "-m", "grader"]
PIG = Path(__file__).parents[2] / "submissions/pig/correct"
# It stands for AddressSanitizer, which dies as it starts where addresses cannot be fixed.
DIES_EARLY = """
#include <signal.h>
#include <sys/random.h>
static void early(void) {
    unsigned char luck = 0;
    getrandom(&luck, 1, 0);
    if (luck < %d) raise(SIGABRT);
}
__attribute__((section(".preinit_array"), used)) static void (*hook)(void) = early;
"""


def run(folder, *words, start=GRADER, **options):
    return subprocess.run([*start, *words], cwd=folder, capture_output=True, text=True, **options)


def grade_pig(folder, *words, **options):
    done = run(folder, "grade", PIG, "--out", "out", "--no-cache", *words, **options)
    assert done.returncode == 0, done.stderr
    return [(each["status"], each["score"]) for each in results_in(folder / "out").values()]


def refusing(*rules):
    """Runs the grader where these system calls fail."""
    import pyseccomp

    outer = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    for call, *request in rules:
        conditions = [pyseccomp.Arg(1, pyseccomp.EQ, each) for each in request]
        outer.add_rule(pyseccomp.ERRNO(errno.ENOTTY), call, *conditions)
    return {"preexec_fn": outer.load}


def test_an_address_limit_stops_the_run_and_doctor_says_so(tmp_path):
    write_class(tmp_path / "class", SOURCE["cards"], {"correct": model("cards")})
    limit = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (4_096_000_000,) * 2)}
    stopped = run(tmp_path, "grade", "class", "--out", "out", **limit)
    assert (stopped.returncode, "ulimit -v" in stopped.stderr) == (3, True), stopped.stderr
    doctor = run(tmp_path, "doctor", **limit)
    assert (doctor.returncode, "MISSING  C with sanitizers" in doctor.stdout) == (1, True)
    assert run(tmp_path, "grade", "class", "--out", "out").returncode == 0
    assert results_in(tmp_path / "out")["correct"]["score"] == 100


def test_a_program_that_dies_before_its_own_code_is_tried_again_and_then_has_no_grade(tmp_path):
    text = (PIG / "pig.c").read_text()
    texts = {f"sometimes-{n}": f"{text}{DIES_EARLY % 64}/* {n} */" for n in range(6)}
    write_class(tmp_path / "class", "pig.c", texts | {"always": text + DIES_EARLY % 256})
    for _ in range(2):  # the second time from the cache
        assert run(tmp_path, "grade", "class", "--out", "out", "--jobs", "1").returncode == 3
        scores = {name: each["score"] for name, each in results_in(tmp_path / "out").items()}
        assert scores == dict.fromkeys(texts, 100) | {"always": None}


def test_a_python_with_no_memfd_create(tmp_path):
    lacking = (
        "import os; vars(os).pop('memfd_create', 0); from grader.cli import script; exit(script())"
    )
    assert grade_pig(tmp_path, start=[sys.executable, "-c", lacking]) == [("graded", 100)]


@pytest.mark.parametrize("words", [(), ("--no-sandbox",)])
def test_a_kernel_with_no_tcflush_job_control_or_personality(tmp_path, words):
    lacks = refusing(("ioctl", termios.TCFLSH), ("ioctl", termios.TIOCSCTTY), ("personality",))
    assert grade_pig(tmp_path, *words, **lacks) == [("graded", 100)]


def test_when_the_seccomp_listener_is_taken_the_cure_is_named(tmp_path):
    holder = (
        "import pyseccomp, subprocess, sys; outer = pyseccomp.SyscallFilter(pyseccomp.ALLOW); "
        "outer.add_rule(pyseccomp.NOTIFY, 'acct'); outer.load(); "
        "sys.exit(subprocess.call(sys.argv[1:]))"
    )
    done = run(tmp_path, "grade", PIG, start=[sys.executable, "-c", holder, *GRADER])
    assert (done.returncode, "networkingMode=nat" in done.stderr) == (2, True)


@pytest.mark.skipif(os.geteuid() != 0, reason="hiding /proc takes root")
@pytest.mark.skipif(not shutil.which("clang++-19"), reason="clang is not installed")
def test_check_with_clang_libcxx_and_no_proc_as_on_a_mac(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/g++").write_text('#!/bin/sh\nexec /usr/bin/clang++-19 -stdlib=libc++ "$@"\n')
    (tmp_path / "bin/g++").chmod(0o755)
    write_class(tmp_path, "war.cc", {"work": model("war")})
    hidden = 'mount -t tmpfs none /proc && exec "$@"'
    done = run(
        tmp_path,
        *("check", "work"),
        start=["unshare", "--mount", "sh", "-c", hidden, "sh", *GRADER],
        env=os.environ | {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"},
        **refusing(("landlock_create_ruleset",)),
    )
    assert (done.returncode, "no sandbox" in done.stdout) == (0, True), done.stdout + done.stderr
