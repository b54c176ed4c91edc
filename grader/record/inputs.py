"""The files that options named for a class. Later runs use them without being told."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from grader.errors import UsageError
from grader.files import read_saved
from grader.record.rows import Input, InputKind, Whereabouts

_MOST_BYTES = 50 * 10**6
_KEPT_WHOLE = {"roster": "a sheet", "overrides": "an overrides file"}


def whereabouts(path: Path, reports: Path) -> Whereabouts:
    return Whereabouts(os.path.relpath(path.resolve(), reports.resolve()), str(path.resolve()))


def places(where: Whereabouts, reports: Path) -> tuple[Path, Path]:
    return (reports.resolve() / where.from_reports).resolve(), Path(where.absolute)


def located(where: Whereabouts, reports: Path) -> Path | None:
    found = next((path for path in places(where, reports) if path.exists()), None)
    return found and Path(os.path.relpath(found))


class Inputs:
    """In order of rank: of two that disagree, the later wins."""

    def __init__(self, remembered: Sequence[Input], reports: Path) -> None:
        self.all, self._reports = list(remembered), reports
        self._run = 1 + max((each.run for each in remembered), default=0)

    def name(self, kind: InputKind, paths: Sequence[Path], *, outranks: bool = True) -> None:
        named = [self._find(path) for path in paths]
        if self.of(kind)[-len(paths) :] == named:
            outranks = False
        for path, known in zip(paths, named, strict=True):
            if kind in _KEPT_WHOLE:
                read_saved(path, _MOST_BYTES, _KEPT_WHOLE[kind])
            elif not path.exists():
                raise UsageError(f"There is no {path}.")
            if outranks or known is None or known.kind != kind:
                self.all = [each for each in self.all if each != self._find(path)]
                self.all.append(Input(kind, whereabouts(path, self._reports), run=self._run))
        self._run += bool(paths)

    def forget(self, path: Path) -> None:
        """A file that was never in use is remembered as one to leave alone."""
        known = self._find(path)
        if known is None and not path.exists():
            used = ", ".join(self.shown(each) for each in self.all) or "none"
            raise UsageError(f"--forget: {path} is not among this class's files, which are {used}.")
        self.all = [each for each in self.all if each != known]
        self.all.append(Input("ignored", whereabouts(path, self._reports)))

    def knows(self, path: Path) -> bool:
        return self._find(path) is not None

    def of(self, kind: InputKind) -> list[Input]:
        return [each for each in self.all if each.kind == kind]

    def differ(self, kind: InputKind, others: Sequence[Input]) -> bool:
        contents = {each.content for each in others if each.kind == kind}
        return contents != {each.content for each in self.of(kind)}

    def shown(self, each: Input) -> str:
        """Its path, as a message gives it."""
        gone = f"the record's copy of {Path(each.path.absolute).name}"
        return str(located(each.path, self._reports) or gone)

    def edited(self, kind: InputKind) -> Iterator[Path]:
        for each in self.of(kind):
            path = located(each.path, self._reports)
            if path and read_saved(path, _MOST_BYTES, _KEPT_WHOLE[kind]) != each.content:
                yield path

    def read_again(self) -> None:
        for index, each in enumerate(self.all):
            if path := located(each.path, self._reports):
                kind = _KEPT_WHOLE.get(each.kind)
                content = read_saved(path, _MOST_BYTES, kind) if kind else b""
                self.all[index] = replace(
                    each, path=whereabouts(path, self._reports), content=content
                )

    @contextmanager
    def files(self, kind: InputKind) -> Iterator[Mapping[Input, Path]]:
        """A file that is gone is stood in for by the record's copy."""
        paths = {each: located(each.path, self._reports) for each in self.of(kind)}
        if all(paths.values()) or kind not in _KEPT_WHOLE:
            yield {each: path for each, path in paths.items() if path}
            return
        from tempfile import TemporaryDirectory

        with TemporaryDirectory() as folder:
            copies = {}
            for number, each in enumerate(paths):
                copies[each] = Path(folder, str(number), Path(each.path.absolute).name)
                copies[each].parent.mkdir()
                copies[each].write_bytes(each.content)
            yield {each: path or copies[each] for each, path in paths.items()}

    def _find(self, path: Path) -> Input | None:
        path = path.resolve()
        return next((each for each in self.all if path in places(each.path, self._reports)), None)
