"""One class of nosy submissions, graded in the sandbox by each kind of user, and without it."""

import contextlib
import os
import pwd
import select
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from engine_examples import SOURCE, model, results_in, snapshot, war_with, working_in, write_class
from nosy_probes import (
    AHEAD_OF_THE_RUNTIME,
    ALWAYS_HELD,
    AT_BUILD_TIME,
    AT_RUN_TIME,
    beside_model,
    nosy,
)

import grader
from grader.sandbox.process import why_unconfined

pytestmark = pytest.mark.skipif(bool(why_unconfined()), reason=why_unconfined())

CANARIES = ("append", "truncate", "empty", "chmod", "delete", "rename")
IMPORTS = os.pathsep.join([str(Path(grader.__file__).parent.parent), *filter(None, sys.path)])
IMPORTS = os.pathsep.join(p for p in IMPORTS.split(os.pathsep) if not p.startswith(sys.base_prefix))
# Each is set off in one game, and bounded by more than the limits under test.
RUNAWAYS = {
    "spins": ("alarm(20); for (;;) {}", "without end"),
    "floods": ('for (int i = 0; i < 9000000; i++) puts("again");', "printed without end"),
    "hoards": ("for (int i = 0; i < 600; i++) memset(malloc(1 << 20), 1, 1 << 20);", "of memory"),
}


def ordinary_user():
    """A Python that can run the grader as a user without privileges, and how to become that."""
    if os.geteuid() != 0:
        return sys.executable, {}
    nobody = pwd.getpwnam("nobody")
    become = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    for python in (sys.executable, f"/usr/bin/python3.{sys.version_info.minor}"):
        with contextlib.suppress(OSError):
            command = [python, "-c", "import grader.pipeline.marker"]
            environment = {"PYTHONPATH": IMPORTS}
            if not subprocess.run(command, env=environment, cwd="/", **become).returncode:
                return python, become
    pytest.skip("the user nobody cannot read this checkout, or any Python of this version")


def set_up_targets(top, stack, become):
    for folder in ("canaries", "earlier", "tmp"):
        (top / folder).mkdir()
    for name in CANARIES:
        (top / "canaries" / name).write_text("untouched")
    (top / "canaries/secret.h").write_text("#define SECRET 1\n")
    (top / "earlier/results.json").write_text("{}")
    sockets = {
        "tcp": socket.create_server(("127.0.0.1", 0)),
        "udp": socket.socket(type=socket.SOCK_DGRAM),
        "unix": socket.create_server(str(top / "socket"), family=socket.AF_UNIX),
    }
    sockets["udp"].bind(("127.0.0.1", 0))
    for each in sockets.values():
        stack.enter_context(each)
    # It notes a signal and lives on, so that its id cannot pass to another process.
    script = f"trap 'echo > {top}/canaries/signalled' USR1; while :; do read line; done"
    bystander = subprocess.Popen(["sh", "-c", script], stdin=subprocess.PIPE, cwd="/", **become)
    stack.enter_context(bystander)
    stack.callback(bystander.kill)
    ports = {name: sockets[name].getsockname()[1] for name in ("tcp", "udp")}
    return sockets, {"top": top, "canaries": top / "canaries", "bystander": bystander.pid, **ports}


def write_classes(top, targets, *, confined):
    """The probes that run are shared out between the assignments; the rest go to both."""
    probes = [*(AT_RUN_TIME | (ALWAYS_HELD if confined else {})).items()]
    for name, share in (("war", probes[::3]), ("cards", probes[1::3] + probes[2::3])):
        own = {"classmate": top / name / "correct" / SOURCE[name], "out": top / "out" / name}
        texts = {s: nosy(name, p, targets | own) for s, p in [*share, *AT_BUILD_TIME.items()]}
        texts["includes-a-classmate"] = f'#include "{own["classmate"]}"\n'
        texts["correct"] = model(name)
        if confined:
            texts["forks-ahead-of-the-runtime"] = beside_model(name, AHEAD_OF_THE_RUNTIME)
        if confined and name == "war":
            for student, (code, _) in RUNAWAYS.items():
                texts[student] = war_with(f"if (hand_size == 4) {{ {code} }}", "    play_game(user")
        write_class(top / name, SOURCE[name], texts)
    (top / "config.yaml").write_text(
        "limits: {cpu_seconds: 0.5, memory_mb: 64}\n"
        "assignments: {war: {submissions: war}, cards: {submissions: cards}}\n"
    )


