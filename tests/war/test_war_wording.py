"""Every correct game earns every rule, however it is worded; a false one never does."""

import pytest
from simulated_war import Wording, judge, lost, war_checks

ROUNDS = """
You won! / You lost! / Tie!
Player wins / Computer wins / Draw
Winner: You / Winner: Computer / Winner: none
Round winner -> PLAYER / Round winner -> CPU / Round winner -> nobody
The winner is... you! / The winner is... the computer! / It's a draw!
And the winner is:\\nYou / And the winner is:\\nComputer / No winner.
The computer loses. / The computer wins. / Nobody wins.
You beat the computer / You were beaten by the computer / You tied with the computer
You defeated me. / I defeated you. / We tied.
This round was won by you / This round was won by the computer / This round was tied
I lose this one / I win this one / We both have the same card
Your card is higher. / Your card is lower. / The cards are equal.
{hi} beats {lo}, you win / {hi} beats {lo}, you lose / {hi} ties {lo}
Your {hi} beats the computer's {lo}. / The computer's {hi} beats your {lo}. / Same value!
{hi} wins / {hi} wins / Stalemate
Point to you. / Point to the dealer. / A push.
Round {r} goes to the user / Round {r} goes to the computer / Round {r} is a tie
You take both cards. / Computer takes both cards. / Both cards are discarded.
Result: WIN / Result: LOSS / Result: TIE
Result: player / Result: computer / Result: draw
Your round! / My round! / Nobody's round!
The cards are yours. / The cards are mine. / The cards go to the tie pile.
+2 cards for you / +2 cards for the computer / tie, 2 cards out
You win 2 cards / Computer wins 2 cards / Tie - 2 cards are removed from play
YOU WIN!!! :D / YOU LOOSE!!! :( / TIED!!! :|
You wni this rnoud / Comptuer wins this round / This round is a tei
Congratulations, you won that hand. / Sorry, you didn't win that hand. / That hand was a draw.
Victory is yours! / Victory for the machine! / A dead heat!
User has the higher card / Computer has the higher card / Both have equal cards
You win round {r}! / Computer wins round {r}! / Round {r}: tie
Round {r} winner: you / Round {r} winner: computer / Round {r} winner: tie
\\x1b[32mYou win\\x1b[0m / \\x1b[31mYou lose\\x1b[0m / \\x1b[33mTie\\x1b[0m
>>> HUMAN WINS <<< / >>> BOT WINS <<< / >>> WAR! (tie) <<<
You win, the computer loses. / You lose, the computer wins. / You both lose: it's a tie.
Computer lost to you / You lost to the computer / Neither wins
That's a win for you. / That's a loss for you. / That's a tie.
Player > Computer, player wins / Player < Computer, computer wins / Player = Computer, tie
The computer can't beat that! You win. / You can't beat that! I win. / No one wins.
You score :) / ez W for the bot / WINNER=NONE
Not the computer's round. / Not your round, sorry. / -> tie
You are taking. / Your card is more small, the point is for the machine. / Same.
:) yours! / :( computer's! / :| tie
V I C T O R Y ! / D E F E A T / D R A W
Thou art victorious in this battle! / Alas, thy champion is captured. / Evenly matched, both fall.
ugh, your round / another round for the computer, yikes / tie. awkward
Player 1 (you) wins / Player 2 (computer) wins / Nobody (tie)
Winner | You / Winner | Computer / Winner | None
Nice, that one's yours. / Bad luck, that one's the computer's. / This round is undecided.
You capture the computer's {c}. / The computer captures your {p}. / tie pile +2
This chance is won by you / This chance is won by system / no score
You take those. / Ha, I'll take those, thank you very much! / A tie.
You take it / Finally you are fail! / Splash! Both sink to the locker.
P wins / C wins / T
You got it! / The computer got it! / It's even.
"""
RESULTS = """
You are the winner! / The computer is the winner! / Draw
WINNER: PLAYER / WINNER: COMPUTER / WINNER: NONE
The computer loses the game. / You lose the game. / Tie game
You win {P} to {C}! / The computer wins {C} to {P}! / Tied at {P}
You won {P}-{C} / You lost {P}-{C} / Tie
You win with {P} cards! / I win with {C} cards! / We tie
You have more cards, so you win. / The computer has more cards, so it wins. / Equal
Game over: you win after {r} rounds / Game over: computer wins after {r} rounds / Game over
Congratulations! You won the war! / Better luck next time, the CPU won the war. / Peace
GAME: PLAYER / GAME: COMPUTER / GAME: TIED
You have gained the game! / Alas, thou art defeated. / A truce.
VICTORY / DEFEAT / DRAW
You win!\\nThanks for playing, you were great! / You lose!\\nTry again to win! / Tie
"""
TOTALS = [
    "Your score: {pw}\nMy score: {cw}\nTies: {tw}\nYou: {P}\nComputer: {C}\nTie pile: {T}\n",
    "Rounds won: {pw}, lost: {cw}, tied: {tw}\nYou {P}, CPU {C}\n{T} cards removed by ties.\n",
    "You: {P}  Computer: {C}  Ties: {T}\n",
    "Final score - You {P}, CPU {C}, tie pile {T}\n",
    "{P} cards for you, {C} for the computer, and {T} tied.\n",
    "Player total ........ {P}\nComputer total ...... {C}\nTie pile ............ {T}\n",
    "| You | {P} |\n| Computer | {C} |\n| Tied | {T} |\n",
    "  You   Computer   Ties\n  {P}      {C}       {T}\n",
    "Your cards:\n{P}\nMy cards:\n{C}\nTied cards:\n{T}\n",
    "You: {Pd} draw + {Pw} win = {P}\nCPU: {Cd} draw + {Cw} win = {C}\nTie: {T}\n",
    "Your draw pile: {Pd}, win pile: {Pw}, total: {P}\n"
    "Computer draw pile: {Cd}, win pile: {Cw}, total: {C}\nTie pile: {T}\n",
    "PLAYER\n  draw: {Pd}\n  won: {Pw}\n  total: {P}\nCOMPUTER\n  draw: {Cd}\n  won: {Cw}\n"
    "  total: {C}\nTIE PILE\n  total: {T}\n",
    "          Draw  Win  Total\nYou       {Pd}  {Pw}  {P}\nComputer  {Cd}  {Cw}  {C}\nTies  {T}\n",
    "Rounds played: {r}\nYou won {pw} rounds and I won {cw}.\n"
    "You hold {P} cards to my {C}; {T} are out of play.\n",
    "Your total:\n{P}\nComputer total:\n{C}\nTie total:\n{T}\n",
    "After {r} rounds you own {P} cards, opponent owns {C}, and {T} are tied.\n",
    "Yer booty: {P}\nDealer's booty: {C}\nIn the locker: {T}\n",
    "I counted {P} cards for you, {C} cards for me, and {T} in the tie pile.\n",
    "| YOU cards: {P}\trounds won: {pw}\n| CPU cards: {C}\trounds won: {cw}\nTie pile: {T}\n",
    "You: {P}\nCPU: {C}\nTie pile: {T}\nYour record (W-L-T): {pw}-{cw}-{tw}\n",
    "Final {P}-{C} (you-dealer), {T} pushed\n",
    "user={P} comp={C} tie={T}\n",
    "You {P} - {C} Computer ({T} in the tie pile)\n",
    "The number of cards you have is {P}\nThe number the computer has is {C}\nIn limbo: {T}\n",
    "Cards (you/computer/tie): {P}/{C}/{T}\n",
    "You ended with {P} card(s) while the computer ended with {C} card(s). Graves dug: {T}\n",
]
OUTCOMES = ("Outcome: Human wins\n", "Outcome: Computer wins\n", "Outcome: Tie\n")
TAKINGS = ("Yours!\n", "The dealer takes the cards.\n", "Push.\n")
LAYOUTS = {
    "one line": Wording(cards="You: {p}   Computer: {c}   "),
    "labels after": Wording(cards="{p} (you) vs {c} (computer)\n"),
    "no labels": Wording(cards="{c} vs. {p}\n"),
    "labels above": Wording(cards="You played:\n  {p}\nComputer played:\n  {c}\n", move="  {m}\n"),
    "columns": Wording(cards="PLAYER              COMPUTER\n{p}     {c}\n", move="{m}\n"),
    "one sentence": Wording(cards="You play the {p} against the computer's {c}.\n"),
    "draws from a pile": Wording(
        cards="You draw {p} from your draw pile\nThe computer draws {c} from its draw pile\n"
    ),
    "turns over": Wording(cards="You turn over {p}\nI turn over {c}\n"),
    "my card is the player's": Wording(cards="My card: {p}\nComputer's card: {c}\n"),
    "a named opponent": Wording(
        cards="You: {p}\nHAL: {c}\n",
        rounds=("You win\n", "HAL wins\n", "Tie\n"),
        totals="You have {P} cards, HAL has {C} cards, ties {T}\n",
        results=("You win the game\n", "HAL wins the game\n", "Tie\n"),
    ),
    "numbered players": Wording(
        cards="Player 1: {p}\nPlayer 2: {c}\n",
        rounds=("Player 1 wins\n", "Player 2 wins\n", "Tie\n"),
        totals="Player 1 has {P} cards\nPlayer 2 has {C} cards\nTie pile: {T}\n",
        results=("Player 1 wins the game\n", "Player 2 wins the game\n", "Tie\n"),
    ),
    "pictures": Wording(card="\n+---+\n|{V}  |\n| {symbol} |\n|  {V}|\n+---+"),
    "bare verdicts before a turn-over": Wording(
        rounds=("win\n", "lose\n", "tie\n"), turning=("u flip\n", "cpu flip\n"), move="  {m}\n"
    ),
    "cards called champions": Wording(cards="Thy champion: {p}\nThe enemy's champion: {c}\n"),
    "a padded table": Wording(
        cards="{r:<4}| {p:<18}| {c:<18}| ",
        rounds=("Player\n", "Computer\n", "Tie\n"),
        move="| Computer win -> draw | {m}\n",
    ),
    "a figure of speech over the moves": Wording(
        rounds=("The booty be yers!\n", "The dealer plunders ye!\n", "A tie.\n"),
        turning=("Ye haul up yer booty:\n", "The dealer hauls up his booty:\n"),
    ),
    "wins as a noun": Wording(
        turning=("Recycling your wins: ", "\nRecycling the computer's wins: "), move="{m}; "
    ),
    "a dealer speaks": Wording(
        cards='Dealer: "{p} for you, {c} for the house. ',
        rounds=('Yours."\n', 'House takes it."\n', 'A push."\n'),
    ),
    "a champion in the telling": Wording(cards="Thy champion, the {p}, meets the enemy's {c}.\n"),
    "spaced letters": Wording(card="| {V:<2}{S} |"),
    "a model number": Wording(
        cards="You: {p}\nWarBot 3000: {c}\n",
        rounds=("You win\n", "Both cards go to WarBot 3000's win pile.\n", "Tie\n"),
        totals="You have {P} cards\nWarBot 3000 has {C} cards\nTie pile: {T}\n",
        results=("WarBot 3000 has been defeated!\n", "WarBot 3000 wins\n", "Tie\n"),
    ),
    "points in the last column": Wording(
        cards="#{r}  You {p} vs {c} AI   ", rounds=("You +2\n", "AI +2\n", "tie\n")
    ),
    "the result worded as a round": Wording(rounds=OUTCOMES, results=OUTCOMES),
    "a faint result worded as a round": Wording(rounds=TAKINGS, results=TAKINGS),
    "a pile on one line, with an arrow": Wording(
        turning=("\nUser win->draw:", "\nComp win->draw:"), move=" [{m}]"
    ),
    "the result in one sentence": Wording(
        totals="You finish with {P} cards to the computer's {C} ({T} removed by ties), so ",
        results=("the game is yours.\n", "the game is the computer's.\n", "it is drawn.\n"),
    ),
    "a count in a round's verdict": Wording(
        rounds=("You win 2 cards\n", "I win 2 cards\n", "Tie - 2 cards are removed from play\n"),
        totals="You finish with {P} cards to the computer's {C} ({T} removed by ties).\n",
    ),
    "everyday words near known ones": Wording(
        results=tuple(f"You stopped the game. {text}Thanks for trying.\n" for text in OUTCOMES)
    ),
    "letters": Wording(card="{V}{S}"),
    "symbols": Wording(card="[{V}{symbol}]"),
    "numbers": Wording(card="{n} of {Suit}"),
    "suit first": Wording(card="{Suit}-{Value}"),
    "values alone": Wording(card="{Value}"),
    "scoreboard": Wording(after="Wins: you {pw}, computer {cw}, ties {tw}\nYou {P} | CPU {C}\n"),
    "running wins": Wording(after="Your wins: {pw}\nComputer wins: {cw}\nTies: {tw}\n"),
    "rounds won": Wording(after="You have won {pw} rounds. The computer has won {cw}.\n"),
    "counts in the question": Wording(question="Round {r} (you {P}, cpu {C}) - flip? [y/n] "),
    "play again as the question": Wording(question="Play again? (y/n) "),
    "banner each round": Wording(cards="*** HIGH CARD WINS ***\nYou: {p}\nComputer: {c}\n"),
    "rules first": Wording(
        intro="WAR! You win if the computer runs out. Ace loses to Two.\nYou win ties? No.\nSize: "
    ),
    "every transfer printed": Wording(
        rounds=(
            "You win.\nMoving {p} to your win pile\nMoving {c} to your win pile\n",
            "You lose.\nMoving {c} to computer's win pile\nMoving {p} to computer's win pile\n",
            "Tie.\nMoving {p} to the tie pile\nMoving {c} to the tie pile\n",
        )
    ),
    "moves named by side": Wording(
        turning=("You are out of cards! You take your {n} won cards back.\n", "I pick up mine.\n"),
        move="Player gets {m}\n",
    ),
    "moves with arrows": Wording(move="[Player win -> draw] {m}\n"),
    "moves on one line": Wording(move="{m}, ", turning=("\nYours: ", "\nComputer's: ")),
}


