"""Times the actions of `grader review`, each with the page that follows it.

    python benchmarks/review_actions.py reports/war

It works on a copy, and asks the application directly, so a browser's own time is not counted.
"""

import gc
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from grader.review.desk import Desk
from grader.review.server import application

REPEATS = 9


def main(reports: Path, copy: Path) -> None:
    desk = Desk(shutil.copytree(reports, copy))
    desk.finish()  # as the server does when it starts
    desk.prepare()
    client = application(desk, "secret", "benchmark").test_client()
    client.get("/secret/")
    with desk.reading() as grades:
        everyone = {key: each.found for key, each in grades.of.items() if each.found.version}
    who = [f"{key}:{found.version}" for key, found in everyone.items()]
    unread = [line for r in everyone.values() for review in r.reviews for line in review.lines]
    remark = {"remark": "one", "text": "A remark."}
    actions: dict[str, tuple[str, dict[str, object]]] = {
        "Give one student points": ("adjust", {"who": who[0]}),
        "Give everyone a remark": ("define_remark", {**remark, "who": who}),
        "Reprice it": ("define_remark", {**remark}),
    }
    for line in [each for each in unread if each.proposal][:1]:
        actions["Answer wording"] = (
            "answer_wording",
            {"phrase": line.phrase, "meaning": line.proposal},
        )
    print(f"{len(grades.of)} students; ms, as the median of {REPEATS}, but wording once")
    for title, (action, fields) in actions.items():
        times = []
        for repeat in range(1 if action == "answer_wording" else REPEATS):
            form = {**fields, "points": f"-{repeat + 1}", "back": f"student/{next(iter(everyone))}"}
            start = time.perf_counter(), time.process_time()
            response = client.post(f"/secret/do/{action}", data=form, follow_redirects=True)
            times.append((time.perf_counter() - start[0], time.process_time() - start[1]))
            assert response.status_code == 200, response.text
        wall, cpu = (1000 * statistics.median(each) for each in zip(*times, strict=True))
        print(f"{title:25} {wall:5.0f} wall {cpu:5.0f} CPU")


if __name__ == "__main__":
    gc.set_threshold(50_000)  # as the command does
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder, "reports"))
