"""Reviews: their ids, those that decisions raise, and settling them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from grader.cache import digest
from grader.model.decisions import Decision
from grader.model.result import Result
from grader.model.reviews import Review, ReviewKind
from grader.score.describing import Remarks, described
from grader.score.overrides import ALL_REVIEWS, NO_VERSION

EVERY_DOUBT = "*"  # the basis of a settling that was made before reviews had ids
_WORTH_ASKING = {"score", "part", "rule", "mark", "days-late", "adjust", "comment", "remark"}
_CHECKING = "Your instructor has yet to confirm this score."


def asking(result: Result, *reviews: Review) -> Result:
    """Adds reviews, and gives an id to each that has none."""
    every = (each if each.id else _with_id(each) for each in (*result.reviews, *reviews))
    return replace(result, reviews=tuple({each.id: each for each in every}.values()))


def _with_id(review: Review) -> Review:
    """The id leaves out what differs with the seed: examples, and the lines around a phrase."""
    about = sorted({line.phrase for line in review.lines}) or review.reason
    return replace(review, id=_id(review.kind, "" if review.kind == "late" else about))


def _id(kind: ReviewKind, about: object) -> str:
    return f"{kind}-{digest(about)[:6]}"


def _own(kind: ReviewKind, about: object, reason: str, decision: str = "") -> Review:
    return Review(reason, kind=kind, id=_id(kind, about), decision=decision, for_student=_CHECKING)


def settling(result: Result, is_answered: Callable[[Review], bool]) -> Result:
    """An unclear rule that no open review is about stays at 0."""
    answered = tuple(filter(is_answered, result.reviews))
    if not answered:
        return result
    still_open = tuple(each for each in result.reviews if each not in answered)
    ended = {rule for each in answered for rule in each.rules}
    ended -= {rule for each in still_open for rule in each.rules}
    rules = tuple(
        replace(rule, decided=True) if rule.id in ended else rule for rule in result.rules
    )
    return replace(result, rules=rules, reviews=still_open, settled=(*result.settled, *answered))


def basis_of(decision: Decision, result: Result) -> str:
    """What a decision that is made now, on seeing `result`, rests on."""
    if decision.kind == "score":
        return ", ".join(f"{name} {p.score}/{p.max}" for name, p in result.parts.items())
    if decision.kind == "part" and decision.subject in result.parts:
        earned = sum(rule.score for rule in result.rules if rule.part == decision.subject)
        return f"{decision.subject} {round(earned, 2):g}/{result.parts[decision.subject].max}"
    if decision.kind == "settle" and decision.subject == ALL_REVIEWS:
        # One word answers one kind of question, so a doubt's answer waives no lateness.
        kinds = ("doubt", "outdated", "late")
        by_kind = ([each.id for each in result.reviews if each.kind == kind] for kind in kinds)
        return " ".join(next(filter(None, by_kind), []))
    return decision.subject if decision.kind == "settle" else ""


def outdated(decision: Decision, result: Result) -> Iterator[Review]:
    """Asks about points that were set when the grader had found something else."""
    now = basis_of(decision, result)
    part = result.parts.get(decision.subject)
    agrees = part is not None and now == f"{decision.subject} {decision.points:g}/{part.max}"
    if decision.basis and decision.basis != now and not agrees:
        yield _own(
            "outdated",
            (decision.answer, now),
            f"The decision “{described(decision, {})}” was made when the points were "
            f"{decision.basis}. They are now {now}.\nSettle this to keep it, or take it back.",
            decision.id,
        )


def unfit(decision: Decision, why: str) -> Review:
    reason = f"The decision “{described(decision, {})}” is not applied, since {why}."
    return _own("outdated", reason, reason, decision.id)


def unmarked(result: Result) -> Iterator[Review]:
    for rule in result.rules:
        if rule.by_hand and not rule.decided:
            yield Review(
                f"`{rule.id}` is marked by hand, and has no mark yet.",
                kind="unmarked",
                id=_id("unmarked", rule.id),
                for_student=f"Your instructor has yet to mark this: {rule.text}",
                rules=(rule.id,),
            )


def held_back(decisions: Sequence[Decision], version: str) -> list[Decision]:
    """Those made for other work that have been neither dropped nor made anew for this."""
    dropped = {each.subject for each in decisions if each.kind == "drop"}
    renewed = {(each.kind, each.subject) for each in decisions if each.version == version}
    return [
        each
        for each in decisions
        if each.kind in _WORTH_ASKING and not each.is_blank and each.id not in dropped
        if (each.kind, each.subject) not in renewed
    ]


def about_held_back(held: Sequence[Decision], version: str, remarks: Remarks) -> Iterator[Review]:
    if not held:
        return
    what = "; ".join(dict.fromkeys(described(each, remarks) for each in held))
    older = ", ".join(
        dict.fromkeys(f"version {d.version}" if d.version else "nothing to grade" for d in held)
    )
    in_file = f" In the overrides, add `version: {version or NO_VERSION}`, or remove it."
    yield _own(
        "held-back",
        sorted(each.id for each in held),
        f"The instructor's decision ({what}) was made for an older submission ({older}) and is "
        "not applied.\nApply it or drop it in `grader review`."
        + in_file
        * any(each.in_file for each in held),
    )


def conflicts(decisions: Iterable[Decision]) -> list[list[Decision]]:
    """Different answers to one question, of which neither's maker had seen the other."""
    answers = defaultdict(list)
    for each in decisions:
        if each.kind not in ("comment", "line", "settle"):  # these stand side by side
            answers[each.question].append(each)
    return [rivals for rivals in answers.values() if len({each.answer for each in rivals}) > 1]


def about_conflict(rivals: Sequence[Decision], remarks: Remarks) -> Review:
    sides = ", but ".join(f"{described(each, remarks)} by {each.by}" for each in rivals)
    reason = f"Two decisions differ: {sides}. The later counts for now. Choose in `grader review`."
    return _own("conflict", sorted(each.id for each in rivals), reason)
