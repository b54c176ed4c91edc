"""The model of config.yaml: what a course decides."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, field, structs

from grader.model.late import LatePolicy
from grader.model.spec import NotNegative, Rule, Section


class Options(Section, frozen=True):
    """At the top of the file they hold for every assignment; under one, for that one."""

    wording: Literal["any", "exact"] | None = None
    style_weight: Annotated[float, Meta(ge=0, le=100)] | None = None  # percent of the score
    strict_deduction: NotNegative | None = None
    limits: dict[str, float] = field(default_factory=dict)  # any of the spec's `limits`
    late: LatePolicy | None = None
    roster: str | None = None


class AssignmentOptions(Options, frozen=True):
    """One assignment in this course. Paths are relative to config.yaml."""

    folder: str | None = None  # of an assignment that is not shipped
    submissions: str | None = None
    out: str | None = None
    overrides: str | None = None
    parts: dict[str, dict[str, Rule]] = field(default_factory=dict)  # more rules, marked by hand
    weights: dict[str, NotNegative] = field(default_factory=dict)  # points for a part or a rule
    phrases: dict[str, tuple[str, ...]] = field(default_factory=dict)  # more wording, by meaning


class Config(Options, frozen=True):
    """A course."""

    seed: int | None = None
    assignments: dict[str, AssignmentOptions] = field(default_factory=dict)

    def options(self, assignment: str) -> AssignmentOptions:
        own = self.assignments.get(assignment, AssignmentOptions())
        inherited = {
            key: getattr(self, key)
            for key in Options.__struct_fields__
            if getattr(own, key) is None
        }
        return structs.replace(own, limits=self.limits | own.limits, **inherited)


@dataclass(frozen=True)
class Settings:
    """What the spec and the course decide for an assignment's checks."""

    seed: int
    wording: Literal["any", "exact"]
    phrases: Mapping[str, str]  # the meaning of each phrase, from the spec and from the course
