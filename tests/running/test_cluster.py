"""`grader grade --scheduler`, with a real scheduler and real workers on this machine."""

import contextlib
import json
import os
import pickle
import subprocess
import sys
import time
from pathlib import Path

import pytest
from engine_examples import marker, model, results_in, working_in, write_class

from grader.model.submission import SourceFile, Submission
from grader.pipeline.job import Job, marking_of
from grader.sandbox.process import why_unconfined

pytestmark = pytest.mark.skipif(bool(why_unconfined()), reason=why_unconfined())

PIG = Path(__file__).parents[2] / "submissions/pig"
DASK = Path(sys.executable).with_name("dask")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def wait_for(found):
    deadline = time.monotonic() + 120
    while not (value := found()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return value


def started(stack, command, **options):
    process = stack.enter_context(subprocess.Popen(command, **options))
    stack.callback(process.kill)
    return process


def start_worker(stack, folder, address, **environment):
    """It shares no cache, temporary folder or working folder with anything else."""
    (folder / "tmp").mkdir(parents=True)
    own = {"XDG_CACHE_HOME": str(folder / "cache"), "TMPDIR": str(folder / "tmp"), **environment}
    options = ["--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", "--no-dashboard"]
    command = [DASK, "worker", address, "--name", folder.name, *options]
    return started(stack, command, cwd=folder, env=os.environ | own, **QUIET)


def test_a_job_is_plain_data_that_another_process_can_mark(tmp_path):
    work = Submission(student="x", files=(SourceFile("war.cc", "war.cc", model("war")),))
    job = pickle.dumps(Job(marking_of(marker("war")), work))
    code = (
        "import pickle, sys; from grader.pipeline.job import run_job; "
        "print(run_job(pickle.load(sys.stdin.buffer)).result.score)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code], input=job, cwd=tmp_path) == b"100\n"
    )


def test_the_results_equal_a_local_runs_though_one_worker_is_unfit_and_one_is_killed(cli, tmp_path):
    from distributed import Client

    texts = {
        f"{each.name}-{copy}": f"{(each / 'pig.c').read_text()}/* {copy} */\n"
        for each in sorted(PIG.iterdir())
        for copy in range(4)
    }
    write_class(tmp_path / "class", "pig.c", texts)
    (tmp_path / "config.yaml").write_text("seed: 1\n")
    with contextlib.ExitStack() as stack:
        found = tmp_path / "scheduler.json"
        options = ["--host", "127.0.0.1", "--port", "0", "--no-dashboard"]
        options += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", found]
        started(stack, [DASK, "scheduler", *options], cwd=tmp_path, **QUIET)
        address = json.loads(wait_for(lambda: found.exists() and found.read_text()))["address"]
        doomed = start_worker(stack, tmp_path / "doomed", address)
        start_worker(stack, tmp_path / "sound", address)
        start_worker(stack, tmp_path / "no-compiler", address, PATH=str(tmp_path / "nothing"))
        with Client(address) as client:
            client.wait_for_workers(3, timeout=120)
        words = ["grade", "class", "--out", "cluster", "--no-cache", "--scheduler", address]
        command = [sys.executable, "-m", "grader", *words]
        run = started(stack, command, cwd=tmp_path, stderr=subprocess.PIPE, text=True)
        wait_for(lambda: working_in(tmp_path / "doomed/tmp"))
        doomed.kill()
        said = run.communicate(timeout=300)[1]
    assert run.returncode == 0, said
    assert (
        said.count("Left out the worker tcp://127.0.0.1:") == 1 and "gcc is not installed" in said
    )
    cli(tmp_path, "grade", "class", "--out", "local", "--no-cache")
    assert results_in(tmp_path / "cluster") == results_in(tmp_path / "local")
