"""A small part of benchmarks/compilers, which compares grades under several compilers."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from build_examples import clang

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "compilers"


@pytest.mark.skipif(not clang("clang"), reason="clang is not installed")
def test_clang_gives_the_grades_that_gcc_does():
    words = ["gcc", clang("clang"), "--only", "pig", "--every", "5", "--jobs", "1"]
    done = subprocess.run([sys.executable, BENCHMARK, *words], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"pig: ([1-9]\d*) of \1 alike", done.stdout)
