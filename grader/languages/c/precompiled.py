"""Precompiled standard headers, which take most of the time out of a C++ build.

A source gets one only if it includes all of that one's headers itself, before any code or macro
of its own could affect them.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.cache import digest
from grader.languages.c.flags import Flags

_SLOW_HEADERS = """
    iostream string vector algorithm map set unordered_map unordered_set list deque queue stack
    sstream fstream iomanip cmath math.h random memory functional numeric chrono regex bits/stdc++.h
"""
# Making one costs two builds. That pays at once where there is none, and later for a better one.
_USES_FOR_FIRST, _USES_FOR_BETTER = 2, 10
_MOST = 6  # each takes 20 to 100 MB
_LEADING = re.compile(
    r"\s+|//(?:\\[ \t]*\n|[^\n])*|/\*.*?\*/|using namespace std;|#pragma once"
    r'|#[ \t]*include[ \t]*(?P<mark>[<"])(?P<name>[^>"\n]+)[>"]'
    r"|#ifndef (?!\w*(?:GLIBC|LIBCPP|_SOURCE))(?P<guard>\w+)\s+#define (?P=guard)\b",
    re.DOTALL,
)
# GCC instantiates what a precompiled header uses again in every build, and wide strings are half
# of that. Here they are hollow: code that wants them fails the quick build, and gets the plain one.
_NARROW = """#if __has_include(<bits/stringfwd.h>) && !defined __clang__
#include <bits/c++config.h>
#undef _GLIBCXX_USE_WCHAR_T
#include <bits/stringfwd.h>
#if __cplusplus >= 201103L && __cplusplus <= 201703L
#define GRADER_HOLLOW(C) template <> class basic_string<C> { public: size_t length() const; \\
    const C *data() const; basic_string(const C *, size_t) __attribute__((error("hollow"))); };
namespace std { GRADER_HOLLOW(wchar_t) GRADER_HOLLOW(char16_t) GRADER_HOLLOW(char32_t) }
#endif
#endif
"""
_NEED_WIDE = {"bits/stdc++.h", "regex", "filesystem", "codecvt", "locale"}


def leading_headers(text: str, files: Mapping[str, str]) -> set[str]:
    """The system's headers that it starts with. It may start with one of the files, and so on."""
    headers: set[str] = set()
    position, followed = 0, set()
    while found := _LEADING.match(text, position):
        name, position = found["name"], found.end()
        if name in files and name not in followed:
            text, position = files[name], 0
            followed.add(name)
        elif found["mark"] == "<" and name not in files:
            headers.add(name)
        elif name:
            break
    return headers


class Precompiled:
    def __init__(self, asked_for: Sequence[str], flags: Flags, folder: Path) -> None:
        self._asked_for = frozenset(asked_for[:1])
        self._flags = flags
        self._folder = folder

    def asked_for(self) -> dict[str, list[str]]:
        """What makes the one that the spec names."""
        return self._command(self._asked_for) if self._asked_for else {}

    def best(self, headers: set[str]) -> Path | None:
        """The one that holds the most of these headers, and no others."""
        made = {path.with_suffix(""): _held(path) for path in sorted(self._folder.glob("*.h.gch"))}
        fitting = [path for path, held in made.items() if held and held <= headers]
        return max(fitting, key=lambda path: len(made[path]), default=None)

    def worth_making(self, headers: set[str]) -> dict[str, list[str]]:
        """Counts one more build that starts so. Gives a command when they have become common."""
        slow = frozenset(headers.intersection(_SLOW_HEADERS.split()))
        best = self.best(headers)
        if (
            not self._flags.compiler.is_cpp
            or not slow
            or (best and slow - {"string"} <= _held(best))
        ):
            return {}
        with (self._folder / f"{digest(sorted(slow))}.uses").open("ab", buffering=0) as tally:
            tally.write(b".")
            uses = tally.tell()
        is_due = uses == (_USES_FOR_BETTER if best else _USES_FOR_FIRST)
        return self._command(slow) if is_due and len([*self._folder.glob("*.gch")]) < _MOST else {}

    def _command(self, headers: frozenset[str]) -> dict[str, list[str]]:
        flags, is_cpp = self._flags, self._flags.compiler.is_cpp
        source = self._folder / f"{digest(sorted(headers))}.h"
        narrow = _NARROW if is_cpp and not headers & _NEED_WIDE else ""
        source.write_text(narrow + "".join(f"#include <{name}>\n" for name in sorted(headers)))
        command = flags.compile(flags.usual, flags.strict, is_cpp=is_cpp)
        command += ["-fpch-instantiate-templates"] if flags.compiler.is_clang else []
        language = "c++-header" if is_cpp else "c-header"
        return {f"{source.name}.gch": [*command, "-x", language, str(source)]}


def _held(made: Path) -> set[str]:
    text = made.with_name(made.name.removesuffix(".gch")).read_text(errors="replace")
    return set(re.findall(r"#include <(.+)>", text.removeprefix(_NARROW)))
