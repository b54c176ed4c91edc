"""Syntax trees of students' C and C++ files."""

from functools import cache, lru_cache

from tree_sitter import Language, Parser, Tree


@cache
def _grammar(is_c: bool) -> Language:
    # Each grammar is a large shared library, so only the one in use is loaded.
    if is_c:
        import tree_sitter_c

        return Language(tree_sitter_c.language())
    import tree_sitter_cpp

    return Language(tree_sitter_cpp.language())


@lru_cache(maxsize=8)  # style, highlighting and similarity each ask for the same few files
def parse(name: str, text: str) -> Tree:
    """The tree of `text` as UTF-8: C for a .c file, else C++, which also reads a C header."""
    return Parser(_grammar(name.endswith(".c"))).parse(text.encode(errors="replace"))
