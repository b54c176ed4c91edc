"""The wording of a program: the strings in its source, and the words of a line."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from grader.text import screen_lines

WORD = r"[^\W\d_]+(?:['’][^\W\d_]+)?"
GRADE = r"(?<=[\w:] )[A-HJ-Z]\b(?!['’])"  # a capital by itself, within a sentence
LIST_MARKS = frozenset("[](){},'")  # Python and Java print them around a list's items
NOT = "not"
SENTENCE_END = re.compile(r"(?<=[^\W\d_][.!])\s+(?=\S)")

Words = tuple[str, ...]

_COMMENT_OR_STRING = re.compile(
    r"""//[^\n"']*$|/\*.*?\*/|^[ \t]*\#[^\n]*?(?=["\n])"""
    r'''|"""(.*?)"""|\'\'\'(.*?)\'\'\'|"((?:[^"\\\n]|\\.)*)"|(?<!\w\w\w)'((?:[^'\\\n]|\\.)*)\'''',
    re.DOTALL | re.MULTILINE,
)
# What printf, format or an f-string fills in, what ends a line or colours it, and bytes by number.
_GAP = re.compile(
    r"%[-+#0-9.*,']*(?:hh?|ll?|[Lzjt])?[a-zA-Z]|\{[^{}\n]*\}"
    r"|\\(?:033|x1[bB]|u001[bB]|e)\[[0-9;?]*[A-Za-z]"
    r"|\\(?:[ntrabf]|x[0-9a-fA-F]{1,2}|[0-7]{1,3})|\n"
)
_CODE_POINT = re.compile(r"\\u([0-9a-fA-F]{4})")
_NEGATIONS = frozenset({"not", "no", "never", "cannot", "non", "neither", "nor", "false"})
# They tell no message from another. In other languages no word is passed over.
_FILLERS = frozenset(
    re.findall(
        r"\w+",
        "a an the is are was were be been it its this that you your i we s of to at in on and "
        "for has have had please so there",
    )
)


def source_strings(texts: Iterable[str]) -> tuple[str, ...]:
    """The fixed pieces of all the strings in these sources, whichever language they are in."""
    found: dict[str, None] = {}
    for text in texts:
        for match in _COMMENT_OR_STRING.finditer(text):
            literal = match[match.lastindex] if match.lastindex else ""
            literal = _CODE_POINT.sub(lambda code: chr(int(code[1], 16)), literal)
            # An f-string's fields may hold strings of their own.
            found |= dict.fromkeys(source_strings(re.findall(r"\{[^{}]*['\"][^{}]*\}", literal)))
            for piece in _GAP.split(literal.replace("%%", "\\%\\")):
                plain = re.sub(r"\\(.|$)", r"\1", piece).encode(errors="ignore").decode()
                whole = " ".join(visible_lines(plain)).strip()
                found |= dict.fromkeys([whole, *SENTENCE_END.split(whole)])
    return tuple(filter(None, found))


def recurring_strings(runs: Sequence[Sequence[str]], typed: Iterable[str]) -> tuple[str, ...]:
    """What stands in for a source that is not here: text between numbers, unless it may be data.

    A piece is taken for wording if it has several words, or comes up in several runs' lines.
    """
    data = {word for answer in typed for word in words_of(answer) if len(word) > 1}
    pieces = Counter(
        piece.strip()
        for lines in runs
        for piece in {part for line in lines for part in re.split(r"-?\d[\d.]*|(?<=[:=])", line)}
    )
    return tuple(
        piece
        for piece, count in sorted(pieces.items())
        if piece and (count > 1 or (" " in piece and data.isdisjoint(words_of(piece))))
    )


def visible_lines(output: str) -> list[str]:
    """An accent is the same whether it is one character or two."""
    return screen_lines(output if output.isascii() else unicodedata.normalize("NFC", output))


@lru_cache(maxsize=1 << 14)
def words_of(text: str) -> Words:
    return tuple(re.findall(WORD, unicodedata.normalize("NFC", text).casefold()))


@lru_cache(maxsize=1 << 14)
def telling(words: Words) -> Words:
    """The words that carry the meaning, in the singular, with each negation as NOT."""
    kept = [word for word in words if word not in _FILLERS] or words
    return tuple(
        NOT
        if word in _NEGATIONS or word.endswith(("n't", "n’t"))
        else re.sub(r"['’]s$|(?<=\w\w\w)s$", "", word)
        for word in kept
    )
