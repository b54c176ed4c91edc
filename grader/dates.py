"""Reads a date and time as people type them and as course sites print them."""

import re
import unicodedata
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Any

from dateutil import parser

# The sites print dates in their user's language. These are the months in English, German,
# French, Spanish, Portuguese, Italian and Dutch, without accents.
_MONTHS = """
    january jan januar janner janvier janv enero ene janeiro gennaio gen januari
    february feb februar fevrier fevr febrero fevereiro fev febbraio februari
    march mar marz mars marzo marco maart mrt
    april apr avril avr abril abr aprile
    may mai mayo maio maggio mag mei
    june jun juni juin junio junho giugno giu
    july jul juli juillet juil julio julho luglio lug
    august aug aout agosto ago augustus
    september sep sept septembre septiembre setembro set settembre
    october oct oktober okt octobre octubre outubro out ottobre ott
    november nov novembre noviembre novembro
    december dec dezember dez decembre diciembre dic dezembro dicembre
"""
_PLAINER = {
    r"^[a-z-]+,?(?= \d\d?\.? (de )?[a-z]{3,}\.?,? (de )?\d{4})": "",  # a weekday in any language
    r"\b([ap])\. ?m\b\.?": r"\1m",
    r"(?<=\d{4}) (\d\d?)_?(\d\d) ?(?=[ap]m$)": r" \1:\2",  # a file's name cannot hold a colon
    r"(?<=\d{4}) (\d\d?)_?(\d\d)$": r" \1:\2",
    r"(?<= )(\d\d?)(?:\.| ?h ?)(\d\d)(?= ?([ap]m|uhr)?$)": r"\1:\2",
    r"\b(?:12(?::00)? )?noon\b": "12:00",
    r"\b(?:12(?::00)? )?midnight\b|(?<=[ t])24:00(:00)?": "23:59",  # the end of the day named
    r"\b(?:utc|gmt) ?(?=[-+]\d)": "",  # dateutil would turn the sign round, as POSIX does
    r"(?<=\d)\. ": " ",
}


class _Words(parser.parserinfo):
    MONTHS: Any = [tuple(line.split()) for line in _MONTHS.strip().split("\n")]  # noqa: RUF012
    JUMP = [*parser.parserinfo.JUMP, "de", "um", "uhr", "by", "the", "@"]  # noqa: RUF012


_PARSER = parser.parser(_Words())


def read_time(typed: str, *, date_will_do: bool = True) -> datetime:
    """A date alone means the end of that day. Raises ValueError, which says what to write."""
    text = unicodedata.normalize("NFKD", typed).lower().strip()
    text = "".join(c for c in text if not unicodedata.combining(c))
    for pattern, plainer in _PLAINER.items():
        text = re.sub(pattern, plainer, text).strip()
    year_first = bool(re.match(r"\d{4}", text))
    day_first = bool(re.match(r"\d\d?\.\d\d?\.", text))  # no country puts the month first there
    try:
        # Whatever is left out or can be read in two ways makes these two differ.
        one, other = (
            _PARSER.parse(text.upper(), default, dayfirst=turned, tzinfos=_zone)
            for default, turned in (
                (datetime(2000, 1, 1), day_first),
                (datetime(2004, 3, 3, 1), not year_first),
            )
        )
    except (ValueError, OverflowError) as error:
        raise ValueError(_expected(typed)) from error
    if one.date() != other.date() or not re.search(r"\d{4}", text):
        raise ValueError(f"{_expected(typed)} It could mean two days. Write the year first.")
    if one != other and not date_will_do:
        raise ValueError(_expected(typed))
    return one.replace(microsecond=0) if one == other else one.replace(hour=23, minute=59)


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if offset is None and name:
        raise ValueError(name)  # "CST" is the name of three zones
    return None if offset is None else timezone(timedelta(seconds=offset))


def _expected(typed: str) -> str:
    named_zone = re.search(r"\b(?![AP]M)[A-Z]{1,3}T$", typed)
    advice = " Leave the zone's name out, or write it as -05:00." if named_zone else ""
    return f"expected a date and time such as 2026-10-30 23:59, found {typed[:60]!r}.{advice}"
