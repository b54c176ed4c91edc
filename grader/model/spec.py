"""The model of spec.yaml. It validates the file and generates its JSON Schema."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from grader.model.cases import Aside
from grader.model.style import StyleSpec

Positive = Annotated[float, Meta(gt=0)]
NotNegative = Annotated[float, Meta(ge=0)]

ONE_ANSWER = "each answer on one line of at most 4,000 bytes, with no control character"
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f\ud800-\udfff]")


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Limits(Section, frozen=True):
    """What a submission may use."""

    cpu_seconds: Positive = 1  # between one answer and the next, or for one set of calls
    total_cpu_seconds: Positive = 20
    wall_seconds: Positive = 60
    memory_mb: Annotated[int, Meta(ge=64)] = 256
    output_kb: Annotated[int, Meta(ge=1)] = 256
    file_kb: Annotated[int, Meta(ge=0)] = 1024
    files: Annotated[int, Meta(ge=0)] = 32
    compile_cpu_seconds: Annotated[int, Meta(ge=1)] = 10
    compile_memory_mb: Annotated[int, Meta(ge=256)] = 1024


class Strict(Section, frozen=True):
    """Flags that the handout demands. Code that builds only without them loses points."""

    flags: str
    deduction: NotNegative = 10


class Build(Section, frozen=True):
    """How a submission becomes a program."""

    command: str = ""  # "g++ -O0 game.cc"; by default, the language's own
    include: tuple[str, ...] = ()  # folders of headers; `starter` is searched after them
    support: tuple[str, ...] = ()  # the assignment's own sources, built once and linked in
    retry_with: tuple[str, ...] = ()  # flags to try, one by one, before a build has failed
    precompile: tuple[str, ...] = ()  # a standard header, then the headers that include it
    header: str = ""  # declares the functions that `Calls` cases call
    strict: Strict | None = None


class Script(Section, frozen=True):
    """What the program is given in one run."""

    answers: tuple[str, ...] = ()
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 0
    args: tuple[str, ...] = ()
    stdin: str = ""  # a file, piped byte for byte
    writes: tuple[str, ...] = ()  # files that the program must leave, as the model does
    hidden: bool = False

    def __post_init__(self) -> None:
        _check_input(self.answers, self.args, self.writes, piped=bool(self.stdin))


class Generate(Section, frozen=True):
    """Cases that the grader draws from its seed. The texts hold fields such as {int 1..9}."""

    args: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    stdin: tuple[str, ...] = ()  # lines to pipe
    writes: tuple[str, ...] = ()
    function: str = ""  # "shapes.py::maze", in place of args, answers and stdin
    count: Annotated[int, Meta(ge=1, le=1000)] = 30

    def __post_init__(self) -> None:
        _check_input(self.answers, self.args, self.writes, piped=bool(self.stdin))
        if bool(self.function) == bool(self.args or self.answers or self.stdin):
            raise ValueError("function: expected either this key or `args`, `answers` or `stdin`.")

    @property
    def file(self) -> str:
        return self.function.partition("::")[0]


def _check_input(
    answers: tuple[str, ...], args: tuple[str, ...], writes: tuple[str, ...], *, piped: bool
) -> None:
    if not all(map(fits_on_a_line, answers)):
        raise ValueError(f"answers: expected {ONE_ANSWER}.")
    if answers and piped:
        raise ValueError("stdin: expected either this key or `answers`, not both.")
    if any("\0" in argument for argument in args):
        raise ValueError("args: expected arguments with no zero byte.")
    if any(not name or name.startswith("/") or ".." in name.split("/") for name in writes):
        raise ValueError("writes: expected names of files inside the program's working folder.")


def fits_on_a_line(answer: str) -> bool:
    """A terminal drops what is typed past 4,095 bytes, and acts on control characters."""
    return len(answer.encode(errors="replace")) <= 4000 and not _CONTROL.search(answer)


class Comparing(Section, frozen=True, kw_only=True):
    """How scripts' transcripts are compared. A rule's choice replaces the spec's."""

    compare: Literal["results", "lines", "loose", "exact", "values"] | None = None
    values: tuple[str, ...] = ()  # regular expressions
    tolerance: NotNegative | None = None  # for numbers with decimals, absolute or relative

    def __post_init__(self) -> None:
        if self.compare and (self.compare == "values") != bool(self.values):
            raise ValueError("compare: expected `values` if and only if `values` lists patterns.")
        for pattern in self.values:
            try:
                re.compile(pattern)
            except re.error as error:
                raise ValueError(f"values: {pattern} is no regular expression: {error}.") from error


class Rule(Comparing, frozen=True):
    """A rule holds or it does not."""

    points: NotNegative
    text: str
    scripts: tuple[Script, ...] = ()
    cases: tuple[str, ...] = ()  # patterns of files to pipe, such as tests/*.in
    generate: Generate | None = None
    driver: str = ""  # the assignment's own main, built with the student's files
    pytest: str = ""  # a file of tests, or one test in it
    hidden: bool = False  # none of its cases is exported or shown
    end_input: bool | None = None
    memory: bool = False  # it is broken by leaks and by misuse of memory, in any rule's cases
    by_hand: bool = False  # a person marks it
    extra: bool = False  # it adds to the score and not to the maximum

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.pytest and (self.scripts or self.cases or self.generate or self.driver):
            raise ValueError("pytest: expected no other cases and no driver in the same rule.")

    @property
    def named_files(self) -> list[tuple[str, str]]:
        """Each file that it names, after the key that does."""
        named = [
            *(("stdin", script.stdin) for script in self.scripts),
            ("driver", self.driver),
            ("pytest", self.pytest.partition("::")[0]),
            ("generate.function", self.generate.file if self.generate else ""),
        ]
        return [(key, path) for key, path in named if path]

    @property
    def has_cases(self) -> bool:
        return bool(self.scripts or self.cases or self.generate or self.driver or self.pytest)


class Spec(Comparing, frozen=True, kw_only=True):
    """An assignment. Paths are relative to spec.yaml."""

    name: Annotated[str, Meta(pattern=r"^[A-Za-z0-9][\w-]*$")]
    title: str = ""
    files: Annotated[tuple[str, ...], Meta(min_length=1)]  # what students must hand in
    packages: tuple[str, ...] = ()  # what students may import beside the standard library
    optional_files: tuple[str, ...] = ()
    starter: str = ""  # a folder
    solution: str = ""  # a folder holding the model solution
    oracle: str = ""  # a Python file, which the checks import by its name
    checks: str = ""  # a Python file holding a subclass of `Checks`
    bugs: str = ""  # a YAML file of patches that each break the model solution
    variants: str = ""  # a YAML file of patches that leave it correct
    data: str = ""  # a folder, copied into the working folder of every run
    build: Build = Build()
    parts: Annotated[dict[str, dict[str, Rule]], Meta(min_length=1)]
    vocabulary: str = ""  # a YAML file of meanings and their phrases
    asides: tuple[Aside, ...] = ()
    style: StyleSpec | None = None
    limits: Limits = Limits()
    end_input: bool = False  # after a script's last answer; else the run stops at the next read

    @property
    def rules(self) -> dict[str, Rule]:
        return {name: rule for part in self.parts.values() for name, rule in part.items()}

    @property
    def judged_rules(self) -> dict[str, Rule]:
        """Those that the checks judge."""
        return {name: r for name, r in self.rules.items() if not (r.memory or r.by_hand)}
