"""Brightspace's download: `<user>-<folder> - <name> - <time>`, as a folder or before a file."""

import re

from grader.sites.download import Claim, Claims, Entry, matching, printed_time
from grader.sites.names import lasting_ids

# The time is printed in the instructor's own format, and always has a year.
_NAME = re.compile(r"(\d+)-\d+ - (.+?) - ((?:(?! - ).)*\b\d{4}\b.*?)(?: - (.+))?", re.DOTALL)


def read_names(_: str, entries: list[Entry]) -> Claims:
    claims: Claims = {}
    for index, match in matching(_NAME, entries).items():
        user, name, when, file = match.groups()
        at, unread_time = printed_time(when)
        claim = Claim(
            student=f"{name}_{user}",
            name=name,
            site_id=user,
            ids=lasting_ids(brightspace=user),
            at=at,
            unread_time=unread_time,
            own_name=file,
        )
        claims[index] = [claim]
    if claims:
        claims |= {index: [] for index, each in enumerate(entries) if each.name == "index.html"}
    return claims
