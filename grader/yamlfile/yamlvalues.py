"""What one piece of YAML text means as the type that a model wants, and that type in words."""

import operator
import re
from datetime import datetime, timedelta, timezone
from math import isfinite

from msgspec import inspect as types

_TRUTH = dict.fromkeys(("true", "yes", "on", "y"), True) | dict.fromkeys(
    ("false", "no", "off", "n"), False
)
_BOUNDS = {"ge": "at least", "gt": "above", "le": "at most", "lt": "below"}
_WHOLE = r"[-+]?[0-9]+(_[0-9]{3})*"
_NUMBER = r"[-+]?([0-9]+(_[0-9]{3})*\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?"
_MOMENT = (
    r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:t|,? +)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?"
    r" *(?:([ap])\.?m\.?)? *(?:(z|utc)|([-+])(\d\d):?(\d\d)?)?"
)
LISTS = (types.ListType, types.VarTupleType, types.SetType, types.FrozenSetType)


def scalar(text: str, wanted: types.Type) -> object:
    """Raises ValueError if the text is not a value of that type."""
    match wanted:
        case types.StrType():
            fits = len(text) >= (wanted.min_length or 0) and re.search(wanted.pattern or "", text)
            if fits:
                return text
        case types.BoolType() if text.lower() in _TRUTH:
            return _TRUTH[text.lower()]
        case types.IntType() | types.FloatType():
            return _number(text.strip(), wanted)
        case types.DateTimeType():
            return _moment(text.strip().lower())
        case types.LiteralType():
            for value in wanted.values:
                if str(value).lower() == text.lower():
                    return value
    raise ValueError(text)


def guess(text: str) -> object:
    """For a model that takes anything: a number, true or false only if written just so."""
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,30})(\.[0-9]+)?", text):
        return float(text) if "." in text else int(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def _number(text: str, wanted: types.IntType | types.FloatType) -> float:
    if re.fullmatch(_WHOLE, text) and len(text) < 100:
        number: float = int(text)
    elif re.fullmatch(_NUMBER, text) and isinstance(wanted, types.FloatType):
        number = float(text)
    else:
        raise ValueError(text)
    if isfinite(number) and all(getattr(operator, b)(number, n) for b, n in _bounds(wanted)):
        return number
    raise ValueError(text)


def _bounds(wanted: types.Type) -> list[tuple[str, float]]:
    return [(name, n) for name in _BOUNDS if (n := getattr(wanted, name)) is not None]


def _moment(text: str) -> datetime:
    """Year first only: 01/02 is January in one country and February in the next."""
    found = re.fullmatch(_MOMENT, text)
    if not found:
        raise ValueError(text)
    year, month, day, hour, minute, second = (int(n or 0) for n in found.groups()[:6])
    half, utc, sign, hours, minutes = found.groups()[6:]
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
    zone = timezone(-offset if sign == "-" else offset) if utc or sign else None
    return datetime(year, month, day, hour, minute, second, tzinfo=zone)


def describe(wanted: types.Type) -> str:
    match wanted:
        case types.Metadata():
            return (wanted.extra_json_schema or {}).get("description") or describe(wanted.type)
        case types.UnionType():
            options = (t for t in wanted.types if not isinstance(t, types.NoneType))
            return ", or ".join(dict.fromkeys(map(describe, options)))
        case types.StrType():
            return f"text that matches {wanted.pattern}" if wanted.pattern else "text"
        case types.BoolType():
            return "true or false"
        case types.IntType() | types.FloatType():
            kind = "a whole number" if isinstance(wanted, types.IntType) else "a number"
            bounds = " and ".join(f"{_BOUNDS[name]} {n:g}" for name, n in _bounds(wanted))
            return f"{kind} ({bounds})" if bounds else kind
        case types.DateTimeType():
            return "a date and time such as 2026-10-30 23:59"
        case types.LiteralType():
            return " or ".join(f"`{value}`" for value in wanted.values)
        case types.StructType():
            return "a section with keys from: " + ", ".join(f.encode_name for f in wanted.fields)
        case types.DictType():
            return "a section of `name: value` lines"
        case types.TupleType():
            return f"a list of {len(wanted.item_types)} values"
    return "a list" if isinstance(wanted, LISTS) else "a value"
