"""A script, and what the model solution did with it."""

from pathlib import Path

from msgspec import Struct, structs

from grader.judge.transcripts import scripted_steps
from grader.model.cases import Dialogue
from grader.model.recording import Recording, Step
from grader.model.spec import Script, Spec


class Transcript(Struct, frozen=True):
    rule: str
    case: Dialogue
    steps: tuple[Step, ...]  # one for each answer that it read, and one after the last
    exit_code: int | None  # None if it was still asking when the script ran out
    chance: bool = False  # under another seed it prints something else
    twin_of: str = ""  # the name of the script that this plays again under the grading seed


def compared_steps(recording: Recording) -> tuple[Step, ...]:
    """One for each scripted answer. The question of an aside is left out."""
    steps = [
        Step(step.output.rstrip().rpartition("\n")[0], step.answer, True) if step.aside else step
        for step in recording.steps
    ]
    return tuple(scripted_steps(steps))


def dialogue(spec: Spec, rule: str, name: str, answers: tuple[str, ...], seed: int) -> Dialogue:
    own = spec.rules[rule].end_input
    return Dialogue(name, answers, seed=seed, end_input=spec.end_input if own is None else own)


def scripts(spec: Spec, home: Path) -> list[tuple[str, Dialogue]]:
    """Each script as a case, with the rule that it tests."""
    return [
        (
            name,
            structs.replace(
                dialogue(spec, name, f"script {number} of {name}", script.answers, script.seed),
                args=script.args,
                stdin=(home / script.stdin).read_bytes() if script.stdin else None,
                writes=script.writes,
                driver=rule.driver or rule.pytest,
            ),
        )
        for name, rule in spec.rules.items()
        for number, script in enumerate(rule.scripts or [Script()] * rule.has_cases, 1)
    ]
