"""Which calls to make, and what each must give. A case is named for the rule that it tests."""

import struct
from collections.abc import Sequence

from grader.api import Calls, Checks, Evidence, Finding, Judgement, Run, Settings, ending_finding


class Functions(Checks[Calls]):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        # Drawn from the grading seed, so that nobody can learn the answers by heart.
        draw = self.random("numbers")
        positive = [draw.sample(range(1, 1000), count) for count in range(1, 9)]
        self.lists = {
            "largest": [[1, 2, 3], [3, 2, 1], *positive],
            "largest-negative": [[-number for number in numbers] for numbers in positive],
        }
        self.texts = ["", "az", "Hi, 42!", "".join(draw.choices("abcxyzABC {`", k=20))]

    def cases(self) -> Sequence[Calls]:
        # Numbers are passed by value, and bytes as a pointer to an array of just that size.
        arrays = [
            Calls(rule, "largest", tuple((struct.pack(f"{len(n)}i", *n), len(n)) for n in lists))
            for rule, lists in self.lists.items()
        ]
        strings = tuple((text.encode() + b"\0",) for text in self.texts)
        return [*arrays, Calls("shout", "shout", strings, returns="void")]

    def judge(self, runs: Sequence[Run[Calls]]) -> Judgement:
        findings = {run.case.name: self.first_mistake(run) for run in runs}
        return Judgement(
            held=frozenset(rule for rule, finding in findings.items() if not finding),
            broken={rule: finding for rule, finding in findings.items() if finding},
        )

    def first_mistake(self, run: Run[Calls]) -> Finding | None:
        recording = run.recording
        for index in range(len(run.case.arguments)):
            example, expected = self.asked(run.case, index)
            if index == len(recording.returned):  # this call crashed or hung
                return ending_finding(recording, example)
            for fault in recording.faults:
                if fault.call == index and fault.out_of_bounds:
                    return Finding(message=fault.text, example=example, place=fault.place)
            call = recording.returned[index]
            got = c_string(call.arrays[0]) if run.case.function == "shout" else call.value
            if got != expected:
                return Finding(
                    message=f"{run.case.function} gives the wrong result.",
                    example=example,
                    got=str(got),
                    expected=str(expected),
                    evidence=Evidence(case=run.case),
                )
        return None

    def asked(self, case: Calls, index: int) -> tuple[str, object]:
        """One call as students would write it, and its right result."""
        if case.function == "shout":
            return f'shout("{self.texts[index]}")', self.texts[index].upper()
        numbers = self.lists[case.name][index]
        return f"largest({{{', '.join(map(str, numbers))}}}, {len(numbers)})", max(numbers)


def c_string(array: bytes) -> str:
    return array.partition(b"\0")[0].decode(errors="replace")