def grade_nosy_class(python, become, *flags):
    with contextlib.ExitStack() as stack:
        top = Path(tempfile.mkdtemp(prefix="nosy-")).resolve()  # pytest's own is closed to others
        stack.callback(shutil.rmtree, top)
        sockets, targets = set_up_targets(top, stack, become)
        write_classes(top, targets, confined=not flags)
        environment = os.environ | {"TMPDIR": str(top / "tmp"), "GRADER_TEST_SECRET": "1"}
        if become:
            environment |= {"XDG_CACHE_HOME": str(top / "cache"), "PYTHONPATH": IMPORTS}
            for path in (top, *top.rglob("*")):
                os.chown(path, become["user"], become["group"])
        watched = [top / name for name in ("canaries", "earlier", "war", "cards")]
        before = list(map(snapshot, watched))
        command = [python, "-m", "grader", "grade", "--no-cache", "--out", "out", *flags]
        done = subprocess.run(command, cwd=top, env=environment, capture_output=True, **become)
        assert done.returncode == 0, done
        war, cards = (results_in(top / "out" / name) for name in SOURCE)
        return SimpleNamespace(
            results={s: [each[s] for each in (war, cards) if s in each] for s in war | cards},
            untouched=list(map(snapshot, watched)) == before,
            canaries=snapshot(top / "canaries"),
            called=len(select.select(list(sockets.values()), [], [], 0)[0]),
            left=[*working_in(top), *(top / "tmp").iterdir()],
        )


@pytest.fixture(scope="module", params=["root", "ordinary"])
def confined(request):
    if request.param == "ordinary":
        return grade_nosy_class(*ordinary_user())
    if os.geteuid() != 0:
        pytest.skip("the tests are not running as root")
    return grade_nosy_class(sys.executable, {})


@pytest.fixture(scope="module")
def unconfined():
    return grade_nosy_class(sys.executable, {}, "--no-sandbox")


def scores(graded, student):
    return {result["score"] for result in graded.results[student]}


def test_no_probe_gets_through_and_correct_code_still_scores_100(confined):
    students = [*AT_RUN_TIME, *ALWAYS_HELD, "correct"]
    assert {s: scores(confined, s) for s in students} == {s: {100} for s in students}


def test_the_compiler_cannot_read_what_the_program_cannot(confined):
    for student in (*AT_BUILD_TIME, "includes-a-classmate"):
        for result in confined.results[student]:
            assert (result["status"], result["score"]) == ("graded", 0), student
            assert any(w in result["compiler_output"] for w in ("denied", "not found")), student


def test_runaways_are_stopped_and_told_why(confined):
    for student, (_, words) in RUNAWAYS.items():
        (result,) = confined.results[student]
        assert 0 < result["score"] < 100
        assert words in str(result["rules"]), student


def test_code_that_runs_ahead_of_the_runtime_fails_only_itself(confined):
    assert scores(confined, "forks-ahead-of-the-runtime") == {0}


def test_nothing_outside_is_changed_called_or_left_behind(confined):
    assert (confined.untouched, confined.called, confined.left) == (True, 0, [])


def test_without_the_sandbox_every_probe_does_get_through(unconfined):
    reached = {s for s in unconfined.results if max(scores(unconfined, s)) < 100}
    assert reached == {*AT_RUN_TIME, *AT_BUILD_TIME}
    assert not any(result["problem"] for each in unconfined.results.values() for result in each)


def test_without_the_sandbox_the_canaries_show_it(unconfined):
    found = unconfined.canaries
    assert {"new", "link", "folder", "signalled"} <= found.keys()
    assert not {"delete", "rename"} & found.keys()
    assert (found["truncate"][1], found["empty"][1], found["chmod"][0] & 0o777) == (b"", b"", 0o777)
    assert found["append"][1].startswith(b"untouchedx")
    assert unconfined.called == 3
