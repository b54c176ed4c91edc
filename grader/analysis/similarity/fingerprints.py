"""A fingerprint for each run of tokens, the same whatever the names, comments and layout."""

import re
from collections.abc import Iterator
from functools import cache
from zlib import crc32

from grader.languages import language_of
from grader.languages.base import Language

RUN = 12  # tokens in a fingerprint
_NEW_NAME = 0
_TOKEN = r"""\w+|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|[^\s\\]"""


@cache
def _tokens(language: Language | None) -> re.Pattern[str]:
    """No parser, so that code that does not compile is compared too. The group is what counts."""
    passed_over = language.not_compared if language else ""
    return re.compile(f"{passed_over or '(?!)'}|({_TOKEN})", re.DOTALL)


def fingerprints(file: str, text: str) -> list[int]:
    """The one at index i covers `RUN` tokens from token i.

    A name stands as the distance back to its last use within the run. That survives renaming,
    and still tells `a = a + b` from `a = b + c`.
    """
    language = language_of([file])
    tokens = [token for token in _tokens(language).findall(text) if token]
    keywords = language.keywords if language else frozenset()
    fixed = {token: _fixed_code(token, keywords) for token in set(tokens)}
    codes = [fixed[token] for token in tokens]
    next_use: dict[int, int] = {}
    last_use: dict[str, int] = {}
    for index, token in enumerate(tokens):
        if codes[index] == _NEW_NAME:
            if (distance := index - last_use.get(token, -RUN)) < RUN:
                codes[index] = distance
                next_use[index - distance] = index
            last_use[token] = index
    prints = []
    for start in range(len(codes) - RUN + 1):
        prints.append(hash(tuple(codes[start : start + RUN])))  # of ints: the same on every run
        if start in next_use:
            codes[next_use[start]] = _NEW_NAME
    return prints


def token_lines(file: str, text: str) -> Iterator[int]:
    """The line of each token, from 1."""
    line, position = 1, 0
    for token in _tokens(language_of([file])).finditer(text):
        if token[1]:
            line += text.count("\n", position, token.start())
            position = token.start()
            yield line


def _fixed_code(token: str, keywords: frozenset[str]) -> int:
    if token.isidentifier() and token not in keywords:
        return _NEW_NAME
    # Messages are the first thing that a copier rewords, so all quoted text is alike.
    return RUN + crc32(b'"' if token[0] in "\"'" else token.encode(errors="replace"))
