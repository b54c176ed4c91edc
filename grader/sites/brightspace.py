"""Brightspace's download: `<user>-<folder> - <name> - <time>`, as a folder or before a file."""

import re

from grader.sites.download import Claim, Claims, Entry, matching, printed_time
from grader.sites.names import lasting_ids

# The time is printed in the instructor's own format, and always has a year.
_NAME = re.compile(r"(\d+)-\d+ - (.+?) - ((?:(?! - ).)*\b\d{4}\b.*?)(?: - (.+))?", re.DOTALL)


def read_names(_: str, entries: list[Entry]) -> Claims:
    claims: Claims = {}
    matches = matching(_NAME, entries)
    # A group's attempts may each bear another member's name, and a student may be renamed.
    names = {match[1]: match[2] for match in matches.values()}
    for index, match in matches.items():
        user, name, when, file = match[1], names[match[1]], match[3], match[4]
        # Some schools put the student's number before the name.
        number = re.match(r"[A-Za-z]{0,3}\d{4,}(?= )", name)
        at, unread_time = printed_time(when)
        claim = Claim(
            student=f"{name}_{user}",
            name=name,
            site_id=user,
            ids=lasting_ids(brightspace=user, id=number[0] if number else None),
            at=at,
            unread_time=unread_time,
            own_name=file,
        )
        claims[index] = [claim]
    if claims:
        claims |= {index: [] for index, each in enumerate(entries) if each.name == "index.html"}
    return claims
