"""Blackboard's download: `<assignment>_<username>_attempt_<time>_<file>`, and receipts."""

import re
from datetime import datetime

from grader.files import decode
from grader.sites.download import Claim, Claims, Entry, matching, shared_start
from grader.sites.names import lasting_ids

_NAME = re.compile(r"(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))", re.DOTALL)
_RECEIPT = re.compile(r"^[^:\n]{1,20}: ?(.*) \((\S+)\) *$", re.MULTILINE)


def read_names(_: str, entries: list[Entry]) -> Claims:
    matches = matching(_NAME, entries)
    receipts = {m[1]: _receipt(entries[i], m[1]) for i, m in matches.items() if not m[3]}
    # Both the assignment's title and a username may hold underscores. A receipt tells them apart.
    titles = [prefix.removesuffix(user) for prefix, (_, user) in receipts.items() if user]
    title = shared_start([*titles, *(match[1] for match in matches.values())], "_")
    claims = {}
    for index, match in matches.items():
        prefix, when, file = match.groups()
        name, user = receipts.get(prefix, ("", ""))
        user = user or prefix[len(title) :] or prefix
        at = _time(when)
        claim = Claim(
            student=user,
            name=name,
            site_id=user,
            ids=lasting_ids(login=user),
            at=at,
            unread_time="" if at else when,
            own_name=file,
            instead="" if file else "a text entry or a comment",
        )
        claims[index] = [claim]
    return claims


def _receipt(entry: Entry, prefix: str) -> tuple[str, str]:
    """The full name and the username."""

    match = _RECEIPT.search(decode(entry.head(100_000)) or "")
    return (match[1], match[2]) if match and prefix.endswith(f"_{match[2]}") else ("", "")


def _time(when: str) -> datetime | None:
    try:
        return datetime.strptime(when, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None
