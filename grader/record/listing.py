"""Brings the ledger into line with the overrides files.

A setting that is new becomes a decision about the work that the instructor was last shown. One
that is gone is undone.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.cache import digest
from grader.errors import UsageError
from grader.model.decisions import Decision, now
from grader.model.result import Result
from grader.record.identity import Names
from grader.record.ledger import Ledger
from grader.record.rows import Input
from grader.score.overrides import ALL_REVIEWS, NO_VERSION, Override, check_setting, settings_of
from grader.score.questions import basis_of
from grader.yamlfile import read_yaml

EARLIER_FILE = "an earlier overrides file"  # the maker of settings known from results.json alone


class Setting(NamedTuple):
    decision: Decision  # with its student, and its file as `by`
    typed_version: str = ""
    where: str = ""

    @property
    def key(self) -> str:
        return digest(self.decision.student, _said(self.decision), self.typed_version)


def _said(decision: Decision) -> tuple[object, ...]:
    return decision.kind, decision.subject, decision.answer


def read_settings(files: Mapping[Input, Path], names: Names, full: Result) -> list[Setting]:
    """`full` lists every rule and part. A file from a later run overrules an earlier one."""
    settings: dict[object, tuple[Setting, Input]] = {}
    for source, path in files.items():
        overrides = read_yaml(path, dict[str, Override])
        for student, who in names.each(overrides, str(path)).items():
            for each in settings_of(overrides[who]):
                check_setting(each, full, where := f"{path}: {who}")
                decision = replace(each, student=student, by=path.name, in_file=True)
                setting = Setting(decision, overrides[who].version.strip().lower(), where)
                other, other_source = settings.get(decision.question, (setting, source))
                if other.key != setting.key and other_source.run == source.run:
                    raise UsageError(
                        f"{other.where} and {where} differ on `{each.kind}`. Keep one."
                    )
                settings[decision.question] = setting, source
    order = ("rule", "mark", "part", "days-late", "score", "adjust", "comment", "settle")
    found = (setting for setting, _ in settings.values())
    return sorted(found, key=lambda setting: order.index(setting.decision.kind))


class Listing:
    """`shown` and `fresh` are the automatic results of the last run and of this one.

    `preview` gives what the ledger, as it is, makes of such a result.
    """

    def __init__(
        self,
        ledger: Ledger,
        shown: Mapping[str, Result],
        fresh: Mapping[str, Result],
        preview: Callable[[str, Result], Result],
    ) -> None:
        self._ledger, self._shown, self._fresh, self._preview = ledger, shown, fresh, preview
        self._withdrawn: dict[object, list[str]] = defaultdict(list)  # versions, by what was said

    def update(
        self, listed: Mapping[str, str], settings: list[Setting], reread: Collection[str]
    ) -> dict[str, str]:
        """`reread` has the students of whom these files say all that an earlier one did."""
        keys = {setting.key for setting in settings}
        still = {}
        for key, each in listed.items():
            old = self._ledger.all[each]
            if key in keys or (old.by == EARLIER_FILE and old.student not in reread):
                still[key] = each
            else:
                self._ledger.undo(old.action, old.by)
                self._withdrawn[_said(old)].append(old.version)
        for setting in settings:
            if setting.key not in still:
                still[setting.key] = enter(self._ledger, self._tied(setting))
        return still

    def _tied(self, setting: Setting) -> Decision:
        decision = replace(setting.decision, version=self._version(setting))
        seen = [self._preview(decision.student, each) for each in self._results(decision)]
        if decision.kind == "settle" and decision.subject != ALL_REVIEWS and seen:
            _check_review(setting, seen)
        bases = (basis_of(decision, each) for each in seen)
        return replace(decision, basis=next(filter(None, bases), ""))

    def _results(self, decision: Decision) -> Iterator[Result]:
        """Those for its version, the one that the instructor saw first."""
        for found in (self._shown.get(decision.student), self._fresh.get(decision.student)):
            if found and found.version == decision.version:
                yield found

    def _version(self, setting: Setting) -> str:
        if setting.typed_version:
            return "" if setting.typed_version == NO_VERSION else setting.typed_version
        student, said = setting.decision.student, _said(setting.decision)
        if earlier := [d for d in self._ledger.about(student) if d.in_file and _said(d) == said]:
            return earlier[-1].version
        # An entry that has moved to another student may have moved with the work.
        fresh = self._fresh[student].version if student in self._fresh else ""
        moved = self._withdrawn[said]
        if fresh and fresh in moved:
            return fresh
        if student in self._shown:
            return self._shown[student].version
        return moved[-1] if moved else fresh


def enter(ledger: Ledger, decision: Decision) -> str:
    """Its id follows from what it says, so two copies that read one file hold it once."""
    count = sum(_said(each) == _said(decision) for each in ledger.about(decision.student))
    key = digest(decision.question, decision.answer, count)[:16]
    ledger.add(replace(decision, id=key, action=key, at=now()))
    return key


def _check_review(setting: Setting, seen: list[Result]) -> None:
    ids = sorted({review.id for each in seen for review in (*each.reviews, *each.settled)})
    if setting.decision.subject not in ids:
        raise UsageError(
            f"{setting.where}.review: expected {' or '.join([ALL_REVIEWS, *ids])}, "
            f"found {setting.decision.subject!r}."
        )
