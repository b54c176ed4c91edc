"""The checks of an assignment that has scripts instead of Python."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from grader.judge.checks import Checks, Run
from grader.judge.scripted.comparing import ByValues, comparison, lines_of, shapes
from grader.judge.scripted.differences import Difference, Kind, Trial
from grader.judge.scripted.findings import finding, with_remark
from grader.judge.scripted.habits import Habits
from grader.judge.scripted.transcript import Transcript
from grader.model.cases import Dialogue
from grader.model.config import Settings
from grader.model.findings import Finding, Judgement, Note
from grader.model.recording import Step
from grader.model.reviews import Review
from grader.model.spec import Spec

Failure = tuple[Trial, Difference]

_ONCE = "This is the same wherever it comes up, so it costs this one rule and no other."
_MOST_NOTES = 5


class ScriptedChecks(Checks[Dialogue]):
    def __init__(self, settings: Settings, spec: Spec, transcripts: Sequence[Transcript]) -> None:
        super().__init__(settings)
        exact = settings.wording == "exact"
        self._compare = {rule: comparison(spec, rule, exact=exact) for rule in spec.rules}
        self._points = {name: rule.points for name, rule in spec.rules.items()}
        ordered = sorted(transcripts, key=lambda each: (bool(each.twin_of), len(each.steps)))
        self._scripts = {each.case.name: each for each in ordered}

    def cases(self) -> Sequence[Dialogue]:
        return [each.case for each in self._scripts.values()]

    def expected(self, case: Dialogue) -> Sequence[Step]:
        return self._scripts[case.name].steps

    def judge(self, runs: Sequence[Run[Dialogue]]) -> Judgement:
        played = [(self._scripts[run.case.name], run.recording) for run in runs]
        not_run = {script.rule for script, seen in played if seen.ending.kind == "not-run"}
        trials = [
            Trial(script, seen, self._compare[script.rule])
            for script, seen in played
            if seen.ending.kind != "not-run"
        ]
        habits = Habits(trials)
        excused = {trial: habits.of(trial) for trial in trials}
        failures = {}
        for trial in trials:
            habitual = set(excused[trial])
            if first := next((d for d in trial.differences if d not in habitual), None):
                failures[trial] = first
        by_rule: dict[str, Failure] = {}
        unclear: dict[str, Review] = {}
        for trial, difference in self._counted(trials, failures):
            if review := _unreadable(trial, difference):
                unclear.setdefault(trial.script.rule, review)
            else:
                by_rule.setdefault(trial.script.rule, (trial, difference))
        broken = _shared_findings(by_rule)
        notes = self._charge_once(excused, broken)
        held = frozenset({script.rule for script, _ in played} - not_run)
        return Judgement(held=held, broken=broken, unclear=unclear, notes=notes)

    def _counted(self, trials: list[Trial], failures: dict[Trial, Difference]) -> list[Failure]:
        """The scripts' failures, shortest first, then those of scripts whose twins all fail.

        A twin may stray into another rule's mistake, so one failing twin proves nothing here.
        """
        own = [(trial, each) for trial, each in failures.items() if not trial.script.twin_of]
        own.sort(key=lambda failure: failure[1].step)
        charged = {trial.kind(each) for trial, each in own}
        twins = defaultdict(list)
        for trial in trials:
            if trial.script.twin_of:
                twins[trial.script.twin_of].append(trial)

        def tells(twin: Trial) -> bool:
            original = self._scripts[twin.script.twin_of]
            return twin in failures and (
                twin.kind(failures[twin]) not in charged
                or shapes(twin.script.steps) == shapes(original.steps)
            )

        return own + [(t[0], failures[t[0]]) for t in twins.values() if all(map(tells, t))]

    def _charge_once(
        self, excused: dict[Trial, list[Difference]], broken: dict[str, Finding]
    ) -> tuple[Note, ...]:
        """A habit costs the rule of its shortest script, or is noted if that is lost already."""
        shown: dict[Kind, list[Failure]] = defaultdict(list)
        for trial, habits in excused.items():
            for each in habits if not trial.script.twin_of else ():
                shown[trial.kind(each)].append((trial, each))
        notes = []
        for places in shown.values():
            trial, difference = min(
                places, key=lambda at: (len(at[0].script.steps), self._points[at[0].script.rule])
            )
            found = finding(trial, difference)
            if trial.script.rule in broken:
                notes.append(_note(found))
            else:
                spread = len({each.script.rule for each, _ in places}) > 1
                broken[trial.script.rule] = with_remark(found, _ONCE) if spread else found
        return tuple(dict.fromkeys(notes))[:_MOST_NOTES]


def _shared_findings(by_rule: dict[str, Failure]) -> dict[str, Finding]:
    """Rules that fail on the very same line share one finding, which says so."""

    def identity(trial: Trial, difference: Difference) -> object:
        place = trial.recording.ending.place if difference.ending else None
        return difference.got, difference.expected, difference.ending, place

    counts = Counter(identity(*failure) for failure in by_rule.values())
    findings: dict[object, Finding] = {}
    for failure in by_rule.values():
        if (key := identity(*failure)) not in findings:
            found = finding(*failure)
            remark = f"This one difference costs {counts[key]} rules."
            findings[key] = with_remark(found, remark) if counts[key] > 1 else found
    return {rule: findings[identity(*failure)] for rule, failure in by_rule.items()}


def _unreadable(trial: Trial, difference: Difference) -> Review | None:
    """A value that seems missing may be there, in words that the spec's patterns do not know."""
    compare = trial.compare
    if not isinstance(compare, ByValues) or difference.got or not difference.expected:
        return None
    known = set(shapes(trial.script.steps))
    lines = lines_of(trial.steps[difference.step].output)
    if difference.step < len(trial.steps) - 1 or trial.recording.ending.kind != "exited":
        lines.pop()  # the prompt
    for line in lines:
        if line.strip() and not compare.marks(line) and shapes([Step(line)])[0] not in known:
            return Review(
                f"The program prints {line.strip()[:100]!r} where {difference.expected.strip()!r} "
                "is expected. If they mean the same, widen `values` in the assignment's spec."
            )
    return None


def _note(found: Finding) -> Note:
    sides = [("Yours", found.got), ("Expected", found.expected)]
    return Note(" ".join([found.message, *(f"{side}: {line!r}" for side, line in sides if line)]))
