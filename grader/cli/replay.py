"""`grader replay`"""

import shlex
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from itertools import zip_longest
from pathlib import Path

from msgspec import structs

from grader.cli.console import has_colour, say, show, width
from grader.errors import UsageError
from grader.files import writing_to
from grader.judge.endings import ending_finding
from grader.judge.transcripts import beside, scripted_steps
from grader.model.cases import Case, Dialogue
from grader.model.findings import Evidence, Exchange
from grader.model.recording import Recording
from grader.model.result import Result, RuleResult
from grader.pipeline.executor import BuiltSubmission
from grader.pipeline.selfcheck import SelfCheck
from grader.report.columns import side_by_side
from grader.report.terminal import finding_text
from grader.run.case_memory import CaseMemory
from grader.score.stored import without_evidence


def run(arguments: Namespace) -> int:
    name, path = arguments.rule, arguments.path
    if name and path == "." and {"/", "."} & set(name) and Path(name).exists():
        name, path = None, name  # PATH was given without a RULE
    check = SelfCheck(Path(path), arguments.assignment)
    marked = check.run()
    rule, case = _chosen(marked.result, name)
    files = {file.name: file.text for file in marked.sources}
    with check.marker.executor.build(files) as built:
        recording = built.run([case])[0]
        proof = rule.finding.evidence if rule.finding else None
        if isinstance(case, Dialogue):
            _show_dialogue(check, case, recording, proof)
        cut_short = isinstance(case, Dialogue) and not case.end_input and recording.input_ended
        failed_test = rule.finding and rule.finding.message == recording.ending.cause
        if recording.ending.kind == "exited" and recording.ending.code:
            say(f"The program ended with exit code {recording.ending.code}.")
        elif not recording.ending.clean and not (cut_short or failed_test):
            say(ending_finding(recording, "").message)
        say()
        say(finding_text(next(r for r in without_evidence(marked.result).rules if r.id == rule.id)))
        if arguments.debug:
            _leave_debug_build(check, built, case, recording, Path(arguments.debug))
    return 0


def _show_dialogue(
    check: SelfCheck, case: Dialogue, recording: Recording, proof: Evidence | None
) -> None:
    """The screen beside the expected one, and then any file that the finding is about."""
    seen = () if proof is None or proof.caption else proof.transcript
    both = beside(scripted_steps(recording.steps), check.marker.checks.expected(case))
    if any(each.got or each.expected for each in both):
        show(side_by_side(_marked(both, seen), colour=has_colour(), width=width()))
    if errors := recording.errors.strip():
        say(f"On standard error, which is not compared:\n{errors}")
    if proof and proof.caption:
        say(f"{proof.caption}:")
        show(side_by_side(proof.transcript, colour=has_colour(), width=width()))


def _marked(both: Sequence[Exchange], proof: Sequence[Exchange]) -> list[Exchange]:
    """With the finding's marks, wherever this run printed what that one did."""
    return [
        structs.replace(then, answer=now.answer) if then and then.got == now.got else now
        for now, then in zip_longest(both, proof[: len(both)])
    ]


def _chosen(result: Result, name: str | None) -> tuple[RuleResult, Case]:
    if not result.was_run:
        raise UsageError(f"There is nothing to replay. {result.problem} See `grader check`.")
    failing = {
        rule.id: (rule, rule.finding.evidence.case)
        for rule in result.rules
        if rule.finding and rule.finding.evidence and rule.finding.evidence.case
    }
    hidden = [rule.id for rule in result.rules if rule.finding and rule.finding.withheld]
    if name in hidden or (hidden and not failing):
        raise UsageError(f"{name or hidden[0]} fails only in a hidden test, which is not shown.")
    if not failing:
        raise UsageError("There is nothing to replay: no case fails.")
    if name and name not in failing:
        raise UsageError(f"{name} has no failing case. These do: {', '.join(failing)}.")
    return failing[name or next(iter(failing))]


def _leave_debug_build(
    check: SelfCheck, built: BuiltSubmission, case: Case, recording: Recording, folder: Path
) -> None:
    if folder.exists() and not (folder / "case.bin").exists() and any(folder.glob("*")):
        raise UsageError(f"{folder} holds other files. Name a new folder for --debug.")
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
    sources = (check.path if check.path.is_dir() else check.path.parent).resolve()
    command = built.program.leave_for_debugger(case, folder, sources)
    with closing(CaseMemory()) as memory:
        memory.post(case, built.program.setup(case))
        (folder / "case.bin").write_bytes(memory.image())
    answers = [f"{step.answer}\n" for step in recording.steps if step.answer is not None]
    piped = case.stdin if isinstance(case, Dialogue) else None
    (folder / "input.txt").write_bytes("".join(answers).encode() if piped is None else piped)
    for name, data in check.marker.assignment.data.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    say(f"\nTo step through it:\n  cd {shlex.quote(str(folder))}\n  {command}")
