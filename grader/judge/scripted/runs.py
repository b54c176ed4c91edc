"""One case, played by a student's program, and how that differs from what is expected."""

import re
from dataclasses import dataclass
from functools import cached_property

from grader.judge.scripted.comparing import ByLines, ByResults, ByText, Comparison, lines_of, loose
from grader.judge.scripted.difference import Difference
from grader.judge.scripted.expected import Expected, asks_for_more, compared_steps
from grader.judge.scripted.numbers import masked
from grader.judge.scripted.written_files import file_differences
from grader.model.recording import Recording, Step
from grader.text import printable, screen_lines

Kind = tuple[str, str, str]  # equal for the same difference with other numbers

_PAUSE = re.compile(r"\b(press|hit|any key|to (continue|exit|quit|close))\b", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class ComparedRun:
    expected: Expected
    recording: Recording
    compare: Comparison

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Without what follows a pause before exit, or an answer that the case did not give."""
        steps, wanted = self._all_steps, len(self.expected.steps)
        if wanted and len(steps) > wanted:
            steps = (*steps[: wanted - 1], Step(steps[wanted - 1].output))
        return self._as_compared(steps)

    @cached_property
    def expected_steps(self) -> tuple[Step, ...]:
        return self._as_compared(self.expected.steps)

    @property
    def asks_at_end(self) -> bool:
        return len(self._all_steps) > len(self.steps) or asks_for_more(self.recording)

    @property
    def prints_the_same(self) -> bool:
        return self.steps == self.expected_steps

    def differences(self, printed: list[Difference]) -> list[Difference]:
        """With those in what is printed, in the order that they are worth telling."""
        last = max(0, min(len(self.steps), len(self.expected.steps)) - 1)
        files = file_differences(self.expected, self.recording, self.compare)
        if printed and self._only_reads_from(printed[0]):
            return [Difference("ending", printed[0].step, ending="asks"), *printed]
        if not (ending := self._wrong_ending()):
            return [*printed, *files]
        ended = Difference("ending", last, ending=ending)
        finished = self.expected.exit_code is not None and len(self.steps) == len(
            self.expected.steps
        )
        if ending.startswith("exited") and finished:
            return [*printed, *files, ended]
        # What a crash, a hang or an early end left unprinted is not the mistake.
        alive = ending == "asks" or ending.startswith("exited")
        before = [
            each for each in printed if each.step < last or (alive and each.got and each.expected)
        ]
        return list(dict.fromkeys([*before, ended, *printed]))

    def text_differences(self) -> list[Difference]:
        compare = self.compare
        if isinstance(compare, ByResults) or self.prints_the_same or not self.expected.steps:
            return []
        found = []
        for step, (theirs, ours) in enumerate(zip(self.steps, self.expected_steps, strict=False)):
            if theirs.output != ours.output:
                for wrong, right in compare.differences(
                    *map(lines_of, (theirs.output, ours.output))
                ):
                    (at, got), (wanted_at, wanted) = wrong or (None, ""), right or (None, "")
                    found.append(Difference("line", step, got, wanted, at, wanted_at))
        if found and not self._wrong_ending() and not self._model_prompts:
            # A program with no prompts may answer each line as it comes, or all at the end.
            sides = ("".join(s.output for s in side) for side in (self.steps, self.expected_steps))
            if next(compare.differences(*map(lines_of, sides)), None) is None:
                return []
        return [each for each in found if not self._is_free(each)]

    def kind(self, difference: Difference) -> Kind:
        shape = self.compare.shape if isinstance(self.compare, ByText) else masked
        return shape(difference.got), shape(difference.expected), difference.ending

    def _only_reads_from(self, missing: Difference) -> bool:
        """Whether it swallows one answer after another, where it should have printed this."""
        later = self._all_steps[missing.step :]
        silent = not missing.got and not any(step.output.strip() for step in later)
        return silent and missing.step > 0 and asks_for_more(self.recording)

    @cached_property
    def _all_steps(self) -> tuple[Step, ...]:
        return compared_steps(self.recording)

    def _as_compared(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        """Bytes that count and cannot be seen are spelled out."""
        if self.compare.exact:
            return tuple(Step(printable(step.output), step.answer) for step in steps)
        if isinstance(self.compare, ByLines):
            return tuple(Step(step.output.replace("\0", "\\x00"), step.answer) for step in steps)
        return steps

    @property
    def _model_prompts(self) -> bool:
        return any(lines_of(step.output)[-1].strip() for step in self.expected.steps[:-1])

    def _is_free(self, difference: Difference) -> bool:
        """A line that only went to the other stream, or the words of a pause before exit."""
        got, wanted = loose(difference.got), loose(difference.expected)
        if got and not wanted and self._pauses and difference.got.strip() == self._last_words:
            return True
        if self.compare.exact or bool(got) == bool(wanted):
            return False
        return (got or wanted) in loose(self.expected.errors if got else self.recording.errors)

    @cached_property
    def _last_words(self) -> str:
        return _last_line(self.steps[-1].output)

    @cached_property
    def _pauses(self) -> bool:
        """Whether it waits once its work is done, and not to ask an earlier question again."""
        if not self.asks_at_end or len(self.steps) < len(self.expected.steps):
            return False
        asked = {
            masked(_last_line(step.output))
            for index, step in enumerate(self.steps[:-1])
            if index == 0 or not step.output.endswith("\n")
        }
        if self._last_words and masked(self._last_words) in asked:
            return False
        return self.recording.ending.kind == "exited" or bool(_PAUSE.search(self._last_words))

    def _wrong_ending(self) -> str:
        expected, ending = self.expected, self.recording.ending
        ended = f"{ending.kind} {ending.code}"
        if expected.source != "model":  # a file of output says nothing of the exit code
            right = ending.clean if expected.source == "tests" else ending.kind == "exited"
            return "" if right else ended
        if len(self.steps) < len(expected.steps):
            return ended
        if expected.exit_code is None:
            return "" if self.asks_at_end else ended
        if self.asks_at_end and not self._pauses:
            return "asks"
        right = ended == f"exited {expected.exit_code}" or (
            self._pauses and ending.kind == "waiting"
        )
        return "" if right else ended


def _last_line(output: str) -> str:
    return next((line.strip() for line in reversed(screen_lines(output)) if line.strip()), "")
