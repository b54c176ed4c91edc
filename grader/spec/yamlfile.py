"""Reads a YAML file into a model. A mistake gets the file, the key and what was expected."""

from pathlib import Path
from typing import TypeVar

import msgspec
import yaml

from grader.errors import UsageError
from grader.files import decode

T = TypeVar("T")


def read_yaml(path: Path, model: type[T]) -> T:
    try:
        data = yaml.safe_load(decode(path.read_bytes()) or "")
        return msgspec.convert({} if data is None else data, model)
    except (OSError, yaml.YAMLError, msgspec.ValidationError) as error:
        raise UsageError(f"{path}: {error}") from error
