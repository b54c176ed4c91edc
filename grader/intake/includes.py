"""Gathers the student's own files that the taken ones include, import or otherwise name.

The build minds letter case, which the student's machine may not have. Where it has one flat folder,
an #include is respelled as it has to be. Lines keep their numbers.
"""

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property

from grader.intake import names
from grader.intake.contents import Contents, Found
from grader.intake.tree import File, Node
from grader.languages.conventions import Files
from grader.model.submission import SourceFile, Wanted


def needed_names(name: str, text: str) -> set[str]:
    """In lower case, without their folders. `name` tells the language."""
    family = names.family(name)
    return {_base(path).lower() for path in family.needs(name, text)} if family else set()


def needed_beside(file: File, siblings: Iterable[Node]) -> list[File]:
    """Those of its folder's files that it needs, for when one file alone is named."""
    contents = Contents(
        node for node in siblings if isinstance(node, File) and names.family(node.name)
    )
    own = [found for found in contents.files if found.name == file.name]
    if not own:
        return []
    gathering = Gathering({file.name: own[0]}, contents, Wanted((file.name,)))
    gathering.files()
    return [found.file for found in gathering.named if found != own[0]]


class Gathering:
    def __init__(self, taken: dict[str, Found], contents: Contents, wanted: Wanted) -> None:
        self.respelled: dict[str, str] = {}
        self.named = {found: name for name, found in taken.items()}
        self._contents = contents
        self._known = {name.lower(): name for name in (*wanted.provided, *taken)}
        self._used = set(self._known)
        self._waiting = list(self.named)
        self._family = next(filter(None, map(names.family, wanted.required)), None)
        self._root = next(iter(taken.values())).folder
        self._by_path = {found.path.lower(): found for found in contents.files}
        self._by_name: dict[str, Found] = {}
        # A project may hold old copies, so files in the folder of the main one come first.
        self._nearest = sorted(contents.files, key=lambda found: found.folder != self._root)
        for found in self._nearest:
            self._by_name.setdefault(found.name.lower(), found)
        for found in self._nearest:
            self._by_name.setdefault(_without_clash(found.name), found)

    def files(self) -> tuple[SourceFile, ...]:
        return tuple(self._source(found) for found in self._waiting)  # which grows meanwhile

    def _source(self, found: Found) -> SourceFile:
        def gather(written: str) -> str:
            name = self._name_for(written, found, family)
            if name is None or name == self.named[found]:
                return written
            if name != written and family.respell:
                self.respelled[written] = name
            return name

        text = self._contents.text(found)
        if self._family:
            family = self._family
            if family.respell:
                text = family.respell(text, gather)
            else:
                for path in family.needs(self.named[found], text):
                    gather(path)
        return SourceFile(self.named[found], found.path, text)

    def _name_for(self, written: str, includer: Found, family: Files) -> str | None:
        name = written if family.keeps_folders else _base(written)
        if name.lower() in self._known:
            return self._known[name.lower()]
        if family.keeps_folders:
            found = self._in_folders(written, family)
        elif family.answers_to:
            found = self._by_declaration.get(name)
        else:
            beside = posixpath.normpath(posixpath.join(includer.folder, written.replace("\\", "/")))
            found = self._by_path.get(beside.lower()) or self._by_name.get(name.lower())
            name = re.sub(r"^[-@.]|[^\w.+ ()-]", "_", name)[-50:]
        if found is None or self._contents.fault(found) not in ("", "is empty"):
            return None
        if found not in self.named:
            if name.lower() in self._used:
                name = f"{len(self._used)}_{name}"
            self._used.add(name.lower())
            self.named[found] = name
            self._waiting.append(found)
        return self.named[found]

    def _in_folders(self, written: str, family: Files) -> Found | None:
        """From the folder of the main file, or else from any folder, as an IDE may be set to."""
        path = written.lower()
        if beside := self._by_path.get(posixpath.join(self._root.lower(), path)):
            return beside
        if names.split(path.partition("/")[0])[0] in family.library:
            return None
        return self._by_ending.get(path) if "/" in path else self._by_name.get(path)

    @cached_property
    def _by_ending(self) -> dict[str, Found]:
        endings: dict[str, Found] = {}
        for found in self._nearest:
            parts = found.path.lower().split("/")
            for start in range(len(parts) - 1):
                endings.setdefault("/".join(parts[start:]), found)
        return endings

    @cached_property
    def _by_declaration(self) -> dict[str, Found]:
        """Each file by what it declares. One that is also named for that comes before others."""
        assert self._family and self._family.answers_to
        declared = [
            (name, found)
            for found in (*self.named, *self._nearest)
            if found in self.named or names.family(found.name) is self._family
            for name in self._family.answers_to(self._contents.text(found))
        ]

        def rank(name: str, found: Found) -> tuple[bool, bool]:
            return found not in self.named, _without_clash(found.name) != name.lower()

        declared.sort(key=lambda pair: rank(*pair))
        return dict(reversed(declared))


def _base(written: str) -> str:
    return written.replace("\\", "/").rpartition("/")[2]


def _without_clash(name: str) -> str:
    return f"{names.plain_stem(name)}.{names.split(name)[1]}"
