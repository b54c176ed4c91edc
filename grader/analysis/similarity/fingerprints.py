"""A fingerprint for each run of tokens, the same whatever the names, comments and layout."""

import re
from collections.abc import Iterator
from zlib import crc32

RUN = 12  # tokens in a fingerprint

# No parser: code that does not compile is compared too. The group holds what counts. Braces do
# not, since adding them around one statement is a matter of layout.
_TOKEN = re.compile(
    r"""
      //(?:[^\n\\]|\\.)* | /\*.*?(?:\*/|\Z) | \#[ \t]*(?:include|pragma)[^\n]*
    | using\s+(?:namespace\s+std|std\s*::\s*\w+)\s*; | std\s*::
    | ( \w+ | "(?:[^"\\\n]|\\.)*"? | '(?:[^'\\\n]|\\.)*'? | [^\s{}\\] )
    """,
    re.VERBOSE | re.DOTALL,
)
_KEYWORDS = re.compile(
    "auto|bool|break|case|catch|char|class|const|continue|default|define|delete|do|double|else"
    "|enum|false|float|for|goto|if|int|long|new|return|short|sizeof|static|struct|switch|template"
    "|this|throw|true|try|typedef|union|unsigned|void|while|cin|cout|endl|printf|scanf"
)
_NEW_NAME = 0


def fingerprints(text: str) -> list[int]:
    """The one at index i covers `RUN` tokens from token i.

    A name stands as the distance back to its last use within the run. That survives renaming,
    and still tells `a = a + b` from `a = b + c`.
    """
    tokens = [token for token in _TOKEN.findall(text) if token]
    fixed = {token: _fixed_code(token) for token in set(tokens)}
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


def token_lines(text: str) -> Iterator[int]:
    """The line of each token, from 1."""
    line, position = 1, 0
    for token in _TOKEN.finditer(text):
        if token[1]:
            line += text.count("\n", position, token.start())
            position = token.start()
            yield line


def _fixed_code(token: str) -> int:
    if token.isidentifier() and not _KEYWORDS.fullmatch(token):
        return _NEW_NAME
    # Messages are the first thing that a copier rewords, so all quoted text is alike.
    return RUN + crc32(b'"' if token[0] in "\"'" else token.encode(errors="replace"))
