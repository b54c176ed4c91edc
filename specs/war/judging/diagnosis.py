"""Writes the finding for a broken rule: its shortest game, the wrong line, and a hint."""

from collections.abc import Sequence

from msgspec.structs import replace
from war_oracle import COMPUTER, PLAYER, SIDES, TIE, VALUES, Table

from grader.api import Dialogue, Evidence, Finding, Tile, TileRow, Tiles, beside, ending_finding

from ..games import Game, deck_for, game_of
from ..narration import expected_steps, narration
from ..reading.notation import SUITLESS
from .blame import Charge
from .rounds import Referee
from .slips import Slip

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_CARDS_LISTED = 8


def finding_for(rule: str, charge: Charge) -> Finding:
    slip = min(charge.slips, key=lambda each: each.length)
    transcript = slip.story.transcript
    game = transcript.game
    if slip.message:
        misjudged = [each for each in charge.slips if each.cards]
        cause, hint = _misjudgement(slip, misjudged) if slip.cards else (slip.cause, slip.hint)
        finding = Finding(
            message=slip.message,
            hint=hint,
            cause=cause,
            example=describe(game),
            inputs=game.case.answers[: slip.step],
            got=slip.said.line.text.strip() if slip.said else "",
            expected=slip.expected,
        )
    else:
        finding = ending_finding(transcript.run.recording, describe(game))
    both = beside(
        transcript.steps,
        expected_steps(game),
        step=slip.step,
        wrong_line=slip.said.row if slip.said else None,
        expected_line=_counterpart(game, slip, rule),
    )
    pictures = () if rule in ("shuffle", "hand-size") else (_piles(slip, charge),)
    return replace(finding, evidence=Evidence(case=game.case, transcript=both, pictures=pictures))


def shorter_game(charge: Charge) -> Dialogue | None:
    """A misjudged pair of cards needs only one round to show it."""
    slip = min(charge.slips, key=lambda each: each.length)
    if not slip.cards or slip.story.transcript.game.size == 1 or max(slip.cards) >= SUITLESS:
        return None
    pair = (slip.cards[PLAYER], slip.cards[COMPUTER])
    return game_of(f"only {pair}", deck_for([pair]), 1, 1) if len(set(pair)) == 2 else None


def describe(game: Game) -> str:
    hands = []
    for pile in Table.deal(game.deck, game.size).draw:
        more = " ..." if len(pile) > _CARDS_LISTED else ""
        hands.append(" ".join(map(_short, pile[::-1][:_CARDS_LISTED])) + more)
    order = ", top card first" if game.size > 1 else ""
    return f"You are dealt {hands[PLAYER]} and the computer {hands[COMPUTER]}{order}."


def _short(card: int) -> str:
    return _RANKS[card % 13] + "♣♦♥♠ "[card // 13].strip()


def _counterpart(game: Game, slip: Slip, rule: str) -> int | None:
    steps = narration(game)
    lines = steps[slip.step] if slip.step < len(steps) and slip.message else []
    same = [index for index, line in enumerate(lines) if line.text and line.text == slip.expected]
    return next(
        iter(same or [i for i, line in enumerate(lines) if line.text and line.rule == rule]), None
    )


def _misjudgement(slip: Slip, all_slips: Sequence[Slip]) -> tuple[str, str]:
    """The cause and the hint, from what all the misjudged rounds have in common."""
    if slip.cause == "no result named":
        return slip.cause, "Every round ends in one of three ways, and each needs its message."
    if slip.cause:
        return slip.cause, "A round has one result. Make sure that only one branch can run."
    values = [card % 13 for card in slip.cards[:2]]
    pairs = [sorted(card % 13 for card in each.cards[:2]) for each in all_slips]
    named = {each.cards[2] for each in all_slips if len(each.cards) > 2}
    if values[0] == values[1]:
        if len(named) == 1:
            return (
                "tie given to one side",
                "Equal values are a case of their own: look for >= or <=.",
            )
        return "tie broken by suit", "Suits do not count in this game: equal values tie."
    if all(low == 0 for low, _ in pairs) and TIE not in named:
        return "Ace high", f"Ace beat {VALUES[max(values)]} here; in this game Ace is lowest."
    if named == {TIE}:
        return "different values tie", "Only equal values tie. Jack, Queen and King all differ."
    if len({tuple(pair) for pair in pairs}) > 70:
        if len(named) == 1:
            return "one side always wins", "The same side is named whatever the cards are."
        return "lower card wins", "The comparison, or its two messages, are the wrong way round."
    order = "Ace, Two ... Ten, Jack, Queen, King"
    return "wrong comparison", f"Compare the two values alone. From lowest they run {order}."


def _piles(slip: Slip, charge: Charge) -> Tiles:
    referee = Referee(slip.story, charge.habits, keep_tables=True)
    referee.follow_rounds()
    at_end = slip.suspects[0] in ("totals", "winner", "ends", "stop", "print-moves")
    table = (referee.tables or {})[slip.step]
    if at_end and slip.step >= (slip.story.rounds[-1].step if slip.story.rounds else 0):
        table = referee.table
    before = table is not referee.table

    def row(label: str, pile: list[int], *, mark_top: bool = False) -> TileRow:
        tiles = [
            Tile(_short(card), red=card // 13 in (1, 2), marked=mark_top and place == 0)
            for place, card in enumerate(reversed(pile))
        ]
        return TileRow(label, tuple(tiles))

    rows = []
    for side, owner in zip(SIDES, ("Your", "Computer's"), strict=True):
        rows.append(row(f"{owner} draw pile", table.draw[side], mark_top=before))
        rows.append(row(f"{owner} win pile", table.win[side]))
    when = "before that round" if before else "at that moment"
    return Tiles(f"The piles {when}, top card first", (*rows, row("Tie pile", table.ties)))
