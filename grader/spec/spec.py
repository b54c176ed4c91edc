"""The model of spec.yaml. It validates the file and generates its JSON Schema."""

from typing import Annotated

from msgspec import Meta, Struct

from grader.run.cases import Aside
from grader.style.settings import StyleSpec

Positive = Annotated[float, Meta(gt=0)]
NotNegative = Annotated[float, Meta(ge=0)]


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

    command: str  # "g++ -O0 war.cc"
    include: tuple[str, ...] = ()  # folders of headers; `starter` is searched after them
    support: tuple[str, ...] = ()  # the assignment's own sources, built once and linked in
    retry_with: tuple[str, ...] = ()  # flags to try, one by one, before a build has failed
    precompile: tuple[str, ...] = ()  # a standard header, then the headers that include it
    header: str = ""  # declares the functions that `Calls` cases call
    strict: Strict | None = None


class Rule(Section, frozen=True):
    """A rule holds or it does not."""

    points: NotNegative
    text: str


class Spec(Section, frozen=True, kw_only=True):
    """An assignment. Paths are relative to spec.yaml."""

    name: Annotated[str, Meta(pattern=r"^[A-Za-z0-9][\w-]*$")]
    title: str = ""
    files: Annotated[tuple[str, ...], Meta(min_length=1)]  # what students must hand in
    optional_files: tuple[str, ...] = ()
    starter: str = ""  # a folder
    solution: str = ""  # a folder holding the model solution
    oracle: str = ""  # a Python file, which the checks import by its name
    checks: str = ""  # a Python file holding a subclass of `Checks`
    bugs: str = ""  # a YAML file of patches that each break the model solution
    variants: str = ""  # a YAML file of patches that leave it correct
    build: Build
    parts: Annotated[dict[str, dict[str, Rule]], Meta(min_length=1)]
    vocabulary: str = ""  # a YAML file of meanings and their phrases
    asides: tuple[Aside, ...] = ()
    style: StyleSpec | None = None
    limits: Limits = Limits()
