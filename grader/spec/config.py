"""The model of config.yaml: what a course decides."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field, structs

from grader.score.late import LatePolicy
from grader.spec.spec import NotNegative, Section
from grader.spec.yamlfile import read_yaml

CONFIG = Path("config.yaml")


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
    weights: dict[str, NotNegative] = field(
        default_factory=dict
    )  # points for a part, or for a rule
    phrases: dict[str, tuple[str, ...]] = field(
        default_factory=dict
    )  # by meaning, added to the vocabulary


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


def read_config() -> Config:
    """The current folder's config.yaml. No command needs one."""
    return read_yaml(CONFIG, Config) if CONFIG.exists() else Config()
