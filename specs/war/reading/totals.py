"""Judges the numbers that a program reports at the end, by which slot follows which count."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

from msgspec.structs import replace
from war_oracle import COMPUTER, PLAYER, SIDES, TIE, Table

from grader.api import UNKNOWN, Field, Line, LineReader, Sightings, UnreadLine, screen_lines

from ..narration import TOTALS
from ..pictures import piles_picture
from ..played import OWNERS, Marks, Mistake, Played, counted
from .lexicon import Label, Lexicon, Opinion, fixed_runs, opinion_of
from .verdicts import cannot_read

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_SPELT = {word: n for n, word in enumerate(_SMALL)}
_SPELT |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_READER = LineReader({"number": r"\d{1,12}"})
_ROWS_UNDER_A_HEADING = 3
_MAY_BE_SWAPPED = (
    "Each total seems to be given as the other side's. Here the player has {} and the computer {}."
)
_COUNTS = (PLAYER, COMPUTER, TIE)


@dataclass(eq=False)
class Report:
    """The end of one game."""

    game: Played
    step: int  # at which it begins
    table: Table
    stopped: bool  # by an n, and not by itself

    @cached_property
    def counts(self) -> tuple[int, int, int]:
        return self.table.total(PLAYER), self.table.total(COMPUTER), len(self.table.ties)

    @cached_property
    def lines(self) -> list[Line]:
        return _READER.lines(screen_lines(self.game.output(self.step, self.game.last_step)))

    @property
    def has_totals(self) -> bool:
        counts = [count for count in self.counts[:TIE] if count] or [self.counts[TIE]]
        return all(map(self.shows, counts))

    def shows(self, count: int) -> bool:
        """Whether this number is anywhere in it, in digits or in English."""
        if any(int(slot.text) == count for line in self.lines for slot in line.slots):
            return True
        words = re.findall(r"[a-z]+", " ".join(line.text for line in self.lines).lower())
        values = [_SPELT.get(word, -100) for word in words]
        pairs = pairwise(values)
        return count in values or any(tens >= 20 and tens + ones == count for tens, ones in pairs)


class Totals:
    """All of one program's reports, shortest game first."""

    def __init__(self, reports: Sequence[Report], lexicon: Lexicon) -> None:
        self._reports, self._lexicon = reports, lexicon
        # A game that ends by itself has its last round in the same step, so it teaches less.
        self._plain = [each for each in reports if each.stopped] or reports
        self._seen = Sightings({each: each.lines for each in self._plain})
        self._fields = {
            field: {report: int(text) for report, text in texts.items()}
            for field, texts in self._seen.fields().items()
        }
        self._following = [self._follow(partial(_count, count)) for count in _COUNTS]
        self._for_some_ties = self._follow(lambda report: report.counts[TIE] or None)

    def opinion(self) -> Opinion:
        owners = {field: side for side in SIDES for field in self._following[side]}
        labels = []
        for template, repeat in {(field.template, field.repeat) for field in owners}:
            own = sorted(f for f in owners if (f.template, f.repeat) == (template, repeat))
            sides = tuple(dict.fromkeys(owners[field] for field in own))
            labels.append((self._label(own[0]), sides))
        return opinion_of(labels)

    def _label(self, field: Field) -> Label:
        """The label on this field's line, or else that of a heading just above it."""
        report = next(reversed(self._fields[field]))
        rows = [at for at, line in enumerate(report.lines) if line.template == field.template]
        row = rows[field.repeat]
        above = report.lines[max(0, row - _ROWS_UNDER_A_HEADING) : row + 1]
        own, *others = map(self._lexicon.label, reversed(above))
        heading = next((label._replace(plain=False) for label in others if label.sides), own)
        return own if own.sides else heading

    def printed(self, report: Report) -> tuple[int, int] | None:
        """The two totals that it gives, right or wrong, if we can tell which they are."""
        values = []
        for side in SIDES:
            field = self._field_for(side)
            line = field and self._line(field, report)
            if not (field and line):
                return None
            values.append(int(line.slots[field.slot].text))
        return values[PLAYER], values[COMPUTER]

    def check(self, marks: Marks, round_lines: Callable[[Report], set[str]]) -> None:
        if any(len(set(each.counts)) > 1 for each in self._reports):
            marks.held.add("totals")
        if (opinion := self.opinion()).sign < 0:
            report = next(r for r in self._plain if r.counts[PLAYER] != r.counts[COMPUTER])
            if opinion.plain:
                marks.mistakes.append(self._mistake(report, PLAYER))
                return
            lines = [self._question(field, report) for field in self._following[PLAYER]]
            marks.ask(["totals"], _MAY_BE_SWAPPED.format(*report.counts), lines)
        for count in _COUNTS:
            wrong = [each for each in self._reports if self._lacks(each, count, round_lines)]
            if wrong and (lines := self._other_ways_of_telling(count)):
                marks.ask(["totals"], cannot_read("the final totals"), lines)
            elif wrong:
                # A wrong number explains more than a missing one.
                field = self._field_for(count)
                first = next(
                    (each for each in wrong if field and self._line(field, each)), wrong[0]
                )
                marks.mistakes.append(self._mistake(first, count))

    def _question(self, field: Field, report: Report) -> UnreadLine:
        """Proposes that the words beside the player's total name the player."""
        line = self._line(field, report)
        runs = fixed_runs(line)[field.slot : field.slot + 2] if line else []
        phrase = next((run for run in runs if any(map(str.isalpha, run))), "")
        quoted = _quoted(report, line)
        return replace(quoted, phrase=phrase, proposal="player") if phrase else quoted

    def _follow(self, value: Callable[[Report], float | None]) -> list[Field]:
        """The fields that hold this value, as it varies."""
        values = {report: n for report in self._plain if (n := value(report)) is not None}
        found = self._seen.following(values, same=lambda text, value: int(text) == value)
        return [field for field, seen in found.items() if len({values[each] for each in seen}) > 2]

    def _line(self, field: Field, report: Report) -> Line | None:
        alike = [line for line in report.lines if line.template == field.template]
        return next(iter(alike[field.repeat :]), None)

    def _lacks(self, report: Report, count: int, round_lines: Callable[[Report], set[str]]) -> bool:
        value = report.counts[count]
        if not value:  # it may be told in words, or not at all
            fields = self._for_some_ties if count == TIE else []
            return bool(fields) and all(self._fields[field].get(report) for field in fields)
        if report.shows(value):
            return False
        # The usual line may give way to one that is kept for this very number: "a pair of cards".
        usual = self._following[count]
        if not usual or any(self._line(field, report) for field in usual):
            return True
        others = {e.template for r in self._reports if r.counts[count] != value for e in r.lines}
        return not {line.template for line in report.lines} - others - round_lines(report)

    def _other_ways_of_telling(self, count: int) -> list[UnreadLine]:
        """A line that may give a count without its number: as pairs, in parts, or in words."""
        if self._following[count]:
            return []
        last = self._plain[-1]
        wordings = {tuple(line.template for line in each.lines) for each in self._plain}
        if not any(self._following) and len(wordings) > max(3, len(self._plain) * 0.75):
            return [_quoted(last, None)]
        if count == TIE:
            halves = self._follow(lambda report: report.counts[TIE] / 2)
            fields = [field for field in halves if self._may_count_pairs(field)]
        else:
            draws = self._follow(lambda report: len(report.table.draw[count]))
            fields = draws if self._follow(lambda report: len(report.table.win[count])) else []
        return [_quoted(last, self._line(field, last)) for field in fields[:1]]

    def _may_count_pairs(self, field: Field) -> bool:
        """It does not if it speaks of cards or rounds, or if its own tie pile is that short."""
        told = self._fields[field]
        if any(
            report.game.tie_pile and len(report.game.tie_pile) == told[report] for report in told
        ):
            return False
        meanings = set(self._lexicon.meanings(field.template.replace("{number}", "")))
        return bool(meanings & {UNKNOWN, "verb"}) and not meanings & {"cards", "tally", "prize"}

    def _field_for(self, count: int) -> Field | None:
        return self._fields_meant[count]

    @cached_property
    def _fields_meant(self) -> list[Field | None]:
        """The field that is meant to hold each count: by its label, or by being right most."""
        meant = []
        for count in _COUNTS:
            scores = {}
            for field, told in self._fields.items():
                hits = sum(n == report.counts[count] != 0 for report, n in told.items())
                is_labelled = self._is_labelled(field, count)
                is_anothers = any(field in self._following[c] for c in _COUNTS if c != count)
                if is_labelled or (hits > 1 and not is_anothers and 3 * hits > len(told)):
                    scores[field] = (is_labelled, hits, len(told), field.slot)
            meant.append(max(scores, key=scores.__getitem__, default=None))
        return meant

    def _is_labelled(self, field: Field, count: int) -> bool:
        line = self._line(field, next(reversed(self._fields[field])))
        if line is None or "tally" in (meanings := self._lexicon.meanings(line.text)):
            return False
        sides = self._lexicon.label(line).sides
        is_about_ties = "tie" in meanings or "tie-pile" in meanings
        if count == TIE:
            return is_about_ties and len(line.slots) == len(sides) + 1 == field.slot + 1
        return len(line.slots) == len(sides) + is_about_ties and sides[field.slot :][:1] == (count,)

    def _mistake(self, report: Report, count: int) -> Mistake:
        value, field = report.counts[count], self._field_for(count)
        line = self._line(field, report) if field else None
        whose = "The tie pile should hold" if count == TIE else f"{OWNERS[count]} piles hold"
        cause, hint = "not reported", "However the game ends, print both totals and the tie pile."
        told, move = "the program does not print that number", None
        if field and line and int(line.slots[field.slot].text) != value:
            told = f"the program prints {line.slots[field.slot].text}"
            cause, hint = self._explanation(field, count)
        else:
            line = None
        game = report.game
        if count == TIE and line and game.tie_pile and len(game.tie_pile) != value:
            cause, hint = "tie pile short", "Both cards of a tied round go onto the tie pile."
            move = game.tie_move
        return Mistake(
            ("totals",),
            game,
            report.step,
            f"{whose.capitalize()} {counted(value)} at the end, and {told}.",
            cause,
            hint,
            line.text if line else "",
            TOTALS[count].format(value),
            move,
            piles_picture("at the end", report.table, None, game.tie_pile) if line else None,
        )

    def _explanation(self, field: Field, count: int) -> tuple[str, str]:
        told = self._fields[field]
        for value, cause, hint in _miscounts(count):
            if all(n == value(report.table) for report, n in told.items()):
                return cause, hint
        if count == TIE:
            return (
                "tie pile miscounted",
                "Print the tie pile's size. Each tie adds two cards to it.",
            )
        return "total miscounted", "A side's total is its own draw pile plus its own win pile."