def triples(table):
    rows = table.strip().replace("\\n", "\0").replace("\\x1b", "\x1b").split("\n")
    return [tuple(f"{text}\n".replace("\0", "\n") for text in row.split(" / ")) for row in rows]


@pytest.mark.parametrize("texts", triples(ROUNDS), ids=lambda texts: texts[0].strip())
def test_a_round_in_any_words(texts):
    wording = Wording(rounds=texts)
    assert lost(judge(wording)) == {}
    if texts[0] != texts[1]:
        assert set(lost(judge(wording.swapped("rounds")))) == {"higher-wins"}


@pytest.mark.parametrize(
    "texts", [t for t in triples(ROUNDS) if "{hi}" not in t[0]], ids=lambda texts: texts[0].strip()
)
def test_a_verdict_that_heads_its_cards(texts):
    headings = tuple(text.rstrip(".!\n ") + ":\n" for text in texts)
    wording = Wording(rounds=headings, verdict_first=True)
    assert lost(judge(wording)) == {}
    if texts[0] != texts[1]:
        assert "higher-wins" in lost(judge(wording.swapped("rounds")))


@pytest.mark.parametrize("texts", triples(RESULTS), ids=lambda texts: texts[0].strip())
def test_a_result_in_any_words(texts):
    wording = Wording(results=texts)
    assert lost(judge(wording)) == {}
    assert "winner" in lost(judge(wording.swapped("results")))


