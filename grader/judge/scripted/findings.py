"""Puts a difference into words."""

from collections.abc import Sequence

from msgspec import structs

from grader.judge.endings import WAITS, ending_finding
from grader.judge.scripted.cases import described
from grader.judge.scripted.comparing import ByValues, loose
from grader.judge.scripted.difference import Difference, first_difference
from grader.judge.scripted.numbers import masked, numbers
from grader.judge.scripted.runs import ComparedRun
from grader.judge.scripted.written_files import file_text
from grader.judge.transcripts import beside
from grader.model.findings import Evidence, Finding
from grader.model.recording import Step

_CHANCE = "If the random numbers themselves differ, call rand just as the assignment says."
_NEW_CHANCES = (
    "The program plays this game rightly with the random numbers of the self-check, "
    "and with no others that were tried."
)
_HIDDEN = Finding(
    message="A test that your instructor keeps hidden fails.",
    hint="Read the assignment again, and try inputs at the edges of what it allows.",
    cause="hidden test",
    withheld=True,
)
_HINTS = {
    "line": "Compare the two lines character by character.",
    "value": "Work out by hand what this input should give, and follow your code step by step.",
    "drawing": "Count the spaces and the marks in each row, and check the bounds of your loops.",
    "layout": "Check where the program prints a line end.",
    "message": "Check the condition that decides which message is printed.",
    "question": "Check the condition that decides whether an answer is accepted.",
    "silence": "Tell the user what is happening, in any words that you like.",
}
_NOUNS = {"line": "line", "value": "result", "drawing": "row of the drawing", "message": "message"}
_LONGEST = 2000


def finding(run: ComparedRun, difference: Difference) -> Finding:
    expected = run.expected
    if expected.case.hidden:
        return _hidden(run, difference)
    theirs: Sequence[Step] = run.steps
    ours: Sequence[Step] = run.expected_steps
    caption = ""
    if difference.ending:
        found = _on_ending(run, difference)
    elif difference.file:
        found = _on_file(difference)
        if difference.wrong_line is not None or difference.expected_line is not None:
            caption = f"The file {difference.file}"
            files = (dict(each)[difference.file] for each in (run.recording.files, expected.files))
            theirs, ours = ([Step(file_text(data))] for data in files)
    else:
        found = _on_line(run, difference)
    transcript = beside(
        theirs,
        ours,
        step=difference.step,
        wrong_line=difference.wrong_line,
        expected_line=difference.expected_line,
    )
    shown = expected.source != "tests" and (caption or not difference.file)
    typed = len(run.steps) - 1 if difference.file else difference.step
    return structs.replace(
        found,
        hint=_NEW_CHANCES if expected.role == "twin" else found.hint,
        example=described(expected.case),
        inputs=expected.case.answers[:typed],
        evidence=Evidence(
            case=expected.played, transcript=transcript if shown else (), caption=caption
        ),
    )


def with_remark(found: Finding, remark: str) -> Finding:
    return structs.replace(found, message=f"{found.message} {remark}")


def _hidden(run: ComparedRun, difference: Difference) -> Finding:
    """The line of a crash or a hang is the student's own, and gives nothing away."""
    ending = run.recording.ending
    # A test's failed assertion, or a driver's error, would quote what is hidden.
    if not (difference.ending and ending.place) or run.expected.source == "tests":
        return _HIDDEN
    return structs.replace(
        _HIDDEN, place=ending.place, hint=ending.hint or _HIDDEN.hint, ended_run=True
    )


def _on_line(run: ComparedRun, difference: Difference) -> Finding:
    got, expected = difference.got, difference.expected
    message, cause = _wording(run, difference)
    if topic := difference.topic or (masked(expected.strip()) * (difference.problem == "line")):
        cause += f": {topic[:60]}"
    by_chance = run.expected.chance and expected and numbers(got) not in ((), numbers(expected))
    return _with_lines(
        Finding(
            message=message,
            cause=cause,
            hint=_HINTS[difference.problem] + f" {_CHANCE}" * bool(by_chance),
        ),
        difference,
    )


