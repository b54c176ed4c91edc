"""What a site's module is shown of a download, and what it says about it."""

import re
from collections.abc import Callable
from datetime import datetime
from os.path import commonprefix

from msgspec import Struct


class Entry(Struct, frozen=True):
    """A file or folder at the top of a download."""

    name: str
    size: int | None  # None for a folder
    head: Callable[[int], bytes]  # at most that many bytes, and none if it cannot be read
    holds: Callable[[], list[str]]  # the names in a folder


class Claim(Struct, frozen=True, kw_only=True):
    """Whose an entry is. `Submission` describes most of these fields."""

    student: str
    name: str = ""
    site_id: str = ""
    ids: tuple[str, ...] = ()
    team: str = ""
    at: datetime | None = None
    unread_time: str = ""
    late: bool = False
    own_name: str | None = None  # what the student called it, where the site renamed it
    instead: str = ""  # what was handed in that is no file: "a text entry"


# The claims to each entry that the site accounts for, by position. Empty for another site's.
Claims = dict[int, list[Claim]]
ReadNames = Callable[[str, list[Entry]], Claims]  # given the download's own name too


def matching(pattern: re.Pattern[str], entries: list[Entry]) -> dict[int, re.Match[str]]:
    tried = ((index, pattern.fullmatch(each.name)) for index, each in enumerate(entries))
    return {index: match for index, match in tried if match}


def shared_start(texts: list[str], separator: str) -> str:
    shared = commonprefix(texts)  # noqa: RUF071 (these are not paths)
    return shared[: shared.rfind(separator) + 1]


def printed_time(text: str) -> tuple[datetime | None, str]:
    """The time, or else the text that could not be read as one."""
    from grader.dates import read_time  # slow to import, and seldom needed

    try:
        return read_time(text, date_will_do=False), ""
    except ValueError:
        return None, text
