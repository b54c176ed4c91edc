name: median
title: Median
files: [median.c]
starter: starter
solution: solution

parts:
  median:
    sample:
      points: 20
      text: The sample in the handout works.
      scripts: [{answers: [7 2 5]}]
    any-three:
      points: 80
      text: The median is right for any three numbers, equal ones included.
      generate: {answers: ['{int -100..100} {int -100..100} {int -100..100}']}
