"""Puts a program's lines together into rounds and a result, by the habits of all its games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from .claims import Claim
from .placing import is_labelled, own_by_position, owners_of, with_card
from .story import Round, Story
from .transcript import Said, Transcript


class Storyteller:
    """Learns what a program's card lines, questions and banners look like where that is certain."""

    def __init__(self, transcripts: Sequence[Transcript]) -> None:
        self.banners = {
            each.line.sense.key for t in transcripts for each in t.said[0] if not each.line.cards
        }
        self.questions: set[str] = set()
        self._card_keys: set[str] = set()
        self._round_claims: set[str] = set()
        self._verdicts_first: set[str] = set()  # claims that come before their round's cards
        self._game_claims: set[str] = set()
        self._names_rounds = True
        self._together: set[tuple[str, str]] = set()  # lines with claims that one round has both of
        for transcript in transcripts:
            self._learn(transcript)

    def tell(self, transcripts: Sequence[Transcript]) -> list[Story]:
        stories = [self._story(transcript) for transcript in transcripts]
        rounds = [(story, each) for story in stories for each in story.rounds]
        for story in stories:
            for each in story.rounds[:-1]:
                self._learn_claims(each)
        self._names_rounds = bool(self._round_claims) or all(len(s.rounds) < 2 for s in stories)
        self.questions |= {_prompt(story.transcript, each.step - 1) for story, each in rounds}
        for story in stories:
            self._finish(story)
        _drop_recaps(stories)
        own_by_position(stories)
        return stories

    def _learn(self, transcript: Transcript) -> None:
        """Before the first turn-over, the first two cards printed are those played."""
        for step in range(
            transcript.first_round, transcript.first_round + transcript.game.size - 1
        ):
            if step >= len(transcript.said) or transcript.steps[step - 1].answer != "y":
                break
            self.questions.add(_prompt(transcript, step - 1))
            lines = [each for each in transcript.said[step] if each.line.cards]
            labelled = [each for each in lines if is_labelled(each) and not each.line.sense.moves]
            seen: set[int] = set()
            for each in labelled if _cards_on(labelled) >= min(2, _cards_on(lines)) else lines:
                if len(seen) < 2 and not seen.issuperset(each.line.cards):
                    self._card_keys.add(each.key)
                    seen.update(each.line.cards)
            self._learn_verdict_first(transcript.said[step], step == transcript.first_round)
        for step, said in enumerate(transcript.said[1:]):
            if transcript.steps[step].answer == "n" and not any(each.line.cards for each in said):
                self._game_claims.update(each.key for each in said if each.line.sense.claims)

    def _learn_verdict_first(self, said: Sequence[Said], first_round: bool) -> None:
        """In a later round, a firm claim before the cards may be a late one for the last round."""
        shown_at = next((at for at, each in enumerate(said) if each.key in self._card_keys), 0)
        lead = [each for each in said[:shown_at] if each.line.sense.claims]
        if not lead or (not first_round and _names_a_winner(lead)):
            return
        rest = said[shown_at:]
        lines = [each.line for each in rest[:3] if each.key not in self._card_keys]
        implied = any(line.sense.claims and not line.numbers for line in lines)
        if not implied and not _names_a_winner(rest):
            self._verdicts_first.update(each.key for each in lead)

    def _learn_claims(self, whole: Round) -> None:
        self._round_claims.update(said.key for _, said in whole.claims)
        if len(whole.claims) > 1:
            self._together.update(permutations({said.key for _, said in whole.claims}, 2))

    def _story(self, transcript: Transcript) -> Story:
        steps, start = transcript.steps, transcript.first_round - 1
        last = next((i for i in range(start, len(steps)) if self._restarts(transcript, i)), None)
        last = len(steps) - 1 if last is None else last
        stopped_at = next((i for i in range(start, last) if steps[i].answer == "n"), None)
        story = Story(transcript, last, stopped_at)
        for step in range(start, last + 1):
            count = len(story.rounds)
            self._read_step(story, step)
            if stopped_at is not None and step > stopped_at and len(story.rounds) > count:
                del story.rounds[count + 1 :]
                story.ignored_n, story.last_step = True, step
                break
        return story

    def _restarts(self, transcript: Transcript, step: int) -> bool:
        """Whether the y after this step begins a second game."""
        if transcript.steps[step].answer != "y" or not transcript.said[step]:
            return False
        question = transcript.said[step][-1].line.sense
        return question.key not in self.questions and (
            "again" in question.meanings or _prompt(transcript, step + 1) == _prompt(transcript, 0)
        )

    def _read_step(self, story: Story, step: int) -> None:
        said = story.transcript.said[step]
        played = self._played(said, step >= story.transcript.first_round)
        after_stop = story.stopped_at is not None and step > story.stopped_at
        current = story.rounds[-1] if story.rounds else None
        for each in said:
            line = each.line
            if each in played:
                for card, owner in zip(line.cards, owners_of(each), strict=True):
                    current = with_card(story, current, card, owner, each)
            elif line.cards and current:
                current.others += line.cards
            if line.sense.claims and line.sense.key not in self.banners:
                claims = [(claim, each) for claim in line.sense.claims]
                if not after_stop and self._opens_round(story, each, bool(played)):
                    story.rounds.append(current := Round(step))
                if current and not after_stop:
                    current.claims += claims
            if current:
                current.said.append(each)

    def _opens_round(self, story: Story, said: Said, cards_follow: bool) -> bool:
        """Whether a winner named with no cards before it is a round's."""
        last = story.rounds[-1] if story.rounds else None
        if last and last.step == said.step:
            return False
        if cards_follow and said.key in self._verdicts_first:
            return True
        if last and not last.claims:
            return False
        claims = said.line.sense.claims
        firm = any(not claim.faint and not claim.about_game for claim in claims)
        if not firm or said.step < story.transcript.first_round:
            return False
        asked = _prompt(story.transcript, said.step - 1) in self.questions
        last_words = said.key in self._game_claims or "out" in said.line.sense.meanings
        return cards_follow or not self._card_keys or (asked and not last_words)

    def _played(self, said: Sequence[Said], in_play: bool) -> list[Said]:
        played = [each for each in said if each.key in self._card_keys]
        if sum(len(each.line.cards) for each in played) >= 2 or not (
            in_play or _names_a_winner(said)
        ):
            return played
        if not played and not (_names_a_winner(said) and (in_play or not self._card_keys)):
            return []
        return [
            each
            for each in said
            if each in played
            or (each.line.cards and is_labelled(each) and not each.line.sense.moves)
        ]

    def _finish(self, story: Story) -> None:
        """Parts the last round from the result that follows it."""
        transcript = story.transcript
        last = story.rounds[-1] if story.rounds else None
        step = last.step if last else transcript.first_round - 1
        tail = [each for said in transcript.said[step : story.last_step + 1] for each in said]
        if last:
            last.claims = list(self._own_claims(last))
            ends = [said for claim, said in last.claims if not (claim.faint and said.line.numbers)]
            ends += [said for said in last.shown_on if said]
            after = max(((said.step, said.index) for said in ends), default=(step, -1))
            tail = [each for each in tail if (each.step, each.index) > after]
            last.said = [each for each in last.said if each.step <= max(step, after[0])]
        story.result = tail
        told = {said for _, said in last.claims} if last else set()
        story.claims = [
            (claim, each)
            for each in tail
            if each.line.sense.key not in self.banners and each not in told
            for claim in each.line.sense.claims
        ]
        asked = [i for i in range(step, story.last_step + 1) if self._asks_for_round(story, i)]
        story.asked_on = bool(asked)
        if asked and story.stopped_at is not None:  # the result is what follows the n
            story.claims = [(c, said) for c, said in story.claims if said.step > story.stopped_at]
        if story.stopped_at is not None and asked and asked[-1] > story.stopped_at:
            story.ignored_n = True

    def _own_claims(self, last: Round) -> Iterator[tuple[Claim, Said]]:
        """The claims after the last cards that are about those cards.

        The game's winner may be named in just the words of a round's, so a line is the round's
        only if an earlier round also had it beside those before it.
        """
        own: list[Said] = []
        for claim, said in last.claims:
            usual = said.key in self._round_claims and (
                bool(said.line.cards)
                or all((each.key, said.key) in self._together for each in own if each is not said)
            )
            if not usual and said not in own:
                final = said.key in self._game_claims or "out" in said.line.sense.meanings
                if own and claim.faint:
                    continue
                if own or final or claim.about_game or not self._names_rounds:
                    return
            own.append(said)
            yield claim, said

    def _asks_for_round(self, story: Story, step: int) -> bool:
        transcript = story.transcript
        if transcript.steps[step].answer is None or _prompt(transcript, step) not in self.questions:
            return False
        # "Play again?" may be both the question before a round and the one after the result.
        result = [
            said.step
            for claim, said in story.claims
            if not claim.faint and said.key not in self._round_claims
        ]
        counts_follow = any(said.step > step and said.line.numbers for said in story.result)
        return step not in result or result[-1] > step or counts_follow


def _prompt(transcript: Transcript, step: int) -> str:
    said = transcript.said[step] if 0 <= step < len(transcript.said) else ()
    return said[-1].line.sense.key if said else ""


def _cards_on(lines: Sequence[Said]) -> int:
    return len({card for each in lines for card in each.line.cards})


def _names_a_winner(said: Sequence[Said]) -> bool:
    return any(not claim.faint for each in said for claim in each.line.sense.claims)


def _drop_recaps(stories: Sequence[Story]) -> None:
    """A result may list every round again. Those lines say nothing about the game."""
    listed = set()
    for story in stories:
        if len(story.rounds) > 8:
            counts = Counter(said.key for said in story.result if said.line.sense.claims)
            listed |= {key for key, count in counts.items() if count > 3}
    for story in stories if listed else ():
        story.result = [said for said in story.result if said.key not in listed]
        story.claims = [(claim, said) for claim, said in story.claims if said.key not in listed]
