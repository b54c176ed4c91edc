import os
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def bare_env(tmp_path_factory):
    """A machine with no grader on it. Its libraries are lent, so that pip needs no network."""
    home = tmp_path_factory.mktemp("home")
    for folder in ("libraries", "bin"):
        (home / folder).mkdir()
    for path in Path(sysconfig.get_path("purelib")).iterdir():
        if "grader" not in path.name and not path.name.startswith(("pip", "setuptools")):
            (home / "libraries" / path.name).symlink_to(path)
    (home / "bin/python3").symlink_to(Path(sys.executable).resolve())
    return {
        "HOME": str(home),
        "PATH": f"{home / 'bin'}:{Path(shutil.which('gcc')).parent}:/usr/bin:/bin:/usr/sbin",
        "PYTHONPATH": str(home / "libraries"),
        "PYTHONUTF8": "1",
        "PIP_NO_INDEX": "1",
        "XDG_CACHE_HOME": os.environ["XDG_CACHE_HOME"],
    }


@pytest.fixture(scope="module")
def public():
    """A folder that a second user can reach, which pytest's own are not."""
    with tempfile.TemporaryDirectory(prefix="grader-test-") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)
