"""Kills a run at random moments and resumes it each time: does it end as an undisturbed one?

python benchmarks/reliability/killed_and_resumed.py [--kills 20] [--seed 1]
"""

import argparse
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

EXAMPLES = Path(__file__).parents[2] / "submissions/war"
COPIES = 4
SECONDS_TO_END = 15  # a compiler whose grader was killed finishes its file


def write_class(folder: Path) -> None:
    for source in EXAMPLES.glob("*/war.cc"):
        for copy in range(COPIES):
            student = folder / f"{source.parent.name}-{copy}"
            student.mkdir(parents=True)
            (student / "war.cc").write_bytes(source.read_bytes() + b"\n// copy %d\n" % copy)


def start(top: Path, name: str) -> subprocess.Popen[bytes]:
    (top / name / "tmp").mkdir(parents=True, exist_ok=True)
    folders = {"XDG_CACHE_HOME": str(top / name / "cache"), "TMPDIR": str(top / name / "tmp")}
    return subprocess.Popen(
        [sys.executable, "-m", "grader", "grade", "class", "--out", f"{name}/out"],
        cwd=top,
        env=os.environ | folders,
        stdout=subprocess.DEVNULL,
        start_new_session=True,
    )


def reports(out: Path) -> dict[Path, bytes]:
    files = [file for file in out.rglob("*") if file.is_file()]
    return {f.relative_to(out): f.read_bytes() for f in files if f.parent.name != ".grader"}


def processes_left(top: Path) -> int:
    deadline = time.monotonic() + SECONDS_TO_END
    while True:
        folders = [Path(each.info["cwd"] or "/") for each in psutil.process_iter(["cwd"])]
        left = sum(folder.is_relative_to(top) for folder in folders)
        if not left or time.monotonic() > deadline:
            return left
        time.sleep(0.1)


def trial(top: Path, kills: int, chance: random.Random) -> dict[str, int]:
    """How many things of each kind went wrong."""
    write_class(top / "class")
    (top / "config.yaml").write_text("seed: 1\n")
    began = time.monotonic()
    failed = start(top, "calm").wait() != 0
    longest_life = 0.3 + 2 * (time.monotonic() - began) / kills
    expected = reports(top / "calm/out")
    too_late = wrong = 0
    for _ in range(kills):
        run = start(top, "killed")
        time.sleep(chance.uniform(0, longest_life))
        # Not yet reaped, so the id is still ours. Half the time its workers get no signal.
        chance.choice([os.kill, os.killpg])(run.pid, signal.SIGKILL)
        too_late += run.wait() != -signal.SIGKILL
        written = reports(top / "killed/out")
        wrong += len(written.items() - expected.items())
        print(f"killed with {len(written)} of {len(expected)} files written")
    failed |= start(top, "killed").wait() != 0
    return {
        "undisturbed runs that failed": failed,
        "kills that came too late to count": too_late,
        "wrong or partial files after a kill": wrong,
        "files that differ at the end": len(reports(top / "killed/out").items() ^ expected.items()),
        "processes left": processes_left(top),
        "scratch files left": len([*(top / "killed/tmp").iterdir(), *top.rglob("*.partial")]),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as top:
        faults = trial(Path(top).resolve(), arguments.kills, random.Random(arguments.seed))
    for fault, count in faults.items():
        print(f"{count:d} {fault}")
    return int(any(faults.values()))


if __name__ == "__main__":
    sys.exit(main())
