"""War: `games` chooses what is played, `reading` turns output into facts, `judging` marks them."""

from collections.abc import Sequence

from grader.api import Checks, Dialogue, Finding, Judgement, Review, Run, Settings, Step

from .games import Game, all_games
from .judging import manners
from .judging.blame import blame
from .judging.dealing import check_hand_sizes, check_shuffle
from .judging.diagnosis import finding_for, shorter_game
from .judging.exact import wording_findings
from .judging.reviews import is_canned, misread, only_unnamed, reviews_of, unfollowed
from .narration import as_output, expected_steps, narrate
from .reading.storyteller import Storyteller
from .reading.transcript import Transcriber
from .reading.weighing import weigh

_AFTER_THE_SHUFFLE = (
    *("hand-size", "deal-order", "ask-and-show", "higher-wins", "tie", "win-pile"),
    *("turn-over", "print-moves", "stop", "ends", "totals", "winner"),
)
_CANNED = Finding(
    message="It shows the same cards whatever the deck holds, so its games show nothing.",
    hint="Take every card from the Deck, and play the cards that were dealt.",
    cause="ignores the deck",
)
_NUMBERED_SIDES = Review("The deal is right only if Player 1 is the computer. Is it?")


class WarChecks(Checks[Dialogue]):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._transcriber = Transcriber(settings.phrases)

    def cases(self) -> Sequence[Dialogue]:
        return [*all_games(self.random("games")), *manners.CASES]

    def judge(self, runs: Sequence[Run[Dialogue]]) -> Judgement:
        style = (manners.check_manners({run.case.name: run.recording for run in runs}),)
        games = [
            r
            for r in runs
            if r.case.name not in manners.NAMES and r.recording.ending.kind != "not-run"
        ]
        transcripts, numbered = self._transcriber.read(games)
        teller = Storyteller(transcripts)
        stories = teller.tell(transcripts)
        proposals = weigh(stories, teller.questions)

        before_play = check_shuffle(stories)
        shuffled = frozenset(() if before_play.slips else before_play.held)
        if is_canned(stories):
            return Judgement(held=shuffled, broken={"deal-order": _CANNED}, style=style)
        if review := unfollowed(stories):
            unclear = dict.fromkeys(_AFTER_THE_SHUFFLE, review)
            return Judgement(held=shuffled, unclear=unclear, style=style)
        sizes, started = check_hand_sizes(stories)
        before_play.add(sizes)
        sheet, charges = blame(started, before_play)

        broken = {rule: finding_for(rule, charge) for rule, charge in charges.items()}
        unclear = reviews_of(sheet.doubts, proposals)
        for rule in only_unnamed(charges, sheet.doubts):
            del broken[rule]
        if review := misread(charges):
            unclear |= dict.fromkeys(broken.keys() - {"shuffle", "hand-size"}, review)
            broken = {rule: found for rule, found in broken.items() if rule not in unclear}
        if numbered and broken.get("deal-order", _CANNED).cause == "player dealt first":
            del broken["deal-order"]
            unclear["deal-order"] = _NUMBERED_SIDES
        if self.settings.wording == "exact":
            wrong = {slip.story for charge in charges.values() for slip in charge.slips}
            right = [s.transcript for s in started if s not in wrong and s.whole]
            broken = wording_findings([t for t in right if not t.game.case.probe]) | broken
        return Judgement(
            held=frozenset(sheet.held),
            broken=broken,
            unclear=unclear,
            style=style,
            shorter=tuple(filter(None, map(shorter_game, charges.values()))),
        )

    def expected(self, case: Dialogue) -> Sequence[Step]:
        return expected_steps(Game(case))

    def play(self) -> None:
        teller = narrate(self.random("play").sample(range(52), 52))
        lines = next(teller)
        try:
            while True:
                lines = teller.send(input(as_output(lines)).strip())
        except StopIteration as end:
            print(as_output(end.value), end="")
