"""Runs the model solution on cases, to learn what they expect."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from msgspec import structs

from grader.errors import UsageError
from grader.judge.endings import ending_finding
from grader.judge.scripted.cases import described
from grader.judge.scripted.comparing import shapes
from grader.judge.scripted.expected import Expected, asks_for_more, compared_steps
from grader.judge.scripted.numbers import TOLERANCE, masked, nudged, same_text
from grader.model.cases import Dialogue
from grader.model.recording import Recording
from grader.pipeline.executor import BuiltSubmission, Executor
from grader.text import screen_lines

_SEEDS_TO_SHOW_CHANCE = 8
_SEEDS_FOR_TWINS = 30
_TWINS = 3


@contextmanager
def built_model(executor: Executor, files: dict[str, str]) -> Iterator["Model"]:
    with executor.build(files) as built:
        if not built.report.built:
            raise UsageError(f"The model solution does not compile:\n{built.report.output}")
        yield Model(built)


class Model:
    def __init__(self, built: BuiltSubmission) -> None:
        self._built = built

    def answered(self, cases: Sequence[Expected]) -> list[Expected]:
        """With what the model does in them. Those in which it ends badly are left out."""
        return [found for each, seen in self._played(cases) if (found := _as_seen(each, seen))]

    def all_answered(self, cases: Sequence[Expected]) -> list[Expected]:
        """The same, but it is an error if the model ends badly."""
        return [
            _as_seen(each, seen) or _fails(each.case, seen) for each, seen in self._played(cases)
        ]

    def require_repeatable(self, answered: Sequence[Expected]) -> None:
        for first, seen in self._played(answered):
            second = _as_seen(first, seen)
            same = second and structs.replace(second, errors=first.errors) == first
            if not same and seen.ending.kind != "not-run":
                raise UsageError(_unrepeatable(first, seen))

    def steady(self, generated: Sequence[Expected]) -> list[Expected]:
        """Less those whose printed digits hang on the last bit, as 8.35 to one decimal does.

        A program that keeps its numbers in a `float` would fail them by luck.
        """
        return [each for each in generated if all(self._holds(each, way) for way in (1, -1))]

    def _holds(self, answered: Expected, direction: int) -> bool:
        case = answered.case
        piped = case.stdin and nudged(case.stdin.decode("latin-1"), direction).encode("latin-1")
        args, answers = (tuple(nudged(t, direction) for t in e) for e in (case.args, case.answers))
        near = structs.replace(case, args=args, answers=answers, stdin=piped)
        if near == case:
            return True
        others = self.answered([structs.replace(answered, case=near)])
        before, after = (
            "".join(s.output for s in e.steps) for e in (answered, *others, answered)[:2]
        )
        # Other words mean a boundary in the assignment, which is worth testing.
        return masked(before) != masked(after) or same_text(after, before, TOLERANCE)

    def with_chance(self, answered: Expected) -> Expected:
        start = answered.case.seed + 1
        others = self._otherwise(answered, range(start, start + _SEEDS_TO_SHOW_CHANCE))
        return structs.replace(answered, chance=bool(others))

    def twins(self, listed: Sequence[Expected], seed: int) -> Iterator[Expected]:
        """Each game of chance under secret seeds, those that take the same course first."""
        known = {line for each in listed for line in shapes(each.steps)}
        for script in listed:
            if not script.chance:
                continue
            generator = random.Random(f"{seed}:{script.case.name}")
            seeds = [generator.getrandbits(48) for _ in range(_SEEDS_FOR_TWINS)]
            others = self._otherwise(script, seeds)
            alike = [each for each in others if shapes(each.steps) == shapes(script.steps)]
            others.sort(key=lambda each: len(set(shapes(each.steps)) - known))
            for number, twin in enumerate(list(dict.fromkeys(alike + others))[:_TWINS], 1):
                case = structs.replace(twin.case, name=f"{script.case.name}, new chances {number}")
                yield structs.replace(twin, case=case, role="twin", origin=script.case.name)

    def _played(self, cases: Sequence[Expected]) -> Iterator[tuple[Expected, Recording]]:
        played = [each.case for each in cases]
        # The usual build fills memory that was never set with a pattern, which a file may keep.
        zeroed = any(case.writes for case in played) and self._built.program.suspicions().unset
        recordings = (zeroed and self._built.run(played, "zeroed")) or self._built.run(played)
        return zip(cases, recordings, strict=True)

    def _otherwise(self, script: Expected, seeds: Sequence[int]) -> list[Expected]:
        """Its other courses. One that ends badly is dropped: the answers may not have fitted it."""
        cases = [structs.replace(script, case=structs.replace(script.case, seed=s)) for s in seeds]
        courses = {(each.steps, each.files): each for each in self.answered(cases)}
        courses.pop((script.steps, script.files), None)
        return list(courses.values())


def _as_seen(expected: Expected, recording: Recording) -> Expected | None:
    exited = recording.ending.kind == "exited"
    if not exited and (expected.case.end_input or not asks_for_more(recording)):
        return None
    return structs.replace(
        expected,
        steps=compared_steps(recording),
        exit_code=recording.ending.code if exited else None,
        errors=recording.errors,
        files=recording.files if exited else (),
    )


def _fails(case: Dialogue, recording: Recording) -> NoReturn:
    finding = ending_finding(recording, case.name)
    where = f" ({finding.place.file}:{finding.place.line})" if finding.place else ""
    printed = "".join(f"\n    {line}" for line in finding.last_lines)
    raise UsageError(
        f"The model solution fails on {for_author(case)}. "
        f"{finding.message}{where} {finding.hint}{printed}"
    )


def _unrepeatable(first: Expected, second: Recording) -> str:
    before = "".join(step.output for step in first.steps)
    pairs = zip(screen_lines(before), screen_lines(second.output), strict=False)
    differing = next((pair for pair in pairs if pair[0] != pair[1]), ())
    return (
        f"The model solution behaves differently in two runs of {for_author(first.case)}. The "
        "grader fixes the usual random numbers and the clock, but not the system's own randomness, "
        "process ids, addresses, threads or variables that were never set."
        + "".join(f"\n    {line[:200]}" for line in differing)
    )


def for_author(case: Dialogue) -> str:
    typed = f"answers: {', '.join(case.answers)[:200]}" if case.answers else ""
    return f"{case.name} ({'; '.join(filter(None, [described(case), typed])) or 'answers: none'})"