def _wording(run: ComparedRun, difference: Difference) -> tuple[str, str]:
    """What happened, and the same in a few words."""
    got, expected, problem = difference.got, difference.expected, difference.problem
    if problem == "silence":
        return "The program prints nothing where it should say something.", "says nothing"
    if problem == "question":
        return "The program asks the wrong question here.", "wrong question"
    if problem == "layout":
        return "The output is not broken into lines as it should be.", "line breaks"
    noun = _NOUNS["value" if isinstance(run.compare, ByValues) else problem]
    if not got:
        return f"A {noun} is missing.", f"missing {noun}"
    if not expected:
        return f"The program prints a {noun} that should not be there.", f"extra {noun}"
    if problem == "message":
        return "The program prints the wrong message.", "wrong message"
    if "".join(got.split()) == "".join(expected.split()):
        return f"A {noun} has the wrong spacing.", "spacing"
    if loose(got) == loose(expected):
        return f"A {noun} differs in its capitals or spacing.", "capitals or spacing"
    if noun == "line" and masked(loose(got)) != masked(loose(expected)):
        return "A line is not the expected one.", "wrong line"
    noun = "value" if noun == "line" else noun
    return f"A {noun} is wrong.", f"wrong {noun}"


def _on_file(difference: Difference) -> Finding:
    name = difference.file
    hint = "Start from the first place that differs, and check that the file is closed."
    if difference.wrong_line is None and difference.expected_line is None and not difference.got:
        message, cause = f"The program does not write the file {name}.", "file not written"
        hint = "Check the name that the file is opened with, and that it is opened for writing."
    elif difference.wrong_line is None and not difference.expected:
        message, cause = f"The program writes the file {name} when it should not.", "extra file"
        hint = "Open the file only once it is known that there is something to write."
    else:
        message, cause = f"The file {name} does not hold what it should.", "wrong file"
    return _with_lines(Finding(message=message, cause=cause, hint=hint), difference)


def _with_lines(found: Finding, difference: Difference) -> Finding:
    got, expected = difference.got, difference.expected
    if got.removesuffix("\n") != expected.removesuffix("\n"):  # else the line end is the difference
        got, expected = got.removesuffix("\n"), expected.removesuffix("\n")
    if len(got) > _LONGEST or len(expected) > _LONGEST:
        start = max(0, first_difference(got, expected) - _LONGEST // 2)
        got, expected = got[start : start + _LONGEST], expected[start : start + _LONGEST]
    return structs.replace(found, got=got, expected=expected)


def _on_ending(run: ComparedRun, difference: Difference) -> Finding:
    found = ending_finding(run.recording, "")
    code, ending = run.expected.exit_code, run.recording.ending
    if run.expected.source == "tests" and ending.cause:
        return structs.replace(
            found, message=ending.cause, hint="", cause="failed test", ended_run=False
        )
    if difference.ending == "asks":
        at_the_end = code is not None and difference.step == len(run.expected.steps) - 1
        return Finding(
            message="The program waits for more input when it should have "
            + ("finished." if at_the_end else "gone on."),
            hint="Look for a read too many, or for a loop that should have ended by now.",
            cause=WAITS,
            place=ending.place,
        )
    if ending.kind != "exited":
        return found
    if code is None or len(run.steps) < len(run.expected.steps):
        return Finding(
            message="The program ends when it should ask for more input.",
            hint="Look at the condition that decides whether it asks again.",
            cause="ends early",
            last_lines=found.last_lines,
        )
    if code:
        message = f"The program ended with exit code {ending.code}, and {code} is expected."
        hint = "Check the number that main returns, or that exit is given, in this situation."
        return Finding(message=message, hint=hint, cause="exit code", last_lines=found.last_lines)
    return found
