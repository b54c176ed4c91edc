"""Syntax trees of students' files."""

from functools import cache, lru_cache

from tree_sitter import Language, Parser, Tree

from grader.languages import base, read_as

ALWAYS_QUICK = 16_384  # bytes
CHUNK = 4096
MAX_REREADINGS = 20


@cache
def _grammar(language: base.Language) -> Language:
    return Language(language.grammar())


@lru_cache(maxsize=8)  # style, highlighting and debugging each ask for the same few files
def parse(name: str, text: str) -> Tree:
    """The tree of `text` as UTF-8, in the language that its name tells.

    If the parser would stall on it, the tree covers only the start of the text.
    """
    parser = Parser(_grammar(read_as(name)))
    data = text.encode(errors="replace")
    if len(data) > ALWAYS_QUICK and _stalls(parser, data):
        data = data[:ALWAYS_QUICK]
    return parser.parse(data)


def _stalls(parser: Parser, data: bytes) -> bool:
    """The parser reads to the end of the file again for each comment that is never closed."""
    reads_left = MAX_REREADINGS * len(data) // CHUNK

    def read(offset: int, _: object) -> bytes:
        nonlocal reads_left
        reads_left -= 1
        return data[offset : offset + CHUNK] if reads_left > 0 else b""

    parser.parse(read)
    return reads_left <= 0
