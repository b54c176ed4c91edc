# What words mean in a game of War. Case and apostrophes do not count, and the longest phrase wins.
# A course adds its own under `phrases` in config.yaml, mostly to the first seven meanings.

player-wins: []
computer-wins: []
ignore: []
player: [you, your, yours, yourself, "you're", "you've", ye, yer, u, ur, thou, thee, thy, thine, ya,
  player, "player's", user, "user's", human, "human's", person, "person's", contestant, humanity, humankind, mankind, guest, student, gamer, home team, p, plr, usr, yers, "y'all", "y'all's", yall, youse, hero, "hero's", challenger, playerone,
  "playerone's"]
computer: [computer, "computer's", cpu, "cpu's", comp, "comp's", captain, "captain's", "cap'n", terminal, host, monster, boss, dragon, aliens, away team, visitors,
  c, com, cmp, pc, "pc's", ai, "ai's",
  bot, "bot's", robot, "robot's", machine, "machine's", dealer, "dealer's", house, "house's",
  opponent, "opponent's", opp, puter, program, "program's", system, bank, banker, villain, enemy, "enemy's", foe, "foe's", rival, "rival's", adversary,
  computer player, "computer player's", cpu player, ai player, other player, "other player's",
  other side, your opponent, "your opponent's", your enemy, "your enemy's", your foe, "your foe's",
  your rival, "your rival's", your adversary, your computer, playertwo, "playertwo's"]
tie: [tie, tied, tei, tye, tyed, tieing, tying, drawn game, drawn round, impasse, no contest,
  no victor, ties, "tie's", stalemate, deadlock, dead heat, standoff, stand-off, a push,
  a draw, is drawn, a wash, dead even, all square, are equal, equal cards, equal values,
  equal value, equal rank, same value, same rank, same card, are the same, cards match,
  evenly matched, no winner, no point, no points, its even, is even, are even]
tie-pile: [t, tie pile, tied pile, ties pile, tie stack, tie deck, tie card pile, tie cards, tie card,
  tied cards, tiepile, tie-pile, tie_pile, tie count, cards tied, discard, discards, discarded,
  discard pile, out of play, from play, set aside, war pile, dead pile, dead cards, burn pile,
  burn, burns, burnt, trash, trashed, thrown out, thrown away, tossed, aside, binned, ejected,
  out of the game, leave play, leave the game, cancel, cancels, cancelled, canceled, vanish, limbo,
  burned, removed, graveyard, to ties, in ties, from ties]

speaker: ["i'll", i, me, my, mine, "i've", "i'm", myself]
they: [they, their, theirs, them, he, his, him, she, her, hers]
nobody: [nobody, no one, no-one, noone, neither, neither side, neither player, neither of you,
  neither of us]
wins: [win, wins, won, wni, winned, wons, winns, wonned, winner, wins out]
best: [take it, takes it, took it, gets it, first place, gold medal, number one, came first, comes first, top dog, mvp, more big, more high, more strong, better, w, dub, victory, victor, victorious, champion, champ, triumph, triumphs, triumphed, triumphant,
  prevail, prevails, prevailed, higher, highest, bigger, greater, larger, stronger, strongest,
  better card, high card, highest card, is better, is best, is high, on top, has it, have it,
  reigns, supreme, superior, mightier, success, succeed, succeeds, jackpot, outlasts, survives]
beats: [beat, beats, defeats, defeated, trumps, trump, tops, topped, outranks, outrank, crushes,
  crush, crushed, bests, bested, destroys, destroyed, conquers, conquer, conquered, overpowers,
  smashes, smashed, smash, beated, destroy, overpower, outranked, outplays, outplayed, outguns,
  outclasses, outscores, outscored, edges, edges out, dominates, dominate, dominated, slays, slay,
  slew, vanquish, vanquishes, vanquished, demolishes, demolished, obliterates, obliterated, wrecks,
  wrecked, rekt, owned, pwned, thrashes, thrashed, trounces, trounced, routs, routed, sinks, sunk,
  plunders, plunder, overwhelms, overwhelm, overcomes, stomps, stomped, clobbers, knocks out]
loses: [lose, loses, lost, losed, loose, looses, loosed, loser, looser]
worst: [fail, fails, failed, second place, last place, runner up, more small, more low, more weak, "didn't stand a chance", no match, no chance, taken prisoner,
  captured by, is captured, was captured, is taken, was taken, slain, outmatched, l, loss, beaten, defeat, lower, lowest, smaller, weaker, low card, is low, fall, falls, fell,
  fallen, fall short, falls short, surrender, surrenders, concede, concedes, yield, yields, forfeit,
  forfeits, bankrupt, busted, eliminated, dies, died, dead, perish, perishes, crumble, crumbles,
  retreat, retreats, suck, sucks, failure, inferior, doomed]
takes: [take, taking, getting, collecting, scoring, takes, took, taken, get, gets, got, collect, collects, collected, capture, captures,
  captured, claim, claims, claimed, keep, keeps, grab, grabs, grabbed, scoop, scoops, steal, steals,
  earn, earns, gain, gains, scores, snag, snags, sweep, sweeps, pick up, picks up, rake in,
  rakes in, seize, seizes, score a, scored, snatch, snatches, nab, nabs, bag, bags, pocket, pockets,
  receive, receives, carry, carries, secure, secures, clinch, clinches, stole, swept, swipe, swipes,
  haul, hauls, devours, eats, gobbles, gather, gathers, obtain, obtains, acquire, acquires]
