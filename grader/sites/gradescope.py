"""Gradescope's export, whose submission_metadata.yml says who submitted, and when."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timezone

import yaml
from yaml.constructor import SafeConstructor

from grader.errors import UsageError
from grader.files import decode
from grader.sites.download import Claim, Claims, Entry, matching
from grader.sites.names import lasting_ids

_METADATA = "submission_metadata.yml"
_MAX_METADATA_BYTES = 500_000_000


def read_names(_: str, entries: list[Entry]) -> Claims:
    folders = matching(re.compile(r"submission_\d+"), entries)
    for position, entry in enumerate(entries):
        if folders and entry.name == _METADATA:
            claims = _read_metadata(entry)
            known = {index: claims[m[0]] for index, m in folders.items() if m[0] in claims}
            return known | {position: []}
    return {}


def _read_metadata(file: Entry) -> dict[str, list[Claim]]:
    """For each submission's folder, a claim for each member of its group."""
    if (file.size or 0) > _MAX_METADATA_BYTES:
        raise UsageError(f"{_METADATA} may be {_MAX_METADATA_BYTES // 10**6} MB at most.")
    groups: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    times = {}
    try:
        for path, value in _scalars(decode(file.head(file.size or 0)) or ""):
            match path:
                case [folder, ":submitters", position, field]:
                    groups[folder][position][field] = value.strip()
                case [folder, ":created_at"] | [folder, ":created_at", "utc"]:
                    times[folder] = _time(value)
    except yaml.YAMLError as error:
        raise UsageError(f"{_METADATA} is damaged. Export it again. ({error})") from error
    if not groups:
        raise UsageError(f"{_METADATA} is damaged, or names nobody. Export it again.")
    return {
        folder: list(_members(folder, list(group.values()), times.get(folder)))
        for folder, group in groups.items()
    }


def _members(folder: str, group: list[dict[str, str]], at: datetime | None) -> Iterator[Claim]:
    names = sorted(person.get(":name") or person.get(":email", folder) for person in group)
    for person in group:
        name, number, email = (person.get(key, "") for key in (":name", ":sid", ":email"))
        yield Claim(
            student=f"{name}_{number or email or folder}".removeprefix("_"),
            name=name,
            site_id=number or email,
            ids=lasting_ids(id=number, email=email),
            team=" & ".join(names) if len(group) > 1 else "",
            at=at,
        )


def _scalars(text: str) -> Iterator[tuple[list[str], str]]:
    """Each value with the keys above it.

    The file holds every test's output and Ruby's own tags, so it is streamed, not loaded.
    """
    path: list[str] = []
    levels: list[list[int]] = []  # for each open collection: is it a mapping, and items seen
    anchors: dict[str | None, str] = {}
    for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        if isinstance(event, yaml.CollectionEndEvent):
            del path[-1], levels[-1]
        if not isinstance(event, yaml.NodeEvent):
            continue
        value = anchors.get(event.anchor, "")
        if isinstance(event, yaml.ScalarEvent):
            value = anchors[event.anchor] = event.value
        if levels:
            is_mapping, seen = levels[-1]
            levels[-1][1] += 1
            if is_mapping and seen % 2 == 0:
                path[-1] = value
            elif not is_mapping:
                path[-1] = str(seen)
            elif not isinstance(event, yaml.CollectionStartEvent):
                yield path, value
        if isinstance(event, yaml.CollectionStartEvent):
            path.append("")
            levels.append([isinstance(event, yaml.MappingStartEvent), 0])


def _time(text: str) -> datetime | None:
    if not SafeConstructor.timestamp_regexp.match(text):
        return None
    try:
        at = SafeConstructor().construct_yaml_timestamp(yaml.ScalarNode("", text))
    except ValueError:
        return None
    # In YAML, a time with no zone is UTC.
    return at.replace(tzinfo=at.tzinfo or timezone.utc) if isinstance(at, datetime) else None
