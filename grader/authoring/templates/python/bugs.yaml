# Mistakes, as edits to the model solution. Each must cost exactly the rules under `breaks`.

takes-eleven-scores:
  breaks: [count]
  edits:
    - {find: "count > 10", replace: "count > 11"}
refuses-ten-scores:
  breaks: [summary]
  edits:
    - {find: "count > 10", replace: "count >= 10"}
ninety-is-a-b:
  breaks: [letter]
  edits:
    - {find: "mean >= 90", replace: "mean > 90"}
