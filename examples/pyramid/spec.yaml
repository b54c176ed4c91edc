name: pyramid
title: Pyramid
files: [pyramid.c]
starter: starter
solution: solution

parts:
  pyramid:
    draws:
      points: 60
      text: The pyramid has the height given, and is aligned on the right.
      generate: {answers: ['{int 1..8}']}
    asks-again:
      points: 40
      text: The height is asked for until it is a whole number from 1 to 8.
      scripts:
        - {answers: [0, 2]}
        - {answers: [9, 2]}
        - {answers: [three, 2.5, 4]}
        - {answers: [-1, 100, 9, 0, 3], hidden: true}
