# yaml-language-server: $schema=spec.schema.json
name: NAME
title: Even or odd
files: [main.c]          # what students hand in
starter: starter         # what they start from
solution: solution       # the model solution; what it prints is what is expected
bugs: bugs.yaml          # optional: mistakes that `grader verify` must see caught
variants: variants.yaml  # optional: other right answers that it must see accepted

# Prompts and labels are free, and results are exact. A rule earns its points when all of its cases
# agree with the model. `grader record` adds a script; `generate` draws cases that students cannot know.
parts:
  numbers:
    parity:
      points: 40
      text: Each number is called even or odd.
      scripts:
        - {answers: [4, 7]}
      generate: {answers: ['{int 1..999}'], count: 10}
    negative:
      points: 20
      text: Negative numbers are even or odd too.
      scripts:
        - {answers: [-3, -8]}
      generate: {answers: ['{int -999..-1}'], count: 10}
  finish:
    total:
      points: 40
      text: On 0 the program prints the total and ends.
      scripts:
        - {answers: [0]}
        - {answers: [2, 5, 10, 0]}
      generate: {answers: ['{int 1..99}', '{int 1..99}', 0], count: 10}