@pytest.mark.parametrize("text", TOTALS)
def test_totals_in_any_layout(text):
    assert lost(judge(Wording(totals=text))) == {}
    swapped = text.replace("{P", "{X").replace("{C", "{P").replace("{X", "{C")
    assert "totals" in lost(judge(Wording(totals=swapped)))


@pytest.mark.parametrize("name", LAYOUTS)
def test_any_layout(name):
    assert lost(judge(LAYOUTS[name])) == {}
    assert set(lost(judge(LAYOUTS[name].swapped("rounds")))) >= {"higher-wins"}


@pytest.mark.parametrize("verdict_first", [False, True])
def test_a_phrase_known_only_by_its_outcome_waits_for_the_instructor(verdict_first):
    rounds = ("The sun is up.\n", "Night has come.\n", "It is a tie.\n")
    wording = Wording(rounds=rounds, verdict_first=verdict_first)
    judgement = judge(wording)
    assert lost(judgement) == {"higher-wins": "unclear"}
    proposals = {line.phrase: line.proposal for line in judgement.unclear["higher-wins"].lines}
    assert proposals == {"The sun is up": "player-wins", "Night has come": "computer-wins"}

    taught = war_checks(phrases={meaning: (phrase,) for phrase, meaning in proposals.items()})
    assert lost(judge(wording, taught)) == {}
    assert lost(judge(wording.swapped("rounds"), taught)) == {"higher-wins": "broken"}


