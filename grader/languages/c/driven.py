"""A submission that is built once for each of the assignment's drivers."""

from collections.abc import Callable, Sequence
from pathlib import Path

from grader.errors import UsageError
from grader.languages.base import Launch, Program, Variant
from grader.model.build import BuildReport
from grader.model.cases import Case, Dialogue
from grader.model.recording import Ending, Place
from grader.model.suspicions import Suspicions


class DrivenProgram(Program):
    """Each case is run by its own driver's program."""

    def __init__(
        self, report: BuildReport, drivers: Sequence[str], find: Callable[[str], Program | Ending]
    ) -> None:
        self.report = report
        self._drivers = drivers
        self._find = find
        self._found: dict[str, Program | Ending] = {}

    def for_case(self, case: Case) -> Program | Ending:
        return self._for_driver(case.driver if isinstance(case, Dialogue) else "")

    def launch(self, case: Case) -> Launch:
        return self._built_for(case).launch(case)

    def leave_for_debugger(self, case: Case, folder: Path, sources: Path) -> str:
        return self._built_for(case).leave_for_debugger(case, folder, sources)

    def suspicions(self) -> Suspicions:
        return self._programs[0].suspicions() if self._programs else Suspicions()

    def locate(self, addresses: Sequence[int]) -> dict[int, Place]:
        """An address does not say which program it is from, so only a sole one can tell."""
        return self._programs[0].locate(addresses) if len(self._programs) == 1 else {}

    def variant(self, kind: Variant) -> Program | None:
        def find(driver: str) -> Program | Ending:
            usual = self._for_driver(driver)
            return usual if isinstance(usual, Ending) else usual.variant(kind) or Ending("unbuilt")

        return DrivenProgram(self.report, self._drivers, find)

    @property
    def _programs(self) -> list[Program]:
        return [each for each in map(self._for_driver, self._drivers) if isinstance(each, Program)]

    def _for_driver(self, driver: str) -> Program | Ending:
        if driver not in self._found:
            self._found[driver] = self._find(driver)
        return self._found[driver]

    def _built_for(self, case: Case) -> Program:
        found = self.for_case(case)
        if isinstance(found, Ending):
            raise UsageError(f"This case's driver does not build. {found.cause}")
        return found
