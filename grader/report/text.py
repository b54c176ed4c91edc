"""Students' text made safe to show, and small pieces of wording."""

import unicodedata

from grader.run.recording import Place

# Controls, format marks (bidi overrides among them), lone surrogates, line and paragraph breaks.
HIDDEN_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
# The two joiners reorder nothing, and Persian and Indic names are spelled with them.
HARMLESS = "\n\t\u200c\u200d"
LONGEST_LINE = 400


def escaped(character: str) -> str:
    """As a C programmer would type it. A byte that was not UTF-8 is shown as that byte."""
    if "\udc80" <= character <= "\udcff":
        return f"\\x{ord(character) - 0xDC00:02x}"
    return character.encode("unicode_escape").decode()


def is_hidden(character: str) -> bool:
    return unicodedata.category(character) in HIDDEN_CATEGORIES


def printable(text: str) -> str:
    """Spells out what could drive a terminal or reorder a page. Line ends and tabs stay."""
    if text.isprintable():
        return text
    return text.translate(
        {ord(c): escaped(c) for c in set(text) if c not in HARMLESS and is_hidden(c)}
    )


def one_line(text: str) -> str:
    """For names, which must not start a line or a cell of their own."""
    return printable(text).replace("\n", "\\n").replace("\t", "\\t")


def clipped(line: str, longest: int = LONGEST_LINE) -> str:
    return line if len(line) <= longest else line[: longest - 1] + "…"


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def located(place: Place) -> str:
    """The form that editors and terminals turn into a link."""
    return f"{one_line(place.file)}:{place.line}"
