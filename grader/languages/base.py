"""The interface that holds all that is particular to a programming language."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from grader.errors import UsageError
from grader.languages.conventions import Conventions
from grader.model.build import BuildReport
from grader.model.cases import Case
from grader.model.recording import Ending, Place, Recording
from grader.model.spec import Spec
from grader.model.suspicions import Suspicions
from grader.sandbox.policy import Confinement, Profile

Build = Literal[
    "usual",
    "zeroed",  # memory that was never set reads as zero
    "sanitized",  # misuse of memory is reported in a recording's `faults`
    "traced",  # a loop that does not end is reported as the place of a recording's ending
]


class Junk(Struct, frozen=True):
    """Memory that was never set reads as zero, but for some of `Suspicions.unset`, by index."""

    byte: int  # what those are filled with
    start: int
    stop: int


Variant = Build | Junk


class Launch(Struct, frozen=True, kw_only=True):
    """How to start a program. A case's own arguments follow `command`."""

    command: tuple[str, ...]
    environment: dict[str, str] = {}
    readable: tuple[Path, ...] = ()  # beside the system's libraries
    profile: Profile = Profile()
    limit_addresses: bool = True  # False if it reserves far more memory than it uses
    own_memory_mb: int = 0  # what its interpreter needs beyond the assignment's limit
    own_seconds: float = 0  # the same for CPU time, before the first answer
    fork_server: bool = False  # it can serve cases as run/connection.py describes
    separate_errors: bool = False  # standard error always goes to the recording's `errors`
    silenced: bool = False  # standard output is dropped


class Program(ABC):
    """One submission, built."""

    report: BuildReport

    def for_case(self, case: Case) -> "Program | Ending":
        """The program that runs this case, as when it has a driver, or why there is none."""
        return self

    @abstractmethod
    def launch(self, case: Case) -> Launch:
        """How to start it for this case."""

    def setup(self, case: Case) -> bytes:
        """What the program finds in the memory that it shares with the grader."""
        return b""

    def read_failures(self, recordings: Sequence[Recording]) -> tuple[Recording, ...]:
        """With the language's own reports of a failure moved into `ending` and `faults`."""
        return tuple(recordings)

    def variant(self, kind: Variant) -> "Program | None":
        """Another build of it. None if the language has no such build, or if that fails."""
        return None

    def suspicions(self) -> Suspicions:
        """What its source and its build suggest may be wrong."""
        return Suspicions()

    def locate(self, addresses: Sequence[int]) -> dict[int, Place]:
        """The lines of the student's files that these addresses in the program belong to."""
        return {}

    def leave_for_debugger(self, case: Case, folder: Path, sources: Path) -> str:
        """Writes a build for stepping through into `folder`. Gives the command to run there."""
        raise UsageError("--debug is for compiled programs. Run yours in your own debugger.")


class Toolchain(ABC):
    """What builds all the submissions to one assignment."""

    key: str  # changes whenever the same files could build or run otherwise

    @abstractmethod
    def prepare(self) -> None:
        """Does now what the first build would otherwise do for all."""

    @abstractmethod
    def build(self, files: Mapping[str, str], folder: Path, confinement: Confinement) -> Program:
        """`folder` holds the files already, and lasts as long as the program is in use."""


class Language(ABC):
    name: str  # "C++"
    suffixes: tuple[str, ...]  # of its source files: (".cc", ".cpp")
    header_suffixes: tuple[str, ...] = ()
    conventions: Conventions
    debian_packages: tuple[str, ...] = ()  # what a Gradescope image needs for it
    is_optional: bool = False  # a machine without its tools is still in order
    has_sanitizers: bool = False  # its programs have the variant "sanitized"
    # What the search for copies passes over, as a regular expression with no groups, in which
    # "." matches a line end too: comments, imports, and marks that are a matter of taste.
    not_compared: str = ""
    keywords: frozenset[str] = frozenset()  # the names that a copier cannot change

    @abstractmethod
    def grammar(self) -> object:
        """What `language()` of its tree-sitter package gives."""

    @abstractmethod
    def toolchain(self, spec: Spec, home: Path, cases: Sequence[Case]) -> Toolchain:
        """`home` is the assignment's folder. Raises UsageError for a spec that cannot work."""

    @abstractmethod
    def known_good(self) -> dict[str, str]:
        """A program that reads a number and prints twice that, with which a machine is proved."""
