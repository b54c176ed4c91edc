# yaml-language-server: $schema=spec.schema.json
name: NAME
title: Small functions
files: [functions.c]     # what students hand in
starter: starter         # what they start from
solution: solution       # the model solution
checks: checks.py        # says which calls to make, and judges them
bugs: bugs.yaml          # mistakes that `grader verify` must see caught
variants: variants.yaml  # optional: other right answers that it must see accepted

build:
  command: gcc -O0 functions.c
  header: functions.h    # in the starter; it declares the functions

parts:
  largest:
    largest: {points: 30, text: largest returns the greatest of the numbers.}
    largest-negative: {points: 20, text: largest works when every number is negative.}
  shout:
    shout: {points: 50, text: "shout turns small letters into capitals, and leaves the rest."}
