# yaml-language-server: $schema=spec.schema.json
name: NAME
title: Even or odd
files: [main.c]          # what students hand in
starter: starter         # what they start from
solution: solution       # the model solution; what it prints is what is expected
bugs: bugs.yaml          # optional: mistakes that `grader verify` must see caught
variants: variants.yaml  # optional: other right answers that it must see accepted

build:
  command: gcc -O0 main.c

compare: loose  # ignores case and spacing; or `exact`, or list `values` to compare those alone

# A rule earns its points when all of its scripts match. `grader record` adds a script.
parts:
  numbers:
    parity:
      points: 40
      text: Each number is called even or odd.
      scripts:
        - {answers: [4, 7]}
    negative:
      points: 20
      text: Negative numbers are even or odd too.
      scripts:
        - {answers: [-3, -8]}
  finish:
    total:
      points: 40
      text: On 0 the program prints the total and ends.
      scripts:
        - {answers: [0]}
        - {answers: [2, 5, 10, 0]}
