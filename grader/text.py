"""Students' text made safe to show, and small pieces of wording."""

import re
import unicodedata
from collections.abc import Iterable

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


_ESCAPE = re.compile(
    r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][0-9A-B]|[@-~])"
)


_STRAY = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd\ufe0e\ufe0f\u200b-\u200f\ufeff]")


def screen_lines(output: str) -> list[str]:
    """The lines as a person would see them: no colour, cursor moves or stray bytes."""
    if not (output.isascii() and output.replace("\n", "").isprintable()):
        output = _ESCAPE.sub("", output).replace("\r\n", "\n").replace("\r", "\n")
        output = _STRAY.sub("", output)
    return output.split("\n")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, with a space before it; or nothing."""
    from difflib import get_close_matches  # only a mistake pays for the import

    spelling = {each.casefold(): each for each in known}
    word = word.casefold()
    close = get_close_matches(word, spelling, n=1, cutoff=0.7)
    close += [each for each in spelling if len(word) > 2 and word in each]
    close += get_close_matches(word, spelling, n=1, cutoff=0.55)
    return f" Did you mean `{spelling[close[0]]}`?" if close else ""
