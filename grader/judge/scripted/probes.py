"""Changes the input of listed cases, so that the model's runs show what depends on it."""

import re
import string
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from msgspec import structs

from grader.judge.scripted.expected import Expected

_MOST_PROBES = 16
_MOST_PIPED_BYTES = 4000
_WHOLE_NUMBER = re.compile(r"(?<![\w.])-?\d{1,9}(?!\w)")
_NEXT_LETTER = str.maketrans(
    string.ascii_letters, "bcdefghijklmnopqrstuvwxyzaBCDEFGHIJKLMNOPQRSTUVWXYZA"
)
_CHANGES: tuple[Callable[[int], int], ...] = (
    lambda number: number + 1,
    lambda number: number // 2,
    lambda number: number * 2 + 5,
    lambda number: -number,
)


def probes(listed: Sequence[Expected]) -> list[Expected]:
    """A few for each case in turn."""
    by_case = [_of(each) for each in listed if not each.case.driver]
    seen = {(each.case.args, each.case.answers, each.case.stdin) for each in listed}

    def is_new(probe: Expected | None) -> bool:
        if (
            probe is None
            or (given := (probe.case.args, probe.case.answers, probe.case.stdin)) in seen
        ):
            return False
        seen.add(given)
        return True

    in_turn = chain.from_iterable(zip_longest(*by_case))
    return [each for each in islice(filter(is_new, in_turn), _MOST_PROBES) if each]


def _of(listed: Expected) -> Iterator[Expected]:
    case = listed.case
    piped = case.stdin is not None and len(case.stdin) <= _MOST_PIPED_BYTES
    texts = [*case.args, *case.answers, *([(case.stdin or b"").decode("latin-1")] * piped)]
    for number, changed in enumerate(_changed(texts), 1):
        args, answers = changed[: len(case.args)], changed[len(case.args) : len(changed) - piped]
        probe = structs.replace(
            case,
            name=f"{case.name}, changed {number}",
            args=tuple(args),
            answers=tuple(answers),
            stdin=changed[-1].encode("latin-1") if piped else case.stdin,
            probe=True,
        )
        yield Expected(listed.rule, probe, role="probe", origin=case.name)


def _changed(texts: list[str]) -> Iterator[list[str]]:
    # A single letter is a choice from a menu, and a word with a dot is the name of a file.
    yield [re.sub(r"(?<![\w./])[A-Za-z]{2,}(?![\w/]|\.\w)", _other_word, text) for text in texts]
    found = [(at, match) for at, text in enumerate(texts) for match in _WHOLE_NUMBER.finditer(text)]
    for change in _CHANGES:
        for at, match in found[:3]:
            text = f"{texts[at][: match.start()]}{change(int(match[0]))}{texts[at][match.end() :]}"
            yield [*texts[:at], text, *texts[at + 1 :]]


def _other_word(match: re.Match[str]) -> str:
    """With its first letter kept, so that a palindrome stops being one."""
    return match[0][0] + match[0][1:].translate(_NEXT_LETTER)