def _count(count: int, report: Report) -> int:
    return report.counts[count]


def _quoted(report: Report, line: Line | None) -> UnreadLine:
    context = tuple(each.text for each in report.lines)
    text = line.text if line else next(iter(context), "")
    return UnreadLine(text.strip(), text.strip(), "", context)


def _miscounts(count: int) -> Iterator[tuple[Callable[[Table], int], str, str]]:
    """The usual wrong numbers, each with its cause and hint."""
    if count == TIE:
        yield (
            lambda table: 0,
            "tie pile stays empty",
            "Check that tied cards go onto the tie pile, and that it is passed by reference.",
        )
        yield (
            lambda table: len(table.ties) // 2,
            "ties counted, not cards",
            "Report the number of cards in the tie pile. Each tie adds two.",
        )
        yield (
            lambda table: min(2, len(table.ties)),
            "tie count stuck at 2",
            "Each tie must add 2 to the count, not set it to 2. Look for = or =+ in place of +=.",
        )
        return
    both = "A side's total is its draw pile plus its win pile."
    yield lambda table: len(table.draw[count]), "win pile not counted", both
    yield lambda table: len(table.win[count]), "draw pile not counted", both
    yield (
        lambda table: table.total(1 - count),
        "totals swapped",
        "That is the other side's total. Check which number follows each label.",
    )
