"""Reads config.yaml, and applies its options to an assignment's spec."""

from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import structs

from grader.config.assignment import Assignment
from grader.config.weights import scaled
from grader.errors import UsageError
from grader.model.config import AssignmentOptions, Config, Settings
from grader.model.spec import Limits, Rule, Spec, Strict
from grader.yamlfile import read_yaml

CONFIG = Path("config.yaml")


def course_spec(spec: Spec, options: AssignmentOptions) -> Spec:
    """The spec with the course's own rules, weights, limits and deduction."""
    spec = _with_added_rules(spec, options.parts)
    _check_keys("limits", options.limits, Limits.__struct_fields__)
    try:
        limits = msgspec.convert(structs.asdict(spec.limits) | options.limits, Limits, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"{CONFIG}: limits: {error}") from error
    build = spec.build
    if options.strict_deduction is not None:
        strict = Strict(build.strict.flags if build.strict else "", options.strict_deduction)
        build = structs.replace(build, strict=strict)
    _check_keys(f"assignments.{spec.name}.weights", options.weights, [*spec.parts, *spec.rules])
    parts = {name: _weighted(name, spec, options.weights) for name in spec.parts}
    return structs.replace(spec, limits=limits, build=build, parts=parts)


def read_vocabulary(assignment: Assignment) -> dict[str, tuple[str, ...]]:
    """The phrases for each meaning."""
    name = assignment.spec.vocabulary
    return read_yaml(assignment.folder / name, dict[str, tuple[str, ...]]) if name else {}


def course_settings(assignment: Assignment, options: AssignmentOptions, seed: int) -> Settings:
    spec = assignment.spec
    vocabulary = read_vocabulary(assignment)
    if spec.checks:  # for scripts, any of the model's messages is a meaning
        _check_keys(f"assignments.{spec.name}.phrases", options.phrases, vocabulary)
    # The course's phrases come last, and so win where both list one.
    phrases = [*vocabulary.items(), *options.phrases.items()]
    meanings = {phrase: meaning for meaning, listed in phrases for phrase in listed}
    return Settings(seed, options.wording or "any", meanings)


def _with_added_rules(spec: Spec, added: dict[str, dict[str, Rule]]) -> Spec:
    parts = {name: dict(rules) for name, rules in spec.parts.items()}
    for part, rules in added.items():
        for name, rule in rules.items():
            where = f"{CONFIG}: assignments.{spec.name}.parts.{part}.{name}"
            if any(name in others for others in parts.values()):
                raise UsageError(f"{where}: there is a rule of that name already. Choose another.")
            if rule != Rule(points=rule.points, text=rule.text, by_hand=True, extra=rule.extra):
                raise UsageError(
                    f"{where}: expected `points`, `text`, `by_hand: true` and perhaps `extra`. "
                    "A rule that the grader checks belongs in the assignment's spec."
                )
            parts.setdefault(part, {})[name] = rule
    return structs.replace(spec, parts=parts)


def _weighted(part: str, spec: Spec, weights: dict[str, float]) -> dict[str, Rule]:
    """A rule's weight replaces its points, and then a part's weight scales the part's rules."""
    rules = spec.parts[part]
    own = {name: points for name, points in weights.items() if name not in spec.parts}
    points = {name: own.get(name, rule.points) for name, rule in rules.items()}
    if part in weights:
        # Extra credit is no share of a part's maximum, unless the part has nothing else.
        shared = [name for name, rule in rules.items() if not rule.extra] or list(rules)
        points |= zip(shared, scaled([points[name] for name in shared], weights[part]), strict=True)
    return {name: structs.replace(rule, points=points[name]) for name, rule in rules.items()}


def _check_keys(where: str, given: Iterable[str], known: Iterable[str]) -> None:
    known = list(dict.fromkeys(known))
    for key in given:
        if key not in known:
            expected = f"one of {', '.join(known)}" if known else "none for this assignment"
            raise UsageError(f"{CONFIG}: {where}.{key}: unknown key; expected {expected}.")


def read_config() -> Config:
    """The current folder's config.yaml. No command needs one."""
    return read_yaml(CONFIG, Config) if CONFIG.exists() else Config()
