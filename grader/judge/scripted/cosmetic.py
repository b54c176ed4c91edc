"""Finds differences that belong to no one rule, such as a reworded prompt, to charge them once."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from grader.judge.scripted.comparing import ByText, lines_of
from grader.judge.scripted.difference import Difference
from grader.judge.scripted.numbers import masked, numbers
from grader.judge.scripted.runs import ComparedRun, Kind
from grader.model.recording import Step


class CosmeticDifferences:
    """Such a difference is always there, changes no result, and cannot pass for another line.

    It concerns how the program exits or, in text that is compared, a prompt or a line that
    every rule sees.
    """

    def __init__(self, differences: Mapping[ComparedRun, list[Difference]]) -> None:
        self._differences = differences
        self._chance = any(run.expected.chance for run in differences)
        self._text_rules: set[str] = set()
        self._prompts: set[str] = set()
        # For each shape of line, the rules in whose scripts it is printed.
        self._by_model: dict[str, set[str]] = defaultdict(set)
        self._by_student: dict[str, set[str]] = defaultdict(set)
        self._model_lines: dict[str, set[str]] = defaultdict(set)
        self._student_lines: set[str] = set()
        self._stands_for: dict[str, set[str]] = defaultdict(set)
        for run in differences if any(differences.values()) else ():
            if isinstance(run.compare, ByText):
                self._learn(run, run.compare)

    def of(self, run: ComparedRun) -> list[Difference]:
        """None in a run that has nothing right besides: it has not shown its rule."""
        cosmetic = [each for each in self._differences[run] if self._is_cosmetic(run, each)]
        others = {each.step for each in set(self._differences[run]).difference(cosmetic)}
        # An ending that cut the output short is the mistake itself.
        cosmetic = [each for each in cosmetic if not (each.ending and each.step in others)]
        if cosmetic and isinstance(run.compare, ByText):
            lines = _keys(run.compare, run.expected.steps)
            empty = sum(bool(each.expected) and not numbers(each.expected) for each in cosmetic)
            if lines and empty >= len(lines):
                return []
        return cosmetic

    def _learn(self, run: ComparedRun, compare: ByText) -> None:
        expected = run.expected
        self._text_rules.add(expected.rule)
        for line in set(_keys(compare, expected.steps)):
            self._by_model[masked(line)].add(expected.rule)
            self._model_lines[masked(line)].add(line)
        for line in set(_keys(compare, run.steps)):
            self._by_student[masked(line)].add(expected.rule)
            self._student_lines.add(line)
        for step in expected.steps if expected.exit_code is None else expected.steps[:-1]:
            *_, before, last = "", *lines_of(step.output)
            if last.strip() or before.rstrip().endswith(("?", ":")):
                self._prompts.add(compare.shape(last if last.strip() else before))
        for each in self._differences[run]:
            got, wanted, _ = run.kind(each)
            self._stands_for[got].add(wanted)

    def _is_cosmetic(self, run: ComparedRun, difference: Difference) -> bool:
        got, expected, _ = kind = run.kind(difference)
        if difference.ending:
            finished = (
                run.expected.source == "model"
                and run.expected.exit_code == 0
                and len(run.steps) >= len(run.expected.steps)
            )
            return finished and not run.expected.case.driver and self._always_ends_so(kind)
        if not isinstance(run.compare, ByText) or difference.file:
            return False
        if not expected:
            return got not in self._by_model and self._by_student.get(got) == self._text_rules
        if expected not in self._prompts and self._by_model.get(expected) != self._text_rules:
            return False
        if got == expected:  # only its numbers differ
            right = run.compare.key(difference.expected)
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
            kind in map(run.kind, self._differences[run])
            for run in self._differences
            if run.expected.exit_code == 0
        )


def _keys(compare: ByText, steps: Iterable[Step]) -> list[str]:
    keys = (compare.key(line) for step in steps for line in lines_of(step.output))
    return [key for key in keys if key]
