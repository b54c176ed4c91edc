"""Finds differences that belong to no one rule, such as a reworded prompt, to charge them once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from grader.judge.scripted.comparing import ByText, lines_of, masked, numbers
from grader.judge.scripted.differences import Difference, Kind, Trial
from grader.model.recording import Step


class Habits:
    """A habit is always there, changes no result, and cannot pass for another of the model's lines.

    It concerns a prompt, a line that every rule sees, or how the program exits.
    """

    def __init__(self, trials: Sequence[Trial]) -> None:
        self._trials = trials
        self._chance = any(trial.script.chance for trial in trials)
        self._text_rules: set[str] = set()
        self._prompts: set[str] = set()
        # For each shape of line, the rules in whose scripts it is printed.
        self._by_model: dict[str, set[str]] = defaultdict(set)
        self._by_student: dict[str, set[str]] = defaultdict(set)
        self._model_lines: dict[str, set[str]] = defaultdict(set)
        self._student_lines: set[str] = set()
        self._stands_for: dict[str, set[str]] = defaultdict(set)
        for trial in trials if any(each.differences for each in trials) else ():
            if isinstance(trial.compare, ByText):
                self._learn(trial, trial.compare)

    def of(self, trial: Trial) -> list[Difference]:
        """None in a run that has nothing right besides: it has not shown its rule."""
        habits = [each for each in trial.differences if self._is_habit(trial, each)]
        others = {each.step for each in set(trial.differences).difference(habits)}
        # An ending that cut the output short is the mistake itself.
        habits = [each for each in habits if not (each.ending and each.step in others)]
        if habits and isinstance(trial.compare, ByText):
            lines = _keys(trial.compare, trial.script.steps)
            empty = sum(bool(each.expected) and not numbers(each.expected) for each in habits)
            if lines and empty >= len(lines):
                return []
        return habits

    def _learn(self, trial: Trial, compare: ByText) -> None:
        script = trial.script
        self._text_rules.add(script.rule)
        for line in set(_keys(compare, script.steps)):
            self._by_model[masked(line)].add(script.rule)
            self._model_lines[masked(line)].add(line)
        for line in set(_keys(compare, trial.steps)):
            self._by_student[masked(line)].add(script.rule)
            self._student_lines.add(line)
        for step in script.steps if script.exit_code is None else script.steps[:-1]:
            *_, before, last = "", *lines_of(step.output)
            if last.strip() or before.rstrip().endswith(("?", ":")):
                self._prompts.add(compare.shape(last if last.strip() else before))
        for each in trial.differences:
            got, expected, _ = trial.kind(each)
            self._stands_for[got].add(expected)

    def _is_habit(self, trial: Trial, difference: Difference) -> bool:
        got, expected, _ = kind = trial.kind(difference)
        if difference.ending:
            finished = trial.script.exit_code == 0 and len(trial.steps) >= len(trial.script.steps)
            return finished and self._always_ends_so(kind)
        if not isinstance(trial.compare, ByText):
            return False
        if not expected:
            return got not in self._by_model and self._by_student.get(got) == self._text_rules
        if expected not in self._prompts and self._by_model.get(expected) != self._text_rules:
            return False
        if got == expected:  # only its numbers differ
            right = trial.compare.key(difference.expected)
            return self._never_varies(expected) and right not in self._student_lines
        wanted = numbers(difference.expected)
        return (
            (not wanted or wanted == numbers(difference.got) or self._never_varies(expected))
            and expected not in self._by_student
            and got not in self._by_model
            and (not got or self._stands_for[got] == {expected})
        )

    def _never_varies(self, shape: str) -> bool:
        """Then its numbers are wording too, as in "Pick 1 to 10". One seed does not show that."""
        return (
            len(self._model_lines[shape]) == 1
            and len(self._by_model[shape]) > 1
            and (shape in self._prompts or not self._chance)
        )

    def _always_ends_so(self, kind: Kind) -> bool:
        return all(
            kind in map(trial.kind, trial.differences)
            for trial in self._trials
            if trial.script.exit_code == 0
        )


def _keys(compare: ByText, steps: Iterable[Step]) -> list[str]:
    keys = (compare.key(line) for step in steps for line in lines_of(step.output))
    return [key for key in keys if key]
