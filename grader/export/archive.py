"""What every export is made of: files by their paths, in a zip."""

import io
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = dict[str, bytes]

TEMPLATES = Path(__file__).parent / "templates"


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes for the same files. Scripts can be run."""
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return data.getvalue()


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def template(name: str, /, **values: str) -> bytes:
    """With each `{key}` filled in. Other braces, such as a shell's, stay."""
    text = (TEMPLATES / name).read_text(encoding="utf-8")
    for key, value in values.items():
        text = text.replace(f"{{{key}}}", value)
    return text.encode()
