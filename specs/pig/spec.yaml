name: pig
title: Pig
files: [pig.c]
starter: starter
solution: ../../reference/pig
bugs: bugs.yaml
variants: variants.yaml
build: {command: gcc -O0 pig.c}

parts:
  turn:
    roll:
      points: 20
      text: A roll of 2 to 6 is added to the stake.
      scripts: [{answers: [100, r, r, r, r]}, {answers: [100, r, r], seed: 9}]
    roll-one:
      points: 20
      text: A 1 loses the stake, but not the score.
      scripts: [{answers: [100, r, r, r], seed: 1}, {answers: [100, r, h, r, h], seed: 2}]
    hold:
      points: 20
      text: Holding adds the stake to the score, and the stake starts again from 0.
      scripts: [{answers: [100, r, h, r, h, h], seed: 6}]
  game:
    goal:
      points: 15
      text: The goal is asked for until it is from 1 to 100.
      scripts: [{answers: [0, 101, -5, 1]}, {answers: [100]}]
    win:
      points: 15
      text: The game is won when a hold brings the score to the goal or past it.
      scripts: [{answers: [5, r, h]}, {answers: [2, r, h], seed: 9}, {answers: [6, r, h]}]
    quit:
      points: 10
      text: On q the program prints the score, without the stake, and ends.
      scripts: [{answers: [100, q]}, {answers: [100, r, h, r, q], seed: 7}]
