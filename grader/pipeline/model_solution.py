"""Runs the model solution on scripts."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec import structs

from grader.errors import UsageError
from grader.judge.endings import ending_finding
from grader.judge.scripted.comparing import asks_for_more, shapes
from grader.judge.scripted.transcript import Transcript, compared_steps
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

    def run(self, cases: Sequence[Dialogue]) -> tuple[Recording, ...]:
        return self._built.run(cases)

    def transcripts(self, scripts: Sequence[tuple[str, Dialogue]]) -> list[Transcript]:
        """Each script is run twice, so that what differs between runs shows."""
        cases = [case for _, case in scripts]
        found = []
        for (rule, case), first, second in zip(
            scripts, self.run(cases), self.run(cases), strict=True
        ):
            transcript = sound_transcript(rule, case, first)
            if sound_transcript(rule, case, second) != transcript:
                raise UsageError(_unrepeatable(case, first, second))
            seeds = range(case.seed + 1, case.seed + 1 + _SEEDS_TO_SHOW_CHANCE)
            chance = bool(self._otherwise(transcript, seeds))
            found.append(structs.replace(transcript, chance=chance))
        return found

    def twins(self, transcripts: Sequence[Transcript], seed: int) -> Iterator[Transcript]:
        """Each game of chance under secret seeds, those that take the same course first."""
        known = {line for each in transcripts for line in shapes(each.steps)}
        for script in transcripts:
            if not script.chance:
                continue
            generator = random.Random(f"{seed}:{script.case.name}")
            seeds = [generator.getrandbits(48) for _ in range(_SEEDS_FOR_TWINS)]
            others = self._otherwise(script, seeds)
            alike = [each for each in others if shapes(each.steps) == shapes(script.steps)]
            others.sort(key=lambda each: len(set(shapes(each.steps)) - known))
            for number, twin in enumerate(list(dict.fromkeys(alike + others))[:_TWINS], 1):
                case = structs.replace(twin.case, name=f"{script.case.name}, new chances {number}")
                yield structs.replace(twin, case=case, chance=True, twin_of=script.case.name)

    def _otherwise(self, script: Transcript, seeds: Sequence[int]) -> list[Transcript]:
        """Its other courses. One that ends badly is dropped: the answers may not have fitted it."""
        cases = [structs.replace(script.case, seed=seed) for seed in seeds]
        played = (
            _transcript(script.rule, case, recording)
            for case, recording in zip(cases, self.run(cases), strict=True)
        )
        return list({t.steps: t for t in played if t and t.steps != script.steps}.values())


def sound_transcript(rule: str, case: Dialogue, recording: Recording) -> Transcript:
    if transcript := _transcript(rule, case, recording):
        return transcript
    finding = ending_finding(recording, case.name)
    printed = "".join(f"\n    {line}" for line in finding.last_lines)
    raise UsageError(
        f"The model solution fails on {_described(case)}. {finding.message} {finding.hint}{printed}"
    )


def _transcript(rule: str, case: Dialogue, recording: Recording) -> Transcript | None:
    steps = compared_steps(recording)
    if recording.ending.kind == "exited":
        return Transcript(rule, case, steps, recording.ending.code)
    if asks_for_more(recording) and not case.end_input:
        return Transcript(rule, case, steps, None)
    return None


def _unrepeatable(case: Dialogue, first: Recording, second: Recording) -> str:
    pairs = zip(screen_lines(first.output), screen_lines(second.output), strict=False)
    differing = next((pair for pair in pairs if pair[0] != pair[1]), ())
    return (
        f"The model solution behaves differently in two runs of {_described(case)}. The grader "
        "fixes rand and the clock, but not random_device, getpid, addresses or variables that "
        "were never set." + "".join(f"\n    {line[:200]}" for line in differing)
    )


def _described(case: Dialogue) -> str:
    return f"{case.name} (answers: {', '.join(case.answers)[:200] or 'none'})"
