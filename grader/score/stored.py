"""results.json: writing it, and reading back any that a release wrote."""

from pathlib import Path

import msgspec
from msgspec import structs

from grader.errors import UsageError
from grader.model.result import FORMAT, ClassResults, Result


class _Versioned(msgspec.Struct):
    format: int


def without_evidence(result: Result) -> Result:
    rules = tuple(
        structs.replace(rule, finding=structs.replace(rule.finding, evidence=None))
        if rule.finding
        else rule
        for rule in result.rules
    )
    return structs.replace(result, rules=rules)


def with_evidence(result: Result, source: Result) -> Result:
    """Puts back the evidence of each finding that `result` still has from `source`."""
    findings = {rule.id: rule.finding for rule in source.rules if not rule.by_hand}
    rules = tuple(
        structs.replace(rule, finding=findings.get(rule.id) or rule.finding)
        if rule.finding
        else rule
        for rule in result.rules
    )
    return structs.replace(result, rules=rules)


def as_json(value: ClassResults | Result) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"


def read_results(path: Path) -> ClassResults:
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
            raise UsageError(f"{path} was written by a newer grader. Upgrade this one.")
        return msgspec.json.decode(data, type=ClassResults)
    except NotADirectoryError as error:
        raise UsageError(
            f"{path.parent} is a file. Name the folder that `grader grade` wrote."
        ) from error
    except FileNotFoundError as error:
        raise UsageError(f"There is no {path}. `grader grade` writes it.") from error
    except msgspec.DecodeError as error:
        raise UsageError(f"{path} is not as `grader grade` wrote it: {error}") from error
