# The course. `grader grade` with no path grades the classes listed here.
# docs/reference.md lists every key: seed, weights, limits, phrases, late policy and more.

assignments:
  war:
    submissions: submissions/war
    out: reports/war
  cards:
    submissions: submissions/cards
    out: reports/cards
