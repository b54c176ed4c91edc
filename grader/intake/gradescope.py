"""Reads who submitted, and when, from Gradescope's submission_metadata.yml."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timezone

import yaml
from yaml.constructor import SafeConstructor

from grader.errors import UsageError
from grader.files import decode
from grader.intake.limits import CLASS_TAR_BYTES, Unreadable, megabytes
from grader.intake.sites import Piece
from grader.intake.tree import File


def read_metadata(file: File) -> dict[str, list[Piece]]:
    """For each submission's folder, a piece for each member of its group."""
    people: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    times = {}
    try:
        text = decode(file.read(megabytes(CLASS_TAR_BYTES, "this file")))
        for path, value in _scalars(text or ""):
            match path:
                case [folder, ":submitters", position, field]:
                    people[folder, position][field] = value.strip()
                case [folder, ":created_at"] | [folder, ":created_at", "utc"]:
                    times[folder] = _time(value)
    except (Unreadable, yaml.YAMLError) as error:
        raise UsageError(f"{file.name} is damaged. Export it again. ({error})") from error
    pieces = defaultdict(list)
    for (folder, _), person in people.items():
        name, known_by = person.get(":name", ""), person.get(":sid") or person.get(":email", "")
        student = f"{name}_{known_by or folder}".removeprefix("_")
        pieces[folder].append(
            Piece(student=student, name=name, site_id=known_by, at=times.get(folder))
        )
    return pieces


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
