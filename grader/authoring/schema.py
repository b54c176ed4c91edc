"""JSON Schemas for editors, from the models that validate spec.yaml and config.yaml."""

from pathlib import Path
from typing import Any

import msgspec

from grader.model.config import Config
from grader.model.spec import Limits, Spec
from grader.yamlfile import read_yaml

# Apart from the models, where a description would replace the type in error messages.
DESCRIPTIONS = Path(__file__).with_name("descriptions.yaml")

_MODELS = {"spec": Spec, "config": Config}
_LIMITS = {"$ref": "#/definitions/Limits"}

Json = dict[str, Any]


def schema(file: str) -> bytes:
    (root, _), models = msgspec.json.schema_components(
        [_MODELS[file], Limits], ref_template="#/definitions/{name}"
    )
    described = read_yaml(DESCRIPTIONS, dict[str, dict[str, str]])
    described["Config"] |= described["Options"]
    described["AssignmentOptions"] |= described["Options"]
    for name, model in models.items():
        for key, value in model["properties"].items():
            # A course may give any of the spec's limits.
            loosened = _LIMITS if key == "limits" else _as_typed(value)
            text = described.get(name, {}).get(key)
            model["properties"][key] = loosened | ({"description": text} if text else {})
    top = models.pop(root["$ref"].rpartition("/")[2])
    whole = {"$schema": "http://json-schema.org/draft-07/schema#", **top, "definitions": models}
    return msgspec.json.format(msgspec.json.encode(whole), indent=1) + b"\n"


def _as_typed(value: Any) -> Any:
    """What our YAML reader takes: an editor sees `5` as a number even where we want text."""
    if isinstance(value, list):
        return list(map(_as_typed, value))
    if not isinstance(value, dict):
        return value
    loosened: Json = {key: _as_typed(each) for key, each in value.items() if key != "format"}
    if value.get("type") == "string":
        loosened["type"] = ["string", "number", "boolean"]
    if value.get("type") == "array":  # one value can stand for a list
        return {"anyOf": [loosened, loosened["items"]]}
    return loosened