goes-to: [one up for, goes to, go to, went to, going to, awarded to, belongs to, belong to, given to, point to,
  point for, points to, points for, round to, round for, trick to, one for, cards to, game to,
  advantage]
prize: ["that one's", "this one's", crown, throne, trophy, kingdom, the cards, these cards, those cards, loot, spoils, glory, winnings, round, "round's", trick, point, battle, hand, pot, both, this one, that one, pair, turn,
  duel, skirmish, bout, clash, fight, prize, booty, treasure, goal, the day, the field, result,
  outcome, exchange, rally]
cheer: [easy, good for, well played, well done, bravo, hooray, hurray, hurrah, congratulations,
  congrats, ez, lucky, good job, great job, way to go, awesome, woohoo, nice, yay, kudos]
gloom: [better luck, tough luck, rip, oops, darn, shame, sorry, bad, ouch, alas, unlucky, oh]
more-cards: [more cards, most cards, all the cards, all of the cards]
fewer-cards: [fewer cards, less cards, fewest cards]
game: [game, war, match, overall, final, gg]
out: [no cards, no more cards, out of cards, zero cards, ran out, run out, runs out, nothing left,
  none left, empty-handed, empty handed, is out, are out]
none: ["no", none, zero, empty, nothing]
not: [not, "don't", "doesn't", "didn't", "can't", cannot, "couldn't", "isn't", "aren't", "won't",
  never, almost, nearly, fail to, fails to, failed to]
if: [if, when, whenever, whoever, whichever, unless, until, will, "you'll", next time, may, might,
  can, could, must, should, to win, try, rule, rules, hope, good luck, always, each, every,
  who, shall, let, lets]
standing: [winning, losing, lead, leads, leading, ahead, behind, so far, streak, in a row,
  currently, rate, percent, "%", chance, odds, record, longest, biggest]
tally: [rounds, tricks, hands, battles, times, turns won, games, losses, victories, duels, played]
total: [total, totals, in all, altogether, combined, score]
cards: [cards, card, "card's", points, pts]
win-pile: [win pile, "win piles", won pile, winning pile, winnings pile, wins pile,
  "winner's pile", win stack, win deck, win card pile, win cards, winpile, win-pile, win_pile,
  won cards, cards won, winning cards, captured cards, capture pile, to win pile,
  victory pile]
draw-pile: [draw pile, "draw piles", draw stack, draw deck, draw card pile, draw cards, drawpile,
  draw-pile, draw_pile, drawing pile, to draw, in hand, play pile, stock]
draw: [draw, draws, drawn]
level: [twinsies, no score, no change, no result, no decision, undecided, unresolved, indecisive, inconclusive, truce, ceasefire, peace, parley, neutral,
  balanced, square, evens, samesies, ditto, alike, equivalent, standstill, void, null, push, pushed, pushes, even, equal, equals, equality, equally, same, identical, matching,
  matched, a match, snap, jinx, twins, level, deadlocked, split, wash, both lose, nobody's,
  "no one's", "it's war", "this means war"]
move: [move, moves, moving, moved, transfer, transfers, transferring, transfering, transferred,
  recycle, recycles, recycling, recycled, refill, refills, refilling, refilled, reload, reloads,
  reloading, reloaded, restock, restocks, restocking, replenish, replenishing, reshuffle,
  reshuffles, reshuffling, add, adds, adding, added, returning, returns, returned, pile, piles,
  stack, dealt, dealing]
ask: [continue, do you want, do you wish, would you like, want to, wanna, keep playing, keep going,
  play on, go on, ready, press, enter, type, "y/n", "y / n", y or n, "yes/no", yes or no, shall we]
again: [again, another game, new game, rematch, replay]
by: [by]
for: [for]
to: [to, into, onto]
be: [art, is, are, was, were, be, been, being, am]
after: [after, in, within]
and: [hence, thus, and, but, so, while, because, since, whereas, therefore, then, as]
filler: [the, a, an, this, that, "that's", it, "it's", one, has, have, had, hold, holds, held, of,
  with, than, on, at, up, there, "there's", now, left, remaining, remain, remains, end, ends, ended,
  finish, finishes, finished, count, number, results, value, time, here, over,
  against, vs, versus, well, done, good, great,
  job, too, did, do, does, all, we, s, contains, size, side, just, play, plays, drew, flip, flips,
  flipped, show, shows, turns, turned, reveal, reveals, put, puts, down, top]
# Everyday words that would otherwise be taken for a slip in typing one of those above.
unknown: [stopped, stumped, stamped, tapped, tipped, trying, tiring, leaving, loading, loving, looked,
  looped, lots, really, nearby, neatly, banner, banter, stored, stores, storing, scared, talking,
  computed, computes, prints, crashed, crashes, feel, three, bitter, stranger, vector, string,
  though, content, context, challenge, challenges, challenged, prayer, prayers, beast, beasts, tide,
  winter, events, cancer, flight, fright, bottle, sweets, sleeps, east, weaken, movies, hither]
