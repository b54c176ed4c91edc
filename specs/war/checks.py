"""War. `games` chooses what is played, `watching` follows the cards through the program's Stacks,
`reading` learns what its words mean, and `judging` marks the rules. See docs/war.md."""

from collections.abc import Sequence
from functools import cache, partial

from grader.api import Checks, Dialogue, Judgement, Run, Settings, Step

from .games import all_games
from .judging import manners
from .judging.charges import by_rule
from .judging.findings import finding_for, shorter_game
from .judging.program import judge_program
from .narration import as_output, as_steps, narrate, narration
from .reading.lexicon import Lexicon

_RULES = {
    *("shuffle", "hand-size", "deal-order", "ask-and-show", "higher-wins", "tie", "win-pile"),
    *("turn-over", "print-moves", "stop", "ends", "totals", "winner"),
}


class WarChecks(Checks[Dialogue]):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._lexicon = cache(partial(Lexicon, settings.phrases))

    def cases(self) -> Sequence[Dialogue]:
        return [*all_games(self.random("games")), *manners.CASES]

    def judge(self, runs: Sequence[Run[Dialogue]]) -> Judgement:
        style = (manners.check_manners({run.case.name: run.recording for run in runs}),)
        played = [
            run
            for run in runs
            if run.case.name not in manners.NAMES and run.recording.ending.kind != "not-run"
        ]
        if not played:
            return Judgement(style=style)
        marks, games = judge_program(played, self._lexicon)
        charges = by_rule(marks.mistakes)
        broken = {rule: finding_for(mistakes) for rule, mistakes in charges.items()}
        # A program that ends where it should turn over has shown neither rule to hold.
        gives_up = any("ends" in m.rules and m.message for m in charges.get("turn-over", ()))
        if gives_up and "turn-over" not in marks.held:
            broken.setdefault("ends", broken["turn-over"])
        if self.settings.wording == "exact":
            from .judging.exact import wording_findings

            wrong = {mistake.game for mistake in marks.mistakes}
            right = [game for game in games if game.table and not (game in wrong or game.mistakes)]
            broken = wording_findings([game for game in right if not game.case.probe]) | broken
        if marks.if_unshown:
            marks.unclear = (
                dict.fromkeys(sorted(_RULES - marks.held), marks.if_unshown) | marks.unclear
            )
        return Judgement(
            held=frozenset(marks.held),
            broken=broken,
            unclear=marks.unclear,
            notes=tuple(marks.notes),
            style=style,
            shorter=tuple(filter(None, map(shorter_game, charges.values()))),
        )

    def expected(self, case: Dialogue) -> Sequence[Step]:
        return as_steps(case, narration(case))

    def play(self) -> None:
        teller = narrate(self.random("play").sample(range(52), 52))
        lines = next(teller)
        try:
            while True:
                lines = teller.send(input(as_output(lines)).strip())
        except StopIteration as end:
            print(as_output(end.value), end="")