@pytest.mark.parametrize("gap", ["", " "])
@pytest.mark.parametrize("turns_at_the_end", [False, True])
@pytest.mark.parametrize("others", [(), ("cards",), ("totals",), ("turning", "move", "totals")])
def test_lines_that_run_together(others, turns_at_the_end, gap):
    def run_on(text):
        return text.replace("\n", gap) if isinstance(text, str) else tuple(map(run_on, text))

    texts = {field: run_on(getattr(Wording, field)) for field in ("rounds", *others)}
    wording = Wording(**texts, runs_on=True, turns_at_the_end=turns_at_the_end)
    assert lost(judge(wording)) == {}
    assert "higher-wins" in lost(judge(wording.swapped("rounds")))
    assert lost(judge(wording.swapped("results"))) == {"winner": "broken"}


def test_two_unknown_names_are_settled_by_two_phrases():
    wording = Wording(
        cards="Red: {p}\nBlue: {c}\n",
        rounds=("Red wins\n", "Blue wins\n", "Tie\n"),
        totals="Red has {P} cards\nBlue has {C} cards\nTie pile: {T}\n",
        results=("Red wins the game\n", "Blue wins the game\n", "Tie\n"),
    )
    assert set(lost(judge(wording)).values()) == {"unclear"}
    assert (
        lost(judge(wording, war_checks(phrases={"player": ("Red",), "computer": ("Blue",)}))) == {}
    )


def test_a_bare_second_verdict_is_not_overlooked():
    assert "winner" in lost(judge(Wording(results=("You win\nDraw\n", "You lose\n", "Draw\n"))))


def test_cards_in_a_notation_of_its_own_go_to_review():
    wording = Wording(card="<{n}~~{S}>")
    assert set(lost(judge(wording)).values()) == {"unclear"}


@pytest.mark.parametrize(
    ("wording", "rule"),
    [
        (Wording(rounds=("You win. Computer wins.\n",) * 2 + ("Tie\n",)), "higher-wins"),
        (Wording(rounds=("", "", "Tie\n")), "higher-wins"),
        (Wording(rounds=("You win\n", "You lose\n", "")), "tie"),
        (Wording(results=("Thanks for playing\n",) * 3), "winner"),
        (Wording(totals="You: {pw} Computer: {cw} Ties: {T}\n"), "totals"),
        (Wording(totals=""), "totals"),
        (Wording(move=""), "print-moves"),
        (Wording(cards=""), "ask-and-show"),
        (Wording(question=""), "ask-and-show"),
    ],
)
def test_false_or_missing_output_costs_its_own_rule(wording, rule):
    assert lost(judge(wording)) == {rule: "broken"}
