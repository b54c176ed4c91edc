"""Writes a small working assignment from a template."""

import os
import re
from pathlib import Path

from grader.authoring.schema import schema
from grader.errors import UsageError
from grader.files import writing_to

TEMPLATES = Path(__file__).with_name("templates")


def write_assignment(folder: Path, template: str) -> list[Path]:
    """The files written, relative to `folder`. If any of them is there already, none is."""
    top = TEMPLATES / template
    if not top.is_dir():
        raise UsageError("This copy of the grader came in an export, which has no templates.")
    files = {
        file.relative_to(top): file.read_bytes()
        for file in sorted(top.rglob("*.*"))
        if file.suffix != ".pyc"
    }
    name = re.sub(r"[^A-Za-z0-9_]+", "-", folder.resolve().name).strip("-_") or "assignment"
    spec = Path("spec.yaml")
    files[spec] = files[spec].replace(b"name: NAME", f'name: "{name}"'.encode())
    files[Path("spec.schema.json")] = schema("spec")
    for path in sorted({folder / file.parts[0] for file in files}):
        if os.path.lexists(path):
            raise UsageError(f"{path} is there already, so nothing was written. Name a new folder.")
    with writing_to(folder):
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("xb") as file:
                file.write(data)
    return list(files)
