"""Whatever goes wrong around a submission, it gets its right grade or none."""

import contextlib
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time

import psutil
import pytest
from engine_examples import results_in, snapshot, working_in, write_class
from tiny_course import configure, program

from grader.sandbox.scratch import scratch_folder, sweep

RIGHT = {"correct": 100, "says-hi": 50, "hard-coded": 100, "wordy": 100}
SPINS = program(first="for (;;) {}")
SLOW_TO_BUILD = "#define M0 1 +\n" + "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(29))


def scores(course, out="out"):
    return {student: result["score"] for student, result in results_in(course / out).items()}


def wait_for(found):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with contextlib.suppress(psutil.NoSuchProcess):
            if value := found():
                return value
        time.sleep(0.01)
    pytest.fail("it never happened")


@pytest.fixture
def start(course, grade_words):
    """Starts a run with one more student, in a process group and a temporary folder of its own."""
    (course / "tmp").mkdir()
    with contextlib.ExitStack() as stack:

        def run(text, seconds=20):
            write_class(course / "class", "tiny.c", {"busy": text})
            configure(course, limits={"cpu_seconds": seconds})
            process = subprocess.Popen(
                [sys.executable, "-m", "grader", *grade_words, "--jobs", "1", "--no-cache"],
                env=os.environ | {"TMPDIR": str(course / "tmp")},
                stderr=subprocess.PIPE,
                start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield run


def busy(run, name):
    """The process of this name, among those that `run` started, that is hard at work."""

    def look():
        below = psutil.Process(run.pid).children(recursive=True)
        named = [each for each in below if each.name() == name and "scratch" in each.cwd()]
        return next((each for each in named if each.cpu_times().user > 0.1), None)

    return wait_for(look)


def assert_only_busy_failed(run, course):
    assert run.wait() == 3
    assert scores(course) == RIGHT | {"busy": None}
    assert results_in(course / "out")["busy"]["status"] == "error"


def test_a_slip_in_the_checks_is_an_error_for_that_student_alone(course, grade):
    write_class(course / "class", "tiny.c", {"trips": program("trip")})
    assert grade() == 3
    assert scores(course) == RIGHT | {"trips": None}
    assert results_in(course / "out")["trips"]["status"] == "error"


def test_a_worker_that_keeps_dying_is_an_error_for_that_student_alone(course, start):
    run = start(SPINS)
    for _ in range(2):  # it is given a second try
        case = busy(run, "grader-program")
        _server, _launcher, worker = case.parents()[:3]
        worker.kill()
        wait_for(lambda case=case: case not in working_in(course / "tmp"))
    assert_only_busy_failed(run, course)


@pytest.mark.parametrize(
    ("name", "text"),
    [("grader-program", SPINS), ("cc1", SLOW_TO_BUILD + "#if M29 0\n#endif\n")],
    ids=["program", "compiler"],
)
def test_a_process_killed_from_outside_is_not_the_students_fault(course, start, name, text):
    run = start(text)
    busy(run, name).kill()
    assert_only_busy_failed(run, course)


def test_a_program_cannot_pass_its_crash_off_as_the_machines(course, grade, grade_words):
    if "--no-sandbox" in grade_words:
        pytest.skip("it takes the sandbox")
    write_class(course / "class", "tiny.c", {"quits": program(first="raise(SIGKILL);")})
    write_class(course / "class", "tiny.c", {"claims": "#error No space left on device\n"})
    assert grade() == 0


def test_ctrl_c_stops_cleanly(course, start):
    run = start(SPINS, seconds=0.7)
    busy(run, "grader-program")
    os.killpg(run.pid, signal.SIGINT)
    assert b"Traceback" not in run.communicate()[1]
    assert run.returncode == 130
    assert not (course / "out/results.json").exists()
    assert (working_in(course / "tmp"), snapshot(course / "tmp")) == ([], {})


def test_after_kill_9_the_next_run_finishes_and_clears_up(course, start):
    run = start(SPINS)
    busy(run, "grader-program")
    run.kill()
    wait_for(lambda: not working_in(course / "tmp"))
    assert snapshot(course / "tmp")
    assert start(program()).wait() == 0
    assert scores(course) == RIGHT | {"busy": 100}
    assert snapshot(course / "tmp") == {}


def test_a_sweep_leaves_what_is_in_use_or_not_ours(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "grader-notes").mkdir()
    (tmp_path / "grader-scratch-linkedto").symlink_to("grader-notes")
    with scratch_folder() as folder:
        before = snapshot(tmp_path)
        sweep()
        assert snapshot(tmp_path) == before
    assert not folder.exists()


@pytest.fixture
def disk(tmp_path):
    folder = tmp_path / "disk"
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", folder]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("mounting a small tmpfs takes root on Linux")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def leave_free(disk, kilobytes):
    (disk / "filler").write_bytes(b"")
    (disk / "filler").write_bytes(bytes(psutil.disk_usage(disk).free - (kilobytes << 10)))


@pytest.mark.parametrize("where", ["scratch", "cache"])
def test_a_full_disk_gives_no_wrong_grade(where, course, disk, grade, monkeypatch):
    if where == "scratch":
        monkeypatch.setattr(tempfile, "tempdir", str(disk))
    else:
        monkeypatch.setenv("XDG_CACHE_HOME", str(disk))
    configure(course, limits={"files": 31 if where == "scratch" else 30})  # so none is cached
    codes = []
    for free in (0, 8, 16, 900):
        leave_free(disk, free)
        codes.append(grade("--out", f"out{free}"))
        if (course / f"out{free}/results.json").exists():
            assert all(s in (None, RIGHT[who]) for who, s in scores(course, f"out{free}").items())
    assert (codes[0], codes[-1], {*codes}) == (3, 0, {0, 3})
    assert scores(course, "out900") == RIGHT


def test_a_full_disk_leaves_no_half_written_report(course, disk, grade):
    def reports(folder):
        return {n: v for n, v in snapshot(folder).items() if not n.startswith(".grader")}

    assert grade("--out", "whole") == 0
    whole = reports(course / "whole")
    for free in (0, 12, 24, 40):
        leave_free(disk, free)
        assert grade("--out", "disk/out") == 3
        assert reports(disk / "out").items() <= whole.items()
    (disk / "filler").unlink()
    assert grade("--out", "disk/out") == 0
    assert reports(disk / "out") == whole


def test_an_inherited_file_size_limit_gives_no_wrong_grade(course, grade, grade_words):
    assert grade() == 0
    done = subprocess.run(
        [sys.executable, "-m", "grader", *grade_words, "--no-cache"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20)),
        capture_output=True,
    )
    assert (done.returncode, b"ulimit -f" in done.stderr) == (3, True)
    assert scores(course) == RIGHT
