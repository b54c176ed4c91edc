"""What a file's name says about it."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache

from grader.languages import LANGUAGES
from grader.languages.base import Language
from grader.languages.conventions import Files

HEADER = "header"
MOST_NAMED = 8
# Names are read in lower case, so the earlier language keeps ".c" from the later one's ".C".
_LANGUAGES: dict[str, Language] = {
    suffix[1:].lower(): each
    for each in reversed(LANGUAGES)
    for suffix in (*each.suffixes, *each.header_suffixes)
}
FAMILIES = tuple(dict.fromkeys(each.conventions.files for each in LANGUAGES))
_ARCHIVE = re.compile(r"(\.tar(-\d+)?)?\.(zip|tar|tgz|tbz2|txz|gz|bz2|xz|rar|7z)$", re.IGNORECASE)
_CLUTTER = re.compile(
    r"\..*|#.*#|.*(~|\.(bak|orig|swp|save(\.\d+)?|dsym))|__macosx|thumbs\.db|desktop\.ini"
    r"|__pycache__|node_modules|site-packages|cmakefiles",
    re.IGNORECASE | re.DOTALL,
)
# What sites, browsers and file managers add when a name is taken.
_CLASH = re.compile(r"^copy of |( ?\(\d+\)|[- ]\d+|( -)? copy){1,4}$")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_LITTER = {"__macosx", ".ds_store", ".git", ".gitignore", "thumbs.db", "desktop.ini"}
_ASIDE = {"old", "backup", "bak", "orig", "original", "test", "tests", "tester", "driver"}


class Likeness(IntEnum):
    """How near a name is to a wanted one, such as maze.cc."""

    EXACT = 0
    RESPELLED = 1  # Maze.cpp, maze-2.cc, maze.cc.txt
    MENTIONS = 2  # my_maze.cc, MazeGame.cpp
    NONE = 3


def split(name: str) -> tuple[str, str]:
    """The stem and the suffix, looking through a ".txt" that an editor or a site added."""
    stem, dot, suffix = name.strip().rpartition(".")
    if not dot:
        return suffix, ""
    inner_stem, _, inner = stem.rpartition(".")
    inner = _CLASH.sub("", inner.lower())
    if inner_stem and inner in _LANGUAGES and (suffix.lower() == "txt" or language(f".{suffix}")):
        return inner_stem, inner
    return stem, suffix.lower()


def language(name: str) -> str:
    """The name of its language, HEADER, or "" for any other file."""
    suffix = split(name)[1]
    if suffix not in _LANGUAGES:
        return ""
    return HEADER if f".{suffix}" in _LANGUAGES[suffix].header_suffixes else _LANGUAGES[suffix].name


def family(name: str) -> Files | None:
    """What the files that can be built together with this one have in common."""
    known = _LANGUAGES.get(split(name)[1])
    return known.conventions.files if known else None


def is_source(name: str, beside: Iterable[str] = ()) -> bool:
    """With `beside`, only if it could be built with one of those files."""
    families = {family(each) for each in beside}
    return language(name) not in ("", HEADER) and (not families or family(name) in families)


def may_be_source(name: str, beside: Iterable[str] = ()) -> bool:
    """A .txt, or a file with no suffix, is a source only if its text looks like code."""
    return is_source(name, beside) or split(name)[1] in ("txt", "")


def is_archive(name: str) -> bool:
    return bool(_ARCHIVE.search(name))


def is_clutter(name: str) -> bool:
    """Hidden files, editors' backups and tools' folders, none of which is ever homework."""
    return bool(_CLUTTER.fullmatch(name))


def is_litter(name: str) -> bool:
    """Clutter that systems leave beside anything, and that is not worth a mention."""
    return name.startswith("._") or name.lower() in _LITTER


def is_set_aside(path: str) -> bool:
    return not _ASIDE.isdisjoint(_words(path))


def stem_of(name: str) -> str:
    return (_ARCHIVE.sub("", name) if is_archive(name) else split(name)[0]) or name


def plain_stem(name: str) -> str:
    return _CLASH.sub("", split(name)[0].lower()).strip()


@lru_cache(maxsize=4096)
def likeness(name: str, wanted: str) -> Likeness:
    if name == wanted:
        return Likeness.EXACT
    if not (may_be_source(name, [wanted]) if is_source(wanted) else _kind(name) == _kind(wanted)):
        return Likeness.NONE
    stem = split(wanted)[0].lower()
    if stem in (plain_stem(name), split(name)[0].lower()):
        return Likeness.RESPELLED
    spaced = f" {' '.join(_words(split(name)[0]))} "
    mentions = f" {' '.join(_words(split(wanted)[0]))} " in spaced
    return Likeness.MENTIONS if mentions else Likeness.NONE


def known_as(name: str, known: Iterable[str]) -> str | None:
    """The known name of which this is a spelling."""
    best = min(known, key=lambda each: likeness(name, each), default=None)
    return best if best and likeness(name, best) <= Likeness.RESPELLED else None


def listed(names: Iterable[str], most: int = MOST_NAMED) -> str:
    every = list(names)
    more = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(every[:most]) + more


def _kind(name: str) -> str:
    return language(name) or split(name)[1]


def _words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(text)]
