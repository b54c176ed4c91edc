"""All the runs of one submission. It is built only if the cache lacks one of them."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property

from msgspec import Struct, structs

from grader.cache import Cache, digest
from grader.languages.base import Variant
from grader.model.build import BuildReport
from grader.model.cases import Case, Dialogue, OtherAnswers
from grader.model.recording import Place, Recording
from grader.model.suspicions import Suspicions
from grader.pipeline.executor import BuiltSubmission, Executor


class _Seen(Struct):
    build: BuildReport
    runs: dict[str, tuple[Recording, ...]] = {}  # by the variant and the cases
    places: dict[str, dict[int, Place | None]] = {}
    suspicions: Suspicions | None = None
    had_slow_step: bool = False


class NotInCache(Exception):
    """Two builds of one program may differ in their addresses, so their runs are never mixed."""


class Examination:
    """Use it in a `with` block, at whose end what was seen goes into the cache."""

    def __init__(
        self,
        executor: Executor,
        cases: Sequence[Case],
        cases_key: str,
        files: Mapping[str, str],
        cache: Cache,
        *,
        afresh: bool,
    ) -> None:
        """Unless `afresh`, everything comes from the cache, and a miss raises NotInCache."""
        self.was_built = afresh
        self.spec = executor.spec
        self.cases = cases  # the assignment's own
        self.files = files
        self.other_answers: OtherAnswers = ()  # for side questions, in every run from now on
        self._executor = executor
        self._cache = cache
        self._key = digest(executor.key, cases_key, files)
        self._cleanup = ExitStack()

    def __enter__(self) -> "Examination":
        known = None if self.was_built else self._cache.get(self._key, _Seen)
        self._seen = known or _Seen(self._built.report)
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._cleanup.close()
        if self.was_built and self.repeatable and not failure:
            self._cache.put(self._key, self._seen)

    @property
    def report(self) -> BuildReport:
        return self._seen.build

    @property
    def had_slow_step(self) -> bool:
        return self._seen.had_slow_step

    @property
    def suspicions(self) -> Suspicions:
        if self._seen.suspicions is None:
            self._seen.suspicions = self._built.program.suspicions()
        return self._seen.suspicions

    @property
    def repeatable(self) -> bool:
        """False if time ran out, when another try may get further."""
        recordings = (each for run in self._seen.runs.values() for each in run)
        return not self.report.hit_limit and all(r.ending.kind != "not-run" for r in recordings)

    def has_run(self, cases: Sequence[Case], variant: Variant = "usual") -> bool:
        return self._run_key(cases, variant) in self._seen.runs

    def run(self, cases: Sequence[Case], variant: Variant = "usual") -> tuple[Recording, ...]:
        """One recording for each case, or none if there is no such build of the program."""
        if not self.report.built or not cases:
            return ()
        key = self._run_key(cases, variant)
        if key not in self._seen.runs:
            self._seen.runs[key] = self._built.run([*map(self._as_played, cases)], variant)
            self._seen.had_slow_step |= self._built.had_slow_step
        return self._seen.runs[key]

    def locate(
        self, addresses: Sequence[int], variant: Variant = "usual"
    ) -> Mapping[int, Place | None]:
        """The student's lines that these addresses in that build belong to."""
        places = self._seen.places.setdefault(str(variant), {})
        if unknown := sorted(set(addresses) - places.keys()):
            program = self._built.variant(variant)
            places |= dict.fromkeys(unknown) | (program.locate(unknown) if program else {})
        return places

    @cached_property
    def _built(self) -> BuiltSubmission:
        if not self.was_built:
            raise NotInCache
        return self._cleanup.enter_context(self._executor.build(self.files))

    def _run_key(self, cases: Sequence[Case], variant: Variant) -> str:
        return digest(variant, None if cases is self.cases else cases, self.other_answers)

    def _as_played(self, case: Case) -> Case:
        if self.other_answers and isinstance(case, Dialogue):
            return structs.replace(case, other_answers=self.other_answers)
        return case
