"""Gathers the student's own files that the taken ones #include.

The build has one flat folder and minds letter case, which the student's machine may not have. So
an #include is respelled where it has to be. Lines keep their numbers.
"""

import posixpath
import re

from grader.intake import names
from grader.intake.contents import Contents, Found
from grader.model.submission import SourceFile, Wanted

_INCLUDE = re.compile(r'^([ \t]*#[ \t]*include[ \t]*")([^"\n]{1,255})(?=")', re.MULTILINE)


def included_names(text: str) -> set[str]:
    return {_base(match[2]).lower() for match in _INCLUDE.finditer(text)}


class Gathering:
    def __init__(self, taken: dict[str, Found], contents: Contents, wanted: Wanted) -> None:
        self.respelled: dict[str, str] = {}
        self.named = {found: name for name, found in taken.items()}
        self._contents = contents
        self._known = {name.lower(): name for name in (*wanted.provided, *taken)}
        self._used = set(self._known)
        self._waiting = list(self.named)
        self._by_path = {found.path.lower(): found for found in contents.files}
        self._by_name: dict[str, Found] = {}
        for found in contents.files:
            self._by_name.setdefault(found.name.lower(), found)
        for found in contents.files:
            self._by_name.setdefault(_without_clash(found.name), found)

    def files(self) -> tuple[SourceFile, ...]:
        return tuple(self._source(found) for found in self._waiting)  # which grows meanwhile

    def _source(self, found: Found) -> SourceFile:
        def respell(match: re.Match[str]) -> str:
            name = self._name_for(match[2], found)
            if name is None or name == self.named[found]:
                return match[0]
            if name != match[2]:
                self.respelled[match[2]] = name
            return match[1] + name

        text = _INCLUDE.sub(respell, self._contents.text(found))
        return SourceFile(self.named[found], found.path, text)

    def _name_for(self, written: str, includer: Found) -> str | None:
        base = _base(written)
        if base.lower() in self._known:
            return self._known[base.lower()]
        beside = posixpath.normpath(posixpath.join(includer.folder, written.replace("\\", "/")))
        found = self._by_path.get(beside.lower()) or self._by_name.get(base.lower())
        if found is None or self._contents.fault(found) not in ("", "is empty"):
            return None
        if found not in self.named:
            name = re.sub(r"^[-@.]|[^\w.+ ()-]", "_", base)[-50:]
            if name.lower() in self._used:
                name = f"{len(self._used)}_{name}"
            self._used.add(name.lower())
            self.named[found] = name
            self._waiting.append(found)
        return self.named[found]


def _base(written: str) -> str:
    return written.replace("\\", "/").rpartition("/")[2]


def _without_clash(name: str) -> str:
    return f"{names.plain_stem(name)}.{names.split(name)[1]}"
