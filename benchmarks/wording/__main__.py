"""Builds, plays and grades many rewordings of War's model solution. None may be marked down.

python -m benchmarks.wording [--programs 2000] [--first 0]
"""

import argparse
import sys
from collections import Counter

from grader.model.result import Result

from .rewording import graded, proposals, reworded

MARKED_DOWN = "marked down"


def outcome(result: Result) -> str:
    if any(rule.state == "broken" for rule in result.rules):
        return MARKED_DOWN
    if result.status == "review":
        return "review"
    return "100" if result.score == result.max else MARKED_DOWN


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first program's seed")
    options = parser.parse_args()
    counts: Counter[str] = Counter()
    for seed in range(options.first, options.first + options.programs):
        source = reworded(seed)
        result = graded(source)
        told = outcome(result)
        if told == "review":
            result = graded(source, proposals(result))
            told = f"review, and with its proposals accepted: {outcome(result)}"
        counts[told] += 1
        if not told.endswith("100"):
            reasons = [f"{r.finding.message} [{r.finding.got}]" for r in result.rules if r.finding]
            reasons += [review.reason for review in result.reviews]
            print(f"seed {seed}: {told}: {' '.join(reasons) or result.problem}", flush=True)
    for told, count in counts.most_common():
        print(f"{count:5} {told}")
    return any(told.endswith(MARKED_DOWN) for told in counts)


if __name__ == "__main__":
    sys.exit(main())
