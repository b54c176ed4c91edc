"""Finds the places in the model's output whose values are no results."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from grader.judge.scripted.numbers import repeats
from grader.judge.scripted.results.reading import ROW, ModelRun, Place, Value

_STARTS = 50  # how far into the input a repeated stretch may begin


class Places:
    def __init__(self, runs: Sequence[ModelRun], is_in_source: Callable[[Value], bool]) -> None:
        self.wording: set[Place] = set()  # the source has the number, as in "from 1 to 8"
        self.repeated: set[Place] = set()  # they repeat the input, or count the turns
        self.constant: set[Place] = set()  # they are worked out, and yet always the same
        seen: dict[Place, dict[ModelRun, list[Value]]] = defaultdict(dict)
        for run in runs:
            for value in (value for line in run.lines for value in line.values):
                if value.kind != ROW:
                    seen[value.place].setdefault(run, []).append(value)
        for place, by_run in seen.items():
            every = [value for values in by_run.values() for value in values]
            lines = dict.fromkeys(value.line for value in every)
            same = len({tuple(v.text for v in e.values if v.place == place) for e in lines}) == 1
            if same and all(map(is_in_source, every)):
                self.wording.add(place)
            elif repeats_input(by_run) or _counts_turns(by_run):
                self.repeated.add(place)
            elif same and len(by_run) > 1:
                self.constant.add(place)


def repeats_input(by_run: dict[ModelRun, list[Value]]) -> bool:
    """Whether the values are always the same stretch of the input, or the answer just typed."""

    def offsets(run: ModelRun, values: list[Value]) -> set[object]:
        texts, given = [value.text for value in values], run.given.tokens
        found: set[object] = {
            start
            for start in range(min(_STARTS, len(given) - len(texts) + 1))
            if all(repeats(text, given[start + at]) for at, text in enumerate(texts))
        }
        typed = [(run.expected.steps[value.line.step - 1].answer or "").strip() for value in values]
        if all(map(repeats, texts, typed)):
            found.add("the last answer")
        if all(text in run.given.phrases for text in texts):
            found |= {"a line", *range(_STARTS)}
        return found

    shared: set[object] | None = None
    for run, values in by_run.items():
        shared = offsets(run, values) if shared is None else shared & offsets(run, values)
        if not shared:
            return False
    return True


def _counts_turns(by_run: dict[ModelRun, list[Value]]) -> bool:
    """As in "Score 2:" or "2. milk". A line that holds nothing else is a result."""
    for values in by_run.values():
        counting = all(value.text.isdigit() and len(value.text) < 9 for value in values)
        if not counting or values[0].text not in ("0", "1"):
            return False
        if any(int(b.text) != int(a.text) + 1 or a.line is b.line for a, b in pairwise(values)):
            return False
        if not all(value.line.prompt or len(value.line.values) > 1 for value in values):
            return False
    return any(len(values) > 1 for values in by_run.values())
