"""Puts a difference into words."""

from msgspec import structs

from grader.judge.endings import ending_finding
from grader.judge.scripted.comparing import ByValues, loose, masked, numbers
from grader.judge.scripted.differences import Difference, Trial
from grader.judge.transcripts import beside
from grader.model.findings import Evidence, Finding

_CHANCE = "If the random numbers themselves differ, call rand just as the assignment says."
_NEW_CHANCES = (
    "The program follows this script with the random numbers of the self-check, "
    "and with no others that were tried."
)


def finding(trial: Trial, difference: Difference) -> Finding:
    script, step = trial.script, difference.step
    found = _on_ending(trial, difference) if difference.ending else _on_line(trial, difference)
    transcript = beside(
        trial.steps,
        script.steps,
        step=step,
        wrong_line=difference.wrong_line,
        expected_line=difference.expected_line,
    )
    return structs.replace(
        found,
        hint=_NEW_CHANCES if script.twin_of else found.hint,
        example=script.case.name,
        inputs=script.case.answers[:step],
        evidence=Evidence(case=script.case, transcript=transcript),
    )


def with_remark(found: Finding, remark: str) -> Finding:
    return structs.replace(found, message=f"{found.message} {remark}")


def _on_line(trial: Trial, difference: Difference) -> Finding:
    got, expected = difference.got, difference.expected
    thing = "value" if isinstance(trial.compare, ByValues) else "line"
    hint = ""
    if not got:
        message, cause = f"A {thing} is missing.", f"missing {thing}"
    elif not expected:
        message, cause = f"The program prints a {thing} too many.", f"extra {thing}"
    elif loose(got) == loose(expected):
        message, cause = "A line differs in its case or spacing.", "case or spacing"
    elif thing == "value" or masked(loose(got)) == masked(loose(expected)):
        message, cause = "A value is wrong.", "wrong value"
    else:
        message, cause = "A line is not the expected one.", "wrong line"
    if trial.script.chance and numbers(got) and numbers(got) != numbers(expected) and expected:
        hint = _CHANCE
    if expected.strip():
        cause += f": {masked(expected.strip())[:60]}"
    if got.removesuffix("\n") != expected.removesuffix("\n"):  # else the line end is the difference
        got, expected = got.removesuffix("\n"), expected.removesuffix("\n")
    return Finding(
        message=message, cause=cause, hint=hint, got=got[:2000], expected=expected[:2000]
    )


def _on_ending(trial: Trial, difference: Difference) -> Finding:
    found = ending_finding(trial.recording, "")
    code, ending = trial.script.exit_code, trial.recording.ending
    if difference.ending == "asks":
        return Finding(
            message="The program asks for more input when it should have finished.",
            hint="Look for a read too many, or for a loop that should have ended by now.",
            cause="waits for input",
        )
    if ending.kind == "exited" and code and len(trial.steps) == len(trial.script.steps):
        message = f"The program ended with exit code {ending.code}, and {code} is expected."
        return Finding(message=message, cause="exit code")
    return found
