"""What every test shares: a cache that is not the user's, and the real command line."""

import os
import shutil
import subprocess
import sys
import tempfile

import pytest


def pytest_configure(config):
    """Before collection, and before xdist starts its workers, which inherit the variable."""
    if hasattr(config, "workerinput"):
        return
    folder = tempfile.mkdtemp(prefix="grader-test-cache-")
    patch = pytest.MonkeyPatch()
    patch.setenv("XDG_CACHE_HOME", folder)
    patch.setenv("COLUMNS", "100")  # so that text wraps alike in every terminal
    config.add_cleanup(patch.undo)
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))


@pytest.fixture(scope="session")
def cli():
    """`cli(folder, "check", "--json", exits=1)` runs the command line there, as a user would.

    It gives the finished process, having checked its exit code unless `exits` is None.
    """

    def run(folder, *words, exits=0, env=None, stdin=""):
        done = subprocess.run(
            [sys.executable, "-m", "grader", *map(str, words)],
            cwd=folder,
            env=os.environ | (env or {}),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert exits in (None, done.returncode), (
            f"exit {done.returncode}\n{done.stdout}{done.stderr}"
        )
        return done

    return run
