name: war
title: War
files: [war.cc]
starter: starter
solution: ../../reference/war
oracle: ../../reference/war_oracle.py
checks: checks.py
vocabulary: vocabulary.yaml
bugs: bugs.yaml
variants: variants.yaml

build:
  command: g++ -O0 war.cc
  include: [harness]
  support: [harness/deck.cc, harness/watched_stack.cc]
  retry_with: [-std=gnu++14, -std=gnu++98]
  precompile: [iostream, card.h, stack.h]

parts:
  deal:
    shuffle: {points: 8, text: The deck is shuffled before the deal.}
    hand-size:
      points: 10
      text: Every hand size from 1 to 26 is accepted, and any other number is asked for again.
    deal-order:
      points: 12
      text: Cards are dealt one at a time, computer first, and the last dealt is played first.
  play:
    ask-and-show: {points: 5, text: "Each round is asked for first, and shows both cards."}
    higher-wins: {points: 8, text: "The higher value wins, Ace is lowest, and one winner is named."}
    tie: {points: 6, text: "Equal values tie, whatever the suits, and leave play."}
    win-pile: {points: 5, text: "The winner's card goes onto its win pile first, then the loser's."}
    turn-over:
      points: 7
      text: A side turns its own win pile over when its own draw pile is empty.
    print-moves: {points: 4, text: Each card is printed as its win pile is turned over.}
  finish:
    stop: {points: 9, text: "The game stops on n, at the first question or any later one."}
    ends: {points: 9, text: The game ends by itself when a side has no cards.}
    totals: {points: 9, text: Both sides' totals and the tie pile are reported.}
    winner:
      points: 8
      text: The side with more cards is named the winner, and the program exits cleanly.

# Questions that the handout neither asks for nor forbids. These are guesses, so a game that
# fails after one of them is played again the other way.
asides:
  - prompt: '^(?!.*(\b[yn]\b|\byes\b|how many|number)).*\b(press|hit|push|tap)\W+(the\W+)?(enter|return)\b'
  - prompt: '^(?!.*(\b[yn]\b|\byes\b|how many|number)).*\bany (key|letter|character)\b'
    answer: c
  - prompt: '^(?!.*\b(continue|go on)\b).*\b(are you sure|really (want to )?(quit|stop))\b'
    answer: y
  - prompt: '^(?!.*(how many|number|size|cards)).*\b(your name|name\W*$|call you|who are you)'
    answer: Player
  - prompt: '^(?!.*(how many|number|size)).*\b(rules|instructions)\b[^.!]*(\?|\by\b)'
    answer: n
  - prompt: '^(?!.*(how many|number|size|26)).*\by(es)?\W+(or\W+)?no?\b'
    answer: y
    opening: true

style:
  prologue:
    fields: [name, course, section, date, assignment, purpose]
  function_comments: {conditions: true}
  functions: {at_least: 3, max_statements: 60}
  names: true
  indentation: true
  no_break: true
  types:
    required: {Stack: 5, Deck: 1}
    not_replaced_by: [vector, deque, list, stack, queue, array]
    holding: [Card, Stack_entry, int]
  checked_calls:
    calls: [top, pop, push]
    guards: [empty, size]
