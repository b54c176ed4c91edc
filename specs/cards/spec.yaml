name: cards
title: Card functions
files: [cards.c]
optional_files: [cards.h]
starter: starter
solution: ../../reference/cards
oracle: ../../reference/cards_oracle.py
checks: checks.py
bugs: bugs.yaml
variants: variants.yaml

build:
  command: gcc -O0 cards.c
  header: cards.h
  strict:
    flags: -ansi -pedantic -Wall -Werror

limits:
  # More than a second for each case, so that a function that hangs takes no time from the others.
  total_cpu_seconds: 30

parts:
  compare_two_cards:
    compare-numbers:
      points: 4
      text: Cards from 2 to 9 rank by their numbers.
    compare-ten:
      points: 5
      text: A ten, whose face has two characters, is compared like any other card.
    compare-faces:
      points: 5
      text: Below the ace come king, queen and jack, in that order, and then the numbers.
    compare-ace:
      points: 4
      text: The ace counts high.
    compare-suits:
      points: 5
      text: Suits decide only between equal faces, in the order spades, hearts, diamonds, clubs.
    compare-answer:
      points: 5
      text: The answer is true when the first card wins, and 0 when it does not.
    compare-bounds:
      points: 2
      text: Comparing touches nothing outside its strings and arrays.

  deal_two_hands:
    deal-top:
      points: 6
      text: Dealing starts at deck[top] and moves down one card at a time.
    deal-turns:
      points: 6
      text: The hands take cards in turn, hand1 first, and each fills from index 0.
    deal-count:
      points: 4
      text: Each hand gets count cards when the deck has enough.
    deal-copy:
      points: 2
      text: Each card is copied whole, whatever the hand held before.
    deal-short:
      points: 6
      text: A deck that runs out is dealt to its last card, and no further.
    deal-odd:
      points: 3
      text: The odd last card of a short deck is dealt too, to hand1.
    deal-nothing:
      points: 2
      text: With an empty deck or a count of 0, nothing is dealt.
    deal-total:
      points: 4
      text: The return value is the number of cards dealt to both hands together.
    deal-bounds:
      points: 2
      text: Dealing touches nothing outside its arrays.

  shuffle:
    shuffle-complete:
      points: 9
      text: Every call leaves each of the 52 cards in the shuffled deck once.
    shuffle-random:
      points: 9
      text: The cards come out in random order.
    shuffle-anywhere:
      points: 4
      text: No card is tied to one position or to one part of the deck.
    shuffle-seed:
      points: 4
      text: Seeding rand is left to the caller, and each call brings a new order.
    shuffle-junk:
      points: 4
      text: It works whatever the shuffled deck held before.
    shuffle-input:
      points: 3
      text: The unshuffled deck is left unchanged.
    shuffle-bounds:
      points: 2
      text: Shuffling touches nothing outside its arrays.
