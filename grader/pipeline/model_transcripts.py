"""Where expected output comes from: the model solution if it is here, else the stored file."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec import structs

from grader.cache import Cache, code_digest, digest
from grader.config.assignment import Assignment
from grader.config.needs import TRANSCRIPTS
from grader.errors import UsageError
from grader.files import write_whole
from grader.judge.loading import authors_mistakes
from grader.judge.scripted.cases import listed_cases
from grader.judge.scripted.comparing import ByResults, ByValues, comparison, lines_of
from grader.judge.scripted.expected import Expected, Reference
from grader.judge.scripted.generating import Generator
from grader.judge.scripted.probes import probes
from grader.judge.scripted.results.wording import recurring_strings, source_strings
from grader.judge.scripted.stored import encoded, read_stored
from grader.pipeline.executor import Executor
from grader.pipeline.model_solution import Model, built_model, for_author
from grader.sandbox.policy import Confinement
from grader.sandbox.process import why_unconfined

_MAY_USE_CHANCE = re.compile(r"rand|time|clock|date|shuffle", re.IGNORECASE)
_GENERATED_RUN_TWICE = 3


def own_executor(assignment: Assignment) -> Executor:
    """For the author's own code, which runs even where the kernel cannot confine it."""
    return Executor(assignment, assignment.spec, (), Confinement(kernel=not why_unconfined()))


def generators_of(assignment: Assignment) -> dict[str, Generator]:
    """None without the model, which alone can say what a new case expects."""
    rules = assignment.spec.rules.items() if assignment.has_solution else ()
    return {
        name: Generator(assignment, name, rule.generate) for name, rule in rules if rule.generate
    }


def reference_for(
    assignment: Assignment,
    executor: Executor,
    generators: Mapping[str, Generator],
    cache: Cache,
    seed: int | None,
) -> Reference:
    """With no seed, it has no twins, and the generated cases of seed 0, as a self-check does."""
    spec = assignment.spec
    for name, rule in spec.rules.items():
        if not (rule.has_cases or rule.memory or rule.by_hand):
            raise assignment.mistake(
                name, "`scripts`, as the spec names no `checks`. `grader record` writes one"
            )
    listed = listed_cases(assignment)
    if not needs_model(assignment, listed):
        printed = [lines_of(step.output) for each in listed for step in each.steps]
        by_results = any(_by_results(assignment, each) for each in listed if each.steps)
        return Reference(tuple(listed), recurring_strings(printed, ()) if by_results else ())
    if not assignment.has_solution:
        return read_stored(assignment)
    files = assignment.solution()
    drawn = [e for g in generators.values() for e in g.drawn(seed or 0)]
    compared = [_by_results(assignment, each) for each in listed]
    key = digest(
        code_digest("pipeline", "judge"), executor.key, files, listed, drawn, compared, str(seed)
    )
    reference = cache.get(key, Reference)
    if reference is None:
        with built_model(executor, files) as model:
            reference = _recorded(assignment, model, listed, drawn, seed)
        cache.put(key, reference)
    _require_a_working_model(reference)
    _require_something_to_compare(assignment, reference)
    return reference


def needs_model(assignment: Assignment, listed: Sequence[Expected]) -> bool:
    generates = any(rule.generate for rule in assignment.spec.rules.values())
    return generates or any(each.source == "model" for each in listed)


def practice_reference(assignment: Assignment) -> Reference:
    with authors_mistakes(assignment):
        generators = generators_of(assignment)
        return reference_for(assignment, own_executor(assignment), generators, Cache(), None)


def transcripts_for(assignment: Assignment, copy: Assignment) -> bytes | None:
    """What `copy`, which may lack some rules and scripts, needs in place of the model solution."""
    if copy.spec.checks or not needs_model(copy, listed_cases(copy)):
        return None
    return encoded(assignment, practice_reference(assignment), copy)


def store_transcripts(assignment: Assignment) -> str:
    """Brings the stored file up to date, and says so if that took anything."""
    data = transcripts_for(assignment, assignment) if assignment.has_solution else None
    path = assignment.folder / TRANSCRIPTS
    try:
        if data and not (path.exists() and path.read_bytes() == data):
            write_whole(path, data)
            return f"Recorded the model solution in {path}."
    except OSError as error:
        return f"{path} is out of date ({error.strerror}). Grading here does not need it."
    return ""


def _recorded(
    assignment: Assignment,
    model: Model,
    listed: Sequence[Expected],
    drawn: Sequence[Expected],
    seed: int | None,
) -> Reference:
    sources = assignment.solution().values()
    scripts = model.all_answered([each for each in listed if each.source == "model"])
    generated: list[Expected] = []
    for _, of_rule in groupby(drawn, lambda each: each.rule):
        answered = model.all_answered(list(of_rule))
        steady = model.steady(answered)
        # If few are steady, the decimals are text to the model, or the tolerance is set to cope.
        generated += steady if len(steady) > len(answered) / 2 else answered
    model.require_repeatable([*scripts, *generated[-_GENERATED_RUN_TWICE:]])
    helpers = assignment.spec.build.support or any(each.case.driver for each in scripts)
    if helpers or any(map(_MAY_USE_CHANCE.search, sources)):
        scripts = [model.with_chance(each) for each in scripts]
    twins = [] if seed is None else list(model.twins(scripts, seed))
    # Generated cases show by themselves what varies, but another rule may print other things.
    changed = probes([each for each in scripts if _by_results(assignment, each)])
    shown = [
        structs.replace(each, case=structs.replace(each.case, probe=False))
        for each in model.answered(changed)
    ]
    given = [each for each in listed if each.source != "model"]
    return Reference((*scripts, *given, *generated, *twins, *shown), source_strings(sources))


def _by_results(assignment: Assignment, expected: Expected) -> bool:
    return isinstance(comparison(assignment.spec, expected, exact=False), ByResults)


def has_something_to_compare(assignment: Assignment, expected: Expected) -> bool:
    compare = comparison(assignment.spec, expected, exact=False)
    lines = (line for step in expected.steps for line in lines_of(step.output))
    printed = any(map(compare.marks if isinstance(compare, ByValues) else str.strip, lines))
    return printed or bool(expected.exit_code or expected.files or expected.source != "model")


def _require_a_working_model(reference: Reference) -> None:
    """Otherwise any program that fails in the same way would earn every point."""
    first, *others = reference.without_probes
    if first.exit_code and all(each.exit_code == first.exit_code for each in others):
        said = (first.steps[-1].output + first.errors).strip()[-200:]
        raise UsageError(
            f"The model solution fails in every case, with exit code {first.exit_code}. In "
            f"{for_author(first.case)} it ends with {said!r}. If it reads a file, put that in a "
            "folder that `data` names; if it needs arguments, give the scripts `args`."
        )


def _require_something_to_compare(assignment: Assignment, reference: Reference) -> None:
    """Otherwise a program that only reads its input would earn every point."""
    played = reference.without_probes
    if not any(each.case.driver or has_something_to_compare(assignment, each) for each in played):
        raise assignment.mistake(
            played[0].rule,
            "a script in which the model solution prints something to compare. Check any "
            "`values`, and set `end_input: true` if the program reads until its input ends",
        )
