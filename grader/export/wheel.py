"""An installable copy of the running grader, so that nobody asks a package index for its name.

It is the engine alone: no shipped assignment, and no template with a model solution in it.
"""

import base64
import hashlib
from importlib import metadata
from pathlib import Path

from grader import __version__
from grader.errors import UsageError
from grader.export.archive import Files, under, zipped

WHEEL = f"grader-{__version__}-py3-none-any.whl"

_PACKAGE = Path(__file__).parent.parent
_INFO = f"grader-{__version__}.dist-info"
_DATA = (
    "py.typed",
    "authoring/*.yaml",
    "languages/*/*.txt",
    "languages/*/*/**/*",
    "re*/templates/**/*",
    "export/templates/*",
)
_TAGS = "Wheel-Version: 1.0\nGenerator: grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> bytes:
    files = under("grader", _engine()) | under(_INFO, _description())
    record = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{_INFO}/RECORD"] = "".join([*record, f"{_INFO}/RECORD,,\n"]).encode()
    return zipped(files)


def _engine() -> Files:
    paths = [*_modules(_PACKAGE), *(path for each in _DATA for path in _PACKAGE.glob(each))]
    return {
        path.relative_to(_PACKAGE).as_posix(): path.read_bytes()
        for path in sorted(paths)
        if path.is_file() and path.suffix != ".pyc"
    }


def _modules(package: Path) -> list[Path]:
    below = [init.parent for init in package.glob("*/__init__.py")]
    return [*package.glob("*.py"), *(module for each in below for module in _modules(each))]


def _description() -> Files:
    try:
        installed = metadata.distribution("grader")
    except metadata.PackageNotFoundError as error:
        raise UsageError("Exporting takes an installed grader. Run `pip install .`") from error
    fields = [
        "Metadata-Version: 2.1",
        "Name: grader",
        f"Version: {__version__}",
        f"Requires-Python: {installed.metadata['Requires-Python']}",
        *(f"Requires-Dist: {each}" for each in installed.requires or () if "extra ==" not in each),
    ]
    files = {
        "METADATA": "\n".join([*fields, ""]),
        "WHEEL": _TAGS,
        "entry_points.txt": installed.read_text("entry_points.txt"),
        "licenses/LICENSE": installed.read_text("licenses/LICENSE"),
    }
    return {name: text.encode() for name, text in files.items() if text}


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
