"""Turns what a program printed into words with meanings, whatever its case, spacing or colour."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

UNKNOWN = "unknown"

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?|\d+|[^\w\s]")
_APOSTROPHES = str.maketrans("’‘`´", "''''")
_SHORTEST_MISSPELT = 4
_ENDINGS = (("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"), ("eth", ""), ("est", ""))


class Word(NamedTuple):
    meaning: str  # a meaning of the vocabulary, UNKNOWN, or the mark itself for punctuation
    text: str  # as printed
    start: int
    end: int
    misspelt: bool = False  # it is another form of, or one slip from, a word with this meaning


def _key(word: str) -> str:
    return word.lower().replace("'", "")


def _squeezed(word: str) -> str:
    """Without doubled letters."""
    return "".join(letter for letter, _ in groupby(word))


def _is_one_slip_from(word: str, known: str) -> bool:
    if abs(len(word) - len(known)) > 1 or len(set(word) ^ set(known)) > 2:
        return False
    from rapidfuzz.distance import OSA  # only a likely slip pays for the import

    return bool(OSA.distance(word, known, score_cutoff=1) == 1)


class Vocabulary:
    """Phrases and their meanings. The longest phrase wins."""

    def __init__(self, phrases: Mapping[str, str]) -> None:
        self._meanings: dict[tuple[str, ...], str] = {}
        self._longest: dict[str, int] = {}
        for phrase, meaning in phrases.items():
            if keys := tuple(map(_key, _WORD.findall(phrase.translate(_APOSTROPHES)))):
                self._meanings[keys] = meaning
                self._longest[keys[0]] = max(len(keys), self._longest.get(keys[0], 0))
        self._spellings = {word for keys in self._meanings for word in keys}
        self._mendings = [w for w in self._spellings if self._meanings.get((w,)) != UNKNOWN]
        self._mended = lru_cache(maxsize=1 << 14)(self._mend)

    def words(self, line: str) -> list[Word]:
        found = list(_WORD.finditer(line.translate(_APOSTROPHES)))
        printed = [_key(match[0]) for match in found]
        keys = [self._mended(key) for key in printed]
        words, at = [], 0
        while at < len(keys):
            meaning, length = self._phrase_at(keys, at)
            start, end = found[at].start(), found[at + length - 1].end()
            misspelt = keys[at : at + length] != printed[at : at + length]
            words.append(Word(meaning, line[start:end], start, end, misspelt))
            at += length
        return words

    def _phrase_at(self, keys: list[str], at: int) -> tuple[str, int]:
        for length in range(min(self._longest.get(keys[at], 0), len(keys) - at), 0, -1):
            if meaning := self._meanings.get(tuple(keys[at : at + length])):
                return meaning, length
        return UNKNOWN if keys[at].isalnum() else keys[at], 1

    def _mend(self, word: str) -> str:
        """The known word that this is a form of, or that alone is one slip away from it."""
        if word in self._spellings or len(word) < _SHORTEST_MISSPELT or not word.isalpha():
            return word
        for ending, plain in _ENDINGS:
            if (
                word.endswith(ending)
                and (stem := word.removesuffix(ending) + plain,) in self._meanings
                and len(stem) > 3
            ):
                return stem
        near = sorted(
            known
            for known in self._mendings
            if known.startswith(word[0])
            # A changed letter in a short word is more often another word: "wine", "lots".
            and (
                len(word) > 5
                or sorted(known) == sorted(word)
                or _squeezed(known) == _squeezed(word)
            )
            and _is_one_slip_from(word, known)
        )
        return near[0] if len({self._meanings.get((known,)) for known in near}) == 1 else word
