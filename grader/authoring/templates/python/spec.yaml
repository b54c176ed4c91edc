# yaml-language-server: $schema=spec.schema.json
name: NAME
title: Scores
files: [main.py]         # what students hand in
starter: starter         # what they start from
solution: solution       # the model solution; its results are what is expected
bugs: bugs.yaml          # optional: mistakes that `grader verify` must see caught
variants: variants.yaml  # optional: other right answers that it must see accepted

# A rule earns its points when all of its cases match. Prompts and labels are free.
# No case has 8 scores: only then can a mean such as 70.125 be rounded either way.
parts:
  results:
    summary:
      points: 50
      text: The lowest, the highest and the mean are right.
      tolerance: 0  # every digit counts, so 85.0 is not 85.00
      scripts:
        - {answers: [3, 70, 95, 82]}
        - {answers: [1, 100]}
        - {answers: [1, 0]}
        - {answers: [10, 55, 91, 78, 100, 64, 83, 0, 72, 88, 97]}
      generate:  # the grader draws these, so that they cannot be learnt by heart
        answers: ['{int 1..7 as n}', '{n lines}{int 0..59}']
        count: 4
    letter:
      points: 30
      text: The mean gets the right letter, at each boundary too.
      scripts:
        - {answers: [1, 90]}
        - {answers: [1, 80]}
        - {answers: [1, 70]}
        - {answers: [1, 60]}
        - {answers: [3, 89, 90, 90]}
        - {answers: [3, 80, 79, 80]}
        - {answers: [2, 70, 69]}
        - {answers: [2, 59, 60]}
      generate: {answers: ['3', '{int 50..100}', '{int 50..100}', '{int 50..100}'], count: 4}
  input:
    count:
      points: 20
      text: It asks again until the count is from 1 to 10.
      scripts:
        - {answers: [11, -1, 0, 2, 100, 93]}
      generate: {answers: ['{one-of 0|-7|12|99}', '1', '{int 0..59}'], count: 2}
