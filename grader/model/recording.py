"""What a program did in one case. Judging reads nothing else."""

from typing import Literal

from msgspec import Struct

EndingKind = Literal[
    "exited",  # by itself, with `code`
    "crashed",  # by the signal `code`
    "spinning",  # used up its CPU time
    "flooding",  # printed without end
    "looping-at-end-of-input",
    "waiting",  # for input, or something else, that never comes
    "out-of-memory",
    "missing",  # the function to call is not defined
    "unbuilt",  # the case's driver does not build with the student's files
    "not-run",  # the submission had used up its time in earlier cases
]


class Place(Struct, frozen=True):
    """A line in one of the student's files."""

    file: str
    line: int


class Ending(Struct, frozen=True):
    kind: EndingKind
    code: int = 0
    place: Place | None = None  # where it crashed, or the loop that it never left
    function: str = ""  # the one that is missing
    cause: str = ""  # in one plain sentence, where the language can tell
    hint: str = ""  # what to check, if the cause is known

    @property
    def clean(self) -> bool:
        return self.kind == "exited" and self.code == 0


class Step(Struct, frozen=True, array_like=True, gc=False):
    """What the program printed, then the answer that it got. The last step has no answer."""

    output: str
    answer: str | None = None
    aside: bool = False  # the answer is one of the spec's `asides`, and not from the script
    raw: bytes = b""  # the bytes of `output`, if they are not UTF-8


class Observation(Struct, frozen=True, array_like=True, gc=False):
    """What the assignment's own code saw the program do, and told to `grader_observe()`."""

    text: str
    caller: int  # an address in the program, which the engine can turn into the student's line
    step: int
    offset: int  # how many characters of that step's output had been printed


class Fault(Struct, frozen=True):
    """A sanitizer's report. The same faulty line is reported once in a process."""

    kind: str  # the sanitizer's own name for it: "heap-buffer-overflow"
    text: str  # in plain words
    out_of_bounds: bool
    call: int  # index of the call that it happened in
    place: Place | None = None
    hint: str = ""
    of_memory: bool = False  # a leak or a misuse of memory, which a `memory` rule charges


class Returned(Struct, frozen=True, array_like=True):
    """One finished call."""

    value: int | float | bytes | None  # a string comes as bytes; void and NULL as None
    arrays: tuple[bytes, ...]  # the `bytes` arguments as the call left them


class Recording(Struct, frozen=True):
    steps: tuple[Step, ...]
    ending: Ending
    events: tuple[str, ...] = ()  # from `grader_event()`; "srand" if the program called that
    returned: tuple[Returned, ...] = ()  # shorter than the calls if one of them never returned
    faults: tuple[Fault, ...] = ()
    input_ended: bool = False  # it read past the last answer
    observations: tuple[Observation, ...] = ()
    errors: str = ""  # the end of standard error, where that is kept apart
    files: tuple[tuple[str, bytes], ...] = ()  # those of the case's `writes` that it left
    refusals: tuple[str, ...] = ()  # what the sandbox or a limit denied it, in plain words
    unsynced: bool = False  # it turned off C++'s flushing before reads, which the grader kept on

    @property
    def output(self) -> str:
        return "".join(step.output for step in self.steps)
