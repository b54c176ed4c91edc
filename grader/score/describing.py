"""Decisions in the instructor's words."""

from collections.abc import Mapping, Sequence

from grader.model.decisions import Decision, Kind
from grader.model.result import tidy
from grader.text import clipped

Remarks = Mapping[str, Sequence[Decision]]  # each reusable remark's definitions, the latest last

_WORDS: dict[Kind, str] = {
    "score": "score set to {points}",
    "part": "part {subject} set to {points}",
    "rule": "rule {subject} set to {text}",
    "mark": "{subject} marked {points}",
    "days-late": "days late set to {points}",
    "adjust": "adjusted by {points:+}",
    "comment": "comment added",
    "line": "comment on a line",
    "remark": "remark “{text}”",
    "settle": "review settled",
    "file": "{text} chosen",
    "version": "version {text} chosen",
    "remove": "removed from the class",
    "drop": "a held-back decision answered",
    "define": "remark “{text}” priced at {points:+}",
    "phrase": "“{subject}” means {text}",
    "undo": "an action undone",
}


def described(decision: Decision, remarks: Remarks) -> str:
    text = decision.text
    if decision.kind == "remark" and decision.subject in remarks:
        text = remarks[decision.subject][-1].text
    if decision.is_blank:
        about = text or (decision.subject if decision.kind in ("part", "rule", "mark") else "")
        kind = decision.kind.replace("-", " ")
        return f"{kind} “{clipped(about, 60)}” taken back" if about else f"{kind} taken back"
    return _WORDS[decision.kind].format(
        subject=decision.subject, text=clipped(text, 60), points=tidy(decision.points or 0)
    )
