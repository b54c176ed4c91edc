"""What intake, style and highlighting need to know of a language's source files."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from tree_sitter import Node


class Files(Struct, frozen=True, kw_only=True, eq=False):
    """How a program's files are known, and how they name each other. Patterns are multi-line.

    Languages whose files can stand for each other, as C's and C++'s can, share one of these.
    """

    code: str  # a pattern that tells code from prose, in a file with no telling suffix
    main: str  # a pattern for the place where a program starts
    # The paths of the other files that one may need, given its own path and its text.
    needs: Callable[[str, str], Iterable[str]]
    # The text with each such path changed by a function. None if paths are never respelled.
    respell: Callable[[str, Callable[[str], str]], str] | None = None
    # The names by which others may ask for a file with this text, whatever it is called.
    answers_to: Callable[[str], Iterable[str]] | None = None
    # The files that a driver, or a file of tests, uses without naming them.
    loaded_with: Callable[[str], Iterable[str]] = lambda path: ()
    keeps_folders: bool = False  # a needed file is found, and built, by its whole path
    library: frozenset[str] = frozenset()  # names that only a file right beside can take over
    sample: str = "(?!)"  # a pattern for the program that an IDE writes into a new project


class Nodes(Struct, frozen=True, kw_only=True, eq=False):
    """The kinds of node in the language's tree-sitter grammar."""

    # By the part that they play: comment, function, loop, switch, statement, break, call,
    # variable, scope, class body, wrapper, preamble, and for indentation block and control.
    groups: Mapping[str, tuple[str, ...]]
    variables: Callable[["Node"], Iterable["Node"]]  # the names that a "variable" introduces
    callee: tuple[str, ...]  # the fields that lead from a call to the name that is called
    colours: Mapping[str, str]  # c for a comment, s string, n number, t type, k keyword
    docstring: Callable[["Node"], "Node | None"] = lambda body: None  # of a file or a function


class Conventions(Struct, frozen=True):
    files: Files
    nodes: Nodes
