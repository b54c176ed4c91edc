"""Every way in which one run differs from the model's transcript."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from grader.judge.scripted.comparing import ByText, Comparison, asks_for_more, lines_of, masked
from grader.judge.scripted.transcript import Transcript, compared_steps
from grader.model.recording import Recording, Step

Kind = tuple[str, str, str]  # equal for the same difference with other numbers


@dataclass(frozen=True)
class Difference:
    step: int
    got: str = ""
    expected: str = ""
    wrong_line: int | None = None
    expected_line: int | None = None
    ending: str = ""  # how it ended, if that is the difference


@dataclass(frozen=True, eq=False)
class Trial:
    """One script, played by the model and by the student's program."""

    script: Transcript
    recording: Recording
    compare: Comparison

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return compared_steps(self.recording)

    @cached_property
    def differences(self) -> list[Difference]:
        """In the order that they are worth telling."""
        last = min(len(self.steps), len(self.script.steps)) - 1
        lines = [each for step in range(last + 1) for each in self._in_step(step)]
        if not (ending := self._wrong_ending(last)):
            return [] if lines and self._differs_only_in_timing() else lines
        ended = Difference(last, ending=ending)
        if ending == "asks" or ending.startswith("exited"):
            return [*lines, ended]
        # What a crash or a hang left unprinted is not the mistake.
        before = sum(each.step < last for each in lines)
        return [*lines[:before], ended, *lines[before:]]

    def kind(self, difference: Difference) -> Kind:
        shape = self.compare.shape if isinstance(self.compare, ByText) else masked
        return shape(difference.got), shape(difference.expected), difference.ending

    def _in_step(self, step: int) -> Iterator[Difference]:
        theirs, ours = self.steps[step].output, self.script.steps[step].output
        if theirs == ours:
            return
        for wrong, right in self.compare.differences(lines_of(theirs), lines_of(ours)):
            (wrong_line, got), (expected_line, expected) = wrong or (None, ""), right or (None, "")
            yield Difference(step, got, expected, wrong_line, expected_line)

    def _wrong_ending(self, last: int) -> str:
        ending, code = self.recording.ending, self.script.exit_code
        asks = last < len(self.steps) - 1 or asks_for_more(self.recording)
        got = "asks" if asks else f"{ending.kind} {ending.code}"
        should_ask = last < len(self.script.steps) - 1 or code is None
        return "" if got == ("asks" if should_ask else f"exited {code}") else got

    def _differs_only_in_timing(self) -> bool:
        """A program with no prompts may answer each line as it comes, or all at the end."""
        if any(lines_of(step.output)[-1].strip() for step in self.script.steps[:-1]):
            return False
        got, expected = (
            lines_of("".join(step.output for step in side))
            for side in (self.steps, self.script.steps)
        )
        return not any(True for _ in self.compare.differences(got, expected))
