"""The `late` section of config.yaml."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, field

from grader.model.spec import Section
from grader.text import did_you_mean

Percent = Annotated[float, Meta(ge=0, le=100)]
Days = Annotated[float, Meta(ge=0, le=1000)]
Extension = datetime | Days  # a due time, or days


class LatePolicy(Section, frozen=True, kw_only=True):
    """Each day or part of a day past the due time and the grace costs the same."""

    due: datetime
    zone: str  # "America/New_York"; also that of site times which name no zone
    grace_minutes: Annotated[float, Meta(ge=0, le=1_000_000)] = 0
    percent_per_day: Percent  # of the assignment's maximum
    cap_percent: Percent = 100
    extensions: dict[str, Extension] = field(default_factory=dict)

    def __post_init__(self) -> None:
        from zoneinfo import available_timezones

        # "EST" is a zone too, but one with no summer time: it would be an hour off unnoticed.
        if ("/" not in self.zone and self.zone != "UTC") or not _exists(self.zone):
            places = sorted(zone for zone in available_timezones() if "/" in zone)
            nearest = did_you_mean(self.zone.replace(" ", "_"), places) if self.zone[4:] else ""
            raise ValueError(
                f"zone: expected UTC or a place such as America/New_York, found {self.zone!r}."
                + nearest
            )


def _exists(zone: str) -> bool:
    from zoneinfo import ZoneInfo

    try:
        ZoneInfo(zone)
    except (KeyError, ValueError, OSError):
        return False
    return True
