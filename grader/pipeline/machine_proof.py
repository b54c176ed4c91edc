"""Builds and runs a program that is known to be good, so that no fault of the machine is graded."""

import platform
import resource
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.cache import Cache, digest
from grader.errors import MachineError
from grader.languages.base import Language, Variant
from grader.model.cases import Calls, Case, Dialogue
from grader.model.spec import Build, Spec
from grader.pipeline.executor import Executor
from grader.sandbox.policy import Confinement

_CASE = Dialogue("twice 21", ("21",))
_INHERITED = (
    resource.RLIMIT_AS,
    resource.RLIMIT_DATA,
    resource.RLIMIT_FSIZE,
    resource.RLIMIT_STACK,
)


class _NoAssignment(NamedTuple):
    language: Language
    folder: Path = Path()
    data: Mapping[str, bytes] = {}


def prove_for(executor: Executor, cases: Sequence[Case], cache: Cache) -> None:
    """Raises MachineError unless this assignment's submissions can be built and run here."""
    limits = [str(resource.getrlimit(kind)) for kind in _INHERITED]
    key = digest("machine proof", executor.key, tuple(platform.uname()[:5]), limits)
    if cache.get(key, bool):
        return
    spec, language = executor.spec, executor.language
    calls = [case for case in cases if isinstance(case, Calls)]
    sanitized = calls or any(rule.memory for rule in spec.rules.values())
    variant: Variant = "sanitized" if sanitized and language.has_sanitizers else "usual"
    (text,) = language.known_good().values()
    # In a student's place it shares what was built for the class. It does not fit there when the
    # assignment supplies `main`.
    files = {spec.files[0]: text}
    works = _is_called(executor, files, calls[0]) if calls else not _fault(executor, files, variant)
    if not works:
        prove(language, executor.confinement, variant, _command_without_sources(spec, language))
    cache.put(key, True)


def prove(
    language: Language, confinement: Confinement, variant: Variant, command: Sequence[str] = ()
) -> None:
    """The same with no assignment. `command` is a compiler and its flags."""
    files = language.known_good()
    build = Build(command=shlex.join([*command, *files]) if command else "")
    spec = Spec(name="proof", files=tuple(files), build=build, parts={})
    if fault := _fault(Executor(_NoAssignment(language), spec, (), confinement), files, variant):
        raise MachineError(
            f"This machine fails a {language.name} program that is known to be good: it {fault}"
        )


def _fault(executor: Executor, files: Mapping[str, str], variant: Variant) -> str:
    with executor.build(files) as built:
        if not built.report.built:
            return f"does not build.\n{built.report.output}"
        if built.variant(variant) is None:
            return "does not build with the sanitizers."
        (recording,) = built.run([_CASE], variant)
    if recording.ending.clean and recording.output.split() == ["42"]:
        return ""
    ending = recording.ending
    return f"ends as {ending.kind} ({ending.code}).\n{recording.output}{recording.errors}"


def _is_called(executor: Executor, files: Mapping[str, str], case: Calls) -> bool:
    """The program has none of the functions, so all is well if the call is made and says so."""
    with executor.build(files) as built:
        return built.report.built and built.run([case])[0].ending.kind == "missing"


def _command_without_sources(spec: Spec, language: Language) -> list[str]:
    words = shlex.split(spec.build.command)
    return [
        word for word in words if not word.endswith(language.suffixes + language.header_suffixes)
    ]
