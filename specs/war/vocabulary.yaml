# The grader learns which message goes with which outcome from the games. These words only settle
# which message means which. Case and apostrophes do not count, and the longest phrase wins.
# A course adds its own under `phrases` in config.yaml, mostly to the first seven meanings.

player-wins: []
computer-wins: []
ignore: []
player: [you, your, yours, "you're", "you've", ye, yer, yers, u, ur, thou, thee, thy, thine,
  player, "player's", user, "user's", human, "human's", p]
computer: [computer, "computer's", cpu, "cpu's", comp, "comp's", c, pc, ai, bot, "bot's", robot,
  machine, "machine's", dealer, "dealer's", house, opponent, "opponent's", enemy, "enemy's", foe,
  "foe's", computer player, other player, your opponent, "your opponent's", your enemy, thy foe]
tie: [tie, tied, ties, a draw, stalemate, no winner]
tie-pile: [tie pile, tie cards, tied cards, discard, discarded, out of play, removed]

# These name a side only by custom, so they never cost a point.
speaker: [i, me, my, mine, "i'll", "i've"]
first-player: [player 1, player one, p1, "player 1's"]
second-player: [player 2, player two, p2, "player 2's"]

# These say plainly who wins.
wins: [win, wins, won, winner]
beats: [beat, beats, defeats]
loses: [lose, loses, lost, loose, loser]
draw: [draw]
nobody: [nobody, no one, neither]
game: [game, war, match, overall]
prize: [round, hand, trick, battle]
filler: [the, a, an, this, that, "that's", it, "it's", one, has, have, had, of, play, plays,
  played, drew, draws, shows, holds, left, now, sorry, congratulations, over, final, result]
be: [is, are, was, were, be, been]
cards: [card, cards]
total: [total, score]
by: [by]

# These only suggest it.
best: [victory, victor, victorious, triumph, triumphs, prevail, prevails, higher, bigger,
  greater, stronger, w, taking]
worst: [defeat, beaten, loss, lower, smaller, weaker, fall, falls, fallen, fail, l]
takes: [take, takes, took, get, gets, collect, collects, capture, captures, claim, claims,
  captured, keep, keeps, scores, defeated, crushes, trumps]
more-cards: [more cards, most cards, all the cards]
fewer-cards: [fewer cards, less cards]
out: [no cards, no more cards, out of cards, ran out, run out, is out, are out]
cheer: [well done, good job, hooray, congrats]
gloom: [better luck, too bad, alas]
none: ["no", none]
not: [not, "don't", "doesn't", "didn't", "can't", never]
to: [to]
for: [for]
goes-to: [goes to, go to]
and: [and, but, so]

# A sentence with one of these is about something else than who has won.
if: [if, when, unless, will, next time]
standing: [winning, losing, lead, leads, leading, ahead, behind, so far, streak]
tally: [rounds, times]
ask: [continue, y/n]
again: [again]
move: [moving]

# These are no verdict, though they hold the word for one.
win-pile: [win pile, won pile, win stack, win card pile, winnings]
draw-pile: [draw pile, draw stack, draw card pile]
level: [equal, same, even]
they: [they]
after: [after]
# Everyday words that would otherwise be taken for a slip in typing one of those above.
unknown: [looked, lots, stored, computed, prayer, beast, beasts, tide, winter, bottle]
